const TICK_MS = 500;
/** Ticks further apart than this mean that the process was suspended, or the machine asleep. */
const LONGEST_GAP_MS = 1000;

/** Times a puzzle. Time counts only while the puzzle is in view and the process is running. */
export class Stopwatch {
  /** Called on each tick and on stopping, so that the time can be saved. */
  onTime: ((hasStopped: boolean) => void) | undefined;
  private lastTick: number = 0;
  private ticker: NodeJS.Timeout | undefined;

  constructor(private msAtLastTick: number = 0) {}

  get milliseconds(): number {
    const gap = this.ticker ? performance.now() - this.lastTick : 0;
    return Math.round(this.msAtLastTick + Math.min(gap, LONGEST_GAP_MS));
  }

  get seconds(): number {
    return Math.floor(this.milliseconds / 1000);
  }

  start(): void {
    if (this.ticker) return;
    this.lastTick = performance.now();
    this.ticker = setInterval(() => this.tick(), TICK_MS).unref();
  }

  stop(): void {
    if (!this.ticker) return;
    clearInterval(this.ticker);
    this.msAtLastTick = this.milliseconds;
    this.ticker = undefined;
    this.onTime?.(true);
  }

  private tick(): void {
    this.msAtLastTick = this.milliseconds;
    this.lastTick = performance.now();
    this.onTime?.(false);
  }
}

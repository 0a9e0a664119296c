const TICK_MS = 500;
/** Ticks further apart than this mean that the process was suspended, or the machine asleep. */
const LONGEST_TICK_GAP_MS = 1000;

/** Times a puzzle. Time counts only while the puzzle is in view and the process is running. */
export class Stopwatch {
  /** Called on each tick and on stopping, so that the time can be saved. */
  onTickOrStop: ((hasStopped: boolean) => void) | undefined;
  private lastTickTime: number = 0;
  private tickTimer: NodeJS.Timeout | undefined;

  constructor(private msAtLastTick: number = 0) {}

  get milliseconds(): number {
    const gap = this.tickTimer ? performance.now() - this.lastTickTime : 0;
    return Math.round(this.msAtLastTick + Math.min(gap, LONGEST_TICK_GAP_MS));
  }

  get seconds(): number {
    return Math.floor(this.milliseconds / 1000);
  }

  start(): void {
    if (this.tickTimer) return;
    this.lastTickTime = performance.now();
    this.tickTimer = setInterval(() => this.tick(), TICK_MS).unref();
  }

  stop(): void {
    if (!this.tickTimer) return;
    clearInterval(this.tickTimer);
    this.msAtLastTick = this.milliseconds;
    this.tickTimer = undefined;
    this.onTickOrStop?.(true);
  }

  private tick(): void {
    this.msAtLastTick = this.milliseconds;
    this.lastTickTime = performance.now();
    this.onTickOrStop?.(false);
  }
}

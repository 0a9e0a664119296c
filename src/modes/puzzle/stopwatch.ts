/** The time spent on a puzzle, which passes only while it is in view. */
export class Stopwatch {
  /** Told when it stops, so that the time can be saved. */
  onStop: (() => void) | undefined;
  private since: number | undefined;

  constructor(private banked: number = 0) {}

  get milliseconds(): number {
    return Math.round(
      this.banked + (this.since === undefined ? 0 : performance.now() - this.since),
    );
  }

  get seconds(): number {
    return Math.floor(this.milliseconds / 1000);
  }

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    if (this.since === undefined) return;
    [this.banked, this.since] = [this.milliseconds, undefined];
    this.onStop?.();
  }
}

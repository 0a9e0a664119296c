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

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    if (this.since === undefined) return;
    [this.banked, this.since] = [this.milliseconds, undefined];
    this.onStop?.();
  }
}

/** `4:07`, or `1:04:07`. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

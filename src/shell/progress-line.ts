import type { System } from './system';

export const PROGRESS_REDRAW_MS = 100;

/** A line of progress that is redrawn in place on stderr, if stderr is a terminal. */
export class ProgressLine {
  private nextDrawAt: number | undefined;
  private drawnWidth: number = 0;

  constructor(private readonly system: System) {}

  /** Draws the line at most ten times a second, starting `delayMs` after the first call. */
  show(text: () => string, delayMs: number = 0): void {
    const now = performance.now();
    this.nextDrawAt ??= now + delayMs;
    if (now < this.nextDrawAt || !this.system.isTerminal('stderr')) return;
    this.nextDrawAt = now + PROGRESS_REDRAW_MS;
    const line = text().padEnd(this.drawnWidth);
    this.drawnWidth = line.length;
    this.system.stderr(`\r${line}`);
  }

  clear(): void {
    if (this.drawnWidth > 0) this.system.stderr(`\r${' '.repeat(this.drawnWidth)}\r`);
    this.drawnWidth = 0;
  }
}

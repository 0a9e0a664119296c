import { progressText, slice, type Work } from '../analysis/work';
import type { System } from './system';

const REDRAW_MS = 100;
/** A shorter wait needs no explaining. */
const PATIENCE_MS = 300;

/** One line of stderr that is drawn over and over, where that is a terminal. */
export class ProgressLine {
  private dueAt: number | undefined;
  private width: number = 0;

  constructor(
    private readonly system: System,
    private readonly patience: number = PATIENCE_MS,
  ) {}

  /** However often it is called, it draws only ten times a second. */
  show(text: () => string): void {
    const now = performance.now();
    this.dueAt ??= now + this.patience;
    if (now < this.dueAt || !this.system.isTerminal('stderr')) return;
    this.dueAt = now + REDRAW_MS;
    const line = text().padEnd(this.width);
    this.width = line.length;
    this.system.stderr(`\r${line}`);
  }

  clear(): void {
    if (this.width > 0) this.system.stderr(`\r${' '.repeat(this.width)}\r`);
    this.width = 0;
  }

  /** Does the work, showing its progress meanwhile. */
  async follow<T>(work: Work<T>): Promise<T> {
    try {
      for (;;) {
        const step = slice(work, REDRAW_MS);
        if (step.done) return step.value;
        this.show(() => progressText(step.value));
        await this.system.drained();
      }
    } finally {
      this.clear();
    }
  }
}

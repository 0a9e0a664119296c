import { runForMilliseconds } from '../analysis/work';

/** Work starts once no key has been pressed for this long. */
const IDLE_DELAY_MS = 80;
/** Work pauses this often, so that key presses can be handled. */
const WORK_SLICE_MS = 2;

/** Runs background work between key presses. No timer runs while the queue is empty. */
export class IdleWorkQueue {
  private readonly queue: Set<Iterator<unknown>> = new Set();
  private timer: NodeJS.Timeout | undefined;

  /** Adds work to the end of the queue. Returns a function that removes the work again. */
  add(work: Iterator<unknown>): () => void {
    this.queue.add(work);
    this.postpone();
    return () => void this.queue.delete(work);
  }

  postpone(): void {
    this.scheduleSlice(IDLE_DELAY_MS);
  }

  private scheduleSlice(wait: number): void {
    clearTimeout(this.timer);
    if (this.queue.size > 0) this.timer = setTimeout(() => this.runSlice(), wait).unref();
  }

  private runSlice(): void {
    const work = [...this.queue].at(0);
    if (work && runForMilliseconds(work, WORK_SLICE_MS).done) this.queue.delete(work);
    this.scheduleSlice(0);
  }
}

export interface Progress {
  /** What is being done, as in `Reading games`. */
  readonly doing: string;
  readonly done: number;
  readonly total: number;
}

/** A long calculation, which yields its progress after each small step. */
export type Work<T> = Generator<Progress, T, void>;

export function progressText({ doing, done, total }: Progress): string {
  return `${doing}: ${done} of ${total}...`;
}

/** Runs the work for about `milliseconds`, and returns its progress or, once done, its result. */
export function runForMilliseconds<P, T>(
  work: Iterator<P, T>,
  milliseconds: number,
): IteratorResult<P, T> {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() >= deadline) return step;
  }
}

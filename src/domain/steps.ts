/** A calculation that yields often, so that its caller can handle key presses in between. */
export type Steps<T> = Generator<undefined, T, void>;

/** Runs every step at once, for a caller that has no progress to show or keys to handle. */
export function completed<T>(work: Iterator<unknown, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

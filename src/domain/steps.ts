/** A calculation that stops often, so that a caller can attend to the keys in between. */
export type Steps<T> = Generator<undefined, T, void>;

/** Does all of the work at once, for a caller that nobody is watching. */
export function completed<T>(work: Iterator<unknown, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

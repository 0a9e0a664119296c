export interface Progress {
  /** What is being done, as in `Reading games`. */
  readonly doing: string;
  readonly done: number;
  readonly total: number;
}

/** Something that may take long. It stops after each small step to say how far it has come. */
export type Work<T> = Generator<Progress, T, void>;

export function progressText({ doing, done, total }: Progress): string {
  return `${doing}: ${done} of ${total}...`;
}

/** Runs the work for about that long, and returns its progress or, at the end, its result. */
export function slice<P, T>(work: Iterator<P, T>, milliseconds: number): IteratorResult<P, T> {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() >= deadline) return step;
  }
}

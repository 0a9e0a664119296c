/** The outcome of something that ordinary bad input can make fail. */
export type Result<T, Problem = string> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export function success<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function failure<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

/** The outcome of something that ordinary bad input can make fail. */
export type Result<T, Problem = string> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export function success<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function failure<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

/** Reads every item, and gives all the values or else the first problem. */
export function readEach<Item, T>(
  items: readonly Item[],
  read: (item: Item, at: number) => Result<T>,
): Result<T[]> {
  const values: T[] = [];
  for (const [at, item] of items.entries()) {
    const value = read(item, at);
    if (!value.ok) return value;
    values.push(value.value);
  }
  return success(values);
}

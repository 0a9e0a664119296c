/** A stream of numbers from 0 up to, but not including, 1. */
export interface Random {
  next(): number;
}

/** Park and Miller's generator from a fixed start, for a search that must not depend on a seed. */
export function fixedRandomSequence(): Random {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return {
    next(): number {
      state = (state * 48271) % modulus;
      return state / modulus;
    },
  };
}

/** A random whole number from 0 to `limit - 1`. */
export function randomIntegerBelow(random: Random, limit: number): number {
  return Math.floor(random.next() * limit);
}

export function pickAtRandom<T>(random: Random, choices: readonly T[]): T {
  return choices[randomIntegerBelow(random, choices.length)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomIntegerBelow(random, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** A chance this high counts as certain, since rounding can leave a sum a little under 1. */
export const CERTAIN_CHANCE = 1 - 1e-9;

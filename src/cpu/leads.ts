import { countByLength } from '../domain/ship';
import type { TargetView } from '../domain/target-view';
import { PositionFinder } from './position-finder';

/** What the open hits say about the squares in line with them, by square index. */
export interface Leads {
  /** Squares that make three in a row with two hits, where one ship can cover all three. */
  readonly inLine: ReadonlySet<number>;
  /** Squares that the ship on some hit covers however it lies. */
  readonly certain: ReadonlySet<number>;
}

/** Squares in a line, by index. */
interface Stretch {
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

export function leadsIn(view: TargetView): Leads {
  const isHit = (square: number): boolean => view.knowledge.values[square] === 'hit';
  const inLine = new Set<number>();
  /** For each hit, what all the positions through it have in common. */
  const shared = new Map<number, Stretch>();
  // The last ship must account for every hit.
  const leastHits = view.afloat.length === 1 ? view.openHits.length : 1;
  const finder = new PositionFinder(view);
  for (const { length } of countByLength(view.afloat)) {
    finder.each(length, (first, stride, hits) => {
      if (hits < leastHits) return;
      const last = first + (length - 1) * stride;
      const position = { first, last, stride };
      for (let at = first; at <= last; at += stride) {
        if (isHit(at)) shared.set(at, overlap(shared.get(at) ?? position, position, at));
      }
      if (hits === 1) return;
      for (let at = first + stride; at < last; at += stride) {
        const unhit = [at - stride, at, at + stride].filter((square) => !isHit(square));
        if (unhit.length === 1) inLine.add(unhit[0]);
      }
    });
  }

  const certain = new Set<number>();
  for (const { first, last, stride } of shared.values()) {
    for (let at = first; at <= last; at += stride) if (!isHit(at)) certain.add(at);
  }
  return { inLine, certain };
}

/** Both must pass through `hit`. */
function overlap(a: Stretch, b: Stretch, hit: number): Stretch {
  if (a.stride !== b.stride) return { first: hit, last: hit, stride: a.stride };
  return { first: Math.max(a.first, b.first), last: Math.min(a.last, b.last), stride: a.stride };
}

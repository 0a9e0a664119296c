import { countByLength } from '../domain/ship';
import { DIRECTIONS, step } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { countPositions } from './lone-ship-odds';
import { PositionFinder } from './position-finder';
import { ScoringGunner } from './scoring-gunner';

/** Larger than any count of positions, so that sinking a hit ship comes before searching. */
const WOUNDED_SHIP_WEIGHT = 1e6;
/** Breaks ties in favour of squares next to a hit, so that no gap is left in a line of hits. */
const NEXT_TO_HIT_BONUS = WOUNDED_SHIP_WEIGHT / 2;
// Each of these three is large enough to outweigh the one before it.
const MAX_COUNT_SCORE = 1e13;
const IN_LINE_BONUS = 1e14;
const CERTAIN_HIT_BONUS = 1e15;

/** Fires where the most positions of the ships afloat fit, and extends any line of hits. */
export class CaptainGunner extends ScoringGunner {
  protected scoreSquares(view: TargetView): Float64Array {
    if (view.openHits.length === 0) return scoresByPositionCount(view);
    const scores = scoresByPositionCount(view).map((score) => Math.min(score, MAX_COUNT_SCORE));
    for (const square of squaresNextToHits(view)) {
      if (scores[square] >= WOUNDED_SHIP_WEIGHT) scores[square] += NEXT_TO_HIT_BONUS;
    }
    const { inLine, certain } = findFollowUpSquares(view);
    for (const square of inLine) scores[square] += IN_LINE_BONUS;
    for (const square of certain) scores[square] += CERTAIN_HIT_BONUS;
    return scores;
  }
}

/** The captain without the bonuses for following up hits, fast enough to test many fleets. */
export class CountingGunner extends ScoringGunner {
  protected scoreSquares(view: TargetView): Float64Array {
    return scoresByPositionCount(view);
  }
}

/** By square index: how many ship positions cover the square. Those over a hit count far more. */
function scoresByPositionCount(view: TargetView): Float64Array {
  const { undamaged, wounded } = countPositions(view);
  for (let index = 0; index < undamaged.length; index++) {
    undamaged[index] += wounded[index] * WOUNDED_SHIP_WEIGHT;
  }
  return undamaged;
}

function squaresNextToHits({ size, openHits }: TargetView): Set<number> {
  const squares = openHits.flatMap((hit) => DIRECTIONS.map((way) => step(hit, way)));
  return new Set(squares.filter((at) => size.contains(at)).map((at) => size.indexOf(at)));
}

/** The indexes of the squares that are best for following up hits on ships still afloat. */
interface FollowUpSquares {
  /** Squares that make three in a row with two hits, where one ship can cover all three. */
  readonly inLine: ReadonlySet<number>;
  /** Squares that a wounded ship covers in every position left to it. */
  readonly certain: ReadonlySet<number>;
}

/** A straight run of squares, given by square indexes. */
interface LineSegment {
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

function findFollowUpSquares(view: TargetView): FollowUpSquares {
  const isHit = (square: number): boolean => view.knowledge.values[square] === 'hit';
  const inLine = new Set<number>();
  /** For each hit, the squares shared by all the positions that cover the hit. */
  const shared = new Map<number, LineSegment>();
  // If only one ship is afloat, it must cover all the hits that are not yet sunk.
  const leastHits = view.afloat.length === 1 ? view.openHits.length : 1;
  const finder = new PositionFinder(view);
  for (const { length } of countByLength(view.afloat)) {
    finder.each(length, (first, stride, hits) => {
      if (hits < leastHits) return;
      const last = first + (length - 1) * stride;
      const position = { first, last, stride };
      for (let at = first; at <= last; at += stride) {
        if (isHit(at)) shared.set(at, segmentOverlap(shared.get(at) ?? position, position, at));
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

/** The squares that two segments share. Both must pass through `hit`. */
function segmentOverlap(a: LineSegment, b: LineSegment, hit: number): LineSegment {
  if (a.stride !== b.stride) return { first: hit, last: hit, stride: a.stride };
  return { first: Math.max(a.first, b.first), last: Math.min(a.last, b.last), stride: a.stride };
}

import { countByLength } from '../domain/ship';
import { DIRECTIONS, step } from '../domain/square';
import { foundSquares, type TargetView } from '../domain/target-view';
import { PositionFinder } from './position-finder';

/** If ships may touch, a position's weight is multiplied by this for each extra hit it covers. */
const WEIGHT_PER_EXTRA_HIT = 12;

/** How many ship positions cover each square, by square index, taking each ship alone. */
interface PositionCounts {
  /** Counts the positions that cover no hit or sighted square. */
  readonly undamaged: Float64Array;
  /** Counts the positions that cover a hit or a sighted square. */
  readonly wounded: Float64Array;
  /** How many squares of the ships afloat are neither hit nor sighted. */
  readonly squaresToFind: number;
}

export function countPositions(view: TargetView): PositionCounts {
  const { area, columns } = view.size;
  // Each position adds its weight at its bow and takes it off again past its stern,
  // so one running sum at the end does the work of visiting all its squares.
  // They share one buffer, because allocating it is much of a move's work on a small board.
  const numbers = new Float64Array(3 * (area + columns));
  const [across, down, wounded] = [0, 1, 2].map((part) =>
    numbers.subarray(part * (area + columns)),
  );
  const finder = new PositionFinder(view);
  let squaresToFind = -foundSquares(view).length;
  for (const { length, count } of countByLength(view.afloat)) {
    squaresToFind += length * count;
    finder.each(length, (bow, stride, hits) => {
      if (hits === 0) {
        const changes = stride === 1 ? across : down;
        changes[bow] += count;
        changes[bow + length * stride] -= count;
        return;
      }
      let weight = count;
      if (view.touching) for (let more = 1; more < hits; more++) weight *= WEIGHT_PER_EXTRA_HIT;
      for (let along = 0; along < length; along++) wounded[bow + along * stride] += weight;
    });
  }

  for (let index = 0; index < area; index++) {
    across[index + 1] += across[index];
    down[index + columns] += down[index];
    across[index] += down[index];
  }
  return { undamaged: across.subarray(0, area), wounded: wounded.subarray(0, area), squaresToFind };
}

/**
 * An estimate of each square's chance of holding a ship that ignores how ships crowd each other.
 * It is 0 exactly where the square is fired at or no ship afloat fits.
 */
export function oddsIgnoringCrowding(view: TargetView): Float64Array {
  const { undamaged, wounded, squaresToFind } = countPositions(view);
  const { size, knowledge } = view;
  const found = foundSquares(view);
  const odds = new Float64Array(size.area);
  // Exactly one ship covers each hit, so the chances of the positions over it add up to 1.
  for (const hit of found) {
    const throughHit = wounded[size.indexOf(hit)];
    for (const way of DIRECTIONS) {
      for (let next = step(hit, way); size.contains(next); next = step(next, way)) {
        const index = size.indexOf(next);
        if (wounded[index] === 0 || ['hit', 'sighted'].includes(knowledge.values[index])) break;
        odds[index] = Math.max(odds[index], Math.min(1, wounded[index] / throughHit));
      }
    }
  }
  const nearHits = found.length > 0 ? odds.reduce((sum, chance) => sum + chance, 0) : 0;
  let total = 0;
  for (let index = 0; index < size.area; index++) total += undamaged[index];
  // The minimum of 0.01 keeps the chance above 0 wherever some ship fits.
  const share = Math.max(squaresToFind - nearHits, 0.01) / (total || 1);
  for (let index = 0; index < size.area; index++) {
    odds[index] += (1 - odds[index]) * Math.min(1, undamaged[index] * share);
  }
  for (const square of view.sighted) odds[size.indexOf(square)] = 1;
  return odds;
}

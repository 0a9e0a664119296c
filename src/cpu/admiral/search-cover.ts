import { matchingReach } from '../../domain/matching';
import type { TargetView } from '../../domain/target-view';
import { PositionFinder } from '../position-finder';
import type { Prior } from './position-table';

/** Positions that the opponent uses less than this share of the usual need not be covered. */
const UNLIKELY = 0.2;

/**
 * The squares that belong to some smallest set of shots which is sure to find a two-square ship.
 * This is the chessboard pattern, kept right however the board has been broken up.
 */
export function searchCover(view: TargetView, prior?: Prior): number[] {
  if (!view.afloat.some(({ length }) => length === 2)) return [];
  const neighbours = Array.from({ length: view.size.area }, (): number[] => []);
  new PositionFinder(view).each(2, (bow, stride) => {
    if (prior && prior(2, bow, stride) < UNLIKELY) return;
    neighbours[bow].push(bow + stride);
    neighbours[bow + stride].push(bow);
  });
  // Such a set is a minimum vertex cover of this graph. A square is in one exactly when every
  // maximum matching uses it, that is, when no alternating path from an unmatched square reaches it.
  const { left } = matchingReach(neighbours, neighbours.length);
  return [...neighbours.keys()].filter((square) => !left[square]);
}

import { DIRECTIONS, step } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { leadsIn } from './leads';
import { countPositions } from './lone-ship-odds';
import { ScoringGunner } from './scoring-gunner';

// Each is more than all that comes before it can add up to, so they rank a square's reasons.
const NEXT_TO_HIT = 5e4;
const WOUNDED = 1e5;
const IN_LINE = 1e13;
const CERTAIN = 1e14;
/** Keeps a count with a long line's bonus below `IN_LINE`. */
const MOST_COUNTED = 1e7;

/** Fires where the most positions of the ships still afloat fit, and finishes what it has hit. */
export class CaptainGunner extends ScoringGunner {
  protected score(view: TargetView): Float64Array {
    const { hiding: scores, wounded } = countPositions(view);
    if (view.openHits.length === 0) return scores;
    for (let index = 0; index < scores.length; index++) {
      scores[index] += Math.min(wounded[index], MOST_COUNTED) * WOUNDED;
    }
    // Of equal squares, one further along would leave a gap in the line.
    const { size, openHits } = view;
    const neighbours = openHits
      .flatMap((hit) => DIRECTIONS.map((way) => step(hit, way)))
      .filter((square) => size.contains(square));
    for (const square of new Set(neighbours.map((square) => size.indexOf(square)))) {
      if (wounded[square] > 0) scores[square] += NEXT_TO_HIT;
    }
    const { inLine, certain } = leadsIn(view);
    for (const square of inLine) scores[square] += IN_LINE;
    for (const square of certain) scores[square] += CERTAIN;
    return scores;
  }
}

import { DIRECTIONS, step } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { scoresByCount, WOUNDED_FIRST } from './counting-gunner';
import { leadsIn } from './leads';
import { ScoringGunner } from './scoring-gunner';

/** Decides between squares that as many positions through a hit cover, so as to leave no gap. */
const NEXT_TO_HIT = WOUNDED_FIRST / 2;
// Each of these outranks the one before.
const MOST_BY_COUNT = 1e13;
const IN_LINE = 1e14;
const CERTAIN = 1e15;

/** Fires where the most positions of the ships still afloat fit, and follows a line that it knows. */
export class CaptainGunner extends ScoringGunner {
  protected score(view: TargetView): Float64Array {
    if (view.openHits.length === 0) return scoresByCount(view);
    const scores = scoresByCount(view).map((score) => Math.min(score, MOST_BY_COUNT));
    for (const square of nextToHits(view)) {
      if (scores[square] >= WOUNDED_FIRST) scores[square] += NEXT_TO_HIT;
    }
    const { inLine, certain } = leadsIn(view);
    for (const square of inLine) scores[square] += IN_LINE;
    for (const square of certain) scores[square] += CERTAIN;
    return scores;
  }
}

function nextToHits({ size, openHits }: TargetView): Set<number> {
  const squares = openHits.flatMap((hit) => DIRECTIONS.map((way) => step(hit, way)));
  return new Set(squares.filter((at) => size.contains(at)).map((at) => size.indexOf(at)));
}

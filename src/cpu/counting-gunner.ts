import type { TargetView } from '../domain/target-view';
import { countPositions } from './lone-ship-odds';
import { ScoringGunner } from './scoring-gunner';

/** More than any count of positions, so that finishing a ship comes before finding one. */
export const WOUNDED_FIRST = 1e6;

/** The captain's search without its care over lines, quick enough to try out many fleets. */
export class CountingGunner extends ScoringGunner {
  protected score(view: TargetView): Float64Array {
    return scoresByCount(view);
  }
}

/** By square index: how many positions of the ships still afloat fit, those through a hit first. */
export function scoresByCount(view: TargetView): Float64Array {
  const { undamaged, wounded } = countPositions(view);
  for (let index = 0; index < undamaged.length; index++) {
    undamaged[index] += wounded[index] * WOUNDED_FIRST;
  }
  return undamaged;
}

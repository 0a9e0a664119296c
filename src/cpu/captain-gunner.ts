import type { TargetView } from '../domain/target-view';
import { countPositions } from './lone-ship-odds';
import { ScoringGunner } from './scoring-gunner';

/** More than any count of positions, so that finishing a ship comes before finding one. */
const WOUNDED_FIRST = 1e6;

/** Fires where the most positions of the ships still afloat fit. */
export class CaptainGunner extends ScoringGunner {
  protected score(view: TargetView): Float64Array {
    const { hiding, wounded } = countPositions(view);
    for (let index = 0; index < hiding.length; index++) {
      hiding[index] += wounded[index] * WOUNDED_FIRST;
    }
    return hiding;
  }
}

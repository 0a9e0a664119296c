import type { Random } from '../../domain/random';
import type { TargetView } from '../../domain/target-view';
import type { Habits } from '../learning/habits';
import { ScoringGunner } from '../scoring-gunner';
import { fleetOdds } from './fleet-odds';

const WORK = 500_000;

/** Fires from the odds over whole legal fleets. */
export class AdmiralGunner extends ScoringGunner {
  constructor(private readonly habits?: Habits) {
    super();
  }

  protected score(view: TargetView, random: Random): Float64Array {
    const { chances } = fleetOdds(view, random, WORK, this.habits?.priorFor(view));
    return chances;
  }
}

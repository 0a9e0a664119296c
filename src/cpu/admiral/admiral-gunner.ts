import type { Random } from '../../domain/random';
import type { TargetView } from '../../domain/target-view';
import type { Habits } from '../learning/habits';
import { ScoringGunner } from '../scoring-gunner';
import { Endgame } from './endgame';
import { fleetOdds, type PositionOdds } from './fleet-odds';
import { searchCover } from './search-cover';

const WORK = 300_000;
const COVER_BONUS = 0.05;
/** Finding the cover takes a few milliseconds on a board this large. */
const LARGEST_COVERED_AREA = 1600;
const SHOTS_PLAYED_OUT = 12;
const CERTAIN = 1 - 1e-9;

/** Fires from the odds over whole legal fleets, with an eye to the shots that must follow. */
export class AdmiralGunner extends ScoringGunner {
  constructor(private readonly habits?: Habits) {
    super();
  }

  protected score(view: TargetView, random: Random): Float64Array {
    const prior = this.habits?.priorFor(view);
    const { chances: scores, positions } = fleetOdds(view, random, WORK, prior);
    if (scores.some((chance) => chance >= CERTAIN)) return scores;
    if (view.openHits.length === 0 && view.size.area <= LARGEST_COVERED_AREA) {
      for (const square of searchCover(view, prior)) {
        if (scores[square] > 0) scores[square] += COVER_BONUS;
      }
    }
    if (positions) lookAhead(positions, scores);
    return scores;
  }
}

/** Puts the square that plays out best at the top. */
function lookAhead({ table, fleets }: PositionOdds, scores: Float64Array): void {
  // Among single squares, no order of shots is better than the likeliest first.
  if (!fleets || table.kinds[0].length === 1) return;
  const endgame = Endgame.of(table, fleets);
  if (!endgame) return;
  const ranking = [...scores.keys()]
    .filter((at) => scores[at] > 0)
    .sort((a, b) => scores[b] - scores[a]);
  scores[endgame.bestOf(ranking.slice(0, SHOTS_PLAYED_OUT))] += 1;
}

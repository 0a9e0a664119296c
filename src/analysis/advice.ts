import { type FleetOdds, fleetOddsInSteps } from '../cpu/admiral/fleet-odds';
import { oddsIgnoringCrowding } from '../cpu/lone-ship-odds';
import { streamFor } from '../cpu/seeds';
import { Grid, type ReadonlyGrid } from '../domain/grid';
import { includesSquare, type Square } from '../domain/square';
import { completed, type Steps } from '../domain/steps';
import type { TargetView } from '../domain/target-view';

/** The sampling effort for a hint: enough to show odds to the nearest percent. */
const HINT_WORK_LIMIT = 4_000_000;
/** The effort for each shot of a review: little enough to review a game within a second. */
export const REVIEW_WORK_PER_SHOT = 600_000;
/** The chance given to a square where a ship fits, but where no sampled fleet had one. */
export const SLIM_CHANCE = 1e-6;
/** Two chances differ only if they are this many standard errors apart. Less may be noise. */
const SIGNIFICANT_STANDARD_ERRORS = 3;

/** The game's seed is not used, so the same view always gets the same advice. */
export function oddsForAdvice(view: TargetView, work: number): Steps<FleetOdds> {
  return fleetOddsInSteps(view, streamFor('', 'advice', view.shots.length), work);
}

/** The odds as a player is shown them: in a hint, on the map and in a review. */
export class Advice {
  /** Each square's chance of being a hit. It is 0 only where no ship can be. */
  readonly chances: ReadonlyGrid<number>;
  readonly bestChance: number;
  private readonly sampleCount: number;

  /** `odds` is either the sampling effort to spend, or the result of `oddsForAdvice`. */
  constructor(view: TargetView, odds: number | FleetOdds = HINT_WORK_LIMIT) {
    const { chances, positions } =
      typeof odds === 'number' ? completed(oddsForAdvice(view, odds)) : odds;
    // Sampling can miss a square where a ship fits, and such a square must not show as 0%.
    const fits = positions && !positions.fleets ? oddsIgnoringCrowding(view) : chances;
    const shown = new Array<number>(chances.length);
    for (let at = 0; at < shown.length; at++) shown[at] = chances[at] || (fits[at] && SLIM_CHANCE);
    this.chances = new Grid(view.size, shown);
    this.bestChance = shown.reduce((best, chance) => Math.max(best, chance), 0);
    this.sampleCount = positions?.effectiveSamples ?? Infinity;
  }

  /** Whether a square is likelier than another by more than sampling or rounding could make it. */
  isLikelier(square: Square, other: Square): boolean {
    const high = this.chances.at(square);
    const low = this.chances.at(other);
    if (low === 0) return high > 0;
    const variance = Math.abs(high * (1 - high) + low * (1 - low)) / this.sampleCount;
    return high - low > SIGNIFICANT_STANDARD_ERRORS * Math.sqrt(variance) + SLIM_CHANCE;
  }

  /** The likeliest square, leaving out the squares already `taken` for a salvo. */
  bestTarget(taken: readonly Square[] = []): { square: Square; chance: number } | undefined {
    const square = this.likeliestSquares(taken.length + 1).find(
      (candidate) => !includesSquare(taken, candidate),
    );
    return square && { square, chance: this.chances.at(square) };
  }

  /** The likeliest `count` of the squares that could hold a ship, best first. */
  likeliestSquares(count: number): Square[] {
    const { values, size } = this.chances;
    // Keeps only the top squares, since sorting a large board takes longer than its odds do.
    const leaders: number[] = [];
    values.forEach((chance, at) => {
      if (chance <= (leaders.length < count ? 0 : values[leaders[count - 1]])) return;
      leaders.splice(leaders.findLastIndex((leader) => values[leader] >= chance) + 1, 0, at);
      if (leaders.length > count) leaders.pop();
    });
    return leaders.map((at) => size.squareAt(at));
  }
}

import { reachedAfterMaximumMatching } from '../../domain/matching';
import { CERTAIN_CHANCE, type Random } from '../../domain/random';
import { totalLength } from '../../domain/ship';
import { foundSquares, type TargetView } from '../../domain/target-view';
import type { PlacementPredictor } from '../learning/habits';
import { PositionFinder } from '../position-finder';
import { squaresBestFirst, ScoringGunner } from '../scoring-gunner';
import type { StyleMixture } from '../styles/style-mixture';
import { Endgame } from './endgame';
import { fleetOdds, NO_SAMPLING, type PositionOdds } from './fleet-odds';
import type { Prior } from './position-table';

/** The search pattern ignores positions whose weight in the `Prior` is below this. */
const MIN_PRIOR_FOR_PATTERN = 0.2;
const SEARCH_WORK_LIMIT = 300_000;
/** Following up a hit needs less sampling, as the few squares round it differ clearly. */
const FOLLOW_UP_WORK_LIMIT = 120_000;
/** Ships that may touch, and cover less of the board than this, are seldom in each other's way. */
const ROOMY_SHARE = 0.2;
const SEARCH_PATTERN_BONUS = 0.05;
/** The search pattern takes a few milliseconds to find on a board of this area. */
const MAX_AREA_FOR_PATTERN = 1600;
const ENDGAME_CANDIDATE_SHOTS = 12;
/** The first few shots are picked at random among near-best squares, so that games differ. */
const RANDOMISED_OPENING_SHOTS = 4;
const VARIETY = 0.2;

/** Fires by odds worked out from whole legal fleets, and plans ahead for later shots. */
export class AdmiralGunner extends ScoringGunner {
  constructor(
    private readonly styles?: StyleMixture,
    private readonly habits?: PlacementPredictor,
  ) {
    super();
  }

  protected scoreSquares(view: TargetView, random: Random, count: number): Float64Array {
    const prior = multiplyPriors(this.habits?.priorFor(view), this.styles?.priorFor(view));
    const work = samplingWorkFor(view, count);
    const { chances: scores, positions } = fleetOdds(view, random, work, prior);
    if (scores.some((chance) => chance >= CERTAIN_CHANCE)) return scores;
    // Without sampling the odds have no noise, so every game would open with the same shots.
    if (work === NO_SAMPLING && view.shots.length < RANDOMISED_OPENING_SHOTS) {
      scores.forEach((chance, at) => (scores[at] = chance * (1 - VARIETY * random.next())));
    }
    rewardCover(scores, view, prior);
    if (positions) addEndgameBonus(positions, scores);
    return scores;
  }
}

/** Adds to the scores of the squares on the search pattern, while there is no hit to follow up. */
export function rewardCover(scores: Float64Array, view: TargetView, prior?: Prior): Float64Array {
  if (foundSquares(view).length > 0 || view.size.area > MAX_AREA_FOR_PATTERN) return scores;
  for (const square of searchPatternSquares(view, prior)) {
    if (scores[square] > 0) scores[square] += SEARCH_PATTERN_BONUS;
  }
  return scores;
}

function multiplyPriors(a?: Prior, b?: Prior): Prior | undefined {
  if (!a || !b) return a ?? b;
  return (length, bow, stride) => a(length, bow, stride) * b(length, bow, stride);
}

export function samplingWorkFor(view: TargetView, count: number): number {
  const { touching, ships, size } = view;
  if (foundSquares(view).length > 0) return count === 1 ? FOLLOW_UP_WORK_LIMIT : SEARCH_WORK_LIMIT;
  return touching && totalLength(ships) < ROOMY_SHARE * size.area ? NO_SAMPLING : SEARCH_WORK_LIMIT;
}

/** Gives the top score to the square that leads to the fewest misses in the endgame. */
function addEndgameBonus({ table, fleets }: PositionOdds, scores: Float64Array): void {
  // If only one-square ships are left, firing at the likeliest square is already best.
  if (!fleets || table.lengthGroups[0].length === 1) return;
  const endgame = Endgame.ifFewFleets(table, fleets);
  if (!endgame) return;
  scores[endgame.chooseBestSquare(squaresBestFirst(scores).slice(0, ENDGAME_CANDIDATE_SHOTS))] += 1;
}

/**
 * The squares that belong to some smallest set of shots which is sure to find a two-square ship.
 * This is the chessboard pattern, kept right however the board has been broken up.
 */
export function searchPatternSquares(view: TargetView, prior?: Prior): number[] {
  if (!view.afloat.some(({ length }) => length === 2)) return [];
  const neighbours = Array.from({ length: view.size.area }, (): number[] => []);
  new PositionFinder(view).each(2, (bow, stride) => {
    if (prior && prior(2, bow, stride) < MIN_PRIOR_FOR_PATTERN) return;
    neighbours[bow].push(bow + stride);
    neighbours[bow + stride].push(bow);
  });
  // Such a set is a minimum vertex cover of this graph. A square is in one exactly when every
  // maximum matching uses it, that is, when no alternating path from an unmatched square reaches it.
  const { left } = reachedAfterMaximumMatching(neighbours, neighbours.length);
  return [...neighbours.keys()].filter((square) => !left[square]);
}

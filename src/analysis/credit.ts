import { rewardCover, workFor } from '../cpu/admiral/admiral-gunner';
import { fleetOddsInSteps } from '../cpu/admiral/fleet-odds';
import { streamFor } from '../cpu/seeds';
import type { StyleMixture } from '../cpu/styles/style-mixture';
import type { Square } from '../domain/square';
import type { Steps } from '../domain/steps';
import type { TargetView } from '../domain/target-view';

/**
 * Scores each shot from 0 to 1, as a share of the best square's worth. Worth is the chance of a hit
 * plus the Admiral's bonus for keeping to the search pattern, so that planning is not marked down.
 * The fleet is taken to be random or in one of the `styles`, whichever scores higher.
 */
export function* creditsFor(
  volley: readonly Square[],
  view: TargetView,
  chances: readonly number[],
  styles?: StyleMixture,
): Steps<number[]> {
  const fired = volley.map((square) => view.size.indexOf(square));
  const ifRandom = sharesOf(fired, rewardCover(Float64Array.from(chances), view));
  if (!styles) return ifRandom;
  yield;
  const prior = styles.priorFor(view);
  const random = streamFor('', 'credit', view.shots.length);
  const odds = yield* fleetOddsInSteps(view, random, workFor(view, volley.length), prior);
  const ifStyled = sharesOf(fired, rewardCover(odds.chances, view, prior));
  return sum(ifStyled) > sum(ifRandom) ? ifStyled : ifRandom;
}

/** A salvo's best shot is compared with the best square, its second with the second, and so on. */
function sharesOf(fired: readonly number[], worth: Float64Array): number[] {
  const best = worth.toSorted().reverse();
  const order = fired.toSorted((a, b) => worth[b] - worth[a]);
  return fired.map((at) => worth[at] && worth[at] / best[order.indexOf(at)]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

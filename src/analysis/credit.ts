import { rewardCover, workFor } from '../cpu/admiral/admiral-gunner';
import { fleetOdds } from '../cpu/admiral/fleet-odds';
import { streamFor } from '../cpu/seeds';
import type { StyleMixture } from '../cpu/styles/style-mixture';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';

/**
 * Each shot's share of the best that was on the board, from 0 to 1. By `chances` alone greed would
 * outscore planning, so a square is worth what it is to the Admiral: more if it keeps to the search
 * pattern. The fleet may be taken to be random or in one of the `styles`, whichever is kinder.
 */
export function creditsFor(
  volley: readonly Square[],
  view: TargetView,
  chances: readonly number[],
  styles?: StyleMixture,
): number[] {
  const fired = volley.map((square) => view.size.indexOf(square));
  const ifRandom = sharesOf(fired, rewardCover(Float64Array.from(chances), view));
  if (!styles) return ifRandom;
  const prior = styles.priorFor(view);
  const random = streamFor('', 'credit', view.shots.length);
  const odds = fleetOdds(view, random, workFor(view, volley.length), prior);
  const ifStyled = sharesOf(fired, rewardCover(odds.chances, view, prior));
  return sum(ifStyled) > sum(ifRandom) ? ifStyled : ifRandom;
}

/** In a salvo, the worthiest shot is set beside the best square, the next beside the second, … */
function sharesOf(fired: readonly number[], worth: Float64Array): number[] {
  const best = worth.toSorted().reverse();
  const order = fired.toSorted((a, b) => worth[b] - worth[a]);
  return fired.map((at) => worth[at] && worth[at] / best[order.indexOf(at)]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

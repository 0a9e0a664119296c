import type { Random } from '../domain/random';
import { DIRECTIONS, step, type Square } from '../domain/square';
import { isClosedToShots, type TargetView } from '../domain/target-view';
import { Gunner } from './gunner';

/** When searching with a salvo, scores 1 and 2 squares from a target are multiplied by these. */
const NEARBY_SCORE_FACTORS = [0.5, 0.75];
const UNAVAILABLE_SCORE = -1;

/** Fires at the squares that score highest, choosing at random among equals. */
export abstract class ScoringGunner extends Gunner {
  /** By square index: 0 where no ship can lie, and otherwise more for a better target. */
  protected abstract scoreSquares(view: TargetView, random: Random, count: number): Float64Array;

  protected chooseTargets(view: TargetView, count: number, random: Random): Square[] {
    const { size, knowledge } = view;
    const { values } = knowledge;
    const scores = this.scoreSquares(view, random, count);
    for (let index = 0; index < size.area; index++) {
      if (isClosedToShots(values[index])) scores[index] = UNAVAILABLE_SCORE;
    }
    return Array.from({ length: count }, () => {
      const target = size.squareAt(pickHighestScoring(scores, random));
      scores[size.indexOf(target)] = UNAVAILABLE_SCORE;
      if (count > 1 && view.openHits.length === 0) lowerScoresNear(target, view, scores);
      return target;
    });
  }
}

/** The indexes of the squares that score above 0, the highest first. */
export function squaresBestFirst(scores: Float64Array): number[] {
  return [...scores.keys()].filter((at) => scores[at] > 0).sort((a, b) => scores[b] - scores[a]);
}

function pickHighestScoring(scores: Float64Array, random: Random): number {
  let best = -Infinity;
  let equals = 0;
  for (let index = 0; index < scores.length; index++) {
    if (scores[index] > best) {
      best = scores[index];
      equals = 0;
    }
    if (scores[index] === best) equals++;
  }
  let index = scores.indexOf(best);
  for (let skip = random.next() * equals; skip >= 1; skip--) {
    index = scores.indexOf(best, index + 1);
  }
  return index;
}

/** Lowers the scores near a target, since two hits on one hidden ship find only one ship. */
function lowerScoresNear(target: Square, { size }: TargetView, scores: Float64Array): void {
  for (const direction of DIRECTIONS) {
    NEARBY_SCORE_FACTORS.forEach((share, at) => {
      const near = step(target, direction, at + 1);
      if (size.contains(near) && scores[size.indexOf(near)] > 0) {
        scores[size.indexOf(near)] *= share;
      }
    });
  }
}

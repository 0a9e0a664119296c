import { squareName } from '../formats/square-text';
import { chanceText, counted, listed, percent } from '../formats/words';
import type { Review, ReviewedShot } from './review';

const MOST_WASTED_NAMED = 4;

export const REVIEW_HEADINGS = ['#', 'Shot', 'Result', 'Chance', 'Best', 'Grade'];

export function reviewRow(reviewed: ReviewedShot, index: number): string[] {
  const { shot, chance, best, bestChance, grade } = reviewed;
  const result = shot.hit ? 'hit' : 'miss';
  return [
    String(index + 1),
    squareName(shot.square),
    shot.sunk ? 'sunk' : result,
    chanceText(chance),
    `${squareName(best)} ${chanceText(bestChance)}`,
    grade,
  ];
}

/** A label and a sentence for each of the review's findings. */
export function reviewFindings(review: Review): [string, string][] {
  const { skill, luck, wasted, admiralShots, shotCount } = review;
  const squares = listed(
    wasted.map(({ shot }) => squareName(shot.square)),
    MOST_WASTED_NAMED,
  );
  const surplus = Math.abs(luck).toFixed(1);
  return [
    ['Skill', `${percent(skill)} of the best chance on the board, on average`],
    ['Luck', `${surplus} hits ${luck < 0 ? 'fewer' : 'more'} than your shots' chances promised`],
    [
      'Wasted',
      squares ? `${counted(wasted.length, 'shot')} where no ship could lie: ${squares}` : 'none',
    ],
    [
      'Admiral',
      `needs ${counted(admiralShots ?? 0, 'shot')} for the same fleet; you fired ${shotCount}`,
    ],
  ];
}

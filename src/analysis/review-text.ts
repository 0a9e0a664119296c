import { squareName } from '../formats/square-text';
import { chanceText, counted, listed, percent } from '../formats/words';
import type { Review, ReviewedShot } from './review';

const MOST_WASTED_NAMED = 4;

export const REVIEW_HEADINGS = ['#', 'Shot', 'Grade', 'Odds', 'Best', 'Result'];

export function reviewRow(reviewed: ReviewedShot, index: number): string[] {
  const { shot, chance, best, bestChance, grade } = reviewed;
  const result = shot.hit ? 'hit' : 'miss';
  return [
    String(index + 1),
    squareName(shot.square),
    grade,
    chanceText(chance),
    `${squareName(best)} ${chanceText(bestChance)}`,
    shot.sunk ? 'sunk' : result,
  ];
}

/** A label and a sentence for each of the review's findings. */
export function reviewFindings(review: Review): [string, string][] {
  const { skill, luck, wasted, admiralShots, shotCount } = review;
  const squares = listed(
    wasted.map(({ shot }) => squareName(shot.square)),
    MOST_WASTED_NAMED,
  );
  return [
    ['Skill', `${percent(skill)} of the best chance, on average`],
    ['Luck', `${luckText(luck)} the odds promised`],
    [
      'Wasted',
      squares ? `${counted(wasted.length, 'shot')} where no ship could lie: ${squares}` : 'none',
    ],
    [
      'Admiral',
      admiralShots === undefined
        ? 'cannot try this fleet, which was never shown'
        : `needs ${counted(admiralShots, 'shot')} for this fleet; you fired ${shotCount}`,
    ],
  ];
}

function luckText(luck: number): string {
  const surplus = Math.abs(luck).toFixed(1);
  if (surplus === '0.0') return 'as many hits as';
  return `${surplus} hits ${luck < 0 ? 'fewer' : 'more'} than`;
}

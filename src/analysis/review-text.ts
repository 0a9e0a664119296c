import type { BoardSize } from '../domain/board-size';
import { longestSquareName, squareName } from '../formats/square-text';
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
    ...(grade === 'forced'
      ? ['-', '-']
      : [chanceText(chance), `${squareName(best)} ${chanceText(bestChance)}`]),
    shot.sunk ? 'sunk' : result,
  ];
}

/** A row that is in each column as wide as any that this review can come to hold. */
export function widestRow({ fired }: Review, size: BoardSize): string[] {
  const names = fired.map(({ square }) => squareName(square));
  const longest = names.reduce((a, b) => (b.length > a.length ? b : a), '');
  const best = `${'A'.repeat(longestSquareName(size))} 100%`;
  return [String(fired.length), longest, 'wasted', '100%', best, 'sunk'];
}

/** A label and a sentence for each of the review's findings. */
export function reviewFindings(review: Review, expert: string = 'Admiral'): [string, string][] {
  const { skill, luck, wasted, admiralShots, shotCount, unsunk, players, side } = review;
  const played = unsunk
    ? `left ${counted(unsunk, 'ship')} afloat after ${shotCount}`
    : `fired ${shotCount}`;
  const shooter = side === players.you ? 'you' : players.name(side);
  const squares = listed(
    wasted.map(({ shot }) => squareName(shot.square)),
    MOST_WASTED_NAMED,
  );
  const trial =
    admiralShots === undefined
      ? 'cannot try this fleet, which was never shown'
      : `needs ${counted(admiralShots, 'shot')} for this fleet; ${shooter} ${played}`;
  return [
    ['Skill', `${percent(skill)} of the best shot's worth, on average`],
    ['Luck', `${luckText(luck)} the odds promised`],
    [
      'Wasted',
      squares ? `${counted(wasted.length, 'shot')} where no ship could lie: ${squares}` : 'none',
    ],
    review.hasTools
      ? ['Tools', 'not graded, but the odds allow for what they showed']
      : [expert, trial],
  ];
}

/** The findings as bare figures, for a screen with one line to spare. */
export function briefFindings({
  skill,
  luck,
  admiralShots,
  shotCount,
  unsunk,
  hasTools,
}: Review): [string, string][] {
  const surplus = Math.abs(luck).toFixed(1);
  const figures: [string, string][] = [
    ['Skill', percent(skill)],
    ['Luck', surplus === '0.0' ? 'even' : `${luck < 0 ? '-' : '+'}${surplus} hits`],
  ];
  if (hasTools) return [...figures, ['Graded', String(shotCount)]];
  return [
    ...figures,
    unsunk ? ['Afloat', String(unsunk)] : ['Shots', String(shotCount)],
    ['Coach', String(admiralShots ?? '-')],
  ];
}

export function totalsText({ totals }: Review): string {
  return listed(totals.map(([grade, count]) => `${count} ${grade}`)) || 'none';
}

function luckText(luck: number): string {
  const surplus = Math.abs(luck).toFixed(1);
  if (surplus === '0.0') return 'as many hits as';
  return `${surplus} hits ${luck < 0 ? 'fewer' : 'more'} than`;
}

import type { BoardSize } from '../domain/board-size';
import { longestSquareName, squareName } from '../formats/square-text';
import { chanceText, counted, listed, percent } from '../formats/words';
import type { Review, ReviewedShot } from './review';

const MOST_WASTED_NAMED = 4;

export const REVIEW_HEADINGS = ['#', 'Shot', 'Grade', 'Odds', 'Best', 'Result'];

type Terms = readonly (readonly [term: string, meaning: string])[];

// What the help says about the words and figures on a screen.

export const SHOT_TERMS: Terms = [
  ['Chance', 'how likely a square was to hold a ship, going by what you knew at the time'],
  ['Mistake', 'a shot with less than 45% of the chance of the best square'],
  ['Costliest', 'gave away the most chance; one of each kind is shown, the commonest first'],
];

export const SKILL_TERMS: Terms = [
  [
    'Skill',
    'how well you aimed, whatever your luck. If your shot had a 20% chance and the best had 25%, it scores about 80%. Skill is the average.',
  ],
];

export const GAME_TERMS: Terms = [
  ...SKILL_TERMS,
  ['Luck', 'how many more hits you got than your chances promised, or how many fewer'],
  ['Admiral', 'the strongest CPU. It tries the fleet that you fired at, to compare with you.'],
];

export const FIGURE_TERMS: Terms = [
  ['Odds', "your shot's chance of a hit. Best is the likeliest square, with its chance."],
  [
    'Grade',
    'best has at least 95% of the best chance, good 75% and fair 45%. Less is poor. A wasted shot could not hit. A forced one only filled a salvo.',
  ],
  ...GAME_TERMS,
  ['Hiding', 'how long the CPU takes to sink your own fleet, compared with a random one'],
];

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

/** A label and a sentence for each of the review's findings, as plain mode prints them. */
export function reviewFindings(review: Review): [string, string][] {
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
      : ['Admiral', trial],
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
    ['Admiral', String(admiralShots ?? '-')],
  ];
}

export function totalsText({ totals }: Review): string {
  return listed(totals.map(([grade, count]) => `${count} ${grade}`)) || 'none';
}

export function luckText(luck: number): string {
  const surplus = Math.abs(luck).toFixed(1);
  if (surplus === '0.0') return 'as many hits as';
  return `${surplus} hits ${luck < 0 ? 'fewer' : 'more'} than`;
}

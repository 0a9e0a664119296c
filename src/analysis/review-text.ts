import type { BoardSize } from '../domain/board-size';
import { longestSquareNameLength, squareName } from '../formats/square-text';
import { chanceText, counted, joinWithAnd, percent } from '../formats/words';
import { HABIT_NAMES } from './bad-habits';
import type { Lessons } from './lessons';
import type { Review, ReviewedShot } from './review';

const MAX_WASTED_SHOTS_LISTED = 4;

export const REVIEW_HEADINGS = ['#', 'Shot', 'Grade', 'Odds', 'Best', 'Result'];

type Glossary = readonly (readonly [term: string, meaning: string])[];

// The help's definitions of the words and figures on the review screens.

export const MISTAKE_GLOSSARY: Glossary = [
  ['Chance', 'how likely a square was to hold a ship, going by what you knew at the time'],
  ['Mistake', 'a shot with less than 45% of the chance of the best square'],
  ['Costliest', 'gave away the most chance; one of each kind is shown, the commonest first'],
];

export const SKILL_GLOSSARY: Glossary = [
  [
    'Skill',
    'how well you aimed, whatever your luck. If your shot had a 20% chance and the best had 25%, it scores about 80%. Skill is the average.',
  ],
];

export const GAME_SUMMARY_GLOSSARY: Glossary = [
  ...SKILL_GLOSSARY,
  ['Luck', 'how many more hits you got than your chances promised, or how many fewer'],
  ['Admiral', 'the strongest CPU. It tries the fleet that you fired at, to compare with you.'],
];

export const FIGURE_TERMS: Glossary = [
  ['Odds', "your shot's chance of a hit. Best is the likeliest square, with its chance."],
  [
    'Grade',
    'best has at least 95% of the best chance, good 75% and fair 45%. Less is poor. A wasted shot could not hit. A forced one only filled a salvo.',
  ],
  ...GAME_SUMMARY_GLOSSARY,
  ['Hiding', 'how long the CPU takes to sink your own fleet, compared with a random one'],
];

export function reviewRow(reviewed: ReviewedShot, index: number): string[] {
  const { shot, chance, best, bestChance, grade } = reviewed;
  const odds = [chanceText(chance), `${squareName(best)} ${chanceText(bestChance)}`];
  const shown = grade === 'forced' ? ['-', '-'] : odds;
  const result = shot.hit ? 'hit' : 'miss';
  return [String(index + 1), squareName(shot.square), grade, ...shown, shot.sunk ? 'sunk' : result];
}

/** The widest text that each column can need, so that widths are known before the review is done. */
export function widestRow({ aimedShots }: Review, size: BoardSize): string[] {
  const names = aimedShots.map(({ square }) => squareName(square));
  const longest = names.reduce((a, b) => (b.length > a.length ? b : a), '');
  const best = `${'A'.repeat(longestSquareNameLength(size))} 100%`;
  return [String(aimedShots.length), longest, 'wasted', '100%', best, 'sunk'];
}

type Findings = [label: string, finding: string][];

/** The review's findings, as plain mode prints them. */
export function plainReviewFindings(review: Review): Findings {
  const { skill, luck, admiralShots, shotCount, shipsAfloat, players, side, hasTools } = review;
  const played = shipsAfloat
    ? `left ${counted(shipsAfloat, 'ship')} afloat after ${shotCount}`
    : `fired ${shotCount}`;
  const shooter = side === players.you ? 'you' : players.name(side);
  const trial = admiralShots
    ? `needs ${counted(admiralShots, 'shot')} for this fleet; ${shooter} ${played}`
    : 'cannot try this fleet, which was never shown';
  const wasted = review.shots.filter(({ grade }) => grade === 'wasted');
  const squares = wasted.map(({ shot }) => squareName(shot.square));
  const where = `where no ship could lie: ${joinWithAnd(squares, MAX_WASTED_SHOTS_LISTED)}`;
  return [
    ['Skill', `${percent(skill)} of the best shot's worth, on average`],
    ['Luck', `${luckText(luck)} the odds promised`],
    ['Wasted', wasted.length > 0 ? `${counted(wasted.length, 'shot')} ${where}` : 'none'],
    hasTools
      ? ['Tools', 'not graded, but the odds allow for what they showed']
      : ['Admiral', trial],
  ];
}

/** The findings of completed lessons, as plain mode prints them. */
export function plainLessonFindings(lessons: Lessons): Findings {
  const habit: Findings = [['Habit', worstHabitText(lessons)]];
  if (!lessons.placementRating) return habit;
  const { grade, captain, admiral, usual } = lessons.placementRating;
  const shots = `${counted(Math.round(captain), 'shot')} (usual ${Math.round(usual)})`;
  return [...habit, ['Fleet', `${grade}; costs the captain ${shots}, the Admiral ${admiral}`]];
}

const PLACEMENT_GRADE_TEXTS = {
  'well hidden': 'harder to find than most',
  average: 'about as hard to find as most',
  'easy to find': 'easier to find than most',
};

/** The findings so far, worded for the full screen, where they say whose fleet is meant. */
export function fullScreenFindings(lessons: Lessons): Findings {
  const { review, hasFoundHabits, placementRating } = lessons;
  const findings: Findings = [
    ['Skill', `${percent(review.skill)}, where 100% is the best square every time`],
    ['Luck', `${luckText(review.luck)} the odds promised`],
    ['Admiral', admiralComparisonText(review)],
  ];
  if (hasFoundHabits) findings.push(['Habit', worstHabitText(lessons)]);
  if (placementRating) {
    findings.push(['Hiding', `your own fleet was ${PLACEMENT_GRADE_TEXTS[placementRating.grade]}`]);
  }
  return findings;
}

/** The review's findings as bare figures, for a screen with one line to spare. */
export function briefFindings(review: Review): Findings {
  const { skill, luck, admiralShots, shotCount, shipsAfloat, hasTools } = review;
  const surplus = Math.abs(luck).toFixed(1);
  const figures: Findings = [
    ['Skill', percent(skill)],
    ['Luck', surplus === '0.0' ? 'even' : `${luck < 0 ? '-' : '+'}${surplus} hits`],
  ];
  if (hasTools) return [...figures, ['Graded', String(shotCount)]];
  figures.push(shipsAfloat ? ['Afloat', String(shipsAfloat)] : ['Shots', String(shotCount)]);
  return [...figures, ['Admiral', String(admiralShots ?? '-')]];
}

/** The findings of the lessons so far, in a few words each. */
export function briefLessonFindings({
  hasFoundHabits,
  habits: [habit],
  placementRating,
}: Lessons): Findings {
  const name = habit ? HABIT_NAMES[habit.fault] : 'none';
  const findings: Findings = hasFoundHabits ? [['Habit', name]] : [];
  return placementRating ? [...findings, ['Hiding', placementRating.grade]] : findings;
}

function admiralComparisonText({ hasTools, admiralShots, shotCount, shipsAfloat }: Review): string {
  if (hasTools) return 'does not try a game with tools, and tools get no grade';
  if (!admiralShots) return 'cannot try the enemy fleet, which was never shown';
  const yours = shipsAfloat ? `you stopped at ${shotCount}` : `you took ${shotCount}`;
  return `would sink the enemy fleet in ${counted(admiralShots, 'shot')}; ${yours}`;
}

function worstHabitText({ habits: [habit], review: { skill } }: Lessons): string {
  if (!habit) return 'none, as no shot was poor or wasted';
  const from = percent(skill + habit.cost);
  const to = percent(skill);
  const cost = from === to ? 'barely lowered skill' : `cut skill from ${from} to ${to}`;
  return `${HABIT_NAMES[habit.fault]} (${counted(habit.shots, 'shot')}) ${cost}`;
}

export function gradeCountsText({ gradeCounts }: Review): string {
  return joinWithAnd(gradeCounts.map(([grade, count]) => `${count} ${grade}`)) || 'none';
}

export function luckText(luck: number): string {
  const surplus = Math.abs(luck).toFixed(1);
  if (surplus === '0.0') return 'as many hits as';
  return `${surplus} hits ${luck < 0 ? 'fewer' : 'more'} than`;
}

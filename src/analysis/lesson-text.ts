import { squareName } from '../formats/square-text';
import { chanceText, counted, percent } from '../formats/words';
import type { BadHabit, Lessons, Lesson, Remark } from './lessons';
import type { ShotFault } from './faults';
import type { PlacementRating } from './placement-rating';
import type { Review, ReviewedShot } from './review';
import { luckText } from './review-text';

/** What each fault is called as a habit, and what to do about it. */
export const HABITS: Readonly<Record<ShotFault, { readonly name: string; readonly tip: string }>> =
  {
    'off the line': {
      name: 'leaving the line of hits',
      tip: 'After two hits in a row, fire at either end of them.',
    },
    'beside a ship': {
      name: 'firing beside ships',
      tip: 'Skip the squares round a wreck, and those diagonal to a hit.',
    },
    rumour: {
      name: 'ignoring the rumour',
      tip: 'Fire where the rumour points: it is true of every ship.',
    },
    gap: {
      name: 'firing into small gaps',
      tip: 'Check that the smallest ship afloat fits before you fire.',
    },
    wounded: {
      name: 'leaving wounded ships',
      tip: 'Sink a ship that you have hit before you search again.',
    },
    leap: {
      name: 'leaping ahead of the hits',
      tip: 'Work outward from a hit, one square at a time.',
    },
    'open line': {
      name: 'leaving lines unfinished',
      tip: 'Finish a line of hits first: any gap, then both ends.',
    },
    'short side': {
      name: 'ignoring room round a hit',
      tip: 'After a hit, try the side with the most open water.',
    },
    'other hit': {
      name: 'overlooking another hit',
      tip: 'With two ships wounded, look round both before you fire.',
    },
    'no fleet': {
      name: 'forgetting the other ships',
      tip: 'Ask where the other ships would go if one lay here.',
    },
    narrow: {
      name: 'searching narrow water',
      tip: 'Search where the longest ship afloat still fits.',
    },
    edge: {
      name: 'firing where few ships fit',
      tip: 'Count the places that cross a square: a corner has the fewest.',
    },
    cramped: {
      name: 'firing in cramped water',
      tip: 'Keep away from misses and wrecks: fire where long open runs cross.',
    },
    'sure hit': {
      name: 'passing over sure hits',
      tip: 'Look for a square that a ship cannot avoid.',
    },
    'long odds': {
      name: 'crowding the other ships',
      tip: 'Prefer a square where a ship would leave the others room.',
    },
  };

export function remarksText(remarks: readonly { readonly text: string }[]): string {
  return remarks.map(({ text }) => text).join(' ');
}

/** A mistake and the better shot, in words that need no table beside them. */
export function mistakeRemarks(mistake: ReviewedShot, { remarks }: Lesson): Remark[] {
  const [blame, praise] = remarks;
  const { shot, chance, best, bestChance } = mistake;
  const odds = chance === 0 ? 'could not hit' : `had a chance of only ${chanceText(chance)}`;
  const better = `►${squareName(best)}◄ was better, with ${chanceText(bestChance)}`;
  return [
    {
      ...blame,
      text: `Your shot at [${squareName(shot.square)}] ${shot.hit ? 'hit, but ' : ''}${odds}: ${blame.reason}.`,
    },
    { ...praise, text: `${better}: ${praise.reason}.` },
  ];
}

/** A label and a sentence for each lesson that has been drawn so far, as plain mode prints them. */
export function lessonFindings({
  review,
  knowsHabit,
  habit,
  placement,
}: Lessons): [string, string][] {
  const findings: [string, string][] = knowsHabit ? [['Habit', habitText(habit, review)]] : [];
  return placement ? [...findings, ['Fleet', placementText(placement)]] : findings;
}

const HIDING: Readonly<Record<PlacementRating['grade'], string>> = {
  'well hidden': 'harder to find than most',
  average: 'about as hard to find as most',
  'easy to find': 'easier to find than most',
};

/** The full screen's figures for a whole game. Each one about a fleet says which fleet. */
export function screenFindings({
  review,
  knowsHabit,
  habit,
  placement,
}: Lessons): [string, string][] {
  const findings: [string, string][] = [
    ['Skill', `${percent(review.skill)}, where 100% is the best square every time`],
    ['Luck', `${luckText(review.luck)} the odds promised`],
    ['Admiral', trialText(review)],
  ];
  if (knowsHabit) findings.push(['Habit', habitText(habit, review)]);
  if (placement) findings.push(['Hiding', `your own fleet was ${HIDING[placement.grade]}`]);
  return findings;
}

function trialText({ hasTools, admiralShots, shotCount, unsunk }: Review): string {
  if (hasTools) return 'does not try a game with tools, and tools get no grade';
  if (!admiralShots) return 'cannot try the enemy fleet, which was never shown';
  const yours = unsunk ? `you stopped at ${shotCount}` : `you took ${shotCount}`;
  return `would sink the enemy fleet in ${counted(admiralShots, 'shot')}; ${yours}`;
}

/** The same lessons as `lessonFindings`, in a few words each. */
export function briefLessonFindings({ knowsHabit, habit, placement }: Lessons): [string, string][] {
  const name = habit ? HABITS[habit.fault].name : 'none';
  const findings: [string, string][] = knowsHabit ? [['Habit', name]] : [];
  return placement ? [...findings, ['Hiding', placement.grade]] : findings;
}

function habitText(habit: BadHabit | undefined, { skill }: Review): string {
  if (!habit) return 'none, as no shot was poor or wasted';
  const [from, to] = [percent(skill + habit.cost), percent(skill)];
  const cost = from === to ? 'barely lowered skill' : `cut skill from ${from} to ${to}`;
  return `${HABITS[habit.fault].name} (${counted(habit.shots, 'shot')}) ${cost}`;
}

function placementText({ grade, captain, admiral, usual }: PlacementRating): string {
  const shots = counted(Math.round(captain), 'shot');
  return `${grade}; costs the captain ${shots} (usual ${Math.round(usual)}), the Admiral ${admiral}`;
}

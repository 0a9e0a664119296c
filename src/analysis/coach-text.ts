import { counted } from '../formats/words';
import type { Coach, BadHabit } from './coach';
import type { ShotFault } from './faults';
import type { PlacementRating } from './placement-rating';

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
      tip: 'Follow a line of hits to both its ends first.',
    },
    'short side': {
      name: 'trying the short side',
      tip: 'After a hit, try the side with the most open water.',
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

/** A label and a sentence for each lesson that has been drawn so far. */
export function coachFindings(
  { knowsHabit, habit, placement }: Coach,
  expert: string = 'the Admiral',
): [string, string][] {
  const findings: [string, string][] = knowsHabit ? [['Habit', habitText(habit)]] : [];
  return placement ? [...findings, ['Fleet', placementText(placement, expert)]] : findings;
}

/** The same lessons as `coachFindings`, in a few words each. */
export function briefCoachFindings({ knowsHabit, habit, placement }: Coach): [string, string][] {
  const name = habit ? HABITS[habit.fault].name : 'none';
  const findings: [string, string][] = knowsHabit ? [['Habit', name]] : [];
  return placement ? [...findings, ['Fleet', placement.grade]] : findings;
}

function habitText(habit: BadHabit | undefined): string {
  if (!habit) return 'none, as no shot was poor or wasted';
  const points = Math.round(100 * habit.cost);
  const cost = points === 0 ? 'under 1 point' : counted(points, 'point');
  return `${HABITS[habit.fault].name} cost most: ${counted(habit.shots, 'shot')}, ${cost} of skill`;
}

function placementText(
  { grade, captain, admiral, usual }: PlacementRating,
  expert: string,
): string {
  const shots = counted(Math.round(captain), 'shot');
  return `${grade}; costs the captain ${shots} (usual ${Math.round(usual)}), ${expert} ${admiral}`;
}

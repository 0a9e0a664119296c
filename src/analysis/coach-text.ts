import { squareName } from '../formats/square-text';
import { chanceText, counted } from '../formats/words';
import type { Coach, Habit } from './coach';
import type { Choice, Fault } from './faults';
import type { PlacementRating } from './placement-rating';

/** Short enough that a whole remark takes one line of the smallest screen. */
const WORDS: Readonly<Record<Fault, { readonly reason: string; readonly habit: string }>> = {
  'off the line': { reason: 'it is off the line of hits', habit: 'leaving the line of hits' },
  'beside a ship': { reason: 'it lies beside a ship', habit: 'firing beside ships' },
  gap: { reason: 'no ship afloat fits this gap', habit: 'firing into small gaps' },
  wounded: { reason: 'a wounded ship was left', habit: 'leaving wounded ships' },
  'no fleet': { reason: 'no whole fleet can cover it', habit: 'forgetting the other ships' },
  leap: { reason: 'it is not next to a hit', habit: 'leaping ahead of the hits' },
  'open line': { reason: 'a line of hits was left', habit: 'leaving lines unfinished' },
  'sure hit': { reason: 'a sure hit was left', habit: 'passing over sure hits' },
  'edge is richer': { reason: 'the edge is richer here', habit: 'neglecting the edge' },
  'middle is richer': { reason: 'the middle is richer here', habit: 'hugging the edge' },
  narrow: { reason: 'the longest ship cannot fit', habit: 'searching narrow water' },
  'long odds': { reason: 'fewer fleets lie across it', habit: 'taking long odds' },
};

/** As in `B5 had 4%: a wounded ship was left. C6 had 52%.` */
export function faultText({ square, chance, best, bestChance }: Choice, fault: Fault): string {
  const own = `${squareName(square)} ${chance === 0 ? 'was wasted' : `had ${chanceText(chance)}`}`;
  const better = `${squareName(best)} had ${chanceText(bestChance)}.`;
  return `${own}: ${WORDS[fault].reason}. ${better}`;
}

/** A label and a sentence for each lesson that has been drawn so far. */
export function coachFindings({ knowsHabit, habit, placement }: Coach): [string, string][] {
  const findings: [string, string][] = knowsHabit ? [['Habit', habitText(habit)]] : [];
  return placement ? [...findings, ['Fleet', placementText(placement)]] : findings;
}

/** The same in a few words each. */
export function briefCoachFindings({ knowsHabit, habit, placement }: Coach): [string, string][] {
  const name = habit ? WORDS[habit.fault].habit : 'none';
  const findings: [string, string][] = knowsHabit ? [['Habit', name]] : [];
  return placement ? [...findings, ['Fleet', placement.grade]] : findings;
}

function habitText(habit: Habit | undefined): string {
  if (!habit) return 'none, as no shot was poor or wasted';
  const points = Math.round(100 * habit.cost);
  const cost = points === 0 ? 'under 1 point' : counted(points, 'point');
  return `${WORDS[habit.fault].habit} cost most: ${counted(habit.shots, 'shot')}, ${cost} of skill`;
}

function placementText({ grade, captain, admiral, usual }: PlacementRating): string {
  const shots = counted(Math.round(captain), 'shot');
  return `${grade}; costs the captain ${shots} (usual ${Math.round(usual)}), the Admiral ${admiral}`;
}

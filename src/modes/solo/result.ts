import { type Streak, streakText } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { Review } from '../../analysis/review';
import type { Work } from '../../analysis/work';
import type { Fleet } from '../../domain/placement/placement-validator';
import { totalLength } from '../../domain/ship';
import type { Solo } from '../../domain/solo';
import { hintsUsedLines } from '../../formats/game-text';
import type { FinishedRecord } from '../../formats/record/game-record';
import { summarise } from '../../formats/record/kinds';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { hintsUsed, shotsOf } from '../../formats/record/shots';
import { capitalised, counted, percent } from '../../formats/words';
import { streakAfterTry } from '../../session/dailies';
import type { Services } from '../../session/ports';

export type SoloRecord = FinishedRecord<SoloHeader>;

/** How a game went. The optional fields are set only for the daily fleet. */
export interface SoloResult {
  readonly record: SoloRecord;
  readonly par: number;
  readonly skill?: number;
  /** Undefined if the game was practice. */
  readonly streak?: Streak;
  /** Why the true streak may be longer than `streak`. */
  readonly doubt?: string;
}

const BAR_SYMBOLS = {
  ascii: { hit: 'x', miss: '.', spare: '+', over: '!' },
  emoji: { hit: '🟧', miss: '🟦', spare: '🟩', over: '🟥' },
};
type BarSymbolSet = keyof typeof BAR_SYMBOLS;

/** The number of emoji that fit on one line of a phone's chat app. */
const BAR_WIDTH = 10;

/** The fleet is always present, since a solo record without a fleet is refused when read. */
export function hiddenFleetOf({ fleets }: SoloHeader): Fleet {
  return fleets.second as Fleet;
}

/** The daily fleet's skill comes from `review`, or else from the stored review. */
export function* soloResultOf(
  record: SoloRecord,
  services: Services,
  review?: Review,
): Work<SoloResult> {
  const par = yield* parOf(hiddenFleetOf(record));
  if (!record.daily) return { record, par };
  const { streak, doubt } = yield* streakAfterTry(summarise(record, ''), record.daily, services);
  const { skill } = yield* (review ?? services.reviews.reviewOf(record, 'first')).steps();
  return { record, par, skill, streak, doubt };
}

/**
 * Lines for a phone's chat. They are made of totals alone: the order of hits and misses would give
 * squares away to a friend who opens the same way, and so would the hits of a game cut short.
 */
export function sharedLines(result: SoloResult, marks: BarSymbolSet): string[] {
  const { record, par, skill, streak } = result;
  const shots = shotsOf(record, 'first');
  const fired = counted(shots.length, 'shot');
  const heading = record.daily
    ? [`Battleship daily ${record.daily}`, streak ? '' : '(practice)']
    : ['Battleship challenge', record.challenge?.from ? `from ${record.challenge.from}` : ''];
  const outcome =
    record.outcome.by === 'sinking'
      ? [
          `Sunk in ${fired}, par ${par}`,
          ...barAgainstPar(shots.length, shots.filter(({ hit }) => hit).length, par, marks),
          capitalised(againstPar(shots.length, par)) + (skill ? `, skill ${percent(skill)}` : ''),
        ]
      : [`Given up after ${fired}`];
  const help = hintsUsedLines(hintsUsed(record, 'first'));
  return [...heading, ...outcome, ...help, streak?.length ? streakText(streak) : ''].filter(
    Boolean,
  );
}

/** A bar whose full width stands for par. Shots over par make a second row. */
function barAgainstPar(shots: number, hits: number, par: number, marks: BarSymbolSet): string[] {
  const { hit, miss, spare, over } = BAR_SYMBOLS[marks];
  const gapWidth = Math.min(BAR_WIDTH, Math.ceil((BAR_WIDTH * Math.abs(shots - par)) / par));
  const firedWidth = shots < par ? BAR_WIDTH - gapWidth : BAR_WIDTH;
  const hitWidth = Math.min(firedWidth, Math.round((BAR_WIDTH * hits) / par));
  const row = hit.repeat(hitWidth) + miss.repeat(firedWidth - hitWidth);
  return shots < par ? [row + spare.repeat(gapWidth)] : [row, over.repeat(gapWidth)];
}

/** Text such as `2 under par`. */
export function againstPar(shots: number, par: number): string {
  if (shots === par) return 'level with par';
  return `${Math.abs(shots - par)} ${shots < par ? 'under' : 'over'} par`;
}

/** Text such as `41 shots, par 43: 2 under par.` */
export function parLine(record: SoloRecord, par: number): string {
  const { length } = shotsOf(record, 'first');
  const figures = `${counted(length, 'shot')}, par ${par}`;
  return record.outcome.by === 'sinking'
    ? `${figures}: ${againstPar(length, par)}.`
    : `${figures}.`;
}

/** How a game in progress compares with par, using only what the player can see. */
export function progressAgainstPar({ rules, view }: Solo, par: number): ParProgress {
  const fired = view.shots.length;
  const needed = totalLength(rules.ships) - view.hits;
  const spare = par - fired - needed;
  const saying = (text: string): ParProgress => ({ needed, missesToSpare: spare, text });
  if (needed === 0) return saying(`Sunk, ${againstPar(fired, par)}.`);
  if (spare < 0) return saying(`Par is out of reach. At best: ${againstPar(fired + needed, par)}.`);
  const margin = spare > 0 ? `${counted(spare, 'miss', 'misses')} to spare` : 'every one must hit';
  return saying(`${counted(par - fired, 'shot')} left to par: ${margin}.`);
}

interface ParProgress {
  /** The ship squares that are still to be hit. */
  readonly needed: number;
  /** How many more misses still allow par. Negative if par is out of reach. */
  readonly missesToSpare: number;
  readonly text: string;
}

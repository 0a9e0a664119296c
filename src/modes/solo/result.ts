import { type Streak, streakText } from '../../analysis/daily-log';
import type { Shot } from '../../domain/shot';
import type { FinishedRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { shotsOf } from '../../formats/record/shots';
import { counted, percent } from '../../formats/words';

export type DailyRecord = FinishedRecord<SoloHeader> & { readonly daily: string };

export interface DailyResult {
  readonly record: DailyRecord;
  readonly par: number;
  readonly skill: number;
  /** Practice has none. */
  readonly streak?: Streak;
  /** Why the streak may be longer than that. */
  readonly doubt?: string;
}

const MARKS = {
  ascii: { miss: '.', hit: 'x', sunk: 'X' },
  emoji: { miss: '🟦', hit: '🟧', sunk: '🟥' },
};
type Marks = keyof typeof MARKS;

export function isDaily(record: FinishedRecord): record is DailyRecord {
  return record.kind === 'solo' && record.daily !== undefined;
}

/** Lines for a chat. The marks tell what each shot did, and never where it fell. */
export function sharedLines({ record, par, skill, streak }: DailyResult, marks: Marks): string[] {
  const shots = shotsOf(record, 'first');
  const deed = record.outcome.by === 'sinking' ? 'Sunk in' : 'Given up after';
  const figures = `${deed} ${counted(shots.length, 'shot')}, par ${par}`;
  return [
    `Battleship daily ${record.daily}${streak === undefined ? ' (practice)' : ''}`,
    shots.length > 0 ? `${figures}, skill ${percent(skill)}` : figures,
    shots.map((shot) => MARKS[marks][effectOf(shot)]).join(''),
    streak?.length ? streakText(streak) : '',
  ].filter(Boolean);
}

function effectOf({ hit, sunk }: Shot): 'miss' | 'hit' | 'sunk' {
  if (sunk) return 'sunk';
  return hit ? 'hit' : 'miss';
}

/** As in `41 shots, par 43: 2 under par.` */
export function parLine(record: FinishedRecord<SoloHeader>, par: number): string {
  const { length } = shotsOf(record, 'first');
  const figures = `${counted(length, 'shot')}, par ${par}`;
  if (record.outcome.by !== 'sinking') return `${figures}.`;
  return `${figures}: ${length === par ? 'level with' : `${Math.abs(length - par)} ${length < par ? 'under' : 'over'}`} par.`;
}

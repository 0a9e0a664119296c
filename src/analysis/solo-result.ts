import { shotsOf, type FinishedRecord, type SoloHeader } from '../formats/record/game-record';
import { counted } from '../formats/words';

/** As in `41 shots, par 43: 2 under par.` */
export function parLine(record: FinishedRecord<SoloHeader>, par: number): string {
  const { length } = shotsOf(record, 'first');
  const figures = `${counted(length, 'shot')}, par ${par}`;
  if (record.outcome.by !== 'sinking') return `${figures}.`;
  return `${figures}: ${length === par ? 'level with' : `${Math.abs(length - par)} ${length < par ? 'under' : 'over'}`} par.`;
}

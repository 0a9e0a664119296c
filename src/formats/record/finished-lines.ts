import type { FinishedRecord } from './game-record';
import { RecordWriter } from './record-writer';

/** The ending is the last entry too, and belongs on the last line alone. */
export function finishedLines(whole: FinishedRecord): string[] {
  const {
    finished: _finished,
    outcome: _outcome,
    unchecked: _unchecked,
    abandoned: _abandoned,
    ...record
  } = whole;
  return new RecordWriter(record).lines;
}

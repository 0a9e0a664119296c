import { failure, type Result, success } from '../domain/result';
import { type FinishedRecord, gameIn } from '../formats/record/game-record';
import { endOf } from '../formats/record/kind';
import { asFinished } from '../formats/record/shots';
import { counted, printable } from '../formats/words';
import type { GameStore, StoredGame } from './ports';

export function unfinishedGame(file: string, games: GameStore): Result<StoredGame> {
  const stored = games.open(file);
  if (!stored.ok || !endOf(stored.value.record)) return stored;
  return failure(`${printable(file)}: that game is over.\nWatch it with "battleship replay".`);
}

/** A replay shows both fleets, so an unfinished game is refused. */
export function finishedGame(file: string, games: GameStore): Result<FinishedRecord> {
  const stored = games.open(file);
  if (!stored.ok) return stored;
  const game = gameIn(stored.value.record);
  if (!game) return failure(`${printable(file)}: that game has no shots to replay.`);
  const record = asFinished(game);
  if (record) return success(record);
  return failure(
    `${printable(file)}: that game is not finished, and only finished games can be replayed.\n` +
      'Go on with it with "battleship resume".',
  );
}

/** One message for all the records that a listing had to leave out. */
export function describeUnreadable(problems: readonly string[]): string | undefined {
  if (problems.length === 0) return undefined;
  return `${counted(problems.length, 'record')} left untouched and not listed. ${problems[0]}`;
}

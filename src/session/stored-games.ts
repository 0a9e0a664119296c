import { failure, type Result, success } from '../domain/result';
import type { FinishedRecord } from '../formats/record/game-record';
import { endOf } from '../formats/record/record-kind';
import { kindOf } from '../formats/record/kinds';
import { asFinished } from '../formats/record/shots';
import { counted, printable } from '../formats/words';
import type { GameStore, StoredGame } from './ports';

export function openUnfinishedGame(file: string, games: GameStore): Result<StoredGame> {
  const stored = games.open(file);
  if (!stored.ok || !endOf(stored.value.record)) return stored;
  return failure(`${printable(file)}: that game is over.\nWatch it with "battleship replay".`);
}

/** A record's games with shots. An unfinished record is refused, as a replay shows both fleets. */
export function openFinishedGames(file: string, games: GameStore): Result<FinishedRecord[]> {
  const stored = games.open(file);
  if (!stored.ok) return stored;
  const { record } = stored.value;
  const played = kindOf(record).games(record);
  if (endOf(record)) return success(played.flatMap((game) => asFinished(game) ?? []));
  return failure(
    `${printable(file)}: that game is not finished, and only finished games can be replayed.\n` +
      'Go on with it with "battleship resume".',
  );
}

/** Like `openFinishedGames`, but fails if the record has no game in which shots are fired. */
export function replayable(file: string, games: GameStore): Result<FinishedRecord[]> {
  const found = openFinishedGames(file, games);
  if (!found.ok || found.value.length > 0) return found;
  return failure(`${printable(file)}: that game has no shots to replay.`);
}

/** The first game in a finished record in which shots are fired. */
export function openFirstFinishedGame(file: string, games: GameStore): Result<FinishedRecord> {
  const found = replayable(file, games);
  return found.ok ? success(found.value[0]) : found;
}

/** One message for all the records that a listing had to leave out. */
export function describeUnreadable(problems: readonly string[]): string | undefined {
  if (problems.length === 0) return undefined;
  return `${counted(problems.length, 'record')} left untouched and not listed. ${problems[0]}`;
}

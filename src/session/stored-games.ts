import { failure, success, type Result } from '../domain/result';
import type { GameRecord } from '../formats/record/game-record';
import { counted, printable } from '../formats/words';
import type { GameStore } from './ports';
import { BattleSession, HuntSession } from './session';

export function resumeGame(file: string, games: GameStore): Result<BattleSession | HuntSession> {
  const stored = games.open(file);
  if (!stored.ok) return stored;
  const { record, journal } = stored.value;
  if (record.game.winner) {
    return failure(`${printable(file)}: that game is over.\nWatch it with "battleship replay".`);
  }
  return success(
    record.kind === 'battle'
      ? new BattleSession(record, journal)
      : new HuntSession(record, journal),
  );
}

/** A replay shows both fleets, so an unfinished game is refused. */
export function finishedGame(file: string, games: GameStore): Result<GameRecord> {
  const stored = games.open(file);
  if (!stored.ok) return stored;
  const { record } = stored.value;
  if (record.game.winner) return success(record);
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

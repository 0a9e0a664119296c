import { failure, success, type Result } from '../domain/result';
import {
  asFinished,
  type FinishedRecord,
  type TwoSidedHeader,
} from '../formats/record/game-record';
import { counted, printable, quoted } from '../formats/words';
import type { GameStore, StoredGame } from './ports';
import { Session, type AnySession } from './session';

export function unfinishedGame(file: string, games: GameStore): Result<StoredGame> {
  const stored = games.open(file);
  if (!stored.ok || !asFinished(stored.value.record)) return stored;
  return failure(`${printable(file)}: that game is over.\nWatch it with "battleship replay".`);
}

/** Goes on with a game that needs nothing from outside. A record never names a command to run. */
export function sessionOf({ record, journal, isOwn }: StoredGame): Result<AnySession> {
  if (record.kind === 'hunt') return success(new Session(record, journal));
  if (record.kind === 'solo') {
    // A daily game from elsewhere is someone else's try.
    const isBorrowed = record.daily !== undefined && !isOwn;
    return success(new Session(isBorrowed ? { ...record, practice: true } : record, journal));
  }
  if (record.kind === 'battle' || record.kind === 'hotseat') {
    return success(new Session<TwoSidedHeader>(record, journal));
  }
  if (record.kind !== 'bot') return failure(`A ${record.kind} game cannot be continued here.`);
  return failure(
    `That game is against the bot ${quoted(record.name)}, which must be named again.\n` +
      'Go on with: battleship resume --cpu bot:COMMAND',
  );
}

export function resumedSession(file: string, games: GameStore): Result<AnySession> {
  const stored = unfinishedGame(file, games);
  return stored.ok ? sessionOf(stored.value) : stored;
}

/** Resigns a saved game. Returns why that cannot be done, if it cannot. */
export function giveUp(file: string, games: GameStore): string | undefined {
  const session = resumedSession(file, games);
  if (!session.ok) return session.problem;
  session.value.onlyPlayer?.resign();
  return undefined;
}

/** A replay shows both fleets, so an unfinished game is refused. */
export function finishedGame(file: string, games: GameStore): Result<FinishedRecord> {
  const stored = games.open(file);
  if (!stored.ok) return stored;
  const record = asFinished(stored.value.record);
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

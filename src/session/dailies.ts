import { DailyLog, lostStreakText, type Streak } from '../analysis/daily-log';
import { scoreText } from '../analysis/statistics-text';
import type { Work } from '../analysis/work';
import { failure, type Result, success } from '../domain/result';
import { today } from '../formats/days';
import type { GameKind, GameSummary } from '../formats/record/kinds';
import { printable } from '../formats/words';
import type { GameListing, Services, StoredGame } from './ports';
import { openUnfinishedGame } from './stored-games';

// Code shared by the daily fleet and the daily puzzle.

/** Reads the player's daily tries. `latest` is a try that just ended, and may not be stored yet. */
export function* readDailyLog(
  kind: GameKind,
  { games, warnings }: Services,
  latest?: GameSummary,
): Work<DailyLog> {
  const listed = (listing: Result<GameListing>): GameListing => {
    if (!listing.ok) warnings.reportOnce('history', listing.problem);
    return listing.ok ? listing.value : { games: [], problems: [] };
  };
  const finished = listed(yield* games.finished());
  const saves = listed(yield* games.unfinished());
  const ended = latest ? [...finished.games, latest] : finished.games;
  return new DailyLog(kind, ended, saves.games, [...finished.problems, ...saves.problems]);
}

/** The status of a day's game, as in `begun` or `41 shots`. */
export function dayStatusText(day: string, log: DailyLog): string {
  const first = log.attemptToShow(day);
  if (!first) return 'not played';
  if (!first.isOver) return 'begun';
  return first.won ? scoreText(first) : 'given up';
}

/** A line such as `fleet: 41 shots, puzzle: begun`, or `invitation` if nothing was tried today. */
export function* todayStatus(
  dailies: readonly { kind: GameKind; name: string }[],
  services: Services,
  invitation: string,
): Work<string> {
  const standings: string[] = [];
  let isTried = false;
  for (const { kind, name } of dailies) {
    const log = yield* readDailyLog(kind, services);
    standings.push(`${name}: ${dayStatusText(today(), log)}`);
    isTried ||= !log.isOpen(today());
  }
  return isTried ? standings.join(', ') : invitation;
}

interface NextDailyTry<K extends GameKind> {
  /** The unfinished try to go on with, or undefined for a new try. */
  readonly save?: StoredGame<K>;
  readonly practice: boolean;
  /** A message to show before play. It is empty for a new try that counts, if all is well. */
  readonly notice: string;
}

/**
 * Decides how a day's game starts. An unfinished try is resumed, since a fresh start would give a
 * second look at the fleet or puzzle, which messages call the `thing`.
 */
export function* nextDailyTry<K extends GameKind>(
  kind: K,
  day: string,
  services: Services,
  thing: string,
): Work<Result<NextDailyTry<K>>> {
  const log = yield* readDailyLog(kind, services);
  const withWarning = (notice?: string): string => [notice, log.warning].filter(Boolean).join(' ');
  const begun = log.unfinished(day);
  if (!begun) {
    const practice = !log.isOpen(day);
    const reason =
      day === today() ? `only your first try at today's ${thing} counts` : 'that day is past';
    const notice = practice ? `Practice: ${reason}.` : lostStreakText(log.streakOn(day));
    return success({ practice, notice: withWarning(notice) });
  }
  const save = openUnfinishedGame(begun.file, services.games);
  if (!save.ok) return save;
  const { record } = save.value;
  if (record.kind !== kind) return failure(`${printable(begun.file)}: it is no daily game.`);
  const practice = begun !== log.counting(day);
  const notice = withWarning(`Your ${practice ? 'practice' : 'try'} goes on where you left it.`);
  return success({ save: save.value, practice, notice });
}

/** The player's streak after a try that has just ended. There is none if the try was practice. */
export function* streakAfterTry(
  game: GameSummary,
  day: string,
  services: Services,
): Work<{ streak?: Streak; doubt?: string }> {
  const log = yield* readDailyLog(game.kind, services, game);
  if (log.warning) services.warnings.reportOnce('dailies', log.warning);
  // Two terminals may resume the same save, so compare end times to tell their games apart.
  const counts = log.counting(day)?.time === game.time;
  return { streak: counts ? log.streakOn(day) : undefined, doubt: log.doubt };
}

/** A daily try is resigned, not deleted, since a second try would otherwise count as the first. */
export const GIVE_UP_TRY = "Give up this try? If it is today's first, it still counts.";

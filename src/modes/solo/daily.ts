import { DailyLog, lostStreakText, streakBrief } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { Review } from '../../analysis/review';
import type { Work } from '../../analysis/work';
import { failure, type Result, success } from '../../domain/result';
import { today } from '../../formats/days';
import { type GameSummary, summarise } from '../../formats/record/kinds';
import { counted, printable } from '../../formats/words';
import type { GameStore, Listing, Services } from '../../session/ports';
import { unfinishedGame } from '../../session/stored-games';
import { dailyFleet } from './daily-fleet';
import type { DailyRecord, SoloResult } from './result';
import { resumeSolo, type SoloGame, startSolo } from './start';

interface DailyGame extends SoloGame {
  /** What the player should know before firing, unless this is a fresh try that counts. */
  readonly notice?: string;
}

/** `latest` is a game that has just ended, and may not have been stored. */
export function* dailyLog(
  { games, warnings }: Services,
  latest?: GameSummary,
): Work<DailyLog<'solo'>> {
  const listed = (listing: Result<Listing>): Listing => {
    if (!listing.ok) warnings.report('history', listing.problem);
    return listing.ok ? listing.value : { games: [], problems: [] };
  };
  const finished = listed(yield* games.finished());
  const saves = listed(yield* games.unfinished());
  return new DailyLog('solo', latest ? [...finished.games, latest] : finished.games, saves.games, [
    ...finished.problems,
    ...saves.problems,
  ]);
}

/** Today's standing and the streak, in at most 39 characters. */
export function* dailyStatus(services: Services): Work<string> {
  const log = yield* dailyLog(services);
  const [first, streak] = [log.first(today()), streakBrief(log.streak(today()))];
  if (!first && !streak) return 'not yet played today';
  const result = first?.won ? counted(first.shots, 'shot') : 'given up';
  const standing = first ? (first.isOver ? `${result} today` : 'begun today') : 'not yet played';
  return [standing, streak].filter(Boolean).join('; ');
}

/** An unfinished try is taken up again, since starting afresh would be a second look at the fleet. */
export function dailyGame(day: string, log: DailyLog, games: GameStore): Result<DailyGame> {
  const begun = log.unfinished(day);
  if (!begun) {
    const practice = !log.isOpen(day);
    const game = startSolo(dailyFleet(day), { daily: day, practice }, games);
    if (day !== today()) return success({ ...game, notice: 'Practice: that day is past.' });
    const notice = practice
      ? "Practice: only your first try at today's fleet counts."
      : lostStreakText(log.streak(day));
    return success({ ...game, notice });
  }
  const save = unfinishedGame(begun.file, games);
  if (!save.ok) return save;
  const { record, journal } = save.value;
  if (record.kind !== 'solo') return failure(`${printable(begun.file)}: it is no daily game.`);
  const game = resumeSolo(record, journal);
  const what = begun === log.counting(day) ? 'try' : 'practice';
  return success({ ...game, notice: `Your ${what} goes on where you left it.` });
}

export function* dailyResult(
  record: DailyRecord,
  services: Services,
  review: Review = services.reviews.of(record, 'first'),
): Work<SoloResult> {
  const day = record.daily;
  const game = summarise(record, '');
  const log = yield* dailyLog(services, game);
  // Two terminals may go on from one save, and then only the endings tell their games apart.
  const streak = log.counting(day)?.time === game.time ? log.streak(day) : undefined;
  if (log.warning) services.warnings.report('dailies', log.warning);
  const par = yield* parOf(record.fleets.second ?? dailyFleet(day));
  const { skill } = yield* review.steps();
  return { record, par, skill, streak, doubt: log.doubt };
}

import type { DailyLog } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { Review } from '../../analysis/review';
import type { Work } from '../../analysis/work';
import { type Result, success } from '../../domain/result';
import { summarise } from '../../formats/record/kinds';
import { nextTry, streakAfter } from '../../session/dailies';
import type { GameStore, Services } from '../../session/ports';
import { dailyFleet } from './daily-fleet';
import type { DailyRecord, SoloResult } from './result';
import { resumeSolo, type SoloGame, startSolo } from './start';

interface DailyGame extends SoloGame {
  /** What the player should know before firing, unless this is a fresh try that counts. */
  readonly notice?: string;
}

export function dailyGame(day: string, log: DailyLog<'solo'>, games: GameStore): Result<DailyGame> {
  const next = nextTry(day, log, games, 'fleet');
  if (!next.ok) return next;
  const { save, practice, notice } = next.value;
  const game = save
    ? resumeSolo(save.record, save.saveFile)
    : startSolo(dailyFleet(day), { daily: day, practice }, games);
  return success({ ...game, notice });
}

export function* dailyResult(
  record: DailyRecord,
  services: Services,
  review: Review = services.reviews.of(record, 'first'),
): Work<SoloResult> {
  const day = record.daily;
  const { streak, doubt } = yield* streakAfter(summarise<'solo'>(record, ''), day, services);
  const par = yield* parOf(record.fleets.second ?? dailyFleet(day));
  const { skill } = yield* review.steps();
  return { record, par, skill, streak, doubt };
}

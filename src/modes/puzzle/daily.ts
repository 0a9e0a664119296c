import type { Work } from '../../analysis/work';
import type { Result } from '../../domain/result';
import { weekdayOf } from '../../formats/days';
import { dailyLog, nextTry } from '../../session/dailies';
import type { Services } from '../../session/ports';
import type { PuzzleGrade } from './logic/puzzle';
import { madeSitting, type Order, Sitting, USUAL_SIZE } from './sitting';

/** From Monday to Sunday. */
const WEEK: readonly PuzzleGrade[] = ['easy', 'easy', 'normal', 'normal', 'hard', 'hard', 'expert'];

/** A day's puzzle follows from its date and the maker, so a test pins one of each grade. */
export function dailyOrder(day: string): Order {
  return { size: USUAL_SIZE, grade: WEEK[weekdayOf(day)], seed: `daily ${day}` };
}

/** Today's puzzle or an earlier day's, begun or taken up again. */
export function* dailySitting(day: string, services: Services): Work<Result<Sitting>> {
  const log = yield* dailyLog('puzzle', services);
  const next = nextTry(day, log, services.games, 'puzzle');
  if (!next.ok) return next;
  const { save, practice, notice } = next.value;
  const sitting = save
    ? Sitting.resume(save)
    : yield* madeSitting(dailyOrder(day), services.games, { daily: day, practice });
  if (sitting.ok) sitting.value.notice = [notice, log.warning].filter(Boolean).join(' ');
  return sitting;
}

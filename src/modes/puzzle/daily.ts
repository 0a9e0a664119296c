import type { Work } from '../../analysis/work';
import type { Result } from '../../domain/result';
import { weekdayOf } from '../../formats/days';
import { nextTry } from '../../session/dailies';
import type { Services } from '../../session/ports';
import type { PuzzleGrade } from './logic/puzzle';
import { newPuzzleSession, type Order, PuzzleSession, USUAL_SIZE } from './puzzle-session';

/** From Monday to Sunday. */
const WEEK: readonly PuzzleGrade[] = ['easy', 'easy', 'normal', 'normal', 'hard', 'hard', 'expert'];

/** A day's puzzle follows from its date and the maker, so a test pins one of each grade. */
export function dailyOrder(day: string): Order {
  return { size: USUAL_SIZE, grade: WEEK[weekdayOf(day)], seed: `daily ${day}` };
}

/** Today's puzzle or an earlier day's, begun or taken up again. */
export function* dailySession(day: string, services: Services): Work<Result<PuzzleSession>> {
  const next = yield* nextTry('puzzle', day, services, 'puzzle');
  if (!next.ok) return next;
  const { save, practice, notice } = next.value;
  const session = save
    ? PuzzleSession.resume(save)
    : yield* newPuzzleSession(dailyOrder(day), services.games, { daily: day, practice });
  if (session.ok) session.value.notice = notice;
  return session;
}

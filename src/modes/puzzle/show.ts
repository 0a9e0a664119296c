import { freshSeed } from '../../cpu/seeds';
import { nextSeed } from '../../session/new-game';
import type { ScreenStage } from '../../tui/screen-stage';
import { showSolved } from './ending';
import { lessonsDone, teach } from './lesson-screens';
import { PUZZLE_GRADES } from './logic/puzzle';
import { newPuzzleSession, type PuzzleSession, USUAL_SIZE } from './puzzle-session';
import { resultOf } from './result';
import { showPuzzle } from './screen';

/** Written under the puzzles of a player who has never solved one. */
const RULES =
  'Find the hidden fleet. Each number counts the ship squares in its row or column. Ships are ' +
  'straight and never touch, even at a corner. Mark squares with s and w or the mouse.';
const OFFER = 'New to this? / starts a short lesson.';

/** From a puzzle to its end, and on to another like it. */
export async function playOnScreen(stage: ScreenStage, first: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  for (let session = first; ;) {
    const { solving, stopwatch, details, notice, record } = session;
    if (!solving.isSolved) {
      const finished = await stage.work(services.games.finished());
      const isFirst =
        finished.ok && !finished.value.games.some(({ kind, won }) => kind === 'puzzle' && won);
      const solved = showPuzzle(stage, {
        solving,
        stopwatch,
        details,
        session,
        get note(): string {
          if (!isFirst) return '';
          return lessonsDone(app).length > 0 ? RULES : `${RULES} ${OFFER}`;
        },
        teach: (technique) => teach(app, technique),
      });
      if (notice) app.notify(notice);
      await solved;
    }
    const { facts, shared } = await stage.work(resultOf(session, services));
    const share = shared?.join('\n');
    app.printOnQuit(() => share);
    await showSolved(stage, { solving, stopwatch, details, facts, share });

    const grade = PUZZLE_GRADES.find((one) => one === record.grade);
    const like = grade ? solving.puzzle : { size: USUAL_SIZE, lengths: undefined };
    const seed = nextSeed(record.seed ?? freshSeed());
    const order = { size: like.size, lengths: like.lengths, grade: grade ?? 'easy', seed };
    const next = await stage.work(newPuzzleSession(order, services.games));
    if (!next.ok) {
      app.backToMenu();
      return app.notify(next.problem);
    }
    session = next.value;
    stage.engage(session);
  }
}

import { puzzleTimes } from '../../analysis/statistics';
import { freshSeed } from '../../cpu/seeds';
import { nextSeed } from '../../session/new-game';
import type { ScreenStage } from '../../tui/screen-stage';
import { PUZZLE_GRADES } from './logic/puzzle';
import { resultOf } from './result';
import { showPuzzle } from './screen';
import { madeSitting, type Sitting, USUAL_SIZE } from './sitting';
import { showSolved } from './solved-screen';

/** From a puzzle to its end, and on to another like it. */
export async function showSitting(stage: ScreenStage, first: Sitting): Promise<void> {
  const { app, services } = stage;
  for (let sitting = first; ;) {
    const { solving, stopwatch, details, notice, record } = sitting;
    if (!solving.isSolved) {
      const finished = await stage.work(services.games.finished());
      const isFirst = finished.ok && puzzleTimes(finished.value.games).length === 0;
      const solved = showPuzzle(stage, { solving, stopwatch, details, isFirst });
      if (notice) app.notify(notice);
      await solved;
    }
    const { facts, shared } = await stage.work(resultOf(sitting, services));
    const share = shared?.join('\n');
    app.printOnLeaving(() => share);
    await showSolved(stage, { solving, stopwatch, details, facts, share });

    const grade = PUZZLE_GRADES.find((one) => one === record.grade);
    const like = grade ? solving.puzzle : { size: USUAL_SIZE, lengths: undefined };
    const seed = nextSeed(record.seed ?? freshSeed());
    const order = { size: like.size, lengths: like.lengths, grade: grade ?? 'easy', seed };
    const next = await stage.work(madeSitting(order, services.games));
    if (!next.ok) {
      app.backToMenu();
      return app.notify(next.problem);
    }
    sitting = next.value;
    stage.engage(sitting);
  }
}

import { freshSeed } from '../../cpu/seeds';
import { durationText } from '../../formats/words';
import { rematchSeed } from '../../session/new-game';
import { key, Keymap } from '../../tui/keymap';
import type { Fact, Surface } from '../../tui/paint/surface';
import type { ScreenStage } from '../../tui/screen-stage';
import { endScreen, type NextStep } from '../../tui/screens/end-screen';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import { ALSO_PRINTED, COPY_ASKED, drawTitleBar } from '../../tui/widgets/screen-bars';
import { lessonsDone, openLessonOrList } from './lesson-screens';
import { type Decision, PUZZLE_GRADES } from './logic/puzzle';
import { openOptions } from './options-screen';
import { puzzleResultOf } from './result';
import { PuzzleScreen } from './screen';
import { newPuzzleSession, type PuzzleSession, USUAL_SIZE } from './session';
import { differingMarks } from './solving';
import { MarkedBoard } from './marked-board';
import { textFitsIn, PuzzleView } from './view';

export const SOLVED_KEYS = new Keymap('solved puzzle', {
  another: key('enter', 'start another puzzle', 'another puzzle'),
  copy: key('c', 'copy the result', 'copy'),
});

/** Shown under each puzzle until the player has solved a puzzle. */
const RULES_FOR_BEGINNERS =
  'Find the hidden fleet. Each number counts the ship squares in its row or column. Ships are ' +
  'straight and never touch, even at a corner. Mark squares with s and w or the mouse.';
const LESSON_OFFER = 'New to this? / starts a short lesson.';

/** Shows a puzzle, its ending and then a similar new puzzle, until the player leaves. */
export async function playOnScreen(stage: ScreenStage, first: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  for (let session = first; ;) {
    const { solving, record } = session;
    if (!solving.isSolved) await showPuzzle(stage, session);
    await showPuzzleEnding(stage, session);
    const grade = PUZZLE_GRADES.find((one) => one === record.grade);
    const { size, lengths } = grade ? solving.puzzle : { size: USUAL_SIZE };
    const seed = rematchSeed(record.seed ?? freshSeed());
    const request = { size, lengths, grade: grade ?? 'easy', seed };
    const next = await stage.work(newPuzzleSession(request, services.games));
    if (!next.ok) {
      app.backToMenu();
      return app.showNotice(next.problem);
    }
    session = next.value;
    stage.setActiveGame(session);
  }
}

/** Resolves when the puzzle is solved or given up. */
async function showPuzzle(stage: ScreenStage, session: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  const finished = await stage.work(services.games.finished());
  const isFirst =
    finished.ok && !finished.value.games.some(({ kind, won }) => kind === 'puzzle' && won);
  const rules = (): string =>
    lessonsDone(app).length > 0 ? RULES_FOR_BEGINNERS : `${RULES_FOR_BEGINNERS} ${LESSON_OFFER}`;
  const ended = stage.ask<void>(
    (onEnd) =>
      new PuzzleScreen(app, session, {
        idleMessage: (): string => (isFirst ? rules() : ''),
        onEnd,
        openOptions: (restart, giveUp): void => openOptions(app, session, restart, giveUp),
        openLesson: (technique): void => openLessonOrList(app, technique),
      }),
  );
  if (session.notice) app.showNotice(session.notice);
  await ended;
  session.finish(session.solving.isSolved);
}

/** Resolves when the player asks for another puzzle. */
async function showPuzzleEnding(stage: ScreenStage, session: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  const { details, solving } = session;
  const { isSolved } = solving;
  const { facts, shared } = await stage.work(puzzleResultOf(session, services));
  const share = shared?.join('\n');
  app.printOnQuit(() => share);
  const copy = (text: string): void => {
    app.copyToClipboard(text);
    app.showNotice(`${COPY_ASKED} ${ALSO_PRINTED}`);
  };
  return stage.ask((another) => {
    const steps: NextStep[] = [{ ...SOLVED_KEYS.keys.another, run: another }];
    if (share) steps.push({ ...SOLVED_KEYS.keys.copy, run: () => copy(share) });
    return endScreen(app, SOLVED_KEYS, steps, (surface) => {
      const body = drawTitleBar(surface, details, isSolved ? 'SOLVED' : 'GAVE UP', !isSolved);
      drawPuzzleEnding(body, session, facts, share);
    });
  });
}

function drawPuzzleEnding(body: Surface, session: PuzzleSession, facts: Fact[], share = ''): void {
  const { puzzle, hints, checks, isSolved, decisions, solution } = session.solving;
  const ships = isSolved ? decisions.map((mark) => mark === 'ship') : solution;
  const filled = ships.map((isShip): Decision => (isShip ? 'ship' : 'water'));
  const wrong = differingMarks(decisions, ships);
  const view = new PuzzleView(body, new MarkedBoard(puzzle, filled));
  const lit = [{ squares: wrong, tone: 'bad' } as const];
  new GridWidget(puzzle.size).draw(view.boardArea, { ...view.gridScene(), title: 'Puzzle', lit });
  const panel = view.side.drawPanel(isSolved ? 'Solved' : 'Not solved', true);
  const differences = wrong.length > 0 ? ' Your marks differed where it is lit.' : '';
  let y = isSolved
    ? panel.paragraph(0, 'You found the whole fleet.', body.theme.good)
    : panel.paragraph(0, `Here is the solution.${differences}`);
  const time = durationText(session.stopwatch.seconds);
  const figures = { Time: time, Hints: `${hints}`, Checks: `${checks}` };
  y += panel.part(0, y + 1).drawLabelledValues([...Object.entries(figures), ...facts]);
  (textFitsIn(view.below, share) ? view.below : panel.part(0, y + 2)).paragraph(0, share);
}

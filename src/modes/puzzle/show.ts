import { freshSeed } from '../../cpu/seeds';
import { clockText } from '../../formats/words';
import { nextSeed } from '../../session/new-game';
import { key, Keymap } from '../../tui/keymap';
import type { Fact, Surface } from '../../tui/paint/surface';
import type { ScreenStage } from '../../tui/screen-stage';
import { endScreen, type NextStep } from '../../tui/screens/end-screen';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import { ALSO_PRINTED, COPY_ASKED, drawTitleBar } from '../../tui/widgets/screen-bars';
import { lessonsDone, teach } from './lesson-screens';
import { type Decision, PUZZLE_GRADES } from './logic/puzzle';
import { openOptions } from './options-screen';
import { resultOf } from './result';
import { PuzzleScreen } from './screen';
import { newPuzzleSession, type PuzzleSession, USUAL_SIZE } from './session';
import { differingMarks } from './solving';
import { MarkedBoard } from './marked-board';
import { fitsIn, PuzzleView } from './view';

export const SOLVED_KEYS = new Keymap('solved puzzle', {
  another: key('enter', 'start another puzzle', 'another puzzle'),
  copy: key('c', 'copy the result', 'copy'),
});

/** Shown under each puzzle until the player has solved a puzzle. */
const RULES =
  'Find the hidden fleet. Each number counts the ship squares in its row or column. Ships are ' +
  'straight and never touch, even at a corner. Mark squares with s and w or the mouse.';
const LESSON_OFFER = 'New to this? / starts a short lesson.';

/** Shows a puzzle, its ending and then a similar new puzzle, until the player leaves. */
export async function playOnScreen(stage: ScreenStage, first: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  for (let session = first; ;) {
    const { solving, record } = session;
    if (!solving.isSolved) await showPuzzle(stage, session);
    await showEnding(stage, session);
    const grade = PUZZLE_GRADES.find((one) => one === record.grade);
    const { size, lengths } = grade ? solving.puzzle : { size: USUAL_SIZE };
    const seed = nextSeed(record.seed ?? freshSeed());
    const request = { size, lengths, grade: grade ?? 'easy', seed };
    const next = await stage.work(newPuzzleSession(request, services.games));
    if (!next.ok) {
      app.backToMenu();
      return app.notify(next.problem);
    }
    session = next.value;
    stage.engage(session);
  }
}

/** Resolves when the puzzle is solved or given up. */
async function showPuzzle(stage: ScreenStage, session: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  const finished = await stage.work(services.games.finished());
  const isFirst =
    finished.ok && !finished.value.games.some(({ kind, won }) => kind === 'puzzle' && won);
  const rules = (): string => (lessonsDone(app).length > 0 ? RULES : `${RULES} ${LESSON_OFFER}`);
  const ended = stage.ask<void>(
    (onEnd) =>
      new PuzzleScreen(app, session, {
        note: (): string => (isFirst ? rules() : ''),
        onEnd,
        openOptions: (restart, giveUp): void => openOptions(app, session, restart, giveUp),
        teach: (technique): void => teach(app, technique),
      }),
  );
  if (session.notice) app.notify(session.notice);
  await ended;
  session.finish(session.solving.isSolved);
}

/** Resolves when the player asks for another puzzle. */
async function showEnding(stage: ScreenStage, session: PuzzleSession): Promise<void> {
  const { app, services } = stage;
  const { details, solving } = session;
  const { isSolved } = solving;
  const { facts, shared } = await stage.work(resultOf(session, services));
  const share = shared?.join('\n');
  app.printOnQuit(() => share);
  const copy = (text: string): void => {
    app.copy(text);
    app.notify(`${COPY_ASKED} ${ALSO_PRINTED}`);
  };
  return stage.ask((another) => {
    const steps: NextStep[] = [{ ...SOLVED_KEYS.keys.another, run: another }];
    if (share) steps.push({ ...SOLVED_KEYS.keys.copy, run: () => copy(share) });
    return endScreen(app, SOLVED_KEYS, steps, (surface) => {
      const body = drawTitleBar(surface, details, isSolved ? 'SOLVED' : 'GAVE UP', !isSolved);
      drawEnding(body, session, facts, share);
    });
  });
}

function drawEnding(body: Surface, session: PuzzleSession, facts: Fact[], share = ''): void {
  const { puzzle, hints, checks, isSolved, decisions, solution } = session.solving;
  const ships = isSolved ? decisions.map((mark) => mark === 'ship') : solution;
  const filled = ships.map((isShip): Decision => (isShip ? 'ship' : 'water'));
  const wrong = differingMarks(decisions, ships);
  const view = new PuzzleView(body, new MarkedBoard(puzzle, filled));
  const lit = [{ squares: wrong, tone: 'bad' } as const];
  new GridWidget(puzzle.size).draw(view.board, { ...view.scene(), title: 'Puzzle', lit });
  const panel = view.side.panel(isSolved ? 'Solved' : 'Not solved', true);
  const differences = wrong.length > 0 ? ' Your marks differed where it is lit.' : '';
  let y = isSolved
    ? panel.paragraph(0, 'You found the whole fleet.', body.theme.good)
    : panel.paragraph(0, `Here is the solution.${differences}`);
  const time = clockText(session.stopwatch.seconds);
  const figures = { Time: time, Hints: `${hints}`, Checks: `${checks}` };
  y += panel.part(0, y + 1).facts([...Object.entries(figures), ...facts]);
  (fitsIn(view.below, share) ? view.below : panel.part(0, y + 2)).paragraph(0, share);
}

import { clockText } from '../../formats/words';
import type { Fact, Surface } from '../../tui/paint/surface';
import type { ScreenStage } from '../../tui/screen-stage';
import { EndScreen, type NextStep } from '../../tui/screens/end-screen';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import { ALSO_PRINTED, COPY_ASKED } from '../../tui/widgets/screen-bars';
import { SOLVED_KEYS } from './keys';
import type { Decision } from './logic/puzzle';
import { departures } from './play';
import { fitsIn, puzzleLayout, puzzleScene } from './puzzle-view';
import type { PuzzleOnScreen } from './screen';
import { survey } from './survey';

interface SolvedPuzzle extends PuzzleOnScreen {
  /** The facts that follow the time, the hints and the checks. */
  readonly facts: readonly Fact[];
  /** A result that the player can copy for a friend. */
  readonly share?: string;
}

/** Shows a puzzle that is solved or given up. Resolves when the player asks for another one. */
export function showSolved(stage: ScreenStage, solved: SolvedPuzzle): Promise<void> {
  const { app } = stage;
  const { details, share } = solved;
  const { isSolved } = solved.solving;
  const copy = (text: string): void => {
    app.copy(text);
    app.notify(`${COPY_ASKED} ${ALSO_PRINTED}`);
  };
  return stage.ask((another) => {
    const steps: NextStep[] = [{ ...SOLVED_KEYS.keys.another, run: another }];
    if (share) steps.push({ ...SOLVED_KEYS.keys.copy, run: () => copy(share) });
    return new EndScreen(app, {
      heading: { details, badge: isSolved ? 'SOLVED' : 'GAVE UP', isDefeat: !isSolved },
      keymap: SOLVED_KEYS,
      steps,
      draw: (body): void => drawSolved(body, solved),
    });
  });
}

function drawSolved(body: Surface, { solving, stopwatch, facts, share = '' }: SolvedPuzzle): void {
  const { theme } = body;
  const { puzzle, hints, checks, isSolved, decisions, solution } = solving;
  const { board, side, below } = puzzleLayout(body, puzzle);
  const ships = isSolved ? decisions.map((mark) => mark === 'ship') : solution;
  const filled = ships.map((isShip): Decision => (isShip ? 'ship' : 'water'));
  const wrong = departures(decisions, ships);
  const scene = puzzleScene(theme, puzzle, filled, survey(puzzle, filled));
  new GridWidget(puzzle.size).draw(board, {
    ...scene,
    title: 'Puzzle',
    lit: [{ squares: wrong, tone: 'bad' }],
  });
  const panel = side.panel(isSolved ? 'Solved' : 'Not solved', true);
  const shown = `Here is the solution.${wrong.length > 0 ? ' Your marks differed where it is lit.' : ''}`;
  let y =
    1 +
    (isSolved
      ? panel.paragraph(0, 'You found the whole fleet.', theme.good)
      : panel.paragraph(0, shown));
  const all: Fact[] = [
    ['Time', clockText(stopwatch.seconds)],
    ['Hints', String(hints)],
    ['Checks', String(checks)],
    ...facts,
  ];
  y += panel.part(0, y).facts(all);
  (fitsIn(below, share) ? below : panel.part(0, y + 1)).paragraph(0, share);
}

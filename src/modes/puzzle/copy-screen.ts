import type { BoardSize } from '../../domain/board-size';
import { Grid } from '../../domain/grid';
import { failure, type Result, success } from '../../domain/result';
import { parseShipLengths, sizeText } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import { type Actions, arrows, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { cycled } from '../../tui/screens/form-screen';
import { askForText } from '../../tui/screens/dialogs';
import { arrowActions, type PuzzleCount, GridWidget } from '../../tui/widgets/board/grid-widget';
import { drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { whyNone, whySeveralSolutions } from './diagnosis';
import { GIVEN_KINDS, MARKS } from './formats/draft';
import { fleetFor } from './logic/maker';
import { decisionOf, type GivenMark, type Puzzle } from './logic/puzzle';
import { findSolutions } from './logic/search';
import { MarkedBoard } from './marked-board';
import { PuzzleView } from './view';

export const COPY_PUZZLE_KEYS = new Keymap('copying a puzzle', {
  ...arrows('move'),
  check: key('enter', 'count the solutions; then play', 'go on'),
  rows: key('r', "type the rows' counts; a click on a count raises it", 'rows'),
  columns: key('c', "type the columns' counts", 'columns'),
  fleet: key('f', "type the ships' lengths", 'fleet'),
  cycle: key('space', 'give the square each shape in turn, as a click does'),
  water: key('w', 'give the square as water'),
  name: { keys: [], shown: 'o + ^ v < > #', help: 'give the square that shape' },
  clear: { ...key('x', 'clear the square, as a right click does'), keys: ['x', 'delete', '.'] },
});

const GIVEN_SQUARES_HELP =
  'Set each given square: w water, o a whole ship, + a middle, ^ v < > an end, # any part, ' +
  'x clear. Check the fleet too: f changes it. Then press Enter.';

type Counts = 'rowCounts' | 'columnCounts';

/** The player types in a printed puzzle, and can play it once a solution is found. */
export class CopyPuzzleScreen extends Screen {
  readonly keymap = COPY_PUZZLE_KEYS;
  override readonly role = 'side';
  private readonly grid: GridWidget;
  private puzzle: Puzzle;
  /** The result of the last check for solutions. Any edit clears the result. */
  private verdict: Message | undefined;

  protected readonly actions: Actions<typeof COPY_PUZZLE_KEYS> = {
    ...arrowActions((direction) => this.grid.moveCursor(direction)),
    rows: () => this.askForCounts('rowCounts', 'Row counts, from the top:'),
    columns: () => this.askForCounts('columnCounts', 'Column counts, from the left:'),
    fleet: () => this.askForField("Ships' lengths, as in 4,3,3,2:", 'lengths', parseFleet),
    cycle: () =>
      this.setGivenAtCursor(
        cycled([undefined, ...GIVEN_KINDS], this.puzzle.givens.at(this.grid.cursor), 1),
      ),
    water: () => this.setGivenAtCursor('water'),
    clear: () => this.setGivenAtCursor(undefined),
    check: () => {
      if (this.verdict && this.verdict.tone !== 'bad') this.play(this.puzzle);
      else this.verdict = describeSolvability(this.puzzle);
    },
  };

  constructor(
    app: ScreenHost,
    size: BoardSize,
    private readonly play: (puzzle: Puzzle) => void,
  ) {
    super(app);
    const blanks = (length: number): undefined[] => Array.from({ length });
    this.grid = new GridWidget(size);
    this.puzzle = {
      size,
      lengths: fleetFor(size),
      rowCounts: blanks(size.rows),
      columnCounts: blanks(size.columns),
      givens: new Grid<GivenMark | undefined>(size, blanks(size.area)),
    };
  }

  override press(key: string): boolean {
    const given = GIVEN_KINDS.find((one) => MARKS[one].picture === key);
    if (given) this.setGivenAtCursor(given);
    return given !== undefined || super.press(key);
  }

  draw(surface: Surface): void {
    const { puzzle } = this;
    const body = drawTitleBar(surface, [`copy a ${sizeText(puzzle.size)} puzzle`]);
    const view = new PuzzleView(body, new MarkedBoard(puzzle, puzzle.givens.map(decisionOf)));
    this.grid.draw(view.boardArea, {
      ...view.gridScene(),
      counts: {
        rows: this.clickableCounts(surface, 'rowCounts'),
        columns: this.clickableCounts(surface, 'columnCounts'),
      },
      title: this.grid.titleWithCursor('Puzzle'),
      isActive: true,
      showsCursor: true,
      onClick: this.actions.cycle,
      onRightClick: this.actions.clear,
    });
    view.drawMessageAndFleet(this.verdict ?? { text: this.nextInstruction(), tone: 'text' });
  }

  private nextInstruction(): string {
    const isBlank = (which: Counts): boolean => this.puzzle[which].every((n) => n === undefined);
    const how = 'as in 4 0 1 2, with - for a hidden one. Or click a ? until it is right.';
    if (isBlank('rowCounts')) return `Press r and type the numbers beside the rows, ${how}`;
    if (isBlank('columnCounts')) return `Press c and type the numbers of the columns, ${how}`;
    return GIVEN_SQUARES_HELP;
  }

  private clickableCounts({ theme }: Surface, which: Counts): PuzzleCount[] {
    const most = this.lineLength(which);
    return this.puzzle[which].map((count, at) => ({
      text: String(count ?? '?'),
      sign: ' ',
      style: theme.strong,
      onClick: (): void => {
        const raised = count === most ? undefined : (count ?? -1) + 1;
        this.updatePuzzle({ [which]: this.puzzle[which].with(at, raised) });
      },
    }));
  }

  private lineLength(which: Counts): number {
    return this.puzzle.size[which === 'rowCounts' ? 'columns' : 'rows'];
  }

  private askForCounts(which: Counts, label: string): void {
    const { length } = this.puzzle[which];
    this.askForField(label, which, (text) => parseCounts(text, length, this.lineLength(which)));
  }

  private askForField<K extends keyof Puzzle>(
    label: string,
    part: K,
    read: (text: string) => Result<Puzzle[K]>,
  ): void {
    const accept = (text: string): string | undefined => {
      const typed = read(text);
      if (typed.ok) this.updatePuzzle({ [part]: typed.value });
      return typed.ok ? undefined : typed.problem;
    };
    askForText(this.app, label, accept);
  }

  private setGivenAtCursor(given: GivenMark | undefined): void {
    const givens = this.puzzle.givens.copy();
    givens.set(this.grid.cursor, given);
    this.updatePuzzle({ givens });
  }

  private updatePuzzle(change: Partial<Puzzle>): void {
    this.puzzle = { ...this.puzzle, ...change };
    this.verdict = undefined;
  }
}

function parseFleet(text: string): Result<number[]> {
  const lengths = parseShipLengths(text);
  return lengths.ok ? success(lengths.value.toSorted((a, b) => b - a)) : lengths;
}

/** Reads `4 0 - 2`, or `40-2` if no count is over 9. */
function parseCounts(text: string, wanted: number, most: number): Result<Puzzle[Counts]> {
  const words = text.split(/[\s,]+/.test(text) ? /[\s,]+/ : '').filter(Boolean);
  if (words.some((word) => !/^(\d+|[-?])$/.test(word) || Number(word) > most)) {
    return failure(`A count is a number from 0 to ${most}, or - if it is hidden.`);
  }
  if (words.length !== wanted) {
    return failure(`That is ${counted(words.length, 'count')}, and ${wanted} are needed.`);
  }
  return success(words.map((word) => (/\d/.test(word) ? Number(word) : undefined)));
}

/** Says how many solutions the puzzle has. The tone is `bad` if the puzzle cannot be played. */
function describeSolvability(puzzle: Puzzle): Message {
  const { count, solution } = findSolutions(puzzle);
  if (count === 1) return { text: 'It has exactly one solution. Enter plays it.', tone: 'good' };
  if (count === 0) {
    // The diagnosis ends by naming the fleet, which is on the screen already.
    return {
      text: ['It has no solution.', ...whyNone(puzzle).slice(0, -1)].join(' '),
      tone: 'bad',
    };
  }
  const found = count === 2 ? 'It has several solutions.' : 'The search gave up.';
  const doubt = count === 2 ? whySeveralSolutions(puzzle).at(0) : undefined;
  const text = doubt ?? `${found} Is a count or a given square missing?`;
  if (!solution) return { text, tone: 'bad' };
  return { text: `${text} Enter plays it anyway.`, tone: 'accent' };
}

import { positionFrom } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { squareName } from '../../formats/square-text';
import { durationText, counted } from '../../formats/words';
import { BoardScreen } from '../../tui/board-screen';
import type { Actions } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { CONSUMED_KEY } from '../../tui/square-typing';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import type { LegendLine } from '../../tui/widgets/board/legends';
import type { Highlight } from '../../tui/widgets/board/square-look';
import { drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { ShownHint } from './hint';
import { drawSidePanelKeys, PUZZLE_KEYS } from './keys';
import { lessonOn } from './lessons';
import type { Decision } from './logic/puzzle';
import type { PuzzleSession } from './session';
import { type SolvingState, type BoardAction, ACTION_REPLIES } from './solving';
import { MarkedBoard } from './marked-board';
import { PUZZLE_LEGEND, PuzzleView } from './view';

/** What differs between a real puzzle and a lesson. */
interface PuzzleScreenSetup {
  /** What is written under the board while there is nothing else to say. */
  readonly idleMessage: () => string;
  /** Called once the puzzle is solved or given up. */
  readonly onEnd: () => void;
  /** Opens the options dialog. A lesson has no options, and cannot open another lesson. */
  readonly openOptions?: (restart: () => void, giveUp: () => void) => void;
  /** Opens a technique's lesson, or the list of lessons. */
  readonly openLesson?: (technique?: string) => void;
}

const TRIAL_MESSAGE =
  'Trial: new marks show as ? (ship) and - (water). ] keeps them, [ drops them.';

const NEXT_MARK: Record<Decision, Decision> = { open: 'ship', ship: 'water', water: 'open' };
const SECOND_MS = 1000;

export class PuzzleScreen extends BoardScreen {
  override readonly wantsMouseMotion = true;
  override readonly role: BoardScreen['role'];
  private readonly solving: SolvingState;
  protected readonly grid: GridWidget;
  private hint: ShownHint | undefined;
  /** Where the selected line of squares starts and, during a mouse drag, the mark to apply. */
  private selection: { from: Square; dragged?: Decision } | undefined;

  protected readonly actions: Actions<typeof PUZZLE_KEYS> = {
    ...this.cursorActions,
    ship: () => this.markSelectedSquares('ship'),
    water: () => this.markSelectedSquares('water'),
    clear: () => this.markSelectedSquares('open'),
    cycle: () =>
      this.markSelectedSquares(NEXT_MARK[this.solving.decisions.at(this.selectionStart)]),
    select: () => {
      this.selection = this.selection ? undefined : { from: this.grid.cursor };
    },
    row: () => this.fillWithWater(this.solving.marked.rows[this.grid.cursor.row].squares),
    column: () => this.fillWithWater(this.solving.marked.columns[this.grid.cursor.column].squares),
    undo: () => this.applyBoardAction('undo'),
    redo: () => this.applyBoardAction('redo'),
    hint: () => this.advanceHint(),
    tidy: () => this.takeEasySteps(),
    check: () => this.checkForMistake(),
    rewind: () => this.undoToBeforeMistake(),
    trial: () => this.applyBoardAction(this.solving.beforeTrial ? 'drop' : 'trial'),
    keep: () => this.applyBoardAction('keep'),
    options: () => {
      if (!this.setup.openOptions) return this.say('This board has no options.');
      this.setup.openOptions(() => this.applyBoardAction('restart'), this.endPuzzle.bind(this));
    },
    lesson: () => {
      if (this.setup.openLesson) this.setup.openLesson(this.hint?.step?.technique);
      else this.say('This is a lesson already. Esc goes back.');
    },
  };

  constructor(
    app: ScreenHost,
    private readonly game: Pick<PuzzleSession, 'solving' | 'stopwatch' | 'details'>,
    private readonly setup: PuzzleScreenSetup,
  ) {
    super(app, PUZZLE_KEYS, { enterActsAs: CONSUMED_KEY });
    this.role = setup.openLesson ? 'main' : 'side';
    this.solving = game.solving;
    this.grid = new GridWidget(this.solving.puzzle.size);
  }

  override get helpLegend(): LegendLine[] {
    return PUZZLE_LEGEND;
  }

  override onShow(): void {
    const { stopwatch } = this.game;
    this.solving.hasAutoWater = this.app.services.settings.current.autoWater ?? false;
    stopwatch.start();
    this.startTimer('tick', SECOND_MS - (stopwatch.milliseconds % SECOND_MS), () => this.onShow());
  }

  override onHide(): void {
    super.onHide();
    this.game.stopwatch.stop();
    if (this.selection?.dragged) this.selection = undefined;
  }

  override press(key: string): boolean {
    this.replyToLastKey = undefined;
    if (key !== 'escape' || !(this.selection ?? this.hint)) return super.press(key);
    this.dropHintAndSelection();
    return true;
  }

  override onMouseRelease(): void {
    if (this.selection?.dragged) this.markSelectedSquares(this.selection.dragged);
  }

  draw(surface: Surface): void {
    const { solving, details, stopwatch } = this.game;
    const { hideClock } = this.app.services.settings.current;
    const body = drawTitleBar(surface, details, hideClock ? '' : durationText(stopwatch.seconds));
    const marks = solving.decisions.copy();
    const dragged = this.selection?.dragged;
    if (dragged) for (const square of this.selectedSquares()) marks.set(square, dragged);
    const decisions = solving.asShown(marks).copy();
    this.hint?.addSupposedMarks(decisions);
    const marked = new MarkedBoard(solving.puzzle, decisions);
    const view = new PuzzleView(body, marked);
    const breach = marked.ruleBreaches.at(0);
    const lit: Highlight[] = this.hint?.highlights ?? [
      { squares: breach?.squares ?? [], tone: 'bad' },
    ];
    if (this.selection && !dragged) lit.push({ squares: this.selectedSquares(), tone: 'cue' });
    this.grid.draw(view.boardArea, {
      ...view.gridScene((squares) => this.fillWithWater(squares), solving.beforeTrial),
      title: this.grid.titleWithCursor('Puzzle'),
      isActive: true,
      showsCursor: true,
      lit,
      onClick: () => this.startDrag((mark) => NEXT_MARK[mark]),
      onRightClick: () => this.startDrag((mark) => (mark === 'water' ? 'open' : 'water')),
      // A drag needs the cursor to follow the mouse, and even an empty handler turns that on.
      onPointer: dragged && ((): void => {}),
    });
    const rest = view.drawMessageAndFleet(this.currentMessage(view, breach?.text));
    if (rest) drawSidePanelKeys(rest.part(2, 1), (key) => this.press(key));
  }

  private currentMessage(view: PuzzleView, breach?: string): Message {
    if (this.inputFeedback) return this.inputFeedback;
    if (this.selection && !this.selection.dragged) {
      const text = `Selecting from ${squareName(this.selection.from)}: move to or type the other end, then s, w or x. Esc drops it.`;
      return { text, tone: 'accent' };
    }
    if (this.hint) {
      const [text, nextPage] = view.splitFirstPage(this.hint.text, '... (t goes on)');
      this.hint.nextPage = nextPage;
      return { text, tone: 'accent' };
    }
    if (breach) return { text: breach, tone: 'bad' };
    if (this.solving.beforeTrial) return { text: TRIAL_MESSAGE, tone: 'good' };
    return { text: this.setup.idleMessage(), tone: 'text' };
  }

  /** With nothing selected, a key acts on the square under the cursor. */
  private get selectionStart(): Square {
    return this.selection?.from ?? this.grid.cursor;
  }

  /** The straight line from the selection's start that comes nearest to the cursor. */
  private selectedSquares(): Square[] {
    const { cursor } = this.grid;
    const from = this.selectionStart;
    const isAcross = Math.abs(cursor.column - from.column) >= Math.abs(cursor.row - from.row);
    const [along, way] = isAcross ? (['column', 'across'] as const) : (['row', 'down'] as const);
    const [first, last] = [from[along], cursor[along]].sort((a, b) => a - b);
    const squares = positionFrom({ ...from, [along]: first }, way, last - first + 1);
    // A drag changes only squares marked like its first, so dragging water skips ship squares.
    const like = this.ownMark(from) ?? 'open';
    return squares.filter((square) => !this.selection?.dragged || this.ownMark(square) === like);
  }

  /** The player's mark on a square. A given square has none. */
  private ownMark(square: Square): Decision | undefined {
    return this.solving.puzzle.givens.at(square) ? undefined : this.solving.decisions.at(square);
  }

  private startDrag(markAfter: (mark: Decision) => Decision): void {
    const { cursor: from } = this.grid;
    this.replyToLastKey = undefined;
    this.selection = { from, dragged: markAfter(this.ownMark(from) ?? 'open') };
  }

  private markSelectedSquares(decision: Decision): void {
    const { cursor } = this.grid;
    const from = this.selectionStart;
    if (!this.selection?.dragged && from.row !== cursor.row && from.column !== cursor.column) {
      return this.refuse('Select squares in one row or one column.');
    }
    const squares = this.selectedSquares();
    this.selection = undefined;
    if (this.solving.mark({ [decision]: squares })) this.afterMark();
    else if (this.solving.puzzle.givens.at(cursor)) this.say(`${squareName(cursor)} is given.`);
  }

  private fillWithWater(squares: readonly Square[]): void {
    this.replyToLastKey = undefined;
    if (this.solving.fillWithWater(squares)) this.afterMark();
  }

  /** Ends a solved puzzle. Hides the hint, unless the player is still marking its squares. */
  private afterMark(): void {
    const { hint, solving } = this;
    const isInUse = hint?.isFullyExplained && !hint.step?.supposed && hint.stillToMark.length > 0;
    if (!isInUse || solving.marked.ruleBreaches.length > 0) this.hint = undefined;
    if (solving.isSolved) this.endPuzzle();
  }

  private dropHintAndSelection(): void {
    this.hint = undefined;
    this.selection = undefined;
  }

  private endPuzzle(): void {
    this.onHide();
    this.setup.onEnd();
  }

  private applyBoardAction(did: BoardAction): void {
    this.dropHintAndSelection();
    const hasEffect = this.solving.apply({ did });
    const reply = ACTION_REPLIES[did][hasEffect ? 'done' : 'refused'];
    // Starting a trial needs no reply, since a message stays on the screen throughout a trial.
    if (reply && did !== 'trial') this.say(reply);
    this.afterMark();
  }

  private advanceHint(): void {
    const { hint, solving } = this;
    this.selection = undefined;
    if (hint?.nextPage) {
      hint.text = hint.nextPage;
      hint.nextPage = '';
    } else if (!hint || hint.phase === 'remaining') {
      const next = solving.hint();
      this.hint = next && new ShownHint(next, solving);
    } else if (!hint.isFullyExplained) {
      hint.explainNextPart(Boolean(this.setup.openLesson && lessonOn(hint.step?.technique ?? '')));
      // On a board that scrolls, this also brings the squares into view.
      this.grid.moveTo(hint.stillToMark.at(0) ?? hint.step!.ruledOut[0][0]);
    } else {
      solving.applyHint(hint.content);
      if (hint.step?.remaining) hint.showRemainingPlaces(hint.step.remaining);
      else this.afterMark();
    }
  }

  private takeEasySteps(): void {
    this.dropHintAndSelection();
    this.say(this.solving.takeEasySteps());
    this.afterMark();
  }

  private checkForMistake(): void {
    this.hint = undefined;
    const hasMistake = this.solving.checkForMistake();
    if (!hasMistake) return this.say('No mistakes so far.', 'good');
    this.say('There is a mistake. z goes back to just before it, and t points it out.', 'bad');
  }

  private undoToBeforeMistake(): void {
    this.dropHintAndSelection();
    const steps = this.solving.undoToBeforeMistake();
    if (steps === 0) return this.say('No mistakes so far.');
    this.say(`Went back ${counted(steps, 'step')}, to just before the mistake. y redoes.`, 'good');
  }
}

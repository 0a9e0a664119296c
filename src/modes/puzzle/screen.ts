import { positionFrom } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { squareName } from '../../formats/square-text';
import { clockText, counted } from '../../formats/words';
import { BoardScreen } from '../../tui/board-screen';
import type { Actions } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { NAMING } from '../../tui/square-typing';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import type { LegendLine } from '../../tui/widgets/board/legends';
import type { Highlight } from '../../tui/widgets/board/square-look';
import { drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { ShownHint } from './hint';
import { drawMoreKeys, PUZZLE_KEYS } from './keys';
import { lessonOn } from './lessons';
import type { Decision } from './logic/puzzle';
import type { PuzzleSession } from './session';
import { type Solving, type Step, STEP_REPLIES } from './solving';
import { Survey } from './survey';
import { PUZZLE_LEGEND, PuzzleView } from './view';

/** What differs between a real puzzle and a lesson. */
interface Setup {
  /** What is written under the board while there is nothing else to say. */
  readonly note: () => string;
  /** Called once the puzzle is solved or given up. */
  readonly onEnd: () => void;
  /** A lesson has neither this nor `teach`. */
  readonly openOptions?: (restart: () => void, giveUp: () => void) => void;
  /** Opens a technique's lesson, or the list of lessons. */
  readonly teach?: (technique?: string) => void;
}

const TRIAL = 'Trial: new marks show as ? (ship) and - (water). ] keeps them, [ drops them.';

const NEXT: Readonly<Record<Decision, Decision>> = { open: 'ship', ship: 'water', water: 'open' };
const SECOND_MS = 1000;

export class PuzzleScreen extends BoardScreen {
  override readonly followsPointer = true;
  override readonly role: BoardScreen['role'];
  private readonly solving: Solving;
  protected readonly grid: GridWidget;
  private hint: ShownHint | undefined;
  /** A line of squares that is being selected, and the mark that it will get if the mouse drags it. */
  private run: { from: Square; dragged?: Decision } | undefined;

  protected readonly actions: Actions<typeof PUZZLE_KEYS> = {
    ...this.cursorActions,
    ship: () => this.markRun('ship'),
    water: () => this.markRun('water'),
    clear: () => this.markRun('open'),
    cycle: () => this.markRun(NEXT[this.solving.decisions.at(this.run?.from ?? this.grid.cursor)]),
    run: () => (this.run = this.run ? undefined : { from: this.grid.cursor }),
    row: () => this.flood(this.solving.survey.rows[this.grid.cursor.row].squares),
    column: () => this.flood(this.solving.survey.columns[this.grid.cursor.column].squares),
    undo: () => this.take('undo'),
    redo: () => this.take('redo'),
    hint: () => this.advanceHint(),
    tidy: () => this.tidy(),
    check: () => this.check(),
    rewind: () => this.rewind(),
    trial: () => this.take(this.solving.beforeTrial ? 'drop' : 'trial'),
    keep: () => this.take('keep'),
    options: () => {
      if (!this.setup.openOptions) return this.say('This board has no options.');
      this.setup.openOptions(() => this.take('restart'), this.end.bind(this));
    },
    lesson: () => {
      if (this.setup.teach) this.setup.teach(this.hint?.given.step?.technique);
      else this.say('This is a lesson already. Esc goes back.');
    },
  };

  constructor(
    app: ScreenHost,
    private readonly game: Pick<PuzzleSession, 'solving' | 'stopwatch' | 'details'>,
    private readonly setup: Setup,
  ) {
    super(app, PUZZLE_KEYS, { accept: NAMING });
    this.role = setup.teach ? 'main' : 'side';
    this.solving = game.solving;
    this.grid = new GridWidget(this.solving.puzzle.size);
  }

  override get legend(): LegendLine[] {
    return PUZZLE_LEGEND;
  }

  override show(): void {
    const { stopwatch } = this.game;
    this.solving.hasAutoWater = this.app.services.settings.current.autoWater ?? false;
    stopwatch.start();
    this.after('tick', SECOND_MS - (stopwatch.milliseconds % SECOND_MS), () => this.show());
  }

  override hide(): void {
    super.hide();
    this.game.stopwatch.stop();
    if (this.run?.dragged) this.run = undefined;
  }

  override press(key: string): boolean {
    this.reply = undefined;
    if (key !== 'escape' || !(this.run ?? this.hint)) return super.press(key);
    [this.run, this.hint] = [undefined, undefined];
    return true;
  }

  override onMouseRelease(): void {
    if (this.run?.dragged) this.markRun(this.run.dragged);
  }

  draw(surface: Surface): void {
    const { solving, details, stopwatch } = this.game;
    const { hideClock } = this.app.services.settings.current;
    const body = drawTitleBar(surface, details, hideClock ? '' : clockText(stopwatch.seconds));
    const marks = solving.decisions.copy();
    const dragged = this.run?.dragged;
    if (dragged) for (const square of this.runSquares()) marks.set(square, dragged);
    const decisions = solving.asShown(marks).copy();
    this.hint?.suppose(decisions);
    const survey = new Survey(solving.puzzle, decisions);
    const view = new PuzzleView(body, survey);
    const breach = survey.breaches.at(0);
    const lit: Highlight[] = this.hint?.lights ?? [{ squares: breach?.squares ?? [], tone: 'bad' }];
    if (this.run && !dragged) lit.push({ squares: this.runSquares(), tone: 'cue' });
    this.grid.draw(view.board, {
      ...view.scene((squares) => this.flood(squares), solving.beforeTrial),
      title: this.grid.titled('Puzzle'),
      isActive: true,
      showsCursor: true,
      lit,
      onClick: () => this.drag((mark) => NEXT[mark]),
      onRightClick: () => this.drag((mark) => (mark === 'water' ? 'open' : 'water')),
      onPointer: dragged && ((): void => {}),
    });
    const rest = view.drawMessageAndFleet(this.message(view, breach?.text));
    if (rest) drawMoreKeys(rest.part(2, 1), (key) => this.press(key));
  }

  private message(view: PuzzleView, breach?: string): Message {
    if (this.feedback) return this.feedback;
    if (this.run && !this.run.dragged) {
      const text = `Selecting from ${squareName(this.run.from)}: move to or type the other end, then s, w or x. Esc drops it.`;
      return { text, tone: 'accent' };
    }
    if (this.hint) {
      const [text, remainder] = view.pageOf(this.hint.text, '... (t goes on)');
      this.hint.remainder = remainder;
      return { text, tone: 'accent' };
    }
    if (breach) return { text: breach, tone: 'bad' };
    if (this.solving.beforeTrial) return { text: TRIAL, tone: 'good' };
    return { text: this.setup.note(), tone: 'text' };
  }

  /** The straight line from the run's start that comes nearest to the cursor. */
  private runSquares(): Square[] {
    const { cursor } = this.grid;
    const { from, dragged } = this.run ?? { from: cursor };
    const isAcross = Math.abs(cursor.column - from.column) >= Math.abs(cursor.row - from.row);
    const [along, way] = isAcross ? (['column', 'across'] as const) : (['row', 'down'] as const);
    const [first, last] = [from[along], cursor[along]].sort((a, b) => a - b);
    const squares = positionFrom({ ...from, [along]: first }, way, last - first + 1);
    // A drag changes only squares like its first, so that water can be swept past ships.
    const like = this.ownMark(from) ?? 'open';
    return squares.filter((square) => !dragged || this.ownMark(square) === like);
  }

  /** A given square has none. */
  private ownMark(square: Square): Decision | undefined {
    return this.solving.puzzle.givens.at(square) ? undefined : this.solving.decisions.at(square);
  }

  private drag(markAfter: (mark: Decision) => Decision): void {
    const { cursor: from } = this.grid;
    this.reply = undefined;
    this.run = { from, dragged: markAfter(this.ownMark(from) ?? 'open') };
  }

  private markRun(decision: Decision): void {
    const { cursor } = this.grid;
    const { from, dragged } = this.run ?? { from: cursor };
    if (!dragged && from.row !== cursor.row && from.column !== cursor.column) {
      return this.refuse('Select squares in one row or one column.');
    }
    const squares = this.runSquares();
    this.run = undefined;
    if (this.solving.mark({ [decision]: squares })) this.afterMark();
    else if (this.solving.puzzle.givens.at(cursor)) this.say(`${squareName(cursor)} is given.`);
  }

  private flood(squares: readonly Square[]): void {
    this.reply = undefined;
    if (this.solving.flood(squares)) this.afterMark();
  }

  /** An explained hint stays in view while the player marks its squares. */
  private afterMark(): void {
    const { hint, solving } = this;
    const isInUse = hint?.isExplained && !hint.given.step?.supposed && hint.stillToMark.length > 0;
    if (!isInUse || solving.survey.breaches.length > 0) this.hint = undefined;
    if (solving.isSolved) this.end();
  }

  private end(): void {
    this.hide();
    this.setup.onEnd();
  }

  private take(did: Step): void {
    [this.hint, this.run] = [undefined, undefined];
    const reply = STEP_REPLIES[did][this.solving.apply({ did }) ? 'done' : 'refused'];
    // The message that stays during a trial also names its keys.
    if (reply && did !== 'trial') this.say(reply);
    this.afterMark();
  }

  private advanceHint(): void {
    const { hint, solving } = this;
    this.run = undefined;
    if (hint?.remainder) {
      [hint.text, hint.remainder] = [hint.remainder, ''];
    } else if (!hint || hint.stage === 'remaining') {
      const given = solving.hint();
      this.hint = given && new ShownHint(given, solving);
    } else if (!hint.isExplained) {
      hint.explain(Boolean(this.setup.teach && lessonOn(hint.given.step?.technique ?? '')));
      // On a board that scrolls, this also brings the squares into view.
      this.grid.moveTo(hint.stillToMark.at(0) ?? hint.given.step!.ruledOut[0][0]);
    } else {
      solving.follow(hint.given);
      if (hint.given.step?.remaining) hint.showRemaining(hint.given.step.remaining);
      else this.afterMark();
    }
  }

  private tidy(): void {
    [this.hint, this.run] = [undefined, undefined];
    this.say(this.solving.tidy());
    this.afterMark();
  }

  private check(): void {
    if (this.solving.check()) {
      this.say('There is a mistake. z goes back to just before it, and t points it out.', 'bad');
    } else this.say('No mistakes so far.', 'good');
    this.hint = undefined;
  }

  private rewind(): void {
    [this.hint, this.run] = [undefined, undefined];
    const steps = this.solving.backToBeforeMistake();
    if (steps === 0) return this.say('No mistakes so far.');
    this.say(`Went back ${counted(steps, 'step')}, to just before the mistake. y redoes.`, 'good');
  }
}

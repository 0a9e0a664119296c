import type { Square } from '../../domain/square';
import { squareName } from '../../formats/square-text';
import { clockText, counted } from '../../formats/words';
import { BoardScreen } from '../../tui/board-screen';
import { type Actions, type Binding, key } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import type { ScreenStage } from '../../tui/screen-stage';
import { NAMING } from '../../tui/square-typing';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import type { LegendLine } from '../../tui/widgets/board/legends';
import type { Highlight } from '../../tui/widgets/board/square-look';
import type { BoardLayout } from '../../tui/widgets/layouts';
import { drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { PUZZLE_KEYS } from './keys';
import { lessonOn } from './logic/lessons';
import type { Decision } from './logic/puzzle';
import { OptionsScreen } from './options-screen';
import { type Solving, type Step, STEP_REPLIES } from './play';
import type { PuzzleSession } from './puzzle-session';
import {
  drawFleet,
  drawMoreKeys,
  drawText,
  pageOf,
  PUZZLE_LEGEND,
  puzzleLayout,
  puzzleScene,
} from './puzzle-view';
import { type Run, runSquares } from './run';
import { ShownHint } from './shown-hint';
import type { Stopwatch } from './stopwatch';
import { lineSquares, survey, type Survey } from './survey';

/** Where Enter leads from a solved lesson. Without `go`, it only closes the lesson. */
export interface Onward {
  readonly text: string;
  readonly label?: string;
  readonly go?: () => void;
}

export interface PuzzleOnScreen {
  readonly solving: Solving;
  readonly stopwatch: Stopwatch;
  /** The details in the title bar. */
  readonly details: readonly string[];
  /** A puzzle that is not recorded has no options. */
  readonly session?: PuzzleSession;
  /** What is written under the board while there is nothing else to say. */
  readonly note?: string;
  /** Opens a technique's lesson, or the list of lessons. */
  readonly teach?: (technique?: string) => void;
  /** A lesson has this, and stays in view once it is solved. */
  readonly onward?: Onward;
}

/** Shows a puzzle, and resolves when it is solved or given up. */
export async function showPuzzle(stage: ScreenStage, show: PuzzleOnScreen): Promise<void> {
  if (show.solving.isSolved) return;
  await stage.ask<void>((solved) => new PuzzleScreen(stage.app, show, solved));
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
  private run: Run | undefined;

  protected readonly actions: Actions<typeof PUZZLE_KEYS> = {
    ...this.cursorActions,
    ship: () => this.markRun('ship'),
    water: () => this.markRun('water'),
    clear: () => this.markRun('open'),
    cycle: () => this.markRun(NEXT[this.solving.decisions.at(this.run?.from ?? this.grid.cursor)]),
    run: () => (this.run = this.run ? undefined : { from: this.grid.cursor }),
    row: () => this.flood(lineSquares(this.grid.size, 'across', this.grid.cursor.row)),
    column: () => this.flood(lineSquares(this.grid.size, 'down', this.grid.cursor.column)),
    undo: () => this.afterUndoOrRedo(this.solving.undo(), 'There is nothing to undo.'),
    redo: () => this.afterUndoOrRedo(this.solving.redo(), 'There is nothing to redo.'),
    hint: () => this.advanceHint(),
    tidy: () => this.tidy(),
    check: () => this.check(),
    rewind: () => this.rewind(),
    trial: () => this.take(this.solving.beforeTrial ? 'drop' : 'trial'),
    keep: () => this.take('keep'),
    options: () => this.openOptions(),
    lesson: () => {
      if (this.setup.teach) this.setup.teach(this.hint?.given.step?.technique);
      else this.say('This is a lesson already. Esc goes back.');
    },
  };

  constructor(
    app: ScreenHost,
    private readonly setup: PuzzleOnScreen,
    private readonly onSolved: () => void,
  ) {
    super(app, PUZZLE_KEYS, { accept: NAMING });
    this.role = setup.onward ? 'side' : 'main';
    this.solving = setup.solving;
    this.grid = new GridWidget(this.solving.puzzle.size);
  }

  override get keyLine(): readonly Binding[] {
    if (!this.onward) return super.keyLine;
    return this.onward.label ? [key('enter', 'go on', this.onward.label)] : [];
  }

  override get legend(): LegendLine[] {
    return PUZZLE_LEGEND;
  }

  override show(): void {
    const { stopwatch } = this.setup;
    this.solving.hasAutoWater = this.app.services.settings.current.autoWater ?? false;
    stopwatch.start();
    this.after('tick', SECOND_MS - (stopwatch.milliseconds % SECOND_MS), () => this.show());
  }

  override hide(): void {
    super.hide();
    this.setup.stopwatch.stop();
    if (this.run?.dragged) this.run = undefined;
  }

  override press(key: string): boolean {
    const { onward } = this;
    if (onward) {
      if (key !== 'enter') return false;
      this.app.pop();
      onward.go?.();
      return true;
    }
    this.reply = undefined;
    if (key !== 'escape' || !(this.run ?? this.hint)) return super.press(key);
    [this.run, this.hint] = [undefined, undefined];
    return true;
  }

  override onMouseRelease(): void {
    if (this.run?.dragged) this.markRun(this.run.dragged);
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { puzzle } = this.solving;
    const { details, stopwatch } = this.setup;
    const { hideClock } = this.app.services.settings.current;
    const body = drawTitleBar(surface, details, hideClock ? '' : clockText(stopwatch.seconds));
    const places = puzzleLayout(body, puzzle);
    const marks = this.solving.decisions.copy();
    const dragged = this.run?.dragged;
    if (dragged) for (const square of this.runSquares()) marks.set(square, dragged);
    const decisions = this.solving.asShown(marks).copy();
    this.hint?.suppose(decisions);
    const seen = survey(puzzle, decisions);
    this.grid.draw(places.board, {
      ...puzzleScene(
        theme,
        puzzle,
        decisions,
        seen,
        (squares) => this.flood(squares),
        this.solving.beforeTrial,
      ),
      title: this.grid.titled('Puzzle'),
      isActive: true,
      showsCursor: true,
      lit: this.lights(seen),
      onClick: () => this.drag((mark) => NEXT[mark]),
      onRightClick: () => this.drag((mark) => (mark === 'water' ? 'open' : 'water')),
      onPointer: dragged && ((): void => {}),
    });
    const { text, tone } = this.message(seen, places);
    if (!drawText(places, text, theme[tone])) {
      const rest = drawFleet(places.side, puzzle, seen).part(2, 1);
      drawMoreKeys(rest, (key) => this.press(key));
    }
    // A solved lesson takes no more marks.
    if (this.onward) surface.onClick(() => this.press('enter'));
  }

  private get onward(): Onward | undefined {
    return this.solving.isSolved ? this.setup.onward : undefined;
  }

  private message({ breaches }: Survey, places: BoardLayout): Message {
    if (this.onward) {
      return { text: `Solved! That lesson is done. ${this.onward.text}`, tone: 'good' };
    }
    if (this.feedback) return this.feedback;
    if (this.run && !this.run.dragged) {
      const text = `Selecting from ${squareName(this.run.from)}: move to or type the other end, then s, w or x. Esc drops it.`;
      return { text, tone: 'accent' };
    }
    if (this.hint) {
      const [text, remainder] = pageOf(places, this.hint.text, '... (t goes on)');
      this.hint.remainder = remainder;
      return { text, tone: 'accent' };
    }
    if (breaches.length > 0) return { text: breaches[0].text, tone: 'bad' };
    if (this.solving.beforeTrial) return { text: TRIAL, tone: 'good' };
    return { text: this.setup.note ?? '', tone: 'text' };
  }

  private lights({ breaches }: Survey): Highlight[] {
    const { hint, run } = this;
    const typed: Highlight[] =
      run && !run.dragged ? [{ squares: this.runSquares(), tone: 'cue' }] : [];
    if (!hint) {
      return [
        ...breaches.slice(0, 1).map(({ squares }): Highlight => ({ squares, tone: 'bad' })),
        ...typed,
      ];
    }
    return [...hint.lights, ...typed];
  }

  private runSquares(): Square[] {
    const { cursor } = this.grid;
    return runSquares(this.run ?? { from: cursor }, cursor, this.solving);
  }

  private drag(markAfter: (mark: Decision) => Decision): void {
    const { cursor: from } = this.grid;
    const { decisions, puzzle } = this.solving;
    this.reply = undefined;
    this.run = { from, dragged: markAfter(puzzle.givens.at(from) ? 'open' : decisions.at(from)) };
  }

  private markRun(decision: Decision): void {
    const { cursor } = this.grid;
    const { from, dragged } = this.run ?? { from: cursor };
    if (!dragged && from.row !== cursor.row && from.column !== cursor.column) {
      return this.say('Select squares in one row or one column.', 'bad');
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
    const isSound = survey(solving.puzzle, solving.shown).breaches.length === 0;
    if (!isInUse || !isSound) this.hint = undefined;
    if (!solving.isSolved) return;
    this.hide();
    this.onSolved();
  }

  private afterUndoOrRedo(hasMoved: boolean, otherwise: string): void {
    [this.hint, this.run] = [undefined, undefined];
    if (hasMoved) this.afterMark();
    else this.say(otherwise);
  }

  private take(step: Step): void {
    [this.hint, this.run] = [undefined, undefined];
    const hasEffect = this.solving.apply({ kind: step });
    // The message that stays during a trial also names its keys.
    if (step !== 'trial') this.say(STEP_REPLIES[step][hasEffect ? 'done' : 'refused']);
  }

  private openOptions(): void {
    const { session } = this.setup;
    if (!session) return this.say('This board has no options.');
    const giveUp = (): void => {
      this.hide();
      session.finish(false);
      this.onSolved();
    };
    const restart = (): void => this.take('restart');
    this.app.push(new OptionsScreen(this.app, session, { restart, giveUp }));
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
    const steps = this.solving.backToBeforeMistake();
    this.afterUndoOrRedo(steps > 0, 'No mistakes so far.');
    if (steps === 0) return;
    this.say(`Went back ${counted(steps, 'step')}, to just before the mistake. y redoes.`, 'good');
  }
}

import { HABIT_NAMES, HABIT_TIPS } from '../../analysis/bad-habits';
import type { Mistake } from '../../analysis/lessons';
import { progressText, type Work } from '../../analysis/work';
import { countByLength } from '../../domain/ship';
import { isClosedToShots, isProvenEmpty, type TargetView } from '../../domain/target-view';
import { shortShipName } from '../../formats/game-text';
import { shortRulesTitle, touchSummary } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { alignColumns } from '../../formats/words';
import { BoardScreen } from '../../tui/board-screen';
import { type Actions, arrows, type Binding, key, Keymap, NAME_SQUARE } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost, ScreenRole } from '../../tui/screen';
import { GridWidget } from '../../tui/widgets/board/grid-widget';
import { drawCaptions, drawOddsLegend } from '../../tui/widgets/board/legends';
import { provenLooks, withOdds } from '../../tui/widgets/board/square-look';
import { oneBoardLayout } from '../../tui/widgets/layouts';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import type { GradedAnswer, Quiz } from './quiz';
import {
  adviceAfterSet,
  type QuizWithOrigin,
  playedText,
  rightAnswersText,
  POSITIONS_PER_SET,
  Training,
  type TrainingSet,
} from './training';

export const TRAIN_KEYS = new Keymap('train', {
  ...arrows('choose a square', 'move'),
  fire: {
    ...key('enter', 'fire, and then go on to the next position (also Space)', 'fire'),
    keys: ['enter', ' '],
  },
  type: key(':', 'type a square to fire at'),
  ...NAME_SQUARE,
});

/** The remarks panel gets fewer rows if a 10×10 board would otherwise be cut off. */
const PANEL_HEIGHTS = { board: 13, remarks: 8, set: POSITIONS_PER_SET + 2 };
const SUMMARY_DIALOG_SIZE = { width: 58, height: 15 };

interface ShownPosition extends QuizWithOrigin {
  readonly grid: GridWidget;
  /** True after a set's last position, when the set's summary replaces the board. */
  isSummaryShown?: boolean;
}

/** Training for one mistake of a review. Esc goes back to the review. */
export function practiceScreen(app: ScreenHost, mistake: Mistake): TrainScreen {
  return new TrainScreen(app, new Training(app.services, undefined, mistake), 'side');
}

export class TrainScreen extends BoardScreen {
  /** Undefined while `nextPositionSearch` is looking for the next position. */
  private shown: ShownPosition | undefined;
  private nextPositionSearch: Work<QuizWithOrigin>;

  protected readonly actions: Actions<typeof TRAIN_KEYS> = {
    ...this.cursorActions,
    fire: () => (this.grid ? this.fire() : this.showSummaryOrNext()),
    type: () => this.askForSquares({ label: 'Fire at' }, () => this.fire()),
  };

  constructor(
    app: ScreenHost,
    private readonly training: Training,
    override readonly role: ScreenRole = 'main',
  ) {
    super(app, TRAIN_KEYS);
    this.nextPositionSearch = training.nextQuiz();
  }

  /** The board has the cursor only until the player has fired. */
  protected get grid(): GridWidget | undefined {
    return this.training.currentGradedAnswer ? undefined : this.shown?.grid;
  }

  override get keyLine(): readonly Binding[] {
    if (this.grid) return super.keyLine;
    if (!this.shown) return [];
    const next = this.training.set.isDone ? 'your score' : 'next position';
    return [{ ...TRAIN_KEYS.keys.fire, hint: this.shown.isSummaryShown ? 'another set' : next }];
  }

  override onShow(): void {
    if (this.shown) return;
    this.runInSlices(this.nextPositionSearch, (exercise) => {
      const { view } = exercise.quiz;
      const grid = new GridWidget(view.size);
      const unfired = view.knowledge.where((known) => !isClosedToShots(known));
      grid.moveTo(unfired.filter((square) => !isProvenEmpty(view, square))[0]);
      this.shown = { ...exercise, grid };
    });
  }

  draw(surface: Surface): void {
    const { shown, workProgress } = this;
    const { isPractice, score, position, set, currentGradedAnswer } = this.training;
    const rules = shown ? [shortRulesTitle(shown.quiz.drill.fleet.rules)] : [];
    const details = [isPractice ? 'practice' : 'training', ...rules];
    const body = drawTitleBar(surface, details, score.toUpperCase());
    if (!shown) {
      if (workProgress) {
        body.centred(body.height >> 1, [progressText(workProgress), body.theme.text]);
      }
      return;
    }
    if (shown.isSummaryShown) return drawSetSummary(body, set);
    const { quiz, grid } = shown;
    const { view, advice } = quiz;
    const room = drawMessage(
      body,
      this.inputFeedback ?? questionOrVerdict(quiz, currentGradedAnswer),
    );
    const spare = Math.min(PANEL_HEIGHTS.remarks, room.height - PANEL_HEIGHTS.board);
    const { board, side, below } = oneBoardLayout(room, view.size, spare);
    const known = provenLooks(view);
    grid.draw(board, {
      title: grid.titleWithCursor(`Position ${position}`),
      looks: currentGradedAnswer ? withOdds(known, advice.chances, advice.bestChance) : known,
      lit: currentGradedAnswer?.remarks.toReversed(),
      bestSquare:
        currentGradedAnswer?.best === currentGradedAnswer?.square
          ? undefined
          : currentGradedAnswer?.best,
      isActive: !currentGradedAnswer,
      showsCursor: true,
      onClick: currentGradedAnswer ? undefined : (): void => this.fire(),
    });
    drawSetResults(
      side.topRows(PANEL_HEIGHTS.set).drawPanel(`Set ${set.number}`),
      set,
      !currentGradedAnswer,
    );
    drawShipsAfloat(side.part(0, PANEL_HEIGHTS.set).drawPanel('Afloat'), view);
    const panel = below.drawPanelIfRoom('The Admiral says');
    if (!currentGradedAnswer) return drawGuidance(panel, shown, isPractice);
    const end = drawCaptions(panel, currentGradedAnswer.remarks);
    const rowsLeft = panel.height - end;
    const tip = currentGradedAnswer.fault && HABIT_TIPS[currentGradedAnswer.fault];
    const gap = rowsLeft > 3 ? 1 : 0;
    if (tip && rowsLeft > 2) panel.paragraph(end + gap, tip, panel.theme.accent);
    if (rowsLeft > 0) drawOddsLegend(panel.bottom(1), board, view.size, advice.bestChance);
  }

  private fire(): void {
    const { shown, grid } = this;
    if (!shown || !grid) return;
    const marking = this.training.submitAnswer(shown.quiz, grid.cursor);
    this.replyToLastKey = marking.ok ? undefined : { text: marking.problem, tone: 'bad' };
  }

  private showSummaryOrNext(): void {
    if (!this.shown) return;
    if (this.training.set.isDone && !this.shown.isSummaryShown) {
      this.shown.isSummaryShown = true;
      return;
    }
    this.shown = undefined;
    this.nextPositionSearch = this.training.nextQuiz();
    this.onShow();
  }
}

function questionOrVerdict(quiz: Quiz, marking?: GradedAnswer): Message {
  if (!marking) return { text: 'Which square is likeliest to hit?', tone: 'accent' };
  if (marking.isRight) return { text: `Right.${playedText(quiz)}`, tone: 'good' };
  return { text: `Not the best.${playedText(quiz) || ' This one will come back.'}`, tone: 'bad' };
}

function drawGuidance(panel: Surface, { quiz, origin }: QuizWithOrigin, isPractice: boolean): void {
  const { view } = quiz;
  const advice =
    view.openHits.length > 0
      ? 'A ship is wounded. Which way has it most room to lie?'
      : 'No ship is wounded. Where do those afloat fit best together?';
  const below = panel.paragraph(0, `${advice}\n${touchSummary(view.touching)}`);
  const note = `This position is ${origin}.\nYou are right if you pick ${isPractice ? 'a likely' : 'the likeliest'} square, even if it would miss.`;
  panel.paragraph(below + Number(panel.height > below + 2), note, panel.theme.dim);
}

function drawShipsAfloat(panel: Surface, { afloat }: TargetView): void {
  const table = countByLength(afloat).map(({ length, count }) => {
    const names = afloat
      .filter((ship) => ship.length === length)
      .map(({ name }) => shortShipName(name));
    const picture = length > 9 ? `${length} squares` : '●'.repeat(length);
    return [`${picture} ×${count}`, [...new Set(names)].join(', ')];
  });
  const rows = alignColumns(table);
  const fits = rows.length <= panel.height && rows.every(({ length }) => length <= panel.width);
  const text = fits ? rows.join('\n') : table.map(([ships]) => ships).join('  ');
  panel.paragraph(0, text, panel.theme.good);
}

/** Draws one row for each position of the set, with the answer given. */
function drawSetResults(panel: Surface, { gradedAnswers }: TrainingSet, isAsking: boolean): void {
  const { theme } = panel;
  for (let at = 0; at < POSITIONS_PER_SET; at++) {
    const marking = gradedAnswers.at(at);
    const x = panel.write(0, at, `${at + 1}  `, theme.dim);
    if (marking) {
      const { square, fault, isRight } = marking;
      const shot = squareName(square).padEnd(4);
      const habit = fault && HABIT_NAMES[fault];
      const verdict = habit && x + shot.length + habit.length <= panel.width ? habit : 'not best';
      panel.write(x, at, shot + (isRight ? 'right' : verdict), isRight ? theme.good : theme.bad);
    } else if (isAsking && at === gradedAnswers.length) panel.write(x, at, '◄ now', theme.accent);
    else panel.write(x, at, '·', theme.dim);
  }
}

function drawSetSummary(body: Surface, set: TrainingSet): void {
  const { theme } = body;
  const panel = body.dialog(
    SUMMARY_DIALOG_SIZE.width,
    SUMMARY_DIALOG_SIZE.height,
    `Set ${set.number}`,
  );
  panel.centred(1, [rightAnswersText(set.gradedAnswers).toUpperCase(), theme.accent]);
  drawSetResults(panel.part(0, 3), set, false);
  panel.paragraph(POSITIONS_PER_SET + 4, adviceAfterSet(set).replace('. ', '.\n'));
  panel.write(0, panel.height - 1, 'Another set? Press Enter.', theme.accent);
}

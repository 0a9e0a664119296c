import { HABIT_NAMES, HABIT_TIPS } from '../../analysis/bad-habits';
import { Lessons, mistakeRemarks } from '../../analysis/lessons';
import type { Review, ReviewedShot } from '../../analysis/review';
import { MISTAKE_GLOSSARY } from '../../analysis/review-text';
import { progressText, type Work } from '../../analysis/work';
import type { Side } from '../../domain/shot';
import { factsOf, type FinishedRecord, type FleetHeader } from '../../formats/record/game-record';
import { shortRulesTitle } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted } from '../../formats/words';
import { type Actions, type Binding, horizontal, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import { drawCaptions } from '../widgets/board/legends';
import { provenLooks } from '../widgets/board/square-look';
import { LEAST_BOARD, oneBoardLayout } from '../widgets/layouts';
import { drawTitleBar } from '../widgets/screen-bars';
import { Selection } from '../widgets/selection';
import { ShotListScreen } from './shot-list-screen';

export const REVIEW_KEYS = new Keymap(
  'review',
  {
    previous: {
      ...horizontal('go to another mistake (also Up, Down)', 'mistakes').left,
      keys: ['left', 'up'],
    },
    next: { keys: ['right', 'down'] },
    practise: key('t', 'practise the habit that is shown', 'practise'),
    list: key('l', 'list every shot, with the figures for the game', 'all shots'),
    swap: key('tab', "of two at one keyboard, review the other's shots"),
  },
  MISTAKE_GLOSSARY,
);

/** The panels' heights. A side column of at least `tall` rows has room for every panel. */
const PANEL_HEIGHTS = { remarks: 7, habit: 9, tall: 26 };
const NO_MISTAKES_DIALOG_SIZE = { width: 52, height: 8 };

/** The first page of a review: the costliest mistakes, one at a time. */
export class ReviewScreen extends Screen {
  readonly keymap = REVIEW_KEYS;
  override readonly role = 'side';
  private readonly review: Review;
  private readonly lessons: Lessons;
  private readonly mistakeSearch: Work<void>;
  private readonly grid: GridWidget;
  private readonly selection: Selection = new Selection(() => this.lessons.costliest.length);

  protected readonly actions: Actions<typeof REVIEW_KEYS> = {
    previous: () => this.selection.moveByRows(-1),
    next: () => this.selection.moveByRows(1),
    practise: () => {
      const { review, chosenMistake: shot } = this;
      if (shot) this.app.practise({ review, shot, fault: this.lessons.lessonOf(shot).fault });
    },
    list: () => {
      const { app, review, lessons, titleBarDetails, chosenMistake } = this;
      if (review.shotCount > 0) {
        app.push(new ShotListScreen(app, lessons, titleBarDetails, chosenMistake));
      }
    },
    swap: () => {
      const { app, otherHumanSide } = this;
      if (!otherHumanSide) return;
      app.pop();
      app.push(new ReviewScreen(app, this.record, otherHumanSide));
    },
  };

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord<FleetHeader>,
    side: Side = factsOf(record).players.home,
  ) {
    super(app);
    this.review = app.services.reviews.reviewOf(record, side);
    this.lessons = new Lessons(this.review, (fleet) => app.services.reviews.rateFleet(fleet));
    this.mistakeSearch = this.lessons.findMistakes();
    this.grid = new GridWidget(record.rules.size);
  }

  private get chosenMistake(): ReviewedShot | undefined {
    return this.lessons.costliest.at(this.selection.index);
  }

  /** The side of the second person at this keyboard, if two people played. */
  private get otherHumanSide(): Side | undefined {
    return factsOf(this.record).people.find((side) => side !== this.review.side);
  }

  private get titleBarDetails(): string[] {
    return [shortRulesTitle(this.record.rules), factsOf(this.record).lineUp];
  }

  override get keyLine(): readonly Binding[] {
    const { otherHumanSide, review } = this;
    const { previous, practise, list, swap } = REVIEW_KEYS.keys;
    return [
      ...(this.lessons.costliest.length > 1 && !otherHumanSide ? [previous] : []),
      ...(this.chosenMistake ? [practise] : []),
      ...(review.shotCount > 0 ? [list] : []),
      { ...swap, hint: otherHumanSide && review.players.name(otherHumanSide) },
    ];
  }

  override onShow(): void {
    this.runInSlices(this.mistakeSearch);
  }

  draw(surface: Surface): void {
    const { review, chosenMistake, workProgress } = this;
    const body = drawTitleBar(surface, this.titleBarDetails, 'REVIEW');
    const whose = review.players.possessive(review.side);
    const say = (text: string): void => body.centred(body.height >> 1, [text, body.theme.text]);
    if (review.shotCount === 0) say(`${whose} shots: none.`);
    else if (chosenMistake) this.drawMistake(body, chosenMistake, whose);
    else if (this.lessons.hasFoundHabits) drawNoMistakes(body, whose);
    else if (workProgress) say(progressText(workProgress));
  }

  private drawMistake(body: Surface, mistake: ReviewedShot, whose: string): void {
    const { grid, review, lessons } = this;
    const spare = Math.min(PANEL_HEIGHTS.remarks, body.height - LEAST_BOARD.height);
    const isTall = oneBoardLayout(body, grid.size).side.height >= PANEL_HEIGHTS.tall;
    const { board, side, below } = oneBoardLayout(body, grid.size, isTall ? 0 : spare);
    const remarks = mistakeRemarks(mistake, lessons.lessonOf(mistake));
    grid.moveTo(mistake.shot.square);
    grid.draw(board, {
      title: `Before shot ${mistake.known + 1}`,
      looks: provenLooks(review.viewBefore(mistake)),
      lit: remarks.toReversed(),
      showsCursor: true,
      bestSquare: mistake.best,
    });
    const height = lessons.costliest.length + 2;
    const title = `${whose} costliest ${lessons.costliest.length > 1 ? 'mistakes' : 'mistake'}`;
    this.selection.draw(side.topRows(height).drawPanel(title), (at) => {
      const shot = lessons.costliest[at];
      const name = HABIT_NAMES[lessons.lessonOf(shot).fault];
      return `${squareName(shot.shot.square).padEnd(3)} ${name}`;
    });
    const rest = side.part(0, height);
    const habit = isTall ? rest.bottom(PANEL_HEIGHTS.habit) : rest;
    this.drawHabit(habit.drawPanel('Next time', true), mistake);
    const remarksArea = isTall ? rest.withoutBottomRows(PANEL_HEIGHTS.habit) : below;
    drawCaptions(remarksArea.drawPanelIfRoom('The Admiral says'), remarks);
  }

  private drawHabit(panel: Surface, mistake: ReviewedShot): void {
    const { theme } = panel;
    const { fault } = this.lessons.lessonOf(mistake);
    const shots = this.lessons.countSameMistakes(mistake);
    const end = panel.paragraph(0, HABIT_TIPS[fault], theme.strong);
    const count = `This mistake came up ${shots > 1 ? counted(shots, 'time') : 'once'}.`;
    const last = panel.paragraph(end + 1, count);
    panel.paragraph(last, 'Press t to practise.', theme.accent);
  }
}

function drawNoMistakes(body: Surface, whose: string): void {
  const { width, height } = NO_MISTAKES_DIALOG_SIZE;
  const panel = body.dialog(width, height, `${whose} shots`);
  panel.centred(1, ['No mistakes in this game.', body.theme.good]);
  panel.centred(3, ['No shot was wasted, or far worse than the best.', body.theme.text]);
  panel.centred(4, ['Press l to see every shot, and the figures.', body.theme.accent]);
}

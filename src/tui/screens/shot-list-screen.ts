import { Advice, REVIEW_WORK_PER_SHOT } from '../../analysis/advice';
import {
  type Lessons,
  bestSquareRemark,
  goodShotRemark,
  type Remark,
  remarksText,
} from '../../analysis/lessons';
import { isMistake, type Review, type ReviewedShot } from '../../analysis/review';
import { FIGURE_TERMS, REVIEW_HEADINGS, reviewRow, widestRow } from '../../analysis/review-text';
import type { Work } from '../../analysis/work';
import type { TargetView } from '../../domain/target-view';
import { squareName } from '../../formats/square-text';
import { chanceText } from '../../formats/words';
import { type Actions, key, Keymap, PAGING, vertical } from '../keymap';
import { type Surface, wrapText } from '../paint/surface';
import type { Style } from '../paint/theme';
import { Screen, type ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import {
  type Caption,
  drawCaptions,
  drawOddsLegend,
  hasNarrowSquares,
} from '../widgets/board/legends';
import { provenLooks, type LookBySquare, withOdds } from '../widgets/board/square-look';
import { twoBoardLayout } from '../widgets/layouts';
import { drawTitleBar } from '../widgets/screen-bars';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { drawHabits, drawLessons, drawReviewSummary, gradeStyle } from '../widgets/verdict-panel';

export const SHOT_LIST_KEYS = new Keymap(
  'list of shots',
  {
    ...vertical('choose a shot', 'choose a shot'),
    ...PAGING,
    mistake: key('n', 'go to the next poor or wasted shot', 'next mistake'),
    close: key('l', 'go back to the costliest mistakes'),
  },
  FIGURE_TERMS,
);

/** In a smaller area the game's summary is shortened, so that a 10×10 board keeps all its rows. */
const ROOM_FOR_FULL = { width: 78, height: 22 };
const REMARK_ROWS = 3;
/**
 * The rows that the remark and the verdict need together in each layout. `wide` is the columns that
 * they need to stand side by side.
 */
const PANEL_SIZES = { brief: REMARK_ROWS + 1, full: REMARK_ROWS + 6, framed: 14, wide: 70 };

/** What is drawn for the chosen shot. Cached, being too slow to compute on every redraw. */
interface ShotDetails {
  readonly shot: ReviewedShot;
  readonly looks: LookBySquare;
  readonly best: number;
  readonly captions: readonly Caption[];
  readonly lit: readonly Remark[];
}

/** The second page of a review: every shot with its odds, and the figures for the whole game. */
export class ShotListScreen extends Screen {
  readonly keymap = SHOT_LIST_KEYS;
  override readonly role = 'side';
  private readonly review: Review;
  /** The analysis pauses while the screen is hidden, and resumes afterwards. */
  private readonly analysis: Work<void>;
  private readonly table: TableWidget<ReviewedShot>;
  private readonly grid: GridWidget;
  /** A message shown instead of the remark on the shot, until the next key is pressed. */
  private reply: string | undefined;
  private cachedDetails: ShotDetails | undefined;

  protected readonly actions: Actions<typeof SHOT_LIST_KEYS> = {
    ...listActions(() => this.table.selection),
    mistake: () => {
      const { selection } = this.table;
      const { shots, isComplete } = this.review;
      const mistakes = shots.flatMap((shot, at) => (isMistake(shot) ? at : []));
      const next = mistakes.find((at) => at > selection.index) ?? mistakes.at(0);
      if (next !== undefined) selection.index = next;
      else this.reply = `No poor or wasted shot ${isComplete ? 'in this game' : 'so far'}.`;
    },
    close: () => this.app.pop(),
  };

  constructor(
    app: ScreenHost,
    private readonly lessons: Lessons,
    private readonly title: readonly string[],
    opening?: ReviewedShot,
  ) {
    super(app);
    this.review = lessons.review;
    const { size } = this.review.spec;
    this.analysis = this.lessons.completeInSteps();
    this.table = new TableWidget(REVIEW_HEADINGS, this.review.shots, reviewRow, {
      widest: widestRow(this.review, size),
      // These columns can be dropped, since the remark under the board gives the same figures.
      droppableColumns: ['Best', 'Odds'],
      tint: { heading: 'Grade', styleOf: ({ grade }, theme): Style => gradeStyle(grade, theme) },
    });
    if (opening) this.table.selection.index = this.review.shots.indexOf(opening);
    this.grid = new GridWidget(size);
  }

  override press(key: string): boolean {
    this.reply = undefined;
    return super.press(key);
  }

  override onShow(): void {
    this.runInSlices(this.analysis);
  }

  draw(surface: Surface): void {
    const { review, grid } = this;
    const body = drawTitleBar(surface, this.title, 'REVIEW');
    const shot = this.table.chosenItem;
    if (!shot) return;
    const whose = review.players.possessive(review.side);
    const hasLegendRow = body.height > ROOM_FOR_FULL.height;
    const room = body.withoutBottomRows(Number(hasLegendRow));
    const isBrief = room.width < ROOM_FOR_FULL.width || room.height < ROOM_FOR_FULL.height;
    const leastPanel = isBrief ? PANEL_SIZES.brief : PANEL_SIZES.full;
    const { board: left, side: right, below } = twoBoardLayout(room, grid.size, leastPanel);
    const list = isBrief ? drawLessons(right, this.lessons, this.workProgress) : right;
    this.table.draw(list.framed(`${whose} shots`, true), true);

    const { looks, best, captions, lit } = this.detailsOf(shot);
    const isNarrow = hasNarrowSquares(left, grid.size);
    grid.moveTo(shot.shot.square);
    grid.draw(left, {
      title: `Before shot ${shot.known + 1} ─ odds ${isNarrow ? '1-9' : 'in %'}`,
      looks,
      lit,
      showsCursor: true,
      bestSquare: shot.grade === 'forced' ? undefined : shot.best,
    });

    const belowLeft = below.part(0, 0, left.width);
    const belowRight = below.part(left.width + 1, 0);
    const isWide = belowRight.width >= PANEL_SIZES.wide;
    const rows = remarkRowCount(below, captions);
    const area = isWide ? belowLeft : below.topRows(rows);
    const panel = area.drawPanelIfRoom('The Admiral says');
    const end = drawCaptions(panel, this.reply ? [{ text: this.reply }] : captions);
    if (isWide) drawHabits(panel.part(0, end + 1), this.lessons);
    const underRemark = isBrief ? below.part(0, rows).topRows(2) : below.part(0, rows);
    drawReviewSummary(isWide ? belowRight : underRemark, this.lessons, this.workProgress);
    if (hasLegendRow) drawOddsLegend(body.row(room.height), left, grid.size, best);
    else if (end < panel.height) drawOddsLegend(panel.bottom(1), left, grid.size, best);
  }

  private detailsOf(shot: ReviewedShot): ShotDetails {
    if (this.cachedDetails?.shot !== shot) {
      const view = this.review.viewBefore(shot);
      const advice = new Advice(view, REVIEW_WORK_PER_SHOT);
      const { chances, bestChance } = advice;
      const looks = withOdds(provenLooks(view), chances, bestChance);
      const remarks = this.remarksOn(shot, view, advice);
      const captions = isMistake(shot) ? remarks : [{ text: shotOutcomeText(shot) }, ...remarks];
      this.cachedDetails = { shot, looks, best: bestChance, captions, lit: remarks.toReversed() };
    }
    return this.cachedDetails;
  }

  private remarksOn(shot: ReviewedShot, view: TargetView, advice: Advice): readonly Remark[] {
    const { square } = shot.shot;
    if (isMistake(shot)) return this.lessons.lessonOf(shot).remarks;
    if (shot.grade === 'forced') return [];
    if (shot.grade === 'best') return [goodShotRemark(view, advice, square)];
    return [bestSquareRemark(view, { ...shot, square })];
  }
}

/**
 * The rows for the Admiral's remark. On the smallest screen, a short remark leaves one for the
 * grades.
 */
function remarkRowCount({ width, height }: Surface, captions: readonly Caption[]): number {
  if (height >= PANEL_SIZES.framed) return REMARK_ROWS + 2;
  const isShort = wrapText(remarksText(captions), width - 2).length < REMARK_ROWS;
  return height === PANEL_SIZES.brief && isShort ? REMARK_ROWS - 1 : REMARK_ROWS;
}

function shotOutcomeText({ shot, chance, grade }: ReviewedShot): string {
  const square = squareName(shot.square);
  const result = shot.hit ? 'hit' : 'missed';
  if (grade === 'forced') return `${square} was forced: the salvo had nothing left to find.`;
  if (grade === 'best') return `${square} was well chosen, and ${result}.`;
  return `${square} had a chance of ${chanceText(chance)}, and ${result}.`;
}

import { Advice, REVIEW_WORK } from '../../analysis/advice';
import { Coach, praiseOf, praiseOfBest, type Remark } from '../../analysis/coach';
import { remarksText } from '../../analysis/coach-text';
import { isMistake, type Review, type ReviewedShot } from '../../analysis/review';
import { REVIEW_HEADINGS, reviewRow, widestRow } from '../../analysis/review-text';
import type { Work } from '../../analysis/work';
import type { Side } from '../../domain/shot';
import type { TargetView } from '../../domain/target-view';
import { factsOf, type FinishedRecord, type FleetHeader } from '../../formats/record/game-record';
import type { GameFacts } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { chanceText } from '../../formats/words';
import { type Actions, arrows, type Binding, key, Keymap, PAGING } from '../keymap';
import type { Style } from '../paint/style';
import { type Surface, wrap } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { Screen, type ScreenHost } from '../screen';
import { GridMetrics } from '../widgets/board/grid-metrics';
import { GridWidget } from '../widgets/board/grid-widget';
import { type Caption, drawCaptions, drawOddsLegend } from '../widgets/board/legends';
import {
  type Highlight,
  provenLooks,
  type SquareLooks,
  withOdds,
} from '../widgets/board/square-look';
import { panelInside, twoBoardLayout, withoutLastRow } from '../widgets/layouts';
import { drawTitleBar } from '../widgets/screen-bars';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { drawLessons, drawTips, drawVerdict, gradeStyle } from '../widgets/verdict-panel';

export const REVIEW_KEYS = new Keymap('review', {
  ...arrows('choose a shot', 'choose a shot'),
  ...PAGING,
  mistake: key('n', 'go to the next poor or wasted shot', 'next mistake'),
  swap: key('tab', "of two at one keyboard, review the other's shots"),
});

/** In less room than this the verdict is shortened, so that a 10×10 board keeps all its rows. */
const ROOM_FOR_FULL = { width: 78, height: 22 };
const REMARK_ROWS = 3;
/**
 * The rows that the remark and the verdict need together in each layout. `wide` is the columns that
 * they need to stand side by side.
 */
const PANELS = { brief: REMARK_ROWS + 1, full: REMARK_ROWS + 6, framed: 14, wide: 70 };

/** What is shown of the chosen shot. It is cached, as it is too slow to work out for every frame. */
interface ShotDetails {
  readonly shot: ReviewedShot;
  readonly looks: SquareLooks;
  readonly best: number;
  readonly captions: readonly Caption[];
  readonly lit: readonly Highlight[];
}

export class ReviewScreen extends Screen {
  readonly keymap = REVIEW_KEYS;
  override readonly role = 'side';
  private readonly facts: GameFacts;
  private readonly review: Review;
  private readonly coach: Coach;
  /** The coach's analysis. It pauses while the screen is hidden, and resumes afterwards. */
  private readonly work: Work<void>;
  private readonly table: TableWidget<ReviewedShot>;
  private readonly grid: GridWidget;
  /** A reply to a key, which replaces the remark on the shot until the next key. */
  private answer: string | undefined;
  private details: ShotDetails | undefined;

  protected readonly actions: Actions<typeof REVIEW_KEYS> = {
    ...listActions(() => this.table.selection),
    left: () => this.table.selection.step(-1),
    right: () => this.table.selection.step(1),
    mistake: () => {
      const { selection } = this.table;
      const mistakes = this.review.shots.flatMap((shot, at) => (isMistake(shot) ? at : []));
      if (mistakes.length === 0) {
        this.answer = this.review.isComplete
          ? 'No poor or wasted shot in this game.'
          : 'No poor or wasted shot so far.';
      }
      selection.index =
        mistakes.find((at) => at > selection.index) ?? mistakes.at(0) ?? selection.index;
    },
    swap: () => {
      const { app, other } = this;
      if (!other) return;
      app.pop();
      app.push(new ReviewScreen(app, this.record, other));
    },
  };

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord<FleetHeader>,
    side?: Side,
  ) {
    super(app);
    this.facts = factsOf(record);
    this.review = app.services.reviews.of(record, side ?? this.facts.players.home);
    this.coach = new Coach(this.review, (fleet) => app.services.reviews.rate(fleet));
    this.work = this.coach.steps();
    this.table = new TableWidget(REVIEW_HEADINGS, this.review.shots, reviewRow, {
      widest: widestRow(this.review, record.rules.size),
      // These columns can be dropped, since the remark under the board gives the same figures.
      expendable: ['Best', 'Odds'],
      tint: { heading: 'Grade', styleOf: gradeStyleOf },
    });
    this.grid = new GridWidget(record.rules.size);
  }

  /** The other person who played at this keyboard, if there was one. */
  private get other(): Side | undefined {
    return this.facts.people.find((side) => side !== this.review.side);
  }

  override get keyLine(): readonly Binding[] {
    const { other } = this;
    const swap = { ...REVIEW_KEYS.keys.swap, hint: other && this.facts.players.name(other) };
    return [...super.keyLine, swap];
  }

  override press(key: string): boolean {
    this.answer = undefined;
    return super.press(key);
  }

  override show(): void {
    this.workOn(this.work);
  }

  draw(surface: Surface): void {
    const { review, grid } = this;
    const body = drawTitleBar(
      surface,
      [rulesHeading(this.record.rules), this.facts.lineUp],
      'REVIEW',
    );
    const shot = this.table.chosen;
    const whose = this.facts.players.whose(review.side);
    if (!shot) return body.centred(body.height >> 1, [`${whose} shots: none.`, surface.theme.text]);
    const hasLegendRow = body.height > ROOM_FOR_FULL.height;
    const room = withoutLastRow(body, Number(hasLegendRow));
    const isBrief = room.width < ROOM_FOR_FULL.width || room.height < ROOM_FOR_FULL.height;
    const { left, right, ...lower } = twoBoardLayout(
      room,
      grid.size,
      isBrief ? PANELS.brief : PANELS.full,
    );
    const list = isBrief ? drawLessons(right, this.coach, this.progress) : right;
    this.table.draw(list.framed(`${whose} shots`, true), true);

    const { looks, best, captions, lit } = this.detailsOf(shot);
    const isNarrow = GridMetrics.within(grid.size, left.width, left.height).squareWidth < 3;
    grid.moveTo(shot.shot.square);
    grid.draw(left, {
      title: `Before shot ${shot.known + 1} ─ odds ${isNarrow ? '1-9' : 'in %'}`,
      looks,
      lit,
      showsCursor: true,
      best: shot.grade === 'forced' ? undefined : shot.best,
    });

    const { below, belowLeft, belowRight } = lower;
    const isWide = belowRight.width >= PANELS.wide;
    const rows = remarkRows(below, captions);
    const panel = panelInside(isWide ? belowLeft : below.part(0, 0, below.width, rows), 'Coach');
    const end = drawCaptions(panel, this.answer ? [{ text: this.answer }] : captions);
    if (isWide) drawTips(panel.part(0, end + 1), this.coach, shot);
    const verdict = isWide ? belowRight : below.part(0, rows, below.width, isBrief ? 2 : undefined);
    drawVerdict(verdict, this.coach, this.table.selection.index, this.progress);
    if (hasLegendRow) drawOddsLegend(body.row(room.height), left, grid.size, best);
    else if (end < panel.height) drawOddsLegend(panel.row(panel.height - 1), left, grid.size, best);
  }

  private detailsOf(shot: ReviewedShot): ShotDetails {
    if (this.details?.shot !== shot) {
      const view = this.review.viewBefore(shot);
      const advice = new Advice(view, REVIEW_WORK);
      const { chances, bestChance } = advice;
      const looks = withOdds(provenLooks(view), chances, bestChance);
      const remarks = remarksOn(shot, view, advice, this.coach);
      const captions = isMistake(shot) ? remarks : [{ text: outcomeOf(shot) }, ...remarks];
      this.details = { shot, looks, best: bestChance, captions, lit: remarks.toReversed() };
    }
    return this.details;
  }
}

/**
 * The rows for the coach's remark. On the smallest screen, a short remark leaves one for the
 * grades.
 */
function remarkRows({ width, height }: Surface, captions: readonly Caption[]): number {
  if (height >= PANELS.framed) return REMARK_ROWS + 2;
  const isShort = wrap(remarksText(captions), width - 2).length < REMARK_ROWS;
  return height === PANELS.brief && isShort ? REMARK_ROWS - 1 : REMARK_ROWS;
}

function gradeStyleOf({ grade }: ReviewedShot, theme: Theme): Style {
  return gradeStyle(grade, theme);
}

function remarksOn(
  shot: ReviewedShot,
  view: TargetView,
  advice: Advice,
  coach: Coach,
): readonly Remark[] {
  if (isMistake(shot)) return coach.lessonOf(shot).remarks;
  if (shot.grade === 'forced') return [];
  if (shot.grade === 'best') return [praiseOfBest(view, advice, shot.shot.square)];
  return [praiseOf(view, { ...shot, square: shot.shot.square })];
}

function outcomeOf({ shot, chance, grade }: ReviewedShot): string {
  const [square, result] = [squareName(shot.square), shot.hit ? 'hit' : 'missed'];
  if (grade === 'forced') return `${square} was forced: the salvo had nothing left to find.`;
  if (grade === 'best') return `${square} was well chosen, and ${result}.`;
  return `${square} had a chance of ${chanceText(chance)}, and ${result}.`;
}

import { Advice, REVIEW_WORK } from '../../analysis/advice';
import { choiceOf, Coach } from '../../analysis/coach';
import { faultText } from '../../analysis/coach-text';
import { isMistake, type Review, type ReviewedShot } from '../../analysis/review';
import { REVIEW_HEADINGS, reviewRow, widestRow } from '../../analysis/review-text';
import type { Work } from '../../analysis/work';
import type { Side } from '../../domain/shot';
import { factsOf, type FinishedRecord, type FleetHeader } from '../../formats/record/game-record';
import type { GameFacts } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { chanceText } from '../../formats/words';
import { type Actions, arrows, type Binding, key, Keymap, PAGING } from '../keymap';
import type { Style } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { Screen, type ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import { drawOddsLegend } from '../widgets/board/legends';
import { type Looks, provenLooks, withOdds } from '../widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import { pairLayout, withoutLastRow } from '../widgets/layouts';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { drawLessons, drawVerdict, gradeStyle, verdictHeight } from '../widgets/verdict-panel';

export const REVIEW_KEYS = new Keymap('review', {
  ...arrows('choose a shot', 'choose a shot'),
  ...PAGING,
  mistake: key('n', 'go to the next poor or wasted shot', 'next mistake'),
  swap: key('tab', "of two at one keyboard, review the other's shots"),
});

export class ReviewScreen extends Screen {
  readonly keymap = REVIEW_KEYS;
  readonly standing = 'side';
  private readonly facts: GameFacts;
  private readonly review: Review;
  private readonly coach: Coach;
  /** It goes on from where it was when the screen was covered. */
  private readonly work: Work<void>;
  private readonly table: TableWidget<ReviewedShot>;
  private readonly grid: GridWidget;
  /** Takes the place of the remark on the shot until the next key. */
  private answer: Message | undefined;
  private map:
    { readonly shot: ReviewedShot; readonly looks: Looks; readonly best: number } | undefined;

  protected readonly actions: Actions<typeof REVIEW_KEYS> = {
    ...listActions(() => this.table.selection),
    left: () => this.table.selection.step(-1),
    right: () => this.table.selection.step(1),
    mistake: () => {
      const { selection } = this.table;
      const mistakes = this.review.shots.flatMap((shot, at) => (isMistake(shot) ? at : []));
      if (mistakes.length === 0) {
        const text = this.review.isComplete
          ? 'No poor or wasted shot in this game.'
          : 'No poor or wasted shot so far.';
        this.answer = { text, tone: 'good' };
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
    this.review = app.services.reviews.of(record, side ?? this.facts.cast.home);
    this.coach = new Coach(this.review, (fleet) => app.services.reviews.rate(fleet));
    this.work = this.coach.steps();
    this.table = new TableWidget(REVIEW_HEADINGS, this.review.shots, reviewRow, {
      widest: widestRow(this.review, record.rules.size),
      // The remark under the table tells both.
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
    const swap = { ...REVIEW_KEYS.keys.swap, hint: other && this.facts.cast.name(other) };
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
      ['REVIEW', surface.theme.selected],
    );
    const shot = this.table.chosen;
    const whose = this.facts.cast.whose(review.side);
    if (!shot) return body.centred(body.height >> 1, [`${whose} shots: none.`, surface.theme.text]);
    const room = drawMessage(body, this.answer ?? remarkOn(shot, this.coach));
    const height = verdictHeight(body);
    const { left, right, below } = pairLayout(withoutLastRow(room), grid.size, height);
    const list = drawLessons(right, height, this.coach, this.progress);
    this.table.draw(list.framed(`${whose} shots`, true), true);
    drawVerdict(below.part(0, 0, below.width, height), this.coach, this.progress);

    const { looks, best } = this.mapBefore(shot);
    grid.moveTo(shot.shot.square);
    grid.draw(left, {
      title: `Before shot ${shot.known + 1}`,
      looks,
      showsCursor: true,
      best: shot.grade === 'forced' ? undefined : shot.best,
    });
    drawOddsLegend(room.row(room.height - 1), left, grid.size, best);
  }

  private mapBefore(shot: ReviewedShot): { looks: Looks; best: number } {
    if (this.map?.shot !== shot) {
      const view = this.review.viewBefore(shot);
      const { chances, bestChance } = new Advice(view, REVIEW_WORK);
      const known = provenLooks(view);
      this.map = { shot, looks: withOdds(known, chances, bestChance), best: bestChance };
    }
    return this.map;
  }
}

function gradeStyleOf({ grade }: ReviewedShot, theme: Theme): Style {
  return gradeStyle(grade, theme);
}

function remarkOn(reviewed: ReviewedShot, coach: Coach): Message {
  if (isMistake(reviewed)) {
    return { text: faultText(choiceOf(reviewed), coach.faultIn(reviewed)), tone: 'bad' };
  }
  const { shot, chance, best, bestChance, grade } = reviewed;
  const square = squareName(shot.square);
  if (grade === 'forced') {
    return { text: `${square} was forced: the salvo had nothing left to find.`, tone: 'text' };
  }
  const better = `${squareName(best)} had ${chanceText(bestChance)}.`;
  const own = `${square} had a chance of ${chanceText(chance)}, and ${shot.hit ? 'hit' : 'missed'}.`;
  if (grade === 'best') return { text: `${own} Well chosen.`, tone: 'good' };
  return { text: `${own} ${better}`, tone: 'text' };
}

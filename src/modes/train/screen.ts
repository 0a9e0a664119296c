import { progressText, type Work } from '../../analysis/work';
import { countByLength } from '../../domain/ship';
import { rulesHeading, touchSummary } from '../../formats/rules-text';
import { type Actions, arrows, type Binding, key, Keymap, NAME_SQUARE } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { askForSquares } from '../../tui/screens/square-prompt';
import { SquareTyping } from '../../tui/square-typing';
import { arrowActions, GridWidget } from '../../tui/widgets/board/grid-widget';
import { drawOddsLegend } from '../../tui/widgets/board/legends';
import { provenLooks, withOdds } from '../../tui/widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/chrome';
import { soloLayout, withoutLastRow } from '../../tui/widgets/layouts';
import type { Marking } from './quiz';
import type { Exercise, Training } from './training';

export const TRAIN_KEYS = new Keymap('train', {
  ...arrows('choose a square', 'move'),
  fire: {
    ...key('enter', 'fire, and then go on to the next position (also Space)', 'fire'),
    keys: ['enter', ' '],
  },
  type: key(':', 'type a square to fire at'),
  ...NAME_SQUARE,
});

/** A position on the screen and, once the player has fired, how that was marked. */
interface Shown {
  readonly exercise: Exercise;
  readonly grid: GridWidget;
  marking?: Marking;
}

export class TrainScreen extends Screen {
  readonly keymap = TRAIN_KEYS;
  readonly standing = 'main';
  override readonly typing: SquareTyping = new SquareTyping(TRAIN_KEYS, () => this.open?.grid);
  /** There is none while the `search` for the next goes on. */
  private shown: Shown | undefined;
  private search: Work<Exercise>;
  private refusal: Message | undefined;

  protected readonly actions: Actions<typeof TRAIN_KEYS> = {
    ...arrowActions((direction) => this.open?.grid.move(direction)),
    fire: () => (this.shown?.marking ? this.goOn() : this.fire()),
    type: () => {
      const grid = this.open?.grid;
      if (grid) askForSquares(this.app, { grid, label: 'Fire at' }, () => this.fire());
    },
  };

  constructor(
    app: ScreenHost,
    private readonly training: Training,
  ) {
    super(app);
    this.search = training.next();
  }

  /** The position, while it waits for its answer. */
  private get open(): Shown | undefined {
    return this.shown?.marking ? undefined : this.shown;
  }

  override get keyLine(): readonly Binding[] {
    if (this.open) return super.keyLine;
    return this.shown ? [{ ...TRAIN_KEYS.keys.fire, hint: 'next position' }] : [];
  }

  override press(key: string): boolean {
    this.refusal = undefined;
    return super.press(key);
  }

  override show(): void {
    if (this.shown) return;
    this.workOn(this.search, (exercise) => {
      const grid = new GridWidget(exercise.quiz.view.size);
      this.shown = { exercise, grid };
    });
  }

  draw(surface: Surface): void {
    const { shown, progress } = this;
    const { theme } = surface;
    const rules = shown ? [rulesHeading(shown.exercise.quiz.drill.fleet.rules)] : [];
    const score = this.training.score.toUpperCase();
    const body = drawTitleBar(surface, ['train', ...rules], [score, theme.selected]);
    if (!shown) {
      if (progress) body.centred(body.height >> 1, [progressText(progress), theme.text]);
      return;
    }
    const { exercise, grid, marking } = shown;
    const { view, advice } = exercise.quiz;
    const room = drawMessage(body, this.refusal ?? this.typing.message ?? promptAfter(marking));
    const { board, side } = soloLayout(withoutLastRow(room), view.size);
    const known = provenLooks(view);
    grid.draw(board, {
      title: grid.titled(`Position ${exercise.number}`),
      looks: marking ? withOdds(known, advice.chances, advice.bestChance) : known,
      best: marking?.isRight ? undefined : marking?.best,
      isActive: !marking,
      showsCursor: true,
      onClick: marking ? undefined : (): void => this.fire(),
    });
    if (marking) {
      drawMarking(side, marking);
      drawOddsLegend(room.row(room.height - 1), board, view.size, advice.bestChance);
    } else drawBriefing(side, exercise);
  }

  private fire(): void {
    const { open } = this;
    if (!open) return;
    const marking = this.training.answer(open.exercise, open.grid.cursor);
    this.refusal = marking.ok ? undefined : { text: marking.problem, tone: 'bad' };
    if (marking.ok) open.marking = marking.value;
  }

  private goOn(): void {
    [this.shown, this.search] = [undefined, this.training.next()];
    this.show();
  }
}

function promptAfter(marking: Marking | undefined): Message {
  if (!marking) return { text: 'Which square is likeliest to hit?', tone: 'accent' };
  const again = marking.isRight ? '' : 'This one will come back. ';
  return { text: `${again}Enter sets the next position.`, tone: 'text' };
}

function drawBriefing(surface: Surface, { quiz: { view }, origin }: Exercise): void {
  const { theme } = surface;
  const panel = surface.framed('Afloat').padded();
  const ships = countByLength(view.afloat).map(({ length, count }) =>
    length > 9 ? `${length} squares ×${count}` : `${'●'.repeat(length)} ×${count}`,
  );
  const below = panel.paragraph(0, ships.join('\n'), theme.good) + 1;
  panel.paragraph(below, `${touchSummary(view.touching)}\nThis position is ${origin}.`, theme.dim);
}

function drawMarking(surface: Surface, { isRight, text }: Marking): void {
  const { theme } = surface;
  const panel = surface.framed('Verdict').padded();
  panel.write(0, 0, isRight ? 'Right.' : 'Not the best.', isRight ? theme.good : theme.bad);
  panel.paragraph(2, text);
}

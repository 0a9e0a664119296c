import type { Run } from '../../domain/campaign/run';
import type { Picture } from '../../tui/art/inks';
import { type Actions, key, Keymap, PAGING, vertical } from '../../tui/keymap';
import { type Fact, factsHeight, type Surface, wrapText } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { drawMessage, drawTitleBar } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { drawHullAndSystems, helpOn, refitAndHardshipNotes, systemNotes, titleOf } from './panels';
import { drawPortrait, PORTRAIT_SIZE, portraitScale } from './portraits';

export const CHOICE_KEYS = new Keymap('campaign choice', {
  ...vertical('choose a prize, a fleet or a tier, or read the logbook', 'choose'),
  ...PAGING,
  take: {
    ...key('enter', 'take what is chosen, as a second click does', 'go on'),
    keys: ['enter', ' '],
  },
});

/** One of the things to choose from. */
export interface Choice {
  readonly name: string;
  readonly text: string;
  /** Shown while this choice is highlighted. */
  readonly picture: Picture;
  /** A locked choice is listed, but cannot be taken. */
  readonly isLocked?: boolean;
}

export interface ChoiceScreenOptions {
  readonly choices: readonly Choice[];
  readonly request: string;
  /** The index of the choice that is highlighted when the screen opens. */
  readonly initialIndex?: number;
  readonly badge: string;
  /** The run in progress, if any. Its hull, systems and refits are shown with the choices. */
  readonly run?: Run;
}

const MOST_TEXT_WIDTH = 80;
/** The rows taken by a frame's top and bottom borders. */
const FRAME_ROWS = 2;

/** A list to choose from: prizes, a port's work, fleets, tiers, or the pages of the logbook. */
export class ChoiceScreen extends Screen {
  readonly keymap = CHOICE_KEYS;
  override readonly helpParagraphs: readonly string[];
  private readonly refitAndSystemNotes: readonly Fact[];
  private readonly selection: Selection = new Selection(() => this.choosing.choices.length);

  protected readonly actions: Actions<typeof CHOICE_KEYS> = {
    ...listActions(() => this.selection),
    take: () => {
      const { index } = this.selection;
      if (!this.choosing.choices[index].isLocked) this.answer(index);
    },
  };

  constructor(
    app: ScreenHost,
    private readonly choosing: ChoiceScreenOptions,
    private readonly answer: (index: number) => void,
  ) {
    super(app);
    this.refitAndSystemNotes = choosing.run
      ? [...refitAndHardshipNotes(choosing.run), ...systemNotes(choosing.run)]
      : [];
    this.helpParagraphs = helpOn(this.refitAndSystemNotes);
    this.selection.index = choosing.initialIndex ?? 0;
  }

  draw(surface: Surface): void {
    const { choices, request, badge, run } = this.choosing;
    const { refitAndSystemNotes } = this;
    const titled = drawTitleBar(surface, titleOf(run), badge);
    const room = run ? drawHullAndSystems(titled, run) : titled;
    const body = drawMessage(room, { text: request, tone: 'accent' });
    const scale = portraitScale(surface);
    const indent = surface.width < 80 ? 1 : PORTRAIT_SIZE.width * scale + 2;
    const width = Math.min(body.width, indent + MOST_TEXT_WIDTH + 2);
    const heights = choices.map(({ text }) => 1 + wrapText(text, width - indent - 6).length);
    const packed = heights.reduce((sum, rows) => sum + rows, FRAME_ROWS);
    const least = PORTRAIT_SIZE.height * scale + FRAME_ROWS;
    const panelOf = (notes: readonly Fact[]): number =>
      notes.length && factsHeight(notes, width - 4) + FRAME_ROWS;
    const names: Fact = ['', `${refitAndSystemNotes.map(([name]) => name).join(', ')}.`];
    const fits = Math.max(packed, least) + panelOf(refitAndSystemNotes) <= body.height;
    const notes = fits || refitAndSystemNotes.length === 0 ? refitAndSystemNotes : [names];
    const gap = Number(packed + choices.length - 1 + panelOf(notes) <= body.height);
    const wanted = Math.max(packed + gap * (choices.length - 1), least);
    const area = body.centre(width, wanted + panelOf(notes));
    const box = area.part(0, 0, width, wanted);
    const inside = box.framed('', true);
    const { picture } = choices[this.selection.index];
    if (indent > 1) drawPortrait(inside.part(0, 0, indent), picture, scale);
    const scrolls = packed > box.height;
    const shown = this.selection.scrollIntoView(
      scrolls ? Math.floor(inside.height / Math.max(...heights)) : choices.length,
    );
    shown.reduce((y, index) => {
      this.drawChoice(inside.part(indent, y, width, heights[index]), index);
      return y + heights[index] + gap;
    }, 0);
    if (scrolls) {
      const place = ` ${this.selection.index + 1} of ${choices.length} `;
      box.centred(box.height - 1, [place, surface.theme.accent]);
    }
    const below = area.part(0, wanted);
    if (refitAndSystemNotes.length > 0 && below.height >= panelOf(notes)) {
      below.drawPanel(fits ? 'This run' : 'This run (? explains each)').drawLabelledValues(notes);
    }
  }

  private drawChoice(area: Surface, index: number): void {
    const { name, text, isLocked } = this.choosing.choices[index];
    const { theme } = area;
    const isChosen = index === this.selection.index;
    const style = isLocked ? theme.dim : theme.good;
    area.write(0, 0, `${isChosen ? '►' : ' '} ${name} `, isChosen ? theme.selected : style);
    area.part(3, 1, area.width - 4).paragraph(0, text, isLocked ? theme.dim : theme.text);
    area.onClick(() => (isChosen ? this.actions.take() : (this.selection.index = index)));
  }
}

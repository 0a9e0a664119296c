import type { Run } from '../../domain/campaign/run';
import type { Picture } from '../../tui/art/endings';
import { type Actions, arrows, key, Keymap, PAGING } from '../../tui/keymap';
import { type Surface, wrap } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { arrowActions } from '../../tui/widgets/board/grid-widget';
import { drawMessage, type Message } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { drawChart, drawHeading } from './chart';
import { drawPortrait, PORTRAIT, scaleOf } from './portraits';

export const CHOICE_KEYS = new Keymap('campaign choice', {
  ...arrows('choose a route, a tool or a tier', 'choose'),
  ...PAGING,
  one: { keys: ['1'], shown: '1 to 3', help: 'choose that one' },
  two: { keys: ['2'] },
  three: { keys: ['3'] },
  take: {
    ...key('enter', 'take what is chosen, as a second click does', 'take it'),
    keys: ['enter', ' '],
  },
});

/** One of the things to choose from. */
export interface Card {
  readonly title: string;
  /** Side by side, as far as there is room. */
  readonly pictures: readonly Picture[];
  readonly facts: readonly Message[];
  /** On the card where there is room, and otherwise under the cards while it is chosen. */
  readonly story: string;
  /** Under the cards while it is chosen. */
  readonly note?: string;
}

export interface Choosing {
  readonly cards: readonly Card[];
  /** What is asked, in a line of 58 columns. */
  readonly request: string;
  /** Which card is chosen at first. */
  readonly first?: number;
  /** The run that the chart shows, and the route that is marked on it, with that card chosen. */
  chart(chosen: number): readonly [Run, number?];
}

const CHART = { least: 3, most: 22 };
const MOST_CARD_WIDTH = 52;
const MOST_CUT = 2;

/** A row of cards under the chart: routes, tools or tiers. */
export class ChoiceScreen extends Screen {
  readonly keymap = CHOICE_KEYS;
  private readonly selection: Selection = new Selection(() => this.choosing.cards.length);

  protected readonly actions: Actions<typeof CHOICE_KEYS> = {
    ...listActions(() => this.selection),
    ...arrowActions(({ rows, columns }) => this.selection.step(rows + columns)),
    one: () => (this.selection.index = 0),
    two: () => (this.selection.index = 1),
    three: () => (this.selection.index = 2),
    take: () => this.answer(this.selection.index),
  };

  constructor(
    app: ScreenHost,
    private readonly choosing: Choosing,
    private readonly answer: (index: number) => void,
  ) {
    super(app);
    this.selection.index = choosing.first ?? 0;
  }

  draw(surface: Surface): void {
    const { cards, request } = this.choosing;
    const { index } = this.selection;
    const [run, route] = this.choosing.chart(index);
    const body = drawMessage(drawHeading(surface, run), { text: request, tone: 'accent' });
    const scale = scaleOf(surface);
    const width = Math.min(Math.floor(body.width / cards.length), MOST_CARD_WIDTH);
    // Every card is measured, so that nothing moves as the choice does.
    const rowsOf = (texts: (card: Card) => string[], columns: number): number =>
      Math.max(
        ...cards.map(
          (card) =>
            texts(card)
              .filter(Boolean)
              .flatMap((text) => wrap(text, columns)).length,
        ),
      );
    const layouts = [true, false].map((hasStory) => {
      const lines = (card: Card): Message[] => [
        ...card.facts,
        ...(hasStory ? [{ text: card.story, tone: 'text' } as const] : []),
      ];
      const notes = ({ story, note = '' }: Card): string[] => (hasStory ? [note] : [story]);
      const height =
        2 +
        PORTRAIT.height * scale +
        rowsOf((card) => lines(card).map(({ text }) => text), width - 3);
      return { lines, notes, height, spare: body.height - height - rowsOf(notes, body.width - 2) };
    });
    const { lines, notes, ...whole } = layouts[layouts[0].spare >= CHART.least ? 0 : 1];
    // In the smallest window the portraits lose their shoulders before the chart goes.
    const cut = Math.min(MOST_CUT, Math.max(0, CHART.least - whole.spare));
    const [height, spare] = [whole.height - cut, whole.spare + cut];
    const chartHeight = Math.max(0, Math.min(spare, CHART.most));
    if (chartHeight >= CHART.least) drawChart(body.part(0, 0, body.width, chartHeight), run, route);
    const top = Math.max(0, (spare + chartHeight) >> 1);
    const row = body.part((body.width - width * cards.length) >> 1, top);
    cards.forEach((card, at) =>
      this.drawCard(row.part(at * width, 0, width, height), at, lines(card), scale, cut),
    );
    body.padded().paragraph(top + height, notes(cards[index]).join(' '));
  }

  private drawCard(
    area: Surface,
    at: number,
    lines: readonly Message[],
    scale: number,
    cut: number,
  ): void {
    const { title, pictures } = this.choosing.cards[at];
    const { theme } = area;
    const isChosen = at === this.selection.index;
    const inside = area.framed(isChosen ? '' : `${at + 1} ${title}`, isChosen);
    if (isChosen) area.write(2, 0, ` ► ${title} `, theme.selected);
    area.onClick(() => (isChosen ? this.answer(at) : (this.selection.index = at)));
    const width = PORTRAIT.width * scale;
    const shown = pictures.slice(0, Math.floor(inside.width / width));
    const gallery = inside.part(0, 0, inside.width, PORTRAIT.height * scale - cut);
    const left = (gallery.width - width * shown.length) >> 1;
    shown.forEach((picture, place) =>
      drawPortrait(gallery.part(left + place * width, 0, width), picture, scale),
    );
    const text = inside.part(1, gallery.height);
    lines.reduce((y, line) => text.paragraph(y, line.text, theme[line.tone]), 0);
  }
}

import type { Run, MapStop, StopKind } from '../../domain/campaign/run';
import { sizeText } from '../../formats/rules-text';
import { capitalised, joinWithAnd } from '../../formats/words';
import { type Actions, arrows, key, Keymap } from '../../tui/keymap';
import { type Fact, factsHeight, type Surface } from '../../tui/paint/surface';
import type { Style } from '../../tui/paint/theme';
import { Screen, type ScreenHost } from '../../tui/screen';
import { arrowActions } from '../../tui/widgets/board/grid-widget';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { opponentName, opponentAt } from './opponents';
import {
  drawHullAndSystems,
  explained,
  flagshipWarning,
  helpOn,
  hitCostAt,
  refitAndHardshipNotes,
  stopNotes,
  titleOf,
} from './panels';
import { drawPortrait, PORTRAIT_SIZE, portraitOf, portraitScale, seaPicture } from './portraits';
import { PRIZE_TEXT } from './wording';

export const MAP_KEYS = new Keymap('campaign map', {
  ...arrows('look at any stop on the map', 'look'),
  take: {
    ...key('enter', 'sail to the stop, as a second click does', 'sail'),
    keys: ['enter', ' '],
  },
});

/** A stop's place on the map. */
interface MapPosition {
  readonly column: number;
  readonly lane: number;
}

const LANES = 3;
/** Each lane needs a row for names, a row for its line, and a blank row before the next lane. */
export const MAP_HEIGHT = { least: 3 * LANES - 1, most: 6 * LANES };
const LONGEST_NAME = 9;
const MOST_STOP_PANEL_WIDTH = 140;
const STOP_KIND_LABELS: Readonly<Record<StopKind, string>> = {
  battle: 'prize',
  hard: 'HARD',
  port: 'port',
  flagship: 'final',
};

/** Shows the whole map, with the details of the highlighted stop below. */
export class MapScreen extends Screen {
  readonly keymap = MAP_KEYS;
  override readonly helpParagraphs: readonly string[];
  private chosen: MapPosition;

  protected readonly actions: Actions<typeof MAP_KEYS> = {
    ...arrowActions(({ rows, columns }) => {
      const { map, stage, lanes } = this.run;
      const column = Math.min(map.length - 1, Math.max(stage - 1, this.chosen.column + columns));
      const choices = column === stage - 1 ? lanes : [...map[column].keys()];
      const at = Math.max(0, choices.indexOf(this.chosen.lane));
      this.chosen = { column, lane: choices[(at + rows + choices.length) % choices.length] };
    }),
    take: () => {
      if (this.isOpen) this.answer(this.run.lanes.indexOf(this.chosen.lane));
    },
  };

  /** `answer` is called with the index of the chosen lane in the run's `lanes`. */
  constructor(
    app: ScreenHost,
    private readonly run: Run,
    private readonly answer: (index: number) => void,
  ) {
    super(app);
    this.helpParagraphs = helpOn(refitAndHardshipNotes(run));
    this.chosen = { column: run.stage - 1, lane: run.lanes[0] };
  }

  private get isOpen(): boolean {
    return this.chosen.column === this.run.stage - 1 && this.run.lanes.includes(this.chosen.lane);
  }

  private promptForWidth(width: number): Message {
    const { stage, battles } = this.run;
    if (!this.isOpen) return { text: 'You cannot sail there now. Left goes back.', tone: 'text' };
    const first = `Each stop is a battle, and your hull must last all ${battles}. Choose your first.`;
    // In a narrow window, the warning would push the stop's facts out of sight.
    const ahead = stage > 1 && width >= 80 ? flagshipWarning(this.run) : 'Right looks ahead.';
    return { text: `${stage === 1 ? first : 'Choose your next stop.'} ${ahead}`, tone: 'accent' };
  }

  draw(surface: Surface): void {
    const { run, chosen } = this;
    const titled = drawTitleBar(surface, titleOf(run), `BATTLE ${run.stage} OF ${run.battles}`);
    const body = drawMessage(drawHullAndSystems(titled, run), this.promptForWidth(surface.width));
    const scale = portraitScale(surface);
    const width = Math.min(body.width, MOST_STOP_PANEL_WIDTH);
    const pictures = Number(width >= 80) + Number(width >= 110);
    const indent = pictures * (PORTRAIT_SIZE.width * scale + 1) + 1;
    // The panel is sized for the tallest stop, so that the map stays still as the choice moves.
    const rows = run.map.flat().map((stop) => factsHeight(notesOn(stop), width - indent - 2));
    const wanted = Math.max(PORTRAIT_SIZE.height * scale, ...rows) + 2;
    const height = Math.min(wanted, body.height - MAP_HEIGHT.least);
    drawMap(body.withoutBottomRows(height), run, chosen, (place) => {
      if (place.column === chosen.column && place.lane === chosen.lane) this.actions.take();
      else this.chosen = place;
    });
    const stop = run.map[chosen.column][chosen.lane];
    const ships = joinWithAnd(stop.rules.lengths.map(String));
    const title = `${capitalised(opponentAt(stop).title)}: ${stop.sea} ${sizeText(stop.rules.size)}, ships of ${ships}`;
    const card = body
      .part((body.width - width) >> 1, body.height - height, width)
      .framed(title, this.isOpen);
    [portraitOf(stop.opponent), seaPicture(stop.rules)]
      .slice(0, pictures)
      .forEach((picture, at) => {
        const side = PORTRAIT_SIZE.width * scale;
        drawPortrait(card.part(at * (side + 1), 0, side), picture, scale);
      });
    const notes = notesOn(stop);
    const text = card.part(indent, 0);
    text.centre(text.width, factsHeight(notes, text.width)).drawLabelledValues(notes);
  }
}

function notesOn(stop: MapStop): Fact[] {
  const [rule, [, rumour], habit] = stopNotes(stop);
  return [
    ['Stakes', `${capitalised(PRIZE_TEXT[stop.kind])}. Hits cost ${hitCostAt(stop)} hull.`],
    ['Rule', explained(rule.join(': '))],
    ['Rumour', `${rumour} This is always true.`],
    habit,
  ];
}

/** Draws the stops left to right, highlighting the route so far and all routes from `chosen`. */
export function drawMap(
  surface: Surface,
  run: Run,
  chosen?: MapPosition,
  onClick?: (place: MapPosition) => void,
): void {
  const { theme, width, height } = surface;
  const { map } = run;
  const across = Math.floor(width / map.length);
  // The rows between lanes are limited, since a diagonal line must fit between two names.
  const down = Math.max(3, Math.min(across - LONGEST_NAME + 1, Math.floor((height + 1) / LANES)));
  const area = surface.centre(across * map.length, (LANES - 1) * down + 2);
  const rowOf = (column: number, lane: number): number =>
    1 + down * (map[column].length === 1 ? 1 : lane);
  const faint = theme.style('calmMark', 'calm');
  const sailed = theme.bold('flame', 'calm');
  const ahead = theme.bold('splash', 'calm');
  surface.fill(faint);
  let reached: readonly number[] = [];
  map.forEach((stops, column) => {
    if (column === chosen?.column) reached = [chosen.lane];
    const styleOf = (lane: number): Style => {
      if (run.legAt(column)?.lane === lane) return sailed;
      const isOpen = chosen && column === run.stage - 1 && run.lanes.includes(lane);
      return reached.includes(lane) || isOpen ? ahead : faint;
    };
    const taken = run.legAt(column + 1)?.lane;
    const between = area.part(column * across + (across >> 1), 0, across);
    const ways = stops.flatMap((stop, lane) =>
      stop.next.map((next) => {
        const isLit = styleOf(lane) === sailed ? (taken ?? next) === next : reached.includes(lane);
        return { lane, next, isLit };
      }),
    );
    // Route lines overlap where they meet, so the highlighted lines are drawn last.
    for (const { lane, next, isLit } of ways.toSorted((a, b) => +a.isLit - +b.isLit)) {
      drawWay(between, rowOf(column, lane), rowOf(column + 1, next), isLit ? styleOf(lane) : faint);
    }
    stops.forEach((stop, lane) => {
      const isChosen = column === chosen?.column && lane === chosen.lane;
      const style = isChosen ? theme.selected : styleOf(lane);
      const box = area.part(column * across, rowOf(column, lane) - 1, across, 2);
      const tag =
        run.legAt(column)?.lane === lane && run.legAt(column)?.won
          ? 'won'
          : STOP_KIND_LABELS[stop.kind];
      box.padded().centred(0, [opponentName(stop.opponent), style]);
      box.centred(1, [isChosen ? `[${tag}]` : `(${tag})`, style]);
      if (onClick) box.onClick(() => onClick({ column, lane }));
    });
    reached = reached.flatMap((lane) => stops[lane].next);
  });
}

/** Draws a line from row `from` at the left to row `to` at the right, with a diagonal between. */
function drawWay(surface: Surface, from: number, to: number, style: Style): void {
  const rows = Math.abs(to - from);
  if (rows === 0) return surface.row(from).fill(style, '─');
  const left = (surface.width - rows + 1) >> 1;
  for (let step = 1; step < rows; step++) {
    surface.put(left + step, from + step * Math.sign(to - from), to > from ? '\\' : '/', style);
  }
  surface.part(0, from, left + 1, 1).fill(style, '─');
  surface.part(left + rows, to, surface.width, 1).fill(style, '─');
}

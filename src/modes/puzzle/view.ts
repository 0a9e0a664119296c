import type { Square } from '../../domain/square';
import { type Span, type Surface, wrapText } from '../../tui/paint/surface';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import type { PuzzleCount, GridDrawOptions } from '../../tui/widgets/board/grid-widget';
import type { LegendLine } from '../../tui/widgets/board/legends';
import type { ShipPart, SquareLook } from '../../tui/widgets/board/square-look';
import type { Message } from '../../tui/widgets/screen-bars';
import type { Decisions, GivenMark } from './logic/puzzle';
import type { MarkedLine, MarkedShipRun, MarkedBoard } from './marked-board';

/** The width of the column beside the board. */
const SIDE_WIDTH = { least: 19, most: 44 };
/** A small board still gets this many rows, so that the fleet and the keys fit beside it. */
const LEAST_SIDE_PANEL_ROWS = 14;
/** Rows reserved under the board, so that the board stays still when a message appears. */
const MESSAGE_ROWS = { narrow: 3, wide: 2, most: 7 };
const WIDE_SCREEN_COLUMNS = 140;

const SHIP_PART_GLYPHS: Readonly<Record<Exclude<GivenMark, 'water' | 'ship'>, string>> = {
  single: '●',
  middle: '+',
  top: '▲',
  bottom: '▼',
  left: '◄',
  right: '►',
};

export const PUZZLE_LEGEND: LegendLine[] = [
  [
    ['unknown', 'unknown'],
    ['ship', 'ship'],
    ['clear', 'water'],
    ['givenShip', 'given ship'],
    ['miss', 'given water'],
  ],
  [
    ['trialShip', 'trial ship'],
    ['trialWater', 'trial water'],
  ],
];

export function textFitsIn(surface: Surface, text: string): boolean {
  return wrapText(text, surface.width).length <= surface.height;
}

/** Lays out one drawing of a puzzle: the board, a panel beside it, and room for text below. */
export class PuzzleView {
  readonly boardArea: Surface;
  readonly side: Surface;
  readonly below: Surface;

  constructor(
    body: Surface,
    private readonly marked: MarkedBoard,
  ) {
    const messageRows = body.width < WIDE_SCREEN_COLUMNS ? MESSAGE_ROWS.narrow : MESSAGE_ROWS.wide;
    const room = { width: body.width - SIDE_WIDTH.least - 1, height: body.height - messageRows };
    const metrics = GridMetrics.within(marked.puzzle.size, room.width, room.height, true);
    const width = Math.min(room.width, metrics.width);
    const height = Math.min(room.height, Math.max(metrics.height, LEAST_SIDE_PANEL_ROWS));
    const fullWidth = Math.min(body.width, width + 1 + SIDE_WIDTH.most);
    const area = body.centre(fullWidth, height + MESSAGE_ROWS.most);
    this.boardArea = area.part(0, 0, width, height);
    this.side = area.part(width + 1, 0, area.width, height);
    this.below = area.part(0, height).padded();
  }

  /** How to draw the squares and counts. Clicking a count calls `fill` with its line's squares. */
  gridScene(
    fill?: (squares: readonly Square[]) => void,
    beforeTrial: Decisions = this.marked.decisions,
  ): Omit<GridDrawOptions, 'title'> {
    const { puzzle, decisions, rows, columns, runs } = this.marked;
    const { size, givens } = puzzle;
    const { theme } = this.boardArea;
    const parts = new Map(
      runs.flatMap((run) => run.squares.map((at, index) => [size.indexOf(at), partOf(run, index)])),
    );
    const looks = (square: Square): SquareLook => {
      const given = givens.at(square);
      const decision = decisions.at(square);
      // Given water is drawn as a miss, and marked water as a square that is known to be empty.
      if (given === 'water') return { kind: 'miss' };
      if (decision !== 'open' && decision !== beforeTrial.at(square)) {
        return { kind: decision === 'ship' ? 'trialShip' : 'trialWater' };
      }
      if (decision !== 'ship') return { kind: decision === 'open' ? 'unknown' : 'clear' };
      const { hull, shape } = parts.get(size.indexOf(square)) ?? {};
      const shown = given && given !== 'ship' ? given : shape;
      return { kind: given ? 'givenShip' : 'ship', hull, glyph: shown && SHIP_PART_GLYPHS[shown] };
    };
    const countOf = ({ count, state, squares }: MarkedLine): PuzzleCount => ({
      text: String(count ?? '?'),
      sign: { open: ' ', met: '✓', broken: '!' }[state],
      style: { open: theme.strong, met: theme.dim, broken: theme.alarm }[state],
      onClick: fill && ((): void => fill(squares)),
    });
    return {
      looks,
      counts: { rows: rows.map(countOf), columns: columns.map(countOf) },
      // Without colour, brackets distinguish a given ship square from a marked ship square.
      latest: theme.hasColour ? [] : givens.where((given) => Boolean(given) && given !== 'water'),
    };
  }

  /** Returns a text's first page and the rest. If text remains, the page ends with `more`. */
  splitFirstPage(text: string, more: string): [string, string] {
    const fits = (page: string): boolean =>
      textFitsIn(this.below, wrapText(page, this.side.width).slice(this.side.height).join(' '));
    if (fits(text)) return [text, ''];
    const words = text.split(' ');
    const page = (count: number): string => [...words.slice(0, count), more].join(' ');
    let count = 1;
    while (fits(page(count + 1))) count++;
    return [page(count), words.slice(count).join(' ')];
  }

  /**
   * Draws a message under the board and the fleet beside it, and returns the room under the fleet.
   * A long message starts in the fleet's place.
   */
  drawMessageAndFleet({ text, tone }: Message): Surface | undefined {
    const { side, below } = this;
    const style = side.theme[tone];
    if (textFitsIn(below, text)) {
      below.paragraph(0, text, style);
      return drawFleetChecklist(side, this.marked);
    }
    const lines = wrapText(text, side.width);
    side.paragraph(0, lines.slice(0, side.height).join('\n'), style);
    below.paragraph(0, lines.slice(side.height).join(' '), style);
    return undefined;
  }
}

/** How one ship square is drawn. An unfinished ship is drawn as part of a longer ship. */
function partOf(
  { squares, orientation, ends }: MarkedShipRun,
  index: number,
): { hull?: ShipPart; shape?: keyof typeof SHIP_PART_GLYPHS } {
  if (!orientation) return {};
  const [before, after] = ends.map((isEnd) => Number(!isEnd));
  const hull = { length: before + squares.length + after, orientation, index: before + index };
  const isAcross = orientation === 'across';
  if (hull.length === 1) return { hull, shape: 'single' };
  if (hull.index === 0) return { hull, shape: isAcross ? 'left' : 'top' };
  if (hull.index === hull.length - 1) return { hull, shape: isAcross ? 'right' : 'bottom' };
  return { hull };
}

/** Draws the fleet, with the found ships ticked off. Returns the rest of the column. */
function drawFleetChecklist(column: Surface, { puzzle: { lengths }, found }: MarkedBoard): Surface {
  const { theme } = column;
  const kinds = [...new Set(lengths)].map((length) => ({
    length,
    count: lengths.filter((one) => one === length).length,
    have: found.filter((ship) => ship.length === length).length,
  }));
  const total = kinds.reduce((sum, { count, have }) => sum + Math.min(count, have), 0);
  const panel = column.topRows(kinds.length + 2);
  const inside = panel.drawPanel(`Found ${total} of ${lengths.length}`);
  const isRoomy = kinds.every(({ length, count }) => (length + 2) * count + 2 <= inside.width);
  kinds.forEach(({ length, count, have }, y) => {
    const ship = (isFound: boolean, rest: string): Span => {
      const hull = length === 1 ? '●' : `◄${'■'.repeat(length - 2)}►`;
      const style = isFound ? theme.dim : theme.good;
      return [`${hull}${isFound ? '✓' : ' '}${rest}`, have > count ? theme.bad : style];
    };
    const each = Array.from({ length: count }, (_, at) => ship(at < have, ' '));
    inside.write(0, y, String(length), theme.dim);
    inside.writeStyled(3, y, isRoomy ? each : [ship(have === count, ` ${have}/${count}`)]);
  });
  return column.part(0, panel.height);
}

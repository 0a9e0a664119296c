import { countByLength } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { type Span, type Surface, wrap } from '../../tui/paint/surface';
import type { Style, Theme } from '../../tui/paint/theme';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import type { Count, GridScene } from '../../tui/widgets/board/grid-widget';
import type { LegendLine } from '../../tui/widgets/board/legends';
import type { Hull, SquareLook } from '../../tui/widgets/board/square-look';
import { type BoardLayout, layoutOf } from '../../tui/widgets/layouts';
import { drawKey } from '../../tui/widgets/screen-bars';
import { MORE_KEYS } from './keys';
import type { Decisions, Given, Puzzle } from './logic/puzzle';
import type { MarkedLine, MarkedRun, Survey } from './survey';

const SIDE = { least: 19, most: 44 };
/** Rows kept under the board, so that it does not move when a message comes. */
const MESSAGE_ROWS = { narrow: 3, wide: 2 };
const WIDE = 140;
const KEY_WIDTH = 22;

const SHAPES: Readonly<Record<Exclude<Given, 'water' | 'ship'>, string>> = {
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

export function puzzleLayout(body: Surface, { size }: Puzzle): BoardLayout {
  const kept = body.width < WIDE ? MESSAGE_ROWS.narrow : MESSAGE_ROWS.wide;
  const [across, down] = [body.width - SIDE.least - 1, body.height - kept];
  const metrics = GridMetrics.within(size, across, down, true);
  const [width, height] = [Math.min(across, metrics.width), Math.min(down, metrics.height)];
  const tall = Math.max(height, Math.min(down, 14));
  const area = body.centre(Math.min(body.width, width + 1 + SIDE.most), tall + 7);
  const layout = layoutOf(area, width, tall);
  return { ...layout, below: layout.below.padded() };
}

export function fitsIn(surface: Surface, text: string): boolean {
  return wrap(text, surface.width).length <= surface.height;
}

/**
 * Splits a text into the page that `drawText` has room for and the rest. If there is a rest, the
 * page ends with `more`.
 */
export function pageOf({ side, below }: BoardLayout, text: string, more: string): [string, string] {
  const fits = (page: string): boolean =>
    fitsIn(below, wrap(page, side.width).slice(side.height).join(' '));
  if (fits(text)) return [text, ''];
  const words = text.split(' ');
  const page = (count: number): string => [...words.slice(0, count), more].join(' ');
  let count = 1;
  while (fits(page(count + 1))) count++;
  return [page(count), words.slice(count).join(' ')];
}

/**
 * Draws a text under the board or, if it is too long, starting beside the board. Returns true if it
 * started beside the board.
 */
export function drawText({ side, below }: BoardLayout, text: string, style: Style): boolean {
  const beside = fitsIn(below, text) ? [] : wrap(text, side.width);
  const rest = beside.length > 0 ? beside.splice(side.height).join(' ') : text;
  side.paragraph(0, beside.join('\n'), style);
  below.paragraph(0, rest, style);
  return beside.length > 0;
}

/** Lists the keys that are not on the key line, in as many columns as they need and have room for. */
export function drawMoreKeys(area: Surface, press: (key: string) => void): void {
  MORE_KEYS.forEach((binding, at) => {
    const x = KEY_WIDTH * Math.floor(at / area.height);
    const end = x + `${binding.shown} ${binding.hint}`.length;
    if (end <= area.width) drawKey(area, x, at % area.height, binding, press);
  });
}

/** The squares and counts of a marked puzzle. `fill` answers a click on a count. */
export function puzzleScene(
  theme: Theme,
  puzzle: Puzzle,
  decisions: Decisions,
  { rows, columns, runs }: Survey,
  fill?: (squares: readonly Square[]) => void,
  beforeTrial: Decisions = decisions,
): Pick<GridScene, 'looks' | 'counts' | 'latest'> {
  const { size, givens } = puzzle;
  const parts = new Map(
    runs.flatMap((run) => run.squares.map((at, index) => [size.indexOf(at), partOf(run, index)])),
  );
  const looks = (square: Square): SquareLook => {
    const [given, decision] = [givens.at(square), decisions.at(square)];
    // Water that is given looks like a miss, and water that is worked out like a proven square.
    if (given === 'water') return { kind: 'miss' };
    if (decision !== 'open' && decision !== beforeTrial.at(square)) {
      return { kind: decision === 'ship' ? 'trialShip' : 'trialWater' };
    }
    if (decision !== 'ship') return { kind: decision === 'open' ? 'unknown' : 'clear' };
    const { hull, shape } = parts.get(size.indexOf(square)) ?? {};
    const shown = given && given !== 'ship' ? given : shape;
    return { kind: given ? 'givenShip' : 'ship', hull, glyph: shown && SHAPES[shown] };
  };
  const countOf = ({ count, state, squares }: MarkedLine): Count => ({
    text: String(count ?? '?'),
    sign: { open: ' ', met: '✓', broken: '!' }[state],
    style: { open: theme.strong, met: theme.dim, broken: theme.alarm }[state],
    onClick: fill && ((): void => fill(squares)),
  });
  return {
    looks,
    counts: { rows: rows.map(countOf), columns: columns.map(countOf) },
    // Without colour, brackets tell a given part from a marked one.
    latest: theme.hasColour ? [] : givens.where((given) => Boolean(given) && given !== 'water'),
  };
}

/**
 * How one square of a marked ship is drawn. A ship with an open end is drawn as part of a longer
 * one.
 */
function partOf(
  { squares, orientation, ends }: MarkedRun,
  index: number,
): { hull?: Hull; shape?: keyof typeof SHAPES } {
  if (!orientation) return {};
  const [before, after] = ends.map((isEnd) => Number(!isEnd));
  const hull = { length: before + squares.length + after, orientation, index: before + index };
  const [first, last] =
    orientation === 'across' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  if (hull.length === 1) return { hull, shape: 'single' };
  if (hull.index === 0) return { hull, shape: first };
  return { hull, shape: hull.index === hull.length - 1 ? last : undefined };
}

/**
 * Draws the fleet at the top of a column, with the found ships ticked off. Returns the rest of the
 * column.
 */
export function drawFleet(column: Surface, { lengths }: Puzzle, { found }: Survey): Surface {
  const { theme } = column;
  const kinds = countByLength(lengths.map((length) => ({ length }))).map(({ length, count }) => ({
    length,
    count,
    have: found.filter((ship) => ship.length === length).length,
  }));
  const total = kinds.reduce((sum, { count, have }) => sum + Math.min(count, have), 0);
  const panel = column.top(kinds.length + 2);
  const inside = panel.panel(`Found ${total} of ${lengths.length}`);
  const isRoomy = kinds.every(({ length, count }) => (length + 2) * count + 2 <= inside.width);
  kinds.forEach(({ length, count, have }, y) => {
    const ship = (isFound: boolean, rest: string): Span => {
      const hull = length === 1 ? '●' : `◄${'■'.repeat(length - 2)}►`;
      const style = isFound ? theme.dim : theme.good;
      return [`${hull}${isFound ? '✓' : ' '}${rest}`, have > count ? theme.bad : style];
    };
    const each = Array.from({ length: count }, (_, at) => ship(at < have, ' '));
    inside.write(0, y, String(length), theme.dim);
    inside.spans(3, y, isRoomy ? each : [ship(have === count, ` ${have}/${count}`)]);
  });
  return column.part(0, panel.height);
}

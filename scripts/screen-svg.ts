// Draws the screens of a terminal emulator as SVG: one as a picture, or several as an animation.
import type { Terminal } from '@xterm/headless';
import { isDeepStrictEqual } from 'node:util';

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 10];
const FONT =
  'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle"';

/** A little taller than a cell, so that no gap shows between rows when the picture is scaled. */
const BACKGROUND = [0, 0, WIDTH, HEIGHT + 0.1];

/** Fonts leave gaps round these glyphs, so they are drawn as rectangles: x, y, width, height. */
const BLOCKS: Record<string, number[]> = {
  '█': [0, 0, WIDTH, HEIGHT],
  '▀': [0, 0, WIDTH, HEIGHT / 2],
  '▄': [0, HEIGHT / 2, WIDTH, HEIGHT / 2],
  '─': [0, HEIGHT / 2 - 1, WIDTH, 2],
  '│': [WIDTH / 2 - 1, 0, 2, HEIGHT],
};

interface Cell {
  readonly glyph: string;
  readonly front: number;
  readonly back: number;
  readonly isBold: boolean;
}

/** A screen at one moment, row by row. */
export type Frame = readonly (readonly Cell[])[];

export function capture({ cols, rows, buffer }: Terminal): Frame {
  const cellAt = (x: number, y: number): Cell => {
    const cell = buffer.active.getLine(y)!.getCell(x)!;
    const glyph = cell.getChars().trim();
    return { glyph, front: cell.getFgColor(), back: cell.getBgColor(), isBold: !!cell.isBold() };
  };
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => cellAt(x, y)),
  );
}

/** Each frame is drawn over the one before. It holds only what changed, to keep the file small. */
export function toSvg(frames: readonly Frame[], secondsPerFrame: number): string {
  const [first] = frames;
  const width = first[0].length * WIDTH + 2 * MARGIN;
  const height = first.length * HEIGHT + 2 * MARGIN;
  const page = first[first.length - 1][0].back;
  const layers = frames.map((frame, at) => {
    const rows = frame.map((row, y) => {
      const isNeeded = (cell: Cell, x: number): boolean =>
        at === 0
          ? cell.glyph !== '' || cell.back !== page
          : !isDeepStrictEqual(cell, frames[at - 1][y][x]);
      const drawing = drawRow(row.map((cell, x) => (isNeeded(cell, x) ? cell : undefined)));
      return drawing && `<g transform="translate(0 ${y * HEIGHT})">${drawing}</g>`;
    });
    if (at === 0) return rows.join('');
    const start = ((100 * at) / frames.length).toFixed(1);
    const animation = `frame${at} ${frames.length * secondsPerFrame}s step-end infinite`;
    return (
      `<style>@keyframes frame${at}{${start}%,to{opacity:1}}</style>` +
      `<g opacity="0" style="animation:${animation}">${rows.join('')}</g>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="8" ${fill(page)}/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges" ${FONT}>`,
    ...layers,
    '</g></svg>\n',
  ].join('\n');
}

function drawRow(cells: readonly (Cell | undefined)[]): string {
  // Each of these holds one piece of drawing for each colour, or for each colour and weight.
  const backs: Record<string, string> = {};
  const blocks: Record<string, string> = {};
  const letters: Record<string, string> = {};
  const add = (layer: Record<string, string>, style: string, drawing: string): void => {
    layer[style] = (layer[style] ?? '') + drawing;
  };
  /** How many cells from `x` on are alike, or 0 if the run began before `x`. */
  const runAt = (x: number, isAlike: (other?: Cell) => boolean): number => {
    if (isAlike(cells[x - 1])) return 0;
    let length = 1;
    while (isAlike(cells[x + length])) length++;
    return length;
  };

  cells.forEach((cell, x) => {
    if (!cell) return;
    const { glyph, front, back, isBold } = cell;
    const backRun = runAt(x, (other) => other?.back === back);
    if (backRun > 0) add(backs, fill(back), outline(x, backRun, BACKGROUND));
    if (glyph in BLOCKS) {
      const isFullWidth = BLOCKS[glyph][2] === WIDTH;
      const run = runAt(x, (other) => isFullWidth && isDeepStrictEqual(other, cell));
      if (run > 0) add(blocks, fill(front), outline(x, run, BLOCKS[glyph]));
    } else if (glyph) {
      const style = fill(front) + (isBold ? ' font-weight="bold"' : '');
      const text = glyph.replace('&', '&amp;').replace('<', '&lt;');
      add(letters, style, `<tspan x="${(x + 0.5) * WIDTH}">${text}</tspan>`);
    }
  });
  const shapes = [...Object.entries(backs), ...Object.entries(blocks)];
  return [
    ...shapes.map(([style, path]) => `<path ${style} d="${path}"/>`),
    ...Object.entries(letters).map(([style, text]) => `<text y="15" ${style}>${text}</text>`),
  ].join('');
}

function outline(x: number, run: number, [left, top, width, height]: number[]): string {
  return `M${x * WIDTH + left} ${top}h${run * width}v${height}h${-run * width}z`;
}

function fill(index: number): string {
  return `fill="${colour(index)}"`;
}

/** For the xterm palette above its first 16 colours. */
function colour(index: number): string {
  const level = (step: number): number => (step ? 55 + 40 * step : 0);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  const levels: number[] = index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${Buffer.from(levels).toString('hex')}`;
}

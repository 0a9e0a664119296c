// Plays the real game in a terminal emulator, and draws its screen as docs/battle.svg.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBattle } from '../__tests__/support/emulated-game';
import { removeScratchFolders, ROOT } from '../__tests__/support/folders';

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 10];
const SHOTS = 21;
/** Large enough for the ships to show their decks. */
const TERMINAL = { columns: 196, rows: 54 };

/** Fonts leave gaps round block glyphs, so they are drawn as shapes: x, y, width, height. */
const BLOCKS = {
  '▄': [0, 0.5, 1, 0.5],
  '─': [0, 0.475, 1, 0.05],
  '│': [0.45, 0, 0.1, 1],
};

/** For the xterm palette above its first 16 colours. */
function colour(index: number): string {
  const level = (step: number): number => (step ? 55 + 40 * step : 0);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  return `rgb(${index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube})`;
}

function rectangle(
  x: number,
  y: number,
  [left, top, width, height]: number[],
  fill: number,
): string {
  return `<rect x="${(x + left) * WIDTH}" y="${(y + top) * HEIGHT}" width="${width * WIDTH}" height="${height * HEIGHT}" fill="${colour(fill)}"/>`;
}

async function main(): Promise<void> {
  const game = await startBattle('--seed tsushima --cpu captain', TERMINAL);
  for (let shot = 0; shot < SHOTS; shot++) {
    await game.press('t');
    await game.press('enter');
  }
  await game.press('t');
  const { cols, rows } = game.terminal;
  const page = game.cell(0, rows - 1).getBgColor();
  const [backs, fronts] = [[], []];
  const cells = game.cells();
  cells.forEach((cell, at) => {
    const [x, y, glyph] = [at % cols, Math.floor(at / cols), cell.getChars().trim()];
    const back = cell.getBgColor();
    // A run of one background is one rectangle, which keeps the file small.
    if (back !== page && (x === 0 || cells[at - 1].getBgColor() !== back)) {
      let run = 1;
      while (x + run < cols && cells[at + run].getBgColor() === back) run++;
      backs.push(rectangle(x, y, [0, 0, run, 1], back));
    }
    if (glyph in BLOCKS) backs.push(rectangle(x, y, BLOCKS[glyph], cell.getFgColor()));
    else if (glyph) {
      const weight = cell.isBold() ? ' font-weight="bold"' : '';
      fronts.push(
        `<text x="${(x + 0.5) * WIDTH}" y="${(y + 0.75) * HEIGHT}" fill="${colour(cell.getFgColor())}"${weight}>&#${glyph.codePointAt(0)};</text>`,
      );
    }
  });
  await game.press('q');

  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}">`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" rx="8" fill="${colour(page)}"/>`,
    `<g shape-rendering="crispEdges">${backs.join('')}</g>`,
    `<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle">${fronts.join('')}</g>`,
    '</svg>\n',
  ];
  writeFileSync(join(ROOT, 'docs', 'battle.svg'), svg.join('\n'));
}

main().finally(removeScratchFolders);

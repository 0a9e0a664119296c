import type { Role } from '../paint/palettes';
import type { Surface } from '../paint/surface';

const LETTERS = [
  '##. .#. ### ### #.. ### .## #.# # ##.',
  '#.# #.# .#. .#. #.. #.. #.. #.# # #.#',
  '##. ### .#. .#. #.. ##. .#. ### # ##.',
  '#.# #.# .#. .#. #.. #.. ..# #.# # #..',
  '##. #.# .#. .#. ### ### ##. #.# # #..',
];
const LETTER_COLOURS: readonly Role[] = ['text', 'text', 'good', 'good', 'wave'];

/** Two rows to a line of the screen. */
const WARSHIP = [
  '                            d                             ',
  '                           ddd      w w                   ',
  '                            d     w                       ',
  '                         hhhhhh   dd  dd                  ',
  '               dddddhh   hfhfhh   hh  hh                  ',
  ' ff   dddddhh     hhhhh hhhhhhhhhhhhhhhhhh   hhddddd      ',
  '         hhhhh    ddddd hdhdhdhdhdhdhdhdhh  hhhhh         ',
  '  hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh',
  '    hhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhhhhh ',
  '      rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr  ',
];
const PAINTS: Readonly<Partial<Record<string, Role>>> = {
  h: 'hull',
  d: 'dim',
  w: 'frame',
  f: 'cursor',
  r: 'fire',
};

const ASCII_WARSHIP = [
  '                      -+-    o O          ',
  '                    __|_|__ _  _          ',
  '      ====[_]  ====[ o o o | || |__  [_]==',
  '  \\"""""""""""""""""""""""""""""""""""""""""/',
  '   \\___o____o____o____o____o____o____o_____/',
];

export const LOGO_HEIGHT = LETTERS.length;
export const SHIP_HEIGHT = WARSHIP.length / 2;

/** `scale` multiplies the height. The letters are as wide as the surface allows. */
export function drawLogo(surface: Surface, scale: number): void {
  const wide = Math.min(2 * scale, Math.floor(surface.width / LETTERS[0].length));
  const area = surface.centre(LETTERS[0].length * wide, LOGO_HEIGHT * scale);
  LETTERS.forEach((row, y) => {
    const style = surface.theme.style(LETTER_COLOURS[y]);
    [...row].forEach((pixel, x) => {
      if (pixel === '#') area.part(x * wide, y * scale, wide, scale).fill(style, '█');
    });
  });
}

export function drawWarship(surface: Surface, scale: number): void {
  const { theme } = surface;
  if (theme.isAscii) {
    const width = Math.max(...ASCII_WARSHIP.map((line) => line.length));
    const [left, top] = [(surface.width - width) >> 1, surface.height - ASCII_WARSHIP.length];
    ASCII_WARSHIP.forEach((line, y) => surface.write(left, top + y, line));
    return;
  }
  const area = surface.centre(WARSHIP[0].length * scale, SHIP_HEIGHT * scale);
  const paintAt = (x: number, y: number): Role | undefined =>
    PAINTS[WARSHIP[Math.floor(y / scale)][Math.floor(x / scale)]];
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [paintAt(x, 2 * y), paintAt(x, 2 * y + 1)];
      if (upper && lower && !theme.hasColour) area.put(x, y, '█', theme.text);
      else if (lower) area.put(x, y, '▄', theme.style(lower, upper));
      else if (upper) area.put(x, y, '▀', theme.style(upper));
    }
  }
}

/** Waves that thin out with depth, in a fixed pattern: a waiting screen draws nothing. */
export function drawSea(surface: Surface): void {
  const style = surface.theme.style('wave', 'sea');
  surface.fill(style);
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) {
      const phase = (x + y * y * 5 + (x >> 4) * y) % (5 + Math.min(y, 6) * 3);
      if (phase < (y < 2 ? 3 : 2)) surface.put(x, y, y === 0 ? '≈' : '~', style);
    }
  }
}

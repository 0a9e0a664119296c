import type { Role } from '../paint/palettes';
import type { Surface } from '../paint/surface';
import { drawAscii, drawPixels } from './pixel-art';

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
  if (surface.theme.isAscii) drawAscii(surface, ASCII_WARSHIP);
  else drawPixels(surface, WARSHIP, scale);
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

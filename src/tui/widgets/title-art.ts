import { ASCII_WARSHIP, LETTER_COLOURS, LETTERS, WARSHIP } from '../art/title';
import type { Surface } from '../paint/surface';
import { drawAscii, drawPixels } from './pixel-art';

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

/** Draws waves that thin out with depth. They never move, so that an idle screen is never redrawn. */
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

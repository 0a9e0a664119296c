import type { Picture } from '../art/inks';
import { LOGO_ROW_COLOURS, LOGO, LOGO_HEIGHT } from '../art/title';
import type { Surface } from '../paint/surface';
import type { ColourName } from '../paint/theme';

/** The colour of each letter in a picture's pixels. Any other character is transparent. */
const COLOUR_BY_LETTER: Readonly<Partial<Record<string, ColourName>>> = {
  h: 'hull',
  d: 'dim',
  w: 'frame',
  f: 'cursor',
  r: 'fire',
  t: 'text',
  a: 'accent',
  g: 'good',
  b: 'bad',
  s: 'wave',
  e: 'ember',
  o: 'teak',
  k: 'gun',
  u: 'rust',
  p: 'plate',
  n: 'sea',
  x: 'wreck',
  y: 'sand',
  v: 'grass',
};

const widthOf = (rows: readonly string[]): number => Math.max(...rows.map((row) => row.length));

/** Draws pixels as half-block characters, centred on the surface. */
export function drawPixels(surface: Surface, pixels: readonly string[], scale: number): void {
  const { theme } = surface;
  const area = surface.centre(widthOf(pixels) * scale, Math.ceil((pixels.length * scale) / 2));
  const paintAt = (x: number, y: number): ColourName | undefined =>
    COLOUR_BY_LETTER[pixels.at(Math.floor(y / scale))?.[Math.floor(x / scale)] ?? ' '];
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const upper = paintAt(x, 2 * y);
      const lower = paintAt(x, 2 * y + 1);
      if (upper && lower && !theme.hasColour) area.put(x, y, '█', theme.text);
      else if (lower) area.put(x, y, '▄', theme.style(lower, upper));
      else if (upper) area.put(x, y, '▀', theme.style(upper));
    }
  }
}

/** Draws a picture made of ASCII characters, aligned with the bottom of the surface. */
export function drawAsciiPicture(surface: Surface, lines: readonly string[]): void {
  const left = (surface.width - widthOf(lines)) >> 1;
  const top = surface.height - lines.length;
  lines.forEach((line, y) => surface.write(left, top + y, line));
}

/** Draws a picture's pixels, or its ASCII version if the terminal has no block characters. */
export function drawPicture(surface: Surface, { pixels, ascii }: Picture, scale: number): void {
  if (surface.theme.isAscii) drawAsciiPicture(surface, ascii);
  else drawPixels(surface, pixels, scale);
}

/** `scale` multiplies the height. The letters are as wide as the surface allows. */
export function drawLogo(surface: Surface, scale: number): void {
  const wide = Math.min(2 * scale, Math.floor(surface.width / LOGO[0].length));
  const area = surface.centre(LOGO[0].length * wide, LOGO_HEIGHT * scale);
  LOGO.forEach((row, y) => {
    const style = surface.theme.style(LOGO_ROW_COLOURS[y]);
    [...row].forEach((pixel, x) => {
      if (pixel === '#') area.part(x * wide, y * scale, wide, scale).fill(style, '█');
    });
  });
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

import type { ColourName } from '../paint/palettes';
import type { Surface } from '../paint/surface';

/** Rows of letters from `PAINTS`, two rows to a line of the screen. Any other letter is clear. */
export type Pixels = readonly string[];

const PAINTS: Readonly<Partial<Record<string, ColourName>>> = {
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

/** Draws in half blocks, in the middle of the surface. */
export function drawPixels(surface: Surface, pixels: Pixels, scale: number): void {
  const { theme } = surface;
  const area = surface.centre(widthOf(pixels) * scale, Math.ceil((pixels.length * scale) / 2));
  const paintAt = (x: number, y: number): ColourName | undefined =>
    PAINTS[pixels.at(Math.floor(y / scale))?.[Math.floor(x / scale)] ?? ' '];
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [paintAt(x, 2 * y), paintAt(x, 2 * y + 1)];
      if (upper && lower && !theme.hasColour) area.put(x, y, '█', theme.text);
      else if (lower) area.put(x, y, '▄', theme.style(lower, upper));
      else if (upper) area.put(x, y, '▀', theme.style(upper));
    }
  }
}

/** Draws a picture made of characters, standing on the foot of the surface. */
export function drawAscii(surface: Surface, lines: readonly string[]): void {
  const [left, top] = [(surface.width - widthOf(lines)) >> 1, surface.height - lines.length];
  lines.forEach((line, y) => surface.write(left, top + y, line));
}

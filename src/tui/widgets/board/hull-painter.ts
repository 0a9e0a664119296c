import { INKS } from '../../art/inks';
import type { Role } from '../../paint/palettes';
import type { Surface } from '../../paint/surface';
import type { Picture } from './sprites';
import type { Hull } from './square-look';

interface Colours {
  readonly hull: Role;
  readonly deck: Role;
  readonly sea: Role;
}

/** Draws a ship's outline in a square of one row. The glyph in its middle is drawn afterwards. */
export function paintSmallHull(square: Surface, hull: Hull, colours: Colours): void {
  const { theme, width } = square;
  const [isBow, isStern] = [hull.index === 0, hull.index === hull.length - 1];
  const edge = theme.style(colours.hull, colours.sea);
  const deck = theme.style(colours.deck, colours.hull);
  if (hull.orientation === 'down') {
    const sides = (isBow && '▗▖') || (isStern && '▝▘') || '▐▌';
    square.put(0, 0, width > 2 ? sides[0] : ' ', edge);
    square.put(2, 0, sides[1], edge);
    return;
  }
  square.put(0, 0, isBow ? '◄' : '═', isBow ? edge : deck);
  square.put(2, 0, isStern ? '►' : '═', isStern ? edge : deck);
}

/** Draws a picture in characters, for a terminal that lacks either colours or half blocks. */
export function paintShaded(square: Surface, picture: Picture): void {
  const { theme, width, height } = square;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [upper, lower] = [INKS[picture(x, 2 * y)], INKS[picture(x, 2 * y + 1)]];
      // The last row of a square has only an upper pixel of a ship that lies across.
      const ink = y === height - 1 ? (upper ?? lower) : (lower ?? upper);
      if (!ink) continue;
      const style = theme.style(ink.role === 'gun' ? 'steel' : 'gun', ink.role);
      square.put(x, y, theme.isAscii ? ink.ascii : ink.shade, style);
    }
  }
}

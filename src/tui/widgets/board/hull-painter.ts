import type { Role } from '../../paint/palettes';
import type { Surface } from '../../paint/surface';
import type { Hull } from './square-look';

interface Colours {
  readonly hull: Role;
  readonly deck: Role;
  readonly sea: Role;
}

/** Draws one square's part of a ship's outline. The glyph in its middle is drawn afterwards. */
export function paintHull(square: Surface, hull: Hull, colours: Colours): void {
  if (square.height === 1) paintSmall(square, hull, colours);
  else paintLarge(square, hull, colours);
}

function paintSmall(
  square: Surface,
  { orientation, isBow, isStern }: Hull,
  colours: Colours,
): void {
  const { theme, width } = square;
  const edge = theme.style(colours.hull, colours.sea);
  const deck = theme.style(colours.deck, colours.hull);
  if (orientation === 'down') {
    const sides = (isBow && '▗▖') || (isStern && '▝▘') || '▐▌';
    square.put(0, 0, width > 2 ? sides[0] : ' ', edge);
    square.put(2, 0, sides[1], edge);
    return;
  }
  square.put(0, 0, isBow ? '◄' : '═', isBow ? edge : deck);
  square.put(2, 0, isStern ? '►' : '═', isStern ? edge : deck);
}

/** Half blocks give each cell two square pixels, enough for a hull that narrows to its ends. */
function paintLarge(square: Surface, hull: Hull, colours: Colours): void {
  const { theme, width, height } = square;
  // With an even height the glyph sits above the middle, and the hull moves up to meet it.
  const rows = 2 * height - (height % 2 ? 0 : 1);
  const isInside = (x: number, y: number): boolean => {
    const [across, down] = [(x + 0.5) / width, (y + 0.5) / rows];
    return hull.orientation === 'across' ? covers(hull, across, down) : covers(hull, down, across);
  };
  const style = theme.style(colours.hull, colours.sea);
  const solid = theme.style(colours.deck, colours.hull);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const halves = Number(isInside(x, 2 * y)) + 2 * Number(isInside(x, 2 * y + 1));
      // Fonts leave seams between full blocks, which a background colour does not.
      if (halves === 3 && theme.hasColour) square.put(x, y, ' ', solid);
      else square.put(x, y, ' ▀▄█'[halves], style);
    }
  }
}

const HALF_BEAM = 0.36;

/** Whether a point is on the hull. Both of its coordinates run from 0 to 1 over the square. */
function covers({ isBow, isStern }: Hull, along: number, abeam: number): boolean {
  if (along > 1 && isStern) return false;
  const fromEnd = Math.min(isBow ? along : 1, isStern ? 1 - along : 1);
  return Math.abs(abeam - 0.5) <= HALF_BEAM * Math.min(1, 0.25 + 1.6 * fromEnd);
}

import { EXPLOSION, PLUME, SPLASH } from '../../art/effects';
import { INKS } from '../../art/inks';
import type { Surface } from '../../paint/surface';
import type { ColourName } from '../../paint/theme';
import type { SquareSize } from './grid-metrics';
import { effectPicture, hullPicture, type InkAt, squarePicture } from './sprites';
import type { SquareLook } from './square-look';
import { coloursOf, SquarePainter, waterOf } from './square-painter';

/** How many of a burst's rings fit between the middle of a square and its edge. */
const RINGS = 4;

/** The best painter that the terminal allows for squares of this size. */
export function painterFor(surface: Surface, size: SquareSize): SquarePainter {
  const { hasColour, isAscii } = surface.theme;
  return new (size.height > 1 && hasColour && !isAscii ? PixelPainter : SquarePainter)(
    surface,
    size,
  );
}

/** Draws squares of two rows or more as pixel art, with two half blocks to a cell. */
class PixelPainter extends SquarePainter {
  /** The upper and lower pixel of each cell so far, as drawing one needs the colour of the other. */
  private readonly pixels = new Array<ColourName>(2 * this.surface.width * this.surface.height);

  override paint(x: number, y: number, look: SquareLook, isOdd: boolean): void {
    const { size, surface } = this;
    const { kind, hull } = look;
    const picture = squarePicture(look, size);
    const isDrawn = hull || picture || (kind === 'miss' && !look.distance);
    const water = waterOf(look, isOdd);
    const ground = isDrawn ? water : (coloursOf(look).body ?? water);
    for (let row = y; row < y + size.height; row++) {
      const start = 2 * (row * surface.width + x);
      this.pixels.fill(ground, start, start + 2 * size.width);
    }
    if (!isDrawn) return super.paint(x, y, look, isOdd);
    this.area(x, y).fill(surface.theme.style('wave', water));
    if (hull) this.stamp(x, y, hullPicture(hull, kind, size));
    // A puzzle's given part also gets its glyph, since the art alone does not show which part of a
    // ship it is.
    if (kind === 'givenShip') {
      const plate = surface.theme.bold('sand', 'ink');
      surface.part(x + size.middle.x - 1, y + size.middle.y, 3, 1).fill(plate);
      this.writeGlyph(x, y, look, plate);
    }
    if (picture) this.stamp(x, y, picture);
    if (kind === 'miss') this.stamp(x, y, effectPicture(SPLASH, size));
  }

  /** A gunsight, which leaves the square itself in view. */
  override cursor(x: number, y: number, look: SquareLook): void {
    if (look.odds || look.distance || this.size.height < 3) super.cursor(x, y, look);
    else this.corners(x, y, this.size.height - 1, 'accent');
  }

  override latest(x: number, y: number, look: SquareLook): void {
    if (look.distance || look.odds) super.latest(x, y, look);
    else if (this.size.height > 2 || look.kind !== 'miss') this.corners(x, y, 1, 'splash');
    else {
      // Corner marks would overlap a splash this small, so the latest shot gets brackets.
      const style = this.surface.theme.bold('accent', 'calm');
      this.surface.put(x, y, '(', style);
      this.surface.put(x + this.size.width - 1, y, ')', style);
    }
  }

  override burst(x: number, y: number, frame: number, isHit: boolean): void {
    const { width, height } = this.size;
    const rings = (isHit ? EXPLOSION : PLUME).at(frame) ?? '';
    const ringWidth = width / 2 / RINGS;
    const reach = Math.ceil(rings.length * ringWidth);
    const [middleX, middleY] = [x + height, 2 * y + height - 1];
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        // An explosion has an uneven edge, and a splash has a smooth one.
        const rag = isHit ? ((across * across * 3 + down * 5 + frame) & 3) / 3 : 0;
        const ink = INKS[rings[Math.floor(Math.hypot(across, down) / ringWidth + rag)]];
        if (ink) this.plot(middleX + across, middleY + down, ink.role);
      }
    }
  }

  private corners(x: number, y: number, arm: number, role: ColourName): void {
    const [right, bottom] = [x + this.size.width - 1, 2 * (y + this.size.height) - 1];
    for (let at = 0; at < arm; at++) {
      for (const row of [2 * y, bottom]) {
        for (const column of [x + at, right - at]) this.plot(column, row, role);
      }
      for (const row of [2 * y + at, bottom - at]) {
        for (const column of [x, right]) this.plot(column, row, role);
      }
    }
  }

  private stamp(x: number, y: number, picture: InkAt): void {
    for (let down = 0; down < this.size.height; down++) {
      for (let across = 0; across < this.size.width; across++) {
        const upper = INKS[picture(across, 2 * down)];
        const lower = INKS[picture(across, 2 * down + 1)];
        if (upper || lower) this.setCell(x + across, y + down, upper?.role, lower?.role);
      }
    }
  }

  private plot(x: number, y: number, role: ColourName): void {
    if (y % 2) this.setCell(x, y >> 1, undefined, role);
    else this.setCell(x, y >> 1, role);
  }

  /** Sets either pixel of a cell, or both. A cell outside the board is ignored. */
  private setCell(x: number, y: number, upper?: ColourName, lower?: ColourName): void {
    const { pixels, surface } = this;
    const at = 2 * (y * surface.width + x);
    if (x < 0 || x >= surface.width || !pixels[at]) return;
    pixels[at] = upper ??= pixels[at];
    pixels[at + 1] = lower ??= pixels[at + 1];
    // Fonts leave seams between blocks, which a background colour does not.
    surface.put(x, y, upper === lower ? ' ' : '▄', surface.theme.style(lower, upper));
  }
}

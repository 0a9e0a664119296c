import { EXPLOSION_FRAMES, SPLASH_FRAMES, SPLASH_SPRITES } from '../../art/effects';
import { PIXEL_STYLES } from '../../art/inks';
import type { Surface } from '../../paint/surface';
import type { ColourName } from '../../paint/theme';
import type { SquareSize } from './grid-metrics';
import { effectPicture, shipPartPicture, type PixelLookup, squarePicture } from './sprites';
import type { SquareLook } from './square-look';
import { squareColours, SquarePainter, waterColour } from './square-painter';

/** How many rings of an explosion or splash fit between a square's middle and its edge. */
const RINGS_PER_SQUARE = 4;

/** The best painter that the terminal allows for squares of this size. */
export function painterFor(surface: Surface, size: SquareSize): SquarePainter {
  const { hasColour, isAscii } = surface.theme;
  const hasPixels = size.height > 1 && hasColour && !isAscii;
  return hasPixels ? new PixelPainter(surface, size) : new SquarePainter(surface, size);
}

/** Draws squares of two rows or more as pixel art, with two half blocks to a cell. */
class PixelPainter extends SquarePainter {
  /** Each cell's upper and lower pixel so far. Redrawing either pixel needs both colours. */
  private readonly pixels = new Array<ColourName>(2 * this.surface.width * this.surface.height);

  override paint(x: number, y: number, look: SquareLook, isOdd: boolean): void {
    const { size, surface } = this;
    const { kind, hull } = look;
    const picture = squarePicture(look, size);
    const hasArt = hull || picture || (kind === 'miss' && !look.distance);
    const water = waterColour(look, isOdd);
    const background = hasArt ? water : (squareColours(look).body ?? water);
    for (let row = y; row < y + size.height; row++) {
      const start = 2 * (row * surface.width + x);
      this.pixels.fill(background, start, start + 2 * size.width);
    }
    if (!hasArt) return super.paint(x, y, look, isOdd);
    this.squareArea(x, y).fill(surface.theme.style('wave', water));
    if (hull) this.paintPicture(x, y, shipPartPicture(hull, kind, size));
    // A puzzle's given part also gets its glyph, since the art alone does not show which part of a
    // ship it is.
    if (kind === 'givenShip') {
      const plate = surface.theme.bold('sand', 'ink');
      surface.part(x + size.middle.x - 1, y + size.middle.y, 3, 1).fill(plate);
      this.writeGlyph(x, y, look, plate);
    }
    if (picture) this.paintPicture(x, y, picture);
    if (kind === 'miss') this.paintPicture(x, y, effectPicture(SPLASH_SPRITES, size));
  }

  /** A large square's cursor marks only its corners, so that its contents stay in view. */
  override cursor(x: number, y: number, look: SquareLook): void {
    if (look.odds || look.distance || this.size.height < 3) super.cursor(x, y, look);
    else this.paintCorners(x, y, this.size.height - 1, 'accent');
  }

  override latest(x: number, y: number, look: SquareLook): void {
    if (look.distance || look.odds) super.latest(x, y, look);
    else if (this.size.height > 2 || look.kind !== 'miss') this.paintCorners(x, y, 1, 'splash');
    else {
      // Corner marks would overlap a splash this small, so the latest shot gets brackets.
      const style = this.surface.theme.bold('accent', 'calm');
      this.surface.put(x, y, '(', style);
      this.surface.put(x + this.size.width - 1, y, ')', style);
    }
  }

  override paintShotEffect(x: number, y: number, frame: number, isHit: boolean): void {
    const { width, height } = this.size;
    const rings = (isHit ? EXPLOSION_FRAMES : SPLASH_FRAMES).at(frame) ?? '';
    const ringWidth = width / 2 / RINGS_PER_SQUARE;
    const reach = Math.ceil(rings.length * ringWidth);
    const middleX = x + height;
    const middleY = 2 * y + height - 1;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        // An explosion has an uneven edge, and a splash has a smooth one.
        const unevenness = isHit ? ((across * across * 3 + down * 5 + frame) & 3) / 3 : 0;
        const ink =
          PIXEL_STYLES[rings[Math.floor(Math.hypot(across, down) / ringWidth + unevenness)]];
        if (ink) this.setPixel(middleX + across, middleY + down, ink.colour);
      }
    }
  }

  private paintCorners(x: number, y: number, length: number, colour: ColourName): void {
    const right = x + this.size.width - 1;
    const bottom = 2 * (y + this.size.height) - 1;
    for (let at = 0; at < length; at++) {
      for (const row of [2 * y, bottom]) {
        for (const column of [x + at, right - at]) this.setPixel(column, row, colour);
      }
      for (const row of [2 * y + at, bottom - at]) {
        for (const column of [x, right]) this.setPixel(column, row, colour);
      }
    }
  }

  private paintPicture(x: number, y: number, picture: PixelLookup): void {
    for (let down = 0; down < this.size.height; down++) {
      for (let across = 0; across < this.size.width; across++) {
        const upper = PIXEL_STYLES[picture(across, 2 * down)];
        const lower = PIXEL_STYLES[picture(across, 2 * down + 1)];
        if (upper || lower) this.setCell(x + across, y + down, upper?.colour, lower?.colour);
      }
    }
  }

  private setPixel(x: number, y: number, colour: ColourName): void {
    if (y % 2) this.setCell(x, y >> 1, undefined, colour);
    else this.setCell(x, y >> 1, colour);
  }

  /** Sets either pixel of a cell, or both. A cell outside the board is ignored. */
  private setCell(x: number, y: number, newUpper?: ColourName, newLower?: ColourName): void {
    const { pixels, surface } = this;
    const at = 2 * (y * surface.width + x);
    if (x < 0 || x >= surface.width || !pixels[at]) return;
    const upper = newUpper ?? pixels[at];
    const lower = newLower ?? pixels[at + 1];
    pixels[at] = upper;
    pixels[at + 1] = lower;
    // A cell of one colour is a space, since many fonts leave gaps between block characters.
    surface.put(x, y, upper === lower ? ' ' : '▄', surface.theme.style(lower, upper));
  }
}

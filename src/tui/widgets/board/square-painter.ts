import { KNOWLEDGE_MARKS } from '../../../formats/board-picture';
import { chanceText, twoDigitPercent } from '../../../formats/words';
import { SPLASH_GLYPHS, EXPLOSION_GLYPHS } from '../../art/effects';
import { PIXEL_STYLES } from '../../art/inks';
import type { Surface } from '../../paint/surface';
import type { ColourName, Style } from '../../paint/theme';
import type { SquareSize } from './grid-metrics';
import { shipPartPicture, type PixelLookup, squarePicture } from './sprites';
import type { HighlightTone, ShipPart, SquareKind, SquareLook } from './square-look';

interface Colours {
  readonly ink: ColourName;
  /** The colour of the ship in the square, or else of the whole square. The default is the sea's. */
  readonly body?: ColourName;
}

interface SquareArt extends Colours {
  readonly glyph: string;
  readonly ascii: string;
  /** Whether the glyph fills a small square. */
  readonly fillsSquare?: boolean;
}

const ART_BY_KIND: Readonly<Record<SquareKind, SquareArt>> = {
  unknown: { glyph: '~', ascii: KNOWLEDGE_MARKS.unknown, ink: 'wave' },
  clear: { glyph: '·', ascii: KNOWLEDGE_MARKS.clear, ink: 'calmMark', body: 'calm' },
  sighted: { glyph: '!', ascii: KNOWLEDGE_MARKS.sighted, ink: 'ink', body: 'sonarHot' },
  swept: { glyph: '-', ascii: KNOWLEDGE_MARKS.swept, ink: 'calmMark', body: 'calm' },
  // Land is drawn as a tree, because a triangle or a caret would look like the end of a ship.
  land: { glyph: '♣', ascii: '&', ink: 'wood', body: 'grass' },
  miss: { glyph: '○', ascii: KNOWLEDGE_MARKS.miss, ink: 'splash', body: 'calm' },
  hit: { glyph: '◆', ascii: KNOWLEDGE_MARKS.hit, ink: 'flame', body: 'fire' },
  sunk: { glyph: 'X', ascii: KNOWLEDGE_MARKS.sunk, ink: 'ember', body: 'wreck' },
  ship: { glyph: '■', ascii: '#', ink: 'deck', body: 'hull' },
  legal: { glyph: '●', ascii: '@', ink: 'ink', body: 'legal' },
  illegal: { glyph: '!', ascii: '!', ink: 'flame', body: 'fire' },
  marked: { glyph: '+', ascii: '+', ink: 'ink', body: 'legal' },
  mine: { glyph: '¤', ascii: '*', ink: 'ink', body: 'litGood' },
  smoke: { glyph: '░', ascii: '%', ink: 'smoke', fillsSquare: true },
  ping: { glyph: '○', ascii: 'O', ink: 'ink', body: 'legal' },
  torpedo: { glyph: '►', ascii: '>', ink: 'ink', body: 'tower' },
  wake: { glyph: '≈', ascii: '=', ink: 'splash', body: 'foam', fillsSquare: true },
  givenShip: { glyph: '■', ascii: '#', ink: 'ink', body: 'sand' },
  trialShip: { glyph: '?', ascii: '?', ink: 'ink', body: 'grass' },
  trialWater: { glyph: '-', ascii: '-', ink: 'grass', body: 'wood' },
  plane: { glyph: '┼', ascii: '+', ink: 'ink', body: 'tower' },
};

/**
 * The colours of each highlight. Without colour, or under ASCII flames, `mark` is drawn down the
 * square's sides.
 */
const HIGHLIGHT_STYLES: Readonly<Record<HighlightTone, Required<Colours> & { mark: string }>> = {
  bad: { ink: 'ink', body: 'litBad', mark: '!' },
  good: { ink: 'ink', body: 'litGood', mark: '=' },
  cue: { ink: 'ink', body: 'foam', mark: ':' },
  dim: { ink: 'dim', body: 'litDim', mark: ':' },
};

/** The colours of the odds map, from the worst squares to the best. */
export const ODDS_COLOURS: readonly Colours[] = [
  { ink: 'coolInk', body: 'heat1' },
  { ink: 'mildInk', body: 'heat2' },
  { ink: 'warmInk', body: 'heat3' },
  { ink: 'warmInk', body: 'heat4' },
  { ink: 'warmInk', body: 'heat5' },
];

/** The colours of sonar readings. Each entry covers distances up to its `farthest`. */
const SONAR_COLOURS: readonly (Colours & { farthest: number })[] = [
  { farthest: 1, ink: 'ink', body: 'sonarHot' },
  { farthest: 3, ink: 'ink', body: 'sonarWarm' },
  { farthest: 6, ink: 'ink', body: 'sonarMild' },
];
/** The greatest sonar distance shown, since a square has room for only two digits. */
const MAX_SHOWN_DISTANCE = 99;

/** Draws a board's squares in characters. Each method takes the square's top left corner. */
export class SquarePainter {
  constructor(
    protected readonly surface: Surface,
    protected readonly size: SquareSize,
  ) {}

  /** `isOdd` alternates like a chessboard's squares, to keep rows and columns easy to follow. */
  paint(x: number, y: number, look: SquareLook, isOdd: boolean): void {
    const { size } = this;
    const { theme } = this.surface;
    const { kind, hull } = look;
    const { ink, body } = squareColours(look);
    const sea = waterColour(look, isOdd);
    const style = kind === 'hit' ? theme.alarm : theme.style(ink, body ?? sea);
    const square = this.squareArea(x, y);
    const picture = size.height > 1 && squarePicture(look, size);
    if (size.height > 1 && (hull || picture)) {
      square.fill(theme.style('wave', sea));
      if (hull) paintPictureAsGlyphs(square, shipPartPicture(hull, kind, size));
      if (picture) paintPictureAsGlyphs(square, picture);
    } else if (hull && body && !theme.isAscii && (theme.hasColour || kind !== 'sunk')) {
      // Without colour, a sunk ship is drawn with no outline, so that hits stand out more.
      paintSmallShipPart(square, hull, theme.style(ink, body), theme.style(body, sea));
    } else if (ART_BY_KIND[kind].fillsSquare || (kind === 'land' && !theme.hasColour)) {
      square.fill(style, this.glyphOf(look));
    } else square.fill(look.tone ? theme.style(ink, sea) : style);
    if (look.tone && (!theme.hasColour || (theme.isAscii && kind === 'hit'))) {
      const inverse = !theme.hasColour && look.tone !== 'dim';
      const edge = { ...theme.style(HIGHLIGHT_STYLES[look.tone].ink, sea), inverse };
      for (const side of square.width > 2 ? [0, square.width - 1] : [0]) {
        square.part(side, 0, 1).fill(edge, HIGHLIGHT_STYLES[look.tone].mark);
      }
    }
    this.writeGlyph(x, y, look, style);
  }

  /** Draws the cursor as brackets. A square already fired at keeps its colours between them. */
  cursor(x: number, y: number, look: SquareLook): void {
    const { selected } = this.surface.theme;
    const { width, height, middle } = this.size;
    if (look.kind === 'unknown' || look.kind === 'clear') {
      this.squareArea(x, y).fill(selected);
      this.writeGlyph(x, y, look, selected);
    }
    if (height === 1 || look.kind === 'unknown') return this.bracket(x, y, look, '[]', selected);
    const right = x + width - 1;
    for (const side of [x, right]) this.surface.part(side, y, 1, height).fill(selected);
    this.surface.put(x, y + middle.y, '[', selected);
    this.surface.put(right, y + middle.y, ']', selected);
  }

  latest(x: number, y: number, look: SquareLook): void {
    const { theme } = this.surface;
    const { ink, body } = squareColours(look);
    const style = theme.bold(look.kind === 'miss' && !look.distance ? 'accent' : ink, body);
    this.bracket(x, y, look, '()', look.kind === 'hit' ? theme.alarm : style);
  }

  /**
   * Marks the best square with arrows. They have their own background, to show on every colour of
   * the odds map.
   */
  markBestSquare(x: number, y: number, look: SquareLook): void {
    this.bracket(x, y, look, '►◄', this.surface.theme.alarm);
  }

  /** Marks the square that the enemy will fire at next. */
  markNextEnemyShot(x: number, y: number, look: SquareLook): void {
    const { theme } = this.surface;
    const { middle } = this.size;
    const coloured = theme.style('ink', look.hull ? 'litBad' : 'foam');
    const style = theme.hasColour ? coloured : theme.selected;
    this.surface.write(x + middle.x - 1, y + middle.y, '{+}', style);
  }

  /** Draws one frame of a splash or an explosion. An explosion spreads to the squares beside it. */
  paintShotEffect(x: number, y: number, frame: number, isHit: boolean): void {
    const { theme } = this.surface;
    const { width, height, middle } = this.size;
    const glyphs = (isHit ? EXPLOSION_GLYPHS : SPLASH_GLYPHS).at(frame);
    if (!glyphs) return;
    const [ink, body]: ColourName[] = isHit ? ['flame', 'fire'] : ['splash', 'foam'];
    const style = frame < 2 ? theme.bold(body, ink) : theme.bold(ink, body);
    const spill = isHit ? frame >> 1 : 0;
    for (let down = 0; down < height; down++) {
      for (let across = -spill; across < width + spill; across++) {
        if (down === middle.y && across === middle.x) continue;
        const glyph = glyphs[Math.abs(across + down) % glyphs.length];
        this.surface.put(x + across, y + down, glyph, style);
      }
    }
  }

  protected squareArea(x: number, y: number): Surface {
    return this.surface.part(x, y, this.size.width, this.size.height);
  }

  private glyphOf({ kind, glyph, odds, distance }: SquareLook): string {
    if (glyph) return glyph;
    if (distance) return distance > MAX_SHOWN_DISTANCE ? '>>' : String(distance);
    if (!odds) {
      return this.surface.theme.isAscii ? ART_BY_KIND[kind].ascii : ART_BY_KIND[kind].glyph;
    }
    if (this.size.width < 3) return String(1 + Math.round(odds.heat * 8));
    if (this.size.width > 5 && chanceText(odds.chance) === '100%') return '100';
    return String(twoDigitPercent(odds.chance));
  }

  protected writeGlyph(x: number, y: number, look: SquareLook, style: Style): void {
    const { middle } = this.size;
    const glyph = this.glyphOf(look);
    for (let at = 0; at < glyph.length; at++) {
      this.surface.put(x + middle.x - glyph.length + 1 + at, y + middle.y, glyph[at], style);
    }
  }

  /**
   * Draws brackets round a square. If the square is narrow, they use the blank edges of its
   * neighbours.
   */
  private bracket(x: number, y: number, look: SquareLook, pair: string, style: Style): void {
    const { middle } = this.size;
    this.surface.put(x + middle.x - this.glyphOf(look).length, y + middle.y, pair[0], style);
    this.surface.put(x + middle.x + 1, y + middle.y, pair[1], style);
  }
}

/**
 * The colour of the water in a square. It is plain, and not chequered, once the square is known to
 * be empty.
 */
export function waterColour({ kind, tone }: SquareLook, isOdd: boolean): ColourName {
  if (tone) return HIGHLIGHT_STYLES[tone].body;
  if (kind === 'sighted') return 'sonarHot';
  if (kind === 'miss' || kind === 'clear' || kind === 'sunk') return 'calm';
  return isOdd ? 'swell' : 'sea';
}

export function squareColours(look: SquareLook): Colours {
  const { kind, hull, tone, odds, distance } = look;
  if (tone && !hull && kind !== 'hit') return HIGHLIGHT_STYLES[tone];
  const sonar = distance && SONAR_COLOURS.find(({ farthest }) => distance <= farthest);
  if (sonar) return sonar;
  if (!odds) return ART_BY_KIND[kind];
  return ODDS_COLOURS[
    Math.min(ODDS_COLOURS.length - 1, Math.floor(odds.heat * ODDS_COLOURS.length))
  ];
}

/** Draws a ship's outline in a square of one row. The glyph in its middle is drawn afterwards. */
function paintSmallShipPart(square: Surface, hull: ShipPart, deck: Style, edge: Style): void {
  const isBow = hull.index === 0;
  const isStern = hull.index === hull.length - 1;
  if (hull.orientation === 'down') {
    let sides = '▐▌';
    if (isBow) sides = '▗▖';
    else if (isStern) sides = '▝▘';
    square.put(0, 0, square.width > 2 ? sides[0] : ' ', edge);
    return square.put(2, 0, sides[1], edge);
  }
  square.put(0, 0, isBow ? '◄' : '═', isBow ? edge : deck);
  square.put(2, 0, isStern ? '►' : '═', isStern ? edge : deck);
}

/** Draws a picture in characters, for a terminal that lacks either colours or half blocks. */
function paintPictureAsGlyphs(square: Surface, picture: PixelLookup): void {
  const { theme, width, height } = square;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const upper = PIXEL_STYLES[picture(x, 2 * y)];
      const lower = PIXEL_STYLES[picture(x, 2 * y + 1)];
      // A horizontal ship covers only the upper pixel of a square's last row, so prefer that pixel.
      const ink = y === height - 1 ? (upper ?? lower) : (lower ?? upper);
      if (!ink) continue;
      const style = theme.style(ink.colour === 'gun' ? 'steel' : 'gun', ink.colour);
      square.put(x, y, theme.isAscii ? ink.ascii : ink.noColourGlyph, style);
    }
  }
}

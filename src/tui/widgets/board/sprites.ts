import type { Direction } from '../../../domain/square';
import { FIRE_SPRITES, MINE_SPRITES, PLANE, SMOKE, TORPEDO_SPRITES, WAKE } from '../../art/effects';
import type { Sprite } from '../../art/inks';
import { shipArt } from '../../art/ships';
import type { SquareSize } from './grid-metrics';
import type { ShipPart, SquareKind, SquareLook } from './square-look';

/** Gives the `PIXEL_STYLES` letter at a pixel. A terminal cell holds two pixels, one above the other. */
export type PixelLookup = (x: number, y: number) => string;

/** Replacements for the letters of a ship's sprite, to show the ship as sunk, legal and so on. */
const SHIP_RECOLOURINGS: Readonly<Partial<Record<SquareKind, Partial<Record<string, string>>>>> = {
  sunk: { s: 'r', u: 'r', p: 'c', d: 'c', t: 'e', k: 'c', y: 'e' },
  givenShip: { s: 'a', u: 'a', p: 'd' },
  legal: { s: 'G', u: 'G', p: 'G', d: 'G' },
  illegal: { s: 'R', u: 'R', p: 'R', d: 'R' },
};

/**
 * Picks the sprite for a size of square. The first is for squares two rows tall, and the last is
 * also used for any taller ones.
 */
function spriteFor(sprites: readonly Sprite[], size: SquareSize): Sprite {
  return sprites[Math.min(size.height - 2, sprites.length - 1)];
}

/** Scales position `at`, out of `length` positions, to an index among `count` items. */
function scaledIndex(at: number, length: number, count: number): number {
  return Math.floor(((at + 0.5) * count) / length);
}

/** The picture of an effect, such as fire, scaled to fill a square. */
export function effectPicture(sprites: readonly Sprite[], size: SquareSize): PixelLookup {
  const sprite = spriteFor(sprites, size);
  return (x, y) =>
    sprite[scaledIndex(y, 2 * size.height, sprite.length)][
      scaledIndex(x, size.width, sprite[0].length)
    ];
}

const SPRITES_BY_KIND: Readonly<Partial<Record<SquareKind, readonly Sprite[]>>> = {
  hit: FIRE_SPRITES,
  mine: MINE_SPRITES,
  torpedo: TORPEDO_SPRITES,
  plane: PLANE,
  smoke: SMOKE,
  wake: WAKE,
};

/** The picture drawn over a large square's water and ship. Undefined if a glyph is used instead. */
export function squarePicture(look: SquareLook, size: SquareSize): PixelLookup | undefined {
  if (look.kind === 'land') return landPicture(look.shores ?? [], size);
  const sprites = SPRITES_BY_KIND[look.kind];
  return sprites && effectPicture(sprites, size);
}

/** The picture of a land square: woods, with a beach on each shore and rounded corners. */
function landPicture(shores: readonly Direction[], size: SquareSize): PixelLookup {
  const fromShore = (at: number, way: number, length: number): number =>
    way < 0 ? at : length - 1 - at;
  return (x, y) => {
    const [nearest = Infinity, next = Infinity] = shores
      .map(({ rows, columns }) =>
        rows ? fromShore(y, rows, 2 * size.height) : fromShore(x, columns, size.width),
      )
      .sort((a, b) => a - b);
    const fromCorner = nearest + next - (size.height >> 1);
    if (fromCorner < 0) return '.';
    if (nearest === 0 || fromCorner === 0) return 'a';
    return (x + 2 * y) % 5 === 1 ? 'w' : 'g';
  };
}

/** The picture of the part of a ship that lies in one square. */
export function shipPartPicture(hull: ShipPart, kind: SquareKind, size: SquareSize): PixelLookup {
  const isAcross = hull.orientation === 'across';
  const { profile, plans } = shipArt(hull.length, hull.name);
  const isProfile = isAcross && 2 * size.height === profile.length;
  const sprite = isProfile ? profile : spriteFor(plans, size);
  // A ship is an odd number of pixels wide, so that it has a centre line and leaves water beside a
  // neighbour.
  const shipWidth = isProfile ? profile.length : 2 * size.height - 1;
  const squareLength = isAcross ? size.width : 2 * size.height;
  const length = hull.length * squareLength;
  const columns = stretchedColumns(sprite, Math.round((length * sprite.length) / shipWidth));
  const repaint = SHIP_RECOLOURINGS[kind];
  return (x, y) => {
    const along = hull.index * squareLength + (isAcross ? x : y);
    const sideways = isAcross ? y : x - 1;
    if (sideways < 0 || sideways >= shipWidth) return '.';
    // A sunk ship has a slanting crack halfway along.
    if (kind === 'sunk' && along === (length >> 1) + ((sideways - size.height + 1) >> 1)) {
      return '.';
    }
    const row = sprite[scaledIndex(sideways, shipWidth, sprite.length)];
    const ink = row[columns[scaledIndex(along, length, columns.length)]];
    return repaint?.[ink] ?? ink;
  };
}

/**
 * Lengthens a ship's sprite to `length` pixels, by repeating every second piece of it. Returns the
 * sprite's column for each of those pixels.
 */
function stretchedColumns([row]: Sprite, length: number): number[] {
  const pieces = row.split(' ');
  const fixedLength = pieces.reduce((sum, piece, at) => sum + (at % 2 ? 0 : piece.length), 0);
  const spare = Math.max(0, length - fixedLength);
  const repeatedPieces = pieces.length >> 1;
  const columns: number[] = [];
  let start = 0;
  for (const [at, piece] of pieces.entries()) {
    const count = at % 2 ? Math.floor((spare + (at >> 1)) / repeatedPieces) : piece.length;
    for (let x = 0; x < count; x++) columns.push(start + (x % piece.length));
    start += piece.length + 1;
  }
  return columns;
}

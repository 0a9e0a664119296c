import type { Direction } from '../../../domain/square';
import { FIRE, MINE, PLANE, SMOKE, TORPEDO, WAKE } from '../../art/effects';
import type { Sprite } from '../../art/inks';
import { shipArt } from '../../art/ships';
import type { SquareSize } from './grid-metrics';
import type { Hull, SquareKind, SquareLook } from './square-look';

/** The ink at each pixel. A cell is two pixels, one above the other. */
export type InkAt = (x: number, y: number) => string;

/** Maps a ship's inks to others, to show it as sunk, well placed and so on. */
const REPAINTS: Readonly<Partial<Record<SquareKind, Partial<Record<string, string>>>>> = {
  sunk: { s: 'r', u: 'r', p: 'c', d: 'c', t: 'e', k: 'c', y: 'e' },
  givenShip: { s: 'a', u: 'a', p: 'd' },
  legal: { s: 'G', u: 'G', p: 'G', d: 'G' },
  illegal: { s: 'R', u: 'R', p: 'R', d: 'R' },
};

/**
 * Picks the sprite for a size of square. The first is for squares two rows tall, and the last is
 * also used for any taller ones.
 */
function sized(sprites: readonly Sprite[], size: SquareSize): Sprite {
  return sprites[Math.min(size.height - 2, sprites.length - 1)];
}

/** The index of the item at position `at`, when `count` items are spread evenly over `length`. */
function spread(at: number, length: number, count: number): number {
  return Math.floor(((at + 0.5) * count) / length);
}

/** An effect that fills a square. */
export function effectPicture(sprites: readonly Sprite[], size: SquareSize): InkAt {
  const sprite = sized(sprites, size);
  return (x, y) =>
    sprite[spread(y, 2 * size.height, sprite.length)][spread(x, size.width, sprite[0].length)];
}

const PICTURES: Readonly<Partial<Record<SquareKind, readonly Sprite[]>>> = {
  hit: FIRE,
  mine: MINE,
  torpedo: TORPEDO,
  plane: PLANE,
  smoke: SMOKE,
  wake: WAKE,
};

/** What a large square shows over its water and its ship, if that is more than a glyph. */
export function squarePicture(look: SquareLook, size: SquareSize): InkAt | undefined {
  if (look.kind === 'land') return landPicture(look.shores ?? [], size);
  const sprites = PICTURES[look.kind];
  return sprites && effectPicture(sprites, size);
}

/** Wooded ground with a beach along each shore, which is rounded where two meet. */
function landPicture(shores: readonly Direction[], size: SquareSize): InkAt {
  const inland = (at: number, way: number, length: number): number =>
    way < 0 ? at : length - 1 - at;
  return (x, y) => {
    const [nearest = Infinity, next = Infinity] = shores
      .map(({ rows, columns }) =>
        rows ? inland(y, rows, 2 * size.height) : inland(x, columns, size.width),
      )
      .sort((a, b) => a - b);
    const fromCorner = nearest + next - (size.height >> 1);
    if (fromCorner < 0) return '.';
    if (nearest === 0 || fromCorner === 0) return 'a';
    return (x + 2 * y) % 5 === 1 ? 'w' : 'g';
  };
}

/** One square's part of a ship. */
export function hullPicture(hull: Hull, kind: SquareKind, size: SquareSize): InkAt {
  const isAcross = hull.orientation === 'across';
  const { profile, plans } = shipArt(hull.length, hull.name);
  const isProfile = isAcross && 2 * size.height === profile.length;
  const sprite = isProfile ? profile : sized(plans, size);
  // A ship is an odd number of pixels wide, so that it has a centre line and leaves water beside a
  // neighbour.
  const beam = isProfile ? profile.length : 2 * size.height - 1;
  const step = isAcross ? size.width : 2 * size.height;
  const length = hull.length * step;
  const columns = lengthened(sprite, Math.round((length * sprite.length) / beam));
  const repaint = REPAINTS[kind];
  return (x, y) => {
    const along = hull.index * step + (isAcross ? x : y);
    const abeam = isAcross ? y : x - 1;
    if (abeam < 0 || abeam >= beam) return '.';
    // A sunk ship has a slanting crack halfway along.
    if (kind === 'sunk' && along === (length >> 1) + ((abeam - size.height + 1) >> 1)) return '.';
    const row = sprite[spread(abeam, beam, sprite.length)];
    const ink = row[columns[spread(along, length, columns.length)]];
    return repaint?.[ink] ?? ink;
  };
}

/** The column of a ship's sprite for each pixel along it, once it is lengthened to `length`. */
function lengthened([row]: Sprite, length: number): number[] {
  const pieces = row.split(' ');
  const fixed = pieces.reduce((sum, piece, at) => sum + (at % 2 ? 0 : piece.length), 0);
  const [spare, joints] = [Math.max(0, length - fixed), pieces.length >> 1];
  const columns: number[] = [];
  pieces.reduce((start, piece, at) => {
    const count = at % 2 ? Math.floor((spare + (at >> 1)) / joints) : piece.length;
    for (let x = 0; x < count; x++) columns.push(start + (x % piece.length));
    return start + piece.length + 1;
  }, 0);
  return columns;
}

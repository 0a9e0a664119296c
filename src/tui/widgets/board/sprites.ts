import type { Direction } from '../../../domain/square';
import { FIRE } from '../../art/effects';
import {
  ALLOWED,
  FORBIDDEN,
  GILDED,
  type Repaint,
  type ShipArt,
  type Sprite,
  WRECKED,
} from '../../art/inks';
import { BATTLESHIP, CARRIER, FREIGHTER } from '../../art/large-ships';
import { CRUISER, DESTROYER, FRIGATE, PATROL_BOAT, SUBMARINE } from '../../art/small-ships';
import { MINE, PLANE, SMOKE, TORPEDO, WAKE } from '../../art/tools';
import type { GridMetrics } from './grid-metrics';
import type { Hull, SquareKind, SquareLook } from './square-look';

/** The ink at each pixel. A cell is two pixels, one above the other. */
export type InkAt = (x: number, y: number) => string;

const REPAINTS: Readonly<Partial<Record<SquareKind, Repaint>>> = {
  sunk: WRECKED,
  givenShip: GILDED,
  legal: ALLOWED,
  illegal: FORBIDDEN,
};

const BY_LENGTH = [PATROL_BOAT, SUBMARINE, FRIGATE, BATTLESHIP, CARRIER];
/** The kinds of ship whose art is chosen by name, because another kind has the same length. */
const BY_NAME = new Map([
  ['cruiser', CRUISER],
  ['destroyer', DESTROYER],
  ['submarine', SUBMARINE],
]);

export function shipArt(length: number, name: string = ''): ShipArt {
  return BY_NAME.get(name) ?? BY_LENGTH.at(length - 1) ?? FREIGHTER;
}

/**
 * Picks the sprite for a size of square. The first is for squares two rows tall, and the last is
 * also used for any taller ones.
 */
function sized(sizes: readonly Sprite[], { squareHeight }: GridMetrics): Sprite {
  return sizes[Math.min(squareHeight - 2, sizes.length - 1)];
}

/** The index of the item at position `at`, when `count` items are spread evenly over `length`. */
function spread(at: number, length: number, count: number): number {
  return Math.floor(((at + 0.5) * count) / length);
}

/** An effect that fills a square. */
export function effectPicture(sizes: readonly Sprite[], metrics: GridMetrics): InkAt {
  const sprite = sized(sizes, metrics);
  const { squareWidth, squareHeight } = metrics;
  return (x, y) =>
    sprite[spread(y, 2 * squareHeight, sprite.length)][spread(x, squareWidth, sprite[0].length)];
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
export function squarePicture(
  { kind, shores = [] }: SquareLook,
  metrics: GridMetrics,
): InkAt | undefined {
  if (kind === 'land') return landPicture(shores, metrics);
  const sprites = PICTURES[kind];
  return sprites && effectPicture(sprites, metrics);
}

/** Wooded ground with a beach along each shore, which is rounded where two meet. */
function landPicture(
  shores: readonly Direction[],
  { squareWidth, squareHeight }: GridMetrics,
): InkAt {
  const inland = (at: number, way: number, length: number): number =>
    way < 0 ? at : length - 1 - at;
  return (x, y) => {
    const [nearest = Infinity, next = Infinity] = shores
      .map(({ rows, columns }) =>
        rows ? inland(y, rows, 2 * squareHeight) : inland(x, columns, squareWidth),
      )
      .sort((a, b) => a - b);
    const fromCorner = nearest + next - (squareHeight >> 1);
    if (fromCorner < 0) return '.';
    if (nearest === 0 || fromCorner === 0) return 'a';
    return (x + 2 * y) % 5 === 1 ? 'w' : 'g';
  };
}

/** One square's part of a ship. */
export function hullPicture(hull: Hull, kind: SquareKind, metrics: GridMetrics): InkAt {
  const { squareWidth, squareHeight } = metrics;
  const isAcross = hull.orientation === 'across';
  const { profile, plans } = shipArt(hull.length, hull.name);
  const isProfile = isAcross && 2 * squareHeight === profile.length;
  const sprite = isProfile ? profile : sized(plans, metrics);
  // A ship is an odd number of pixels wide, so that it has a centre line and leaves water beside a
  // neighbour.
  const beam = isProfile ? profile.length : 2 * squareHeight - 1;
  const step = isAcross ? squareWidth : 2 * squareHeight;
  const length = hull.length * step;
  const rows = sprite.map((row) => lengthened(row, Math.round((length * sprite.length) / beam)));
  const repaint = REPAINTS[kind];
  return (x, y) => {
    const along = hull.index * step + (isAcross ? x : y);
    const abeam = isAcross ? y : x - 1;
    if (abeam < 0 || abeam >= beam) return '.';
    // A sunk ship has a slanting crack halfway along.
    if (kind === 'sunk' && along === (length >> 1) + ((abeam - squareHeight + 1) >> 1)) return '.';
    const row = rows[spread(abeam, beam, rows.length)];
    const ink = row[spread(along, length, row.length)];
    return repaint?.[ink] ?? ink;
  };
}

function lengthened(row: string, length: number): string {
  const pieces = row.split(' ');
  const fixed = pieces.reduce((sum, piece, at) => sum + (at % 2 ? 0 : piece.length), 0);
  const [spare, joints] = [Math.max(0, length - fixed), pieces.length >> 1];
  const share = (joint: number): number => Math.floor((spare + joint) / joints);
  return pieces.map((piece, at) => (at % 2 ? ''.padEnd(share(at >> 1), piece) : piece)).join('');
}

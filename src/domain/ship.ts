import { DOWN, LEFT, RIGHT, sameSquare, step, type Square, UP } from './square';

export interface ShipClass {
  readonly name: string;
  readonly length: number;
}

/** The squares that a ship lies on, from its bow: the top or left end. */
export type Position = readonly Square[];

/** Positions that nobody has checked yet. `PlacementValidator` makes a `Fleet` of them. */
export type Layout = readonly Position[];

export interface Ship extends ShipClass {
  readonly squares: Position;
}

export const ORIENTATIONS = ['across', 'down'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** The ways that a ship can lie. A ship of one square counts as lying across. */
export function orientationsFor(length: number): readonly Orientation[] {
  return length > 1 ? ORIENTATIONS : ['across'];
}

export function positionFrom(bow: Square, orientation: Orientation, length: number): Position {
  const direction = orientation === 'across' ? RIGHT : DOWN;
  const squares: Square[] = [];
  for (let along = 0; along < length; along++) squares.push(step(bow, direction, along));
  return squares;
}

/** Every position that covers the square, whether or not it fits on the board. */
export function positionsCovering(square: Square, length: number): Position[] {
  return orientationsFor(length).flatMap((orientation) =>
    Array.from({ length }, (_, back) =>
      positionFrom(step(square, orientation === 'across' ? LEFT : UP, back), orientation, length),
    ),
  );
}

/** A ship's bottom or right end. */
export function sternOf(position: Position): Square {
  return position[position.length - 1];
}

export function orientationOf(position: Position): Orientation {
  return position.length > 1 && position[0].row !== position[1].row ? 'down' : 'across';
}

/** Whether the squares run from a bow, one after another, across or down. */
export function isStraight(position: Position): boolean {
  if (position.length === 0) return false;
  const straight = positionFrom(position[0], orientationOf(position), position.length);
  return straight.every((square, along) => sameSquare(square, position[along]));
}

/** The distance in steps, diagonal ones included: 0 if the ships overlap, 1 if they touch. */
export function distanceBetween(a: Position, b: Position): number {
  const aStern = sternOf(a);
  const bStern = sternOf(b);
  return Math.max(
    0,
    a[0].row - bStern.row,
    b[0].row - aStern.row,
    a[0].column - bStern.column,
    b[0].column - aStern.column,
  );
}

export function totalLength(ships: readonly ShipClass[]): number {
  return ships.reduce((sum, { length }) => sum + length, 0);
}

/** The ships of one length, which are interchangeable when counting layouts. */
export interface LengthCount {
  readonly length: number;
  readonly count: number;
}

/** How many ships there are of each length, longest first. */
export function countByLength(ships: readonly { readonly length: number }[]): LengthCount[] {
  const counts = new Map<number, number>();
  for (const { length } of ships) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].map(([length, count]) => ({ length, count })).sort(longestFirst);
}

export function longestFirst(a: { length: number }, b: { length: number }): number {
  return b.length - a.length;
}

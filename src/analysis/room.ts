import { PositionFinder } from '../cpu/position-finder';
import {
  countByLength,
  distanceBetween,
  orientationsFor,
  type Position,
  positionFrom,
  type ShipClass,
} from '../domain/ship';
import { DIRECTIONS, includesSquare, LEFT, type Square, step, UP } from '../domain/square';
import type { TargetView } from '../domain/target-view';

const EMPTY = ['miss', 'swept', 'land'] as const;

/** Something known that keeps a ship off some squares. */
export type Obstacle =
  | { readonly kind: (typeof EMPTY)[number] | 'hit' | 'sighted'; readonly squares: Position }
  | { readonly kind: 'sunk'; readonly squares: Position; readonly name: string };

/** How one ship could lie across a square, leaving the other ships afloat aside. */
export interface Room {
  readonly ship: ShipClass;
  readonly places: readonly Position[];
  /** With the edge, these rule out every other place. The nearest is first. */
  readonly obstacles: readonly Obstacle[];
  readonly isCutByEdge: boolean;
}

/** The room at an unfired square for each length of ship afloat, the longest first. */
export function roomsAt(view: TargetView, square: Square): Room[] {
  const distance = ({ squares }: Obstacle): number => distanceBetween(squares, [square]);
  const lengths = countByLength(view.afloat).map(({ length }) => length);
  const inLine = DIRECTIONS.flatMap((way) =>
    Array.from({ length: lengths[0] - 1 }, (_, far) => step(square, way, far + 1)),
  ).filter((at) => view.size.contains(at));
  const near = [
    ...view.sunk.map(({ name, squares }): Obstacle => ({ kind: 'sunk', name, squares })),
    ...EMPTY.flatMap((kind) =>
      inLine
        .filter((at) => view.knowledge.at(at) === kind)
        .map((at): Obstacle => ({ kind, squares: [at] })),
    ),
    ...view.openHits.map((at): Obstacle => ({ kind: 'hit', squares: [at] })),
    ...view.sighted.map((at): Obstacle => ({ kind: 'sighted', squares: [at] })),
  ]
    .filter((obstacle) => distance(obstacle) <= lengths[0])
    .sort((a, b) => distance(a) - distance(b));

  return lengths.flatMap((length): Room[] => {
    const all = placesAcross(square, length);
    let places = all.filter((place) => place.every((at) => view.size.contains(at)));
    const isCutByEdge = places.length < all.length;
    const obstacles: Obstacle[] = [];
    for (const obstacle of near) {
      const left = places.filter((place) => !rulesOut(obstacle, place, view.touching));
      if (left.length < places.length) obstacles.push(obstacle);
      places = left;
    }
    const ship = view.afloat.find((afloat) => afloat.length === length);
    return ship ? [{ ship, places, obstacles, isCutByEdge }] : [];
  });
}

/** How many places a ship has left on the whole board. */
export function countPlaces(view: TargetView, { length }: ShipClass): number {
  let count = 0;
  new PositionFinder(view).each(length, () => count++);
  return count;
}

/** The places, of ships of any length, that also cover that hit. */
export function placesOver(rooms: readonly Room[], hit: Square): Position[] {
  return rooms.flatMap(({ places }) => places.filter((place) => includesSquare(place, hit)));
}

function placesAcross(square: Square, length: number): Position[] {
  return orientationsFor(length).flatMap((orientation) =>
    Array.from({ length }, (_, back) =>
      positionFrom(step(square, orientation === 'across' ? LEFT : UP, back), orientation, length),
    ),
  );
}

function rulesOut({ kind, squares }: Obstacle, place: Position, touching: boolean): boolean {
  const distance = distanceBetween(squares, place);
  const isAfloat = kind === 'hit' || kind === 'sighted';
  if (distance === 0) return !isAfloat;
  return distance === 1 && (isAfloat || kind === 'sunk') && !touching;
}

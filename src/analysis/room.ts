import { PositionFinder } from '../cpu/position-finder';
import { rumourLeft } from '../domain/rumours';
import {
  countByLength,
  distanceBetween,
  type Position,
  positionsOver,
  type ShipClass,
} from '../domain/ship';
import { DIRECTIONS, includesSquare, type Square, step } from '../domain/square';
import { foundSquares, type TargetView } from '../domain/target-view';

const EMPTY = ['miss', 'swept', 'land'] as const;

/** Something known that keeps a ship off some squares. */
export type Blocker =
  | { readonly kind: (typeof EMPTY)[number] | 'hit' | 'sighted'; readonly squares: Position }
  | { readonly kind: 'sunk'; readonly squares: Position; readonly name: string };

/** How one ship could lie across a square, leaving the other ships afloat aside. */
export interface ShipRoom {
  readonly ship: ShipClass;
  readonly places: readonly Position[];
  /** What rules out the ship's other places, besides the edge and any rumour. Nearest first. */
  readonly blockers: readonly Blocker[];
  readonly isCutByEdge: boolean;
  readonly isCutByRumour: boolean;
}

/** What can be told about an unfired square by looking at one ship at a time. */
export interface SquareAnalysis {
  readonly square: Square;
  readonly rooms: readonly ShipRoom[];
  /**
   * The hit or sighting that most places through the square also cover. `ways` are those places.
   */
  readonly found?: Square;
  readonly ways: readonly Position[];
  /** Two hits, on either side of the square or in a row, whose ship could also cover it. */
  readonly line?: readonly Square[];
}

export function analyseSquare(view: TargetView, square: Square): SquareAnalysis {
  const rooms = roomsAt(view, square);
  const distance = (at: Square): number => distanceBetween([at], [square]);
  const found = foundSquares(view)
    .toSorted(
      (a, b) =>
        placesOver(rooms, b).length - placesOver(rooms, a).length || distance(a) - distance(b),
    )
    .find((at) => placesOver(rooms, at).length > 0);
  const line = [-1, 2]
    .flatMap((far) => DIRECTIONS.map((way) => [step(square, way), step(square, way, far)]))
    .find(
      (pair) =>
        areHits(view, pair) &&
        placesOver(rooms, pair[1]).some((place) => includesSquare(place, pair[0])),
    );
  return { square, rooms, found, ways: found ? placesOver(rooms, found) : [], line };
}

export function areHits({ openHits }: TargetView, squares: readonly Square[]): boolean {
  return squares.every((at) => includesSquare(openHits, at));
}

/**
 * The ship that gains most places by a move from `worse` to `better`, as an index of their rooms.
 * There is none if places explain less than half of the `ratio` of their chances: the main cause
 * is then how the ships crowd each other.
 */
export function shipWithMoreRoom(
  view: TargetView,
  better: SquareAnalysis,
  worse: SquareAnalysis | undefined,
  ratio: number,
): number | undefined {
  const counts = countByLength(view.afloat).map(({ count }) => count);
  const totals = better.rooms.map(({ ship }) => countPlaces(view, ship) || 1);
  const [more, fewer] = [better, worse].map((spot) =>
    counts.map((_, at) => spot?.rooms[at].places.length ?? 0),
  );
  // Odds follow each ship's share of its own places or, on a large board, the bare counts.
  const isExplained = [counts.map((count, at) => count / totals[at]), counts].some((weights) => {
    const [high, low] = [more, fewer].map((places) =>
      places.reduce((sum, count, at) => sum + count * weights[at], 0),
    );
    return high / low >= Math.sqrt(ratio);
  });
  const gains = totals.map((total, at) => (more[at] - fewer[at]) / total);
  return isExplained ? gains.indexOf(Math.max(...gains)) : undefined;
}

/** The room at an unfired square for each length of ship afloat, the longest first. */
export function roomsAt(view: TargetView, square: Square): ShipRoom[] {
  const distance = ({ squares }: Blocker): number => distanceBetween(squares, [square]);
  const lengths = countByLength(view.afloat).map(({ length }) => length);
  const inLine = DIRECTIONS.flatMap((way) =>
    Array.from({ length: lengths[0] - 1 }, (_, far) => step(square, way, far + 1)),
  ).filter((at) => view.size.contains(at));
  const near = [
    ...view.sunk.map(({ name, squares }): Blocker => ({ kind: 'sunk', name, squares })),
    ...EMPTY.flatMap((kind) =>
      inLine
        .filter((at) => view.knowledge.at(at) === kind)
        .map((at): Blocker => ({ kind, squares: [at] })),
    ),
    ...view.openHits.map((at): Blocker => ({ kind: 'hit', squares: [at] })),
    ...view.sighted.map((at): Blocker => ({ kind: 'sighted', squares: [at] })),
  ]
    .filter((blocker) => distance(blocker) <= lengths[0])
    .sort((a, b) => distance(a) - distance(b));

  const rumour = rumourLeft(view);
  const isRumoured = (place: Position): boolean =>
    rumour?.some((habit) => habit(place, view)) ?? true;
  return lengths.flatMap((length): ShipRoom[] => {
    const all = positionsOver(square, length);
    let places = all.filter((place) => place.every((at) => view.size.contains(at)));
    const isCutByEdge = places.length < all.length;
    const isCutByRumour = !places.every(isRumoured);
    places = places.filter(isRumoured);
    const blockers: Blocker[] = [];
    for (const blocker of near) {
      const left = places.filter((place) => !rulesOut(blocker, place, view.touching));
      if (left.length < places.length) blockers.push(blocker);
      places = left;
    }
    const ship = view.afloat.find((afloat) => afloat.length === length);
    return ship ? [{ ship, places, blockers, isCutByEdge, isCutByRumour }] : [];
  });
}

/** How many places a ship has left on the whole board. */
export function countPlaces(view: TargetView, { length }: ShipClass): number {
  let count = 0;
  new PositionFinder(view).each(length, () => count++);
  return count;
}

/** How many places are left for the ship that was hit or sighted there, whatever its length. */
export function countPlacesOver(view: TargetView, found: Square): number {
  return placesOver(roomsAt(view, found), found).filter((place) => !areHits(view, place)).length;
}

/** The places, of ships of any length, that also cover that hit. */
function placesOver(rooms: readonly ShipRoom[], hit: Square): Position[] {
  return rooms.flatMap(({ places }) => places.filter((place) => includesSquare(place, hit)));
}

function rulesOut({ kind, squares }: Blocker, place: Position, touching: boolean): boolean {
  const distance = distanceBetween(squares, place);
  const isAfloat = kind === 'hit' || kind === 'sighted';
  if (distance === 0) return !isAfloat;
  return distance === 1 && (isAfloat || kind === 'sunk') && !touching;
}

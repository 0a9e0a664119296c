import { PositionFinder } from '../cpu/position-finder';
import { remainingRumourClaims } from '../domain/rumours';
import {
  countByLength,
  distanceBetween,
  longestFirst,
  type Position,
  positionsCovering,
  type ShipClass,
} from '../domain/ship';
import { DIRECTIONS, includesSquare, type Square, step } from '../domain/square';
import { foundSquares, type Knowledge, type TargetView } from '../domain/target-view';

/** A miss, hit, wreck or other known thing that keeps a ship off some squares. */
interface Blocker {
  readonly kind: Knowledge;
  /** The ship's name, if the blocker is a sunk ship. */
  readonly name?: string;
  readonly squares: Position;
}

/** The places where one ship could lie over a square, if the other ships afloat are ignored. */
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
  readonly view: TargetView;
  readonly square: Square;
  readonly shipRooms: readonly ShipRoom[];
  /** The hit or sighting that is covered by the most of the places that cover the square. */
  readonly found?: Square;
  /** The places that cover both the square and `found`. */
  readonly sharedPlaces: readonly Position[];
  /** Two hits in line with the square, both on one side or one on each, that one ship can cover. */
  readonly hitsInLine?: readonly Square[];
}

export function analyseSquare(view: TargetView, square: Square): SquareAnalysis {
  const rooms = roomsAt(view, square);
  const distance = (at: Square): number => distanceBetween([at], [square]);
  const countShared = (at: Square): number => placesOver(rooms, at).length;
  const found = foundSquares(view)
    .toSorted((a, b) => countShared(b) - countShared(a) || distance(a) - distance(b))
    .find((at) => countShared(at) > 0);
  const canShareShip = ([near, far]: Square[]): boolean =>
    placesOver(rooms, far).some((place) => includesSquare(place, near));
  const eitherSide = DIRECTIONS.map((way) => [step(square, way), step(square, way, -1)]);
  const inARow = DIRECTIONS.map((way) => [step(square, way), step(square, way, 2)]);
  const line = [...eitherSide, ...inARow].find((pair) => areHits(view, pair) && canShareShip(pair));
  const sharedPlaces = found ? placesOver(rooms, found) : [];
  return { view, square, shipRooms: rooms, found, sharedPlaces, hitsInLine: line };
}

export function areHits({ openHits }: TargetView, squares: readonly Square[]): boolean {
  return squares.every((at) => includesSquare(openHits, at));
}

/**
 * The ship whose places best explain why one square is `ratio` times as likely as another, as an
 * index of `rooms`. There is none if places explain less than the square root of the ratio: the
 * main cause is then how the ships crowd each other.
 */
export function indexOfRoomierShip(
  better: SquareAnalysis,
  worse: SquareAnalysis | undefined,
  ratio: number,
): number | undefined {
  const { view } = better;
  const counts = countByLength(view.afloat).map(({ count }) => count);
  const totals = better.shipRooms.map(({ ship }) => countPlacesOnBoard(view, ship) || 1);
  const more = better.shipRooms.map(({ places }) => places.length);
  const fewer = counts.map((_, at) => worse?.shipRooms[at].places.length ?? 0);
  const weightedSum = (places: number[], weights: number[]): number =>
    places.reduce((sum, count, at) => sum + count * weights[at], 0);
  // Odds can follow each ship's share of its places or, on a large board, the raw counts.
  const shares = counts.map((count, at) => count / totals[at]);
  const isExplained = [shares, counts].some(
    (weights) => weightedSum(more, weights) / weightedSum(fewer, weights) >= Math.sqrt(ratio),
  );
  const gains = totals.map((total, at) => (more[at] - fewer[at]) / total);
  return isExplained ? gains.indexOf(Math.max(...gains)) : undefined;
}

/** The room at an unfired square for each length of ship afloat, the longest first. */
export function roomsAt(view: TargetView, square: Square): ShipRoom[] {
  const distance = ({ squares }: Blocker): number => distanceBetween(squares, [square]);
  const ships = view.afloat
    .toSorted(longestFirst)
    .filter(({ length }, at, all) => length !== all[at - 1]?.length);
  const longest = ships[0]?.length ?? 0;
  const inLine = DIRECTIONS.flatMap((way) =>
    Array.from({ length: longest - 1 }, (_, far) => step(square, way, far + 1)),
  ).filter((at) => view.size.contains(at));
  const empty = ['miss', 'swept', 'land'].flatMap((kind) =>
    inLine.filter((at) => view.knowledge.at(at) === kind),
  );
  const singles = [...empty, ...foundSquares(view)].map((at) => ({ squares: [at] }));
  const near = [...view.sunk, ...singles]
    .map((blocker): Blocker => ({ ...blocker, kind: view.knowledge.at(blocker.squares[0]) }))
    .filter((blocker) => distance(blocker) <= longest)
    .sort((a, b) => distance(a) - distance(b));

  const rumour = remainingRumourClaims(view);
  const isRumoured = (place: Position): boolean =>
    rumour?.some((claim) => claim(place, view)) ?? true;
  return ships.map((ship) => {
    const all = positionsCovering(square, ship.length);
    let places = all.filter((place) => place.every((at) => view.size.contains(at)));
    const isCutByEdge = places.length < all.length;
    const isCutByRumour = !places.every(isRumoured);
    places = places.filter(isRumoured);
    const blockers: Blocker[] = [];
    for (const blocker of near) {
      const left = places.filter((place) => !blocksPlace(blocker, place, view.touching));
      if (left.length < places.length) blockers.push(blocker);
      places = left;
    }
    return { ship, places, blockers, isCutByEdge, isCutByRumour };
  });
}

/** How many places a ship has left on the whole board. */
export function countPlacesOnBoard(view: TargetView, { length }: ShipClass): number {
  let count = 0;
  new PositionFinder(view).each(length, () => count++);
  return count;
}

/** How many places are left for the ship hit or sighted at this square, of any length. */
export function countPlacesCovering(view: TargetView, found: Square): number {
  return placesOver(roomsAt(view, found), found).filter((place) => !areHits(view, place)).length;
}

/** The places in `rooms`, for ships of any length, that cover `hit`. */
function placesOver(rooms: readonly ShipRoom[], hit: Square): Position[] {
  return rooms.flatMap(({ places }) => places.filter((place) => includesSquare(place, hit)));
}

function blocksPlace({ kind, squares }: Blocker, place: Position, touching: boolean): boolean {
  const distance = distanceBetween(squares, place);
  const isAfloat = kind === 'hit' || kind === 'sighted';
  if (distance === 0) return !isAfloat;
  return distance === 1 && (isAfloat || kind === 'sunk') && !touching;
}

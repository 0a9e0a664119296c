import { CERTAIN } from '../domain/random';
import { distanceBetween, type ShipClass } from '../domain/ship';
import { DIRECTIONS, includesSquare, readingOrder, type Square, step } from '../domain/square';
import { foundSquares, isProvenEmpty, type TargetView } from '../domain/target-view';
import { shortName } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted, listed } from '../formats/words';
import { countPlaces, type Obstacle, placesOver, type Room, roomsAt } from './room';

export type Fault =
  | 'off the line'
  | 'beside a ship'
  | 'gap'
  | 'wounded'
  | 'leap'
  | 'open line'
  | 'short side'
  | 'no fleet'
  | 'narrow'
  | 'edge'
  | 'cramped'
  | 'sure hit'
  | 'long odds';

const MOST_NAMED = 4;

/** A square that was fired at, beside a likelier one. */
export interface Choice {
  readonly square: Square;
  readonly chance: number;
  readonly best: Square;
  readonly bestChance: number;
}

/** A clause about a square, and the squares that show it to be so. */
export interface Reason {
  readonly text: string;
  readonly evidence: readonly Square[];
}

export interface Finding extends Reason {
  readonly fault: Fault;
  /** The ship whose room it speaks of. */
  readonly ship?: ShipClass;
}

/** The most telling thing that is true of a choice. `volley` is all the squares fired at with it. */
export function faultOf(view: TargetView, choice: Choice, volley: readonly Square[]): Finding {
  const { square, chance, best, bestChance } = choice;
  const alongside = lineAlongside(view, square);
  if (alongside && lineTo(view, best)) {
    const text = `it is off the line of ${yourHits(alongside)}`;
    return { fault: 'off the line', text, evidence: alongside };
  }
  const [here, there] = [roomsAt(view, square), roomsAt(view, best)];
  const smallest = here[here.length - 1];
  if (isProvenEmpty(view, square)) return besideAShip(view, square);
  if (here.every(({ places }) => places.length === 0)) {
    const what = `no room here for ${here.length > 1 ? 'even ' : ''}${the(smallest.ship)}`;
    return { fault: 'gap', ...hemmedIn(smallest, square, what) };
  }

  if (chance > 0 && includesSquare(view.sighted, best) && !includesSquare(volley, best)) {
    return { fault: 'sure hit', text: `you passed over ${sightedAt([best])}`, evidence: [square] };
  }
  const wounded = woundedFault(view, choice, volley, here, there);
  if (wounded) return wounded;
  if (chance === 0) {
    const ships = listed(view.afloat.map(the), MOST_NAMED);
    const found = foundSquares(view);
    const hits = found.length > 0 ? ` and explains ${yourFinds(view, found)}` : '';
    const text = `no layout of ${ships} covers it${hits}`;
    return { fault: 'no fleet', text, evidence: [square, ...found] };
  }
  const tight = roomFault(view, square, here, there);
  if (tight) return tight;
  if (bestChance >= CERTAIN && !includesSquare(volley, best)) {
    const text = `you passed over a sure hit at ${squareName(best)}`;
    return { fault: 'sure hit', text, evidence: [square] };
  }
  const text = `a ship here leaves the others fewer layouts than one at ${squareName(best)}`;
  return { fault: 'long odds', text, evidence: [square] };
}

/** Why a square is a likely one. It speaks of `ship` if it can, to set beside a fault. */
export function meritOf(view: TargetView, square: Square, ship?: ShipClass): Reason {
  if (includesSquare(view.sighted, square)) {
    return { text: 'a ship was sighted there', evidence: [square] };
  }
  const rooms = roomsAt(view, square);
  const hit = ship ? undefined : hitBeside(view, square);
  const line = lineTo(view, square);
  const ways = hit ? placesOver(rooms, line?.[1] ?? hit) : [];
  if (hit && ways.length > 0) {
    const count = counted(ways.length, 'way');
    const text = line
      ? `it carries on ${yourHits(line)}, with ${count} to lie`
      : `the ship hit at ${squareName(hit)} has ${count} to lie across it`;
    return { text, evidence: ways.flat() };
  }
  const room =
    rooms.find((other) => other.ship === ship) ?? greatest(rooms, (other) => shareOf(view, other));
  const [{ length }, all] = [room.places, countPlaces(view, room.ship)];
  const text =
    length === all
      ? `${the(room.ship)} has no place left that avoids it`
      : `it lies in ${length} of the ${all} places left for ${the(room.ship)}`;
  return { text, evidence: room.places.flat() };
}

function besideAShip(view: TargetView, square: Square): Finding {
  const wreck = view.sunk.find(({ squares }) => distanceBetween(squares, [square]) === 1);
  const corners = foundSquares(view).filter(
    ({ row, column }) => Math.abs(row - square.row) * Math.abs(column - square.column) === 1,
  );
  const where = wreck
    ? `beside the sunk ${shortName(wreck.name)}`
    : `diagonal to ${yourFinds(view, corners)}`;
  const text = `ships never touch, and it is ${where}`;
  return { fault: 'beside a ship', text, evidence: wreck?.squares ?? corners };
}

/** What is wrong with a shot when the better one follows up a hit. */
function woundedFault(
  view: TargetView,
  { square, best }: Choice,
  volley: readonly Square[],
  here: readonly Room[],
  there: readonly Room[],
): Finding | undefined {
  const hit = hitBeside(view, best);
  if (!hit) return undefined;
  const ship = `the ship hit at ${squareName(hit)}`;
  const [ways, better] = [placesOver(here, hit), placesOver(there, hit)];
  const own = hitBeside(view, square);
  if (!own && ways.length === 0) {
    return {
      fault: 'wounded',
      text: `${ship} is still afloat, and cannot reach here`,
      evidence: [hit],
    };
  }
  if (!own) return { fault: 'leap', text: `it leaps ahead of ${yourHits([hit])}`, evidence: [hit] };
  const line = lineTo(view, best);
  if (line && !volley.some((at) => lineTo(view, at))) {
    return { fault: 'open line', text: `you left the line of ${yourHits(line)}`, evidence: line };
  }
  const ownWays = placesOver(here, own);
  if (ownWays.length === 0 || ownWays.length >= better.length) return undefined;
  const text = `the ship hit at ${squareName(own)} has only ${counted(ownWays.length, 'way')} to lie across it`;
  return { fault: 'short side', text, evidence: ownWays.flat() };
}

/** Of the ship that loses most by it, how little room there is at the square. */
function roomFault(
  view: TargetView,
  square: Square,
  here: readonly Room[],
  there: readonly Room[],
): Finding | undefined {
  const lossOf = (room: Room): number =>
    shareOf(view, there[here.indexOf(room)]) - shareOf(view, room);
  const room = greatest(here, lossOf);
  if (lossOf(room) <= 0) return undefined;
  const { ship, places, obstacles } = room;
  if (places.length === 0) {
    return { fault: 'narrow', ship, ...hemmedIn(room, square, `no room for ${the(ship)} here`) };
  }
  const what = `${the(ship)} only ${counted(places.length, 'place')} here`;
  return {
    fault: obstacles.length > 0 ? 'cramped' : 'edge',
    ship,
    ...hemmedIn(room, square, what),
  };
}

/** As in `your miss at I4 and the edge leave`, and then `what`. */
function hemmedIn({ obstacles, isCutByEdge, places }: Room, square: Square, what: string): Reason {
  const squaresOf = (wanted: Obstacle['kind']): Square[] =>
    obstacles.flatMap(({ kind, squares }) => (kind === wanted ? squares : []));
  const [misses, hits, sighted] = [squaresOf('miss'), squaresOf('hit'), squaresOf('sighted')];
  const [land, swept] = [squaresOf('land'), squaresOf('swept')];
  const wrecks = obstacles.flatMap((one) => (one.kind === 'sunk' ? shortName(one.name) : []));
  const causes = [
    isCutByEdge && 'the edge',
    land.length > 0 && `the land at ${named(land)}`,
    swept.length > 0 && `the swept water at ${named(swept)}`,
    sighted.length > 0 && sightedAt(sighted),
    wrecks.length > 0 && `the sunk ${listed(wrecks)}`,
    hits.length > 0 && yourHits(hits),
    misses.length > 0 && `your ${misses.length > 1 ? 'misses' : 'miss'} at ${named(misses)}`,
  ].filter((cause) => cause !== false);
  const isPlural = causes.length > 1 || obstacles.length - land.length - swept.length > 1;
  const verb = isPlural ? 'leave' : 'leaves';
  // The edge cannot be lit, so what it leaves is.
  const shown =
    obstacles.length > 0 ? obstacles.map(({ squares }) => squares) : [[square], ...places];
  return { text: `${listed(causes)} ${verb} ${what}`, evidence: shown.flat() };
}

/** The share of a ship's places on the whole board that are in this room. */
function shareOf(view: TargetView, { ship, places }: Room): number {
  return places.length && places.length / countPlaces(view, ship);
}

function greatest<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.max(...measures))];
}

function hitBeside(view: TargetView, square: Square): Square | undefined {
  return DIRECTIONS.map((way) => step(square, way)).find((at) => includesSquare(view.openHits, at));
}

/** Two hits in a row with which the square would make a third. */
function lineTo(view: TargetView, square: Square): Square[] | undefined {
  const pairs = DIRECTIONS.map((way) => [step(square, way), step(square, way, 2)]);
  return pairs.find((pair) => areHits(view, pair));
}

/** Two hits in a row that the square lies alongside, if it is at the end of no such pair. */
function lineAlongside(view: TargetView, square: Square): Square[] | undefined {
  const pairs = DIRECTIONS.flatMap((way) => {
    const hit = step(square, way);
    return [-1, 1].map((far) => [hit, step(hit, { rows: way.columns, columns: way.rows }, far)]);
  });
  return lineTo(view, square) ? undefined : pairs.find((pair) => areHits(view, pair));
}

function areHits({ openHits }: TargetView, squares: readonly Square[]): boolean {
  return squares.every((at) => includesSquare(openHits, at));
}

function the({ name }: ShipClass): string {
  return `the ${shortName(name)}`;
}

function yourHits(hits: readonly Square[]): string {
  return `your ${hits.length > 1 ? 'hits' : 'hit'} at ${named(hits)}`;
}

function sightedAt(squares: readonly Square[]): string {
  return `the ${squares.length > 1 ? 'sightings' : 'sighting'} at ${named(squares)}`;
}

function yourFinds(view: TargetView, squares: readonly Square[]): string {
  const hits = squares.filter((at) => includesSquare(view.openHits, at));
  const sighted = squares.filter((at) => !hits.includes(at));
  return [hits.length > 0 && yourHits(hits), sighted.length > 0 && sightedAt(sighted)]
    .filter(Boolean)
    .join(' and ');
}

function named(squares: readonly Square[]): string {
  return listed(squares.toSorted(readingOrder).map(squareName), MOST_NAMED);
}

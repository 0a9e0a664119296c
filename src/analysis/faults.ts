import { CERTAIN } from '../domain/random';
import { distanceBetween, type ShipClass } from '../domain/ship';
import { DIRECTIONS, includesSquare, readingOrder, type Square, step } from '../domain/square';
import {
  foundDiagonalTo,
  foundSquares,
  isProvenEmpty,
  type TargetView,
} from '../domain/target-view';
import { shortName } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted, listed } from '../formats/words';
import {
  areHits,
  countPlaces,
  countPlacesOver,
  type Blocker,
  type ShipRoom,
  shipWithMoreRoom,
  type SquareAnalysis,
  analyseSquare,
} from './room';

export type ShotFault =
  | 'off the line'
  | 'beside a ship'
  | 'rumour'
  | 'gap'
  | 'wounded'
  | 'leap'
  | 'open line'
  | 'short side'
  | 'other hit'
  | 'no fleet'
  | 'narrow'
  | 'edge'
  | 'cramped'
  | 'sure hit'
  | 'long odds';

const MOST_NAMED = 4;
/** The middle of a board is at least this many squares in from the edge. */
const MIDDLE = 2;

/** The best square and its chance, with a less likely `square` to compare, if there is one. */
export interface Comparison {
  readonly square?: Square;
  readonly chance: number;
  readonly best: Square;
  readonly bestChance: number;
}

/** A square that was fired at, with a likelier one to compare. */
export type ShotChoice = Required<Comparison>;

/** A clause about a square, and the squares that show it to be so. */
export interface Reason {
  readonly text: string;
  readonly evidence: readonly Square[];
}

export interface FaultReason extends Reason {
  readonly fault: ShotFault;
}

/** The main reason why a shot was a poor choice. `volley` is all the squares of the same move. */
export function faultOf(
  view: TargetView,
  choice: ShotChoice,
  volley: readonly Square[],
): FaultReason {
  const { square, chance, best, bestChance } = choice;
  const [here, there] = [analyseSquare(view, square), analyseSquare(view, best)];
  const alongside = lineAlongside(view, square);
  if (alongside && there.line && !here.line) {
    const text = `it is off the line of ${yourHits(alongside)}`;
    return { fault: 'off the line', text, evidence: alongside };
  }
  const smallest = here.rooms[here.rooms.length - 1];
  if (isProvenEmpty(view, square)) return besideAShip(view, square);
  if (here.rooms.every(({ places }) => places.length === 0)) {
    if (here.rooms.every(({ blockers }) => blockers.length === 0) && smallest.isCutByRumour) {
      return { fault: 'rumour', text: 'the rumour allows no ship here', evidence: [square] };
    }
    const which = here.rooms.length > 1 ? ', the shortest ship left' : '';
    const what = `no room here for ${theShip(smallest.ship)}${which}`;
    return { fault: 'gap', ...explainLackOfRoom(smallest, square, what) };
  }

  if (chance > 0 && includesSquare(view.sighted, best) && !includesSquare(volley, best)) {
    return { fault: 'sure hit', text: `you passed over ${sightedAt([best])}`, evidence: [square] };
  }
  const wounded = woundedFault(view, here, there);
  if (wounded) return wounded;
  if (chance === 0) {
    const ships = listed(view.afloat.map(theShip), MOST_NAMED);
    const found = foundSquares(view);
    const hits = found.length > 0 ? ` and explains ${yourFinds(view, found)}` : '';
    const text = `no layout of ${ships} covers it${hits}`;
    return { fault: 'no fleet', text, evidence: [square, ...found] };
  }
  const ship = shipWithMoreRoom(view, there, here, bestChance / chance);
  if (ship !== undefined) return roomFault(here.rooms[ship], square);
  if (bestChance >= CERTAIN && !includesSquare(volley, best)) {
    const text = `you passed over a sure hit at ${squareName(best)}`;
    return { fault: 'sure hit', text, evidence: [square] };
  }
  return {
    fault: 'long odds',
    text: 'a ship here gets in the way of the others',
    evidence: [square],
  };
}

/** Why `best` is likelier than `square`, or, without a `square`, why `best` is a good shot. */
export function meritOf(view: TargetView, choice: Comparison): Reason {
  const { square, chance, best, bestChance } = choice;
  if (includesSquare(view.sighted, best)) {
    return { text: 'a ship was sighted there', evidence: [best] };
  }
  const there = analyseSquare(view, best);
  const here = square && analyseSquare(view, square);
  if (there.line && (!here?.line || (isBetweenHits(there) && !isBetweenHits(here)))) {
    const text = `it ${isBetweenHits(there) ? 'lies between' : 'carries on'} ${yourHits(there.line)}`;
    return { text, evidence: there.line };
  }
  if (there.found && there.ways.length > (here?.ways.length ?? 0)) {
    return shareOfPlaces(view, there.found, there);
  }
  const ship = shipWithMoreRoom(view, there, here, bestChance / chance);
  if (ship !== undefined) return roomMerit(view, there.rooms[ship]);
  const text =
    here && chance > 0
      ? crowding(view, here, there)
      : 'the ships afloat can all fit with one of them there';
  return { text, evidence: [best] };
}

function roomMerit(view: TargetView, { ship, places }: ShipRoom): Reason {
  const all = countPlaces(view, ship);
  const text =
    places.length === all
      ? `${theShip(ship)} has no place left that avoids it`
      : `it lies in ${places.length} of the ${all} places left for ${theShip(ship)}`;
  return { text, evidence: places.flat() };
}

/** Why `there` is the likelier, when counting one ship at a time does not tell. */
function crowding(
  { size, touching }: TargetView,
  here: SquareAnalysis,
  there: SquareAnalysis,
): string {
  const room = `a ship there leaves the others more room than one at ${squareName(here.square)}`;
  if (touching || there.found) return room;
  return size.gapToEdge([there.square]) === 0 && size.gapToEdge([here.square]) >= MIDDLE
    ? 'ships may not touch, so they crowd each other out of the middle and toward the edge'
    : `ships may not touch, and ${room}`;
}

function besideAShip(view: TargetView, square: Square): FaultReason {
  const wreck = view.sunk.find(({ squares }) => distanceBetween(squares, [square]) === 1);
  const corners = foundDiagonalTo(view, square);
  const where = wreck
    ? `beside the sunk ${shortName(wreck.name)}`
    : `diagonal to ${yourFinds(view, corners)}`;
  const text = `ships never touch, and it is ${where}`;
  return { fault: 'beside a ship', text, evidence: wreck?.squares ?? corners };
}

/** What is wrong with a shot when the better one follows up a hit. */
function woundedFault(
  view: TargetView,
  here: SquareAnalysis,
  there: SquareAnalysis,
): FaultReason | undefined {
  const line = here.line ? undefined : there.line;
  if (!there.found || (!line && here.ways.length >= there.ways.length)) return undefined;
  if (!here.found) {
    const text = `${shipAt(view, there.found)} is still afloat, and cannot reach here`;
    return { fault: 'wounded', text, evidence: [there.found] };
  }
  if (!isBesideFind(view, here) && isBesideFind(view, there)) {
    const evidence = [here.found];
    return { fault: 'leap', text: `it leaps ahead of ${yourFinds(view, evidence)}`, evidence };
  }
  if (line) {
    const text = `it does not ${isBetweenHits(there) ? 'fill the gap between' : 'carry on'} ${yourHits(line)}`;
    return { fault: 'open line', text, evidence: line };
  }
  const isSameShip = includesSquare(
    there.rooms.flatMap(({ places }) => places.flat()),
    here.found,
  );
  return {
    fault: isSameShip ? 'short side' : 'other hit',
    ...shareOfPlaces(view, here.found, here),
  };
}

/** A bare count would not explain a chance: 5 places may be all that a ship has, or a few of many. */
function shareOfPlaces(view: TargetView, found: Square, { ways }: SquareAnalysis): Reason {
  const all = countPlacesOver(view, found);
  const share = ways.length === all ? 'every place' : `${ways.length} of the ${all} places`;
  return {
    text: `this square is in ${share} for ${shipAt(view, found)}`,
    evidence: ways.flat(),
  };
}

function isBetweenHits({ square, line }: SquareAnalysis): boolean {
  return line?.every((hit) => distanceBetween([hit], [square]) === 1) ?? false;
}

/** Explains that a ship has few places, or none, across the square. */
function roomFault(room: ShipRoom, square: Square): FaultReason {
  const { ship, places, blockers } = room;
  if (places.length === 0) {
    return {
      fault: 'narrow',
      ...explainLackOfRoom(room, square, `no room for ${theShip(ship)} here`),
    };
  }
  const what = `${theShip(ship)} only ${counted(places.length, 'place')} here`;
  return {
    fault: blockers.length > 0 ? 'cramped' : 'edge',
    ...explainLackOfRoom(room, square, what),
  };
}

/** As in `your miss at I4 and the edge leave`, and then `what`. */
function explainLackOfRoom(room: ShipRoom, square: Square, what: string): Reason {
  const { blockers, isCutByEdge, isCutByRumour, places } = room;
  const squaresOf = (wanted: Blocker['kind']): Square[] =>
    blockers.flatMap(({ kind, squares }) => (kind === wanted ? squares : []));
  const [misses, hits, sighted] = [squaresOf('miss'), squaresOf('hit'), squaresOf('sighted')];
  const [land, swept] = [squaresOf('land'), squaresOf('swept')];
  const wrecks = blockers.flatMap((one) => (one.kind === 'sunk' ? shortName(one.name) : []));
  const causes = [
    isCutByEdge && 'the edge',
    isCutByRumour && 'the rumour',
    land.length > 0 && `the land at ${squareNames(land)}`,
    swept.length > 0 && `the swept water at ${squareNames(swept)}`,
    sighted.length > 0 && sightedAt(sighted),
    wrecks.length > 0 && `the sunk ${listed(wrecks)}`,
    hits.length > 0 && yourHits(hits),
    misses.length > 0 && `your ${misses.length > 1 ? 'misses' : 'miss'} at ${squareNames(misses)}`,
  ].filter((cause) => cause !== false);
  const isPlural = causes.length > 1 || blockers.length - land.length - swept.length > 1;
  const verb = isPlural ? 'leave' : 'leaves';
  // The edge cannot be highlighted, so the places that it leaves are highlighted instead.
  const shown =
    blockers.length > 0 ? blockers.map(({ squares }) => squares) : [[square], ...places];
  return { text: `${listed(causes)} ${verb} ${what}`, evidence: shown.flat() };
}

function isBesideFind(view: TargetView, { square }: SquareAnalysis): boolean {
  return DIRECTIONS.some((way) => includesSquare(foundSquares(view), step(square, way)));
}

/** Two hits in a row that the square lies alongside. */
function lineAlongside(view: TargetView, square: Square): Square[] | undefined {
  const pairs = DIRECTIONS.flatMap((way) => {
    const hit = step(square, way);
    return [-1, 1].map((far) => [hit, step(hit, { rows: way.columns, columns: way.rows }, far)]);
  });
  return pairs.find((pair) => areHits(view, pair));
}

function shipAt({ sighted }: TargetView, found: Square): string {
  return `the ship ${includesSquare(sighted, found) ? 'sighted' : 'hit'} at ${squareName(found)}`;
}

function theShip({ name }: ShipClass): string {
  return `the ${shortName(name)}`;
}

function yourHits(hits: readonly Square[]): string {
  return `your ${hits.length > 1 ? 'hits' : 'hit'} at ${squareNames(hits)}`;
}

function sightedAt(squares: readonly Square[]): string {
  return `the ${squares.length > 1 ? 'sightings' : 'sighting'} at ${squareNames(squares)}`;
}

function yourFinds(view: TargetView, squares: readonly Square[]): string {
  const hits = squares.filter((at) => includesSquare(view.openHits, at));
  const sighted = squares.filter((at) => !hits.includes(at));
  return [hits.length > 0 && yourHits(hits), sighted.length > 0 && sightedAt(sighted)]
    .filter(Boolean)
    .join(' and ');
}

function squareNames(squares: readonly Square[]): string {
  return listed(squares.toSorted(readingOrder).map(squareName), MOST_NAMED);
}

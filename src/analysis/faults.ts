import { CERTAIN } from '../domain/random';
import { distanceBetween, type ShipClass } from '../domain/ship';
import { DIRECTIONS, includesSquare, readingOrder, type Square, step } from '../domain/square';
import {
  foundDiagonalTo,
  foundSquares,
  isProvenEmpty,
  type Knowledge,
  type TargetView,
} from '../domain/target-view';
import { shortName } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted, listed } from '../formats/words';
import type { ShotFault } from './bad-habits';
import {
  areHits,
  countPlaces,
  countPlacesOver,
  type ShipRoom,
  shipWithMoreRoom,
  type SquareAnalysis,
  analyseSquare,
} from './room';

/** A sentence names at most this many ships or squares. */
const MOST_NAMED = 4;
/** A square is in the middle of the board if it is at least this far from every edge. */
const MIDDLE = 2;

/** The best square and its chance, with a less likely `square` to compare, if there is one. */
export interface Comparison {
  readonly square?: Square;
  readonly chance: number;
  readonly best: Square;
  readonly bestChance: number;
}

/** A square that was fired at, and a likelier square to compare it with. */
export interface ShotChoice extends Required<Comparison> {
  /** All the squares of the same move, if it was a salvo. */
  readonly volley?: readonly Square[];
}

/** A clause that explains a square's chance, and the squares to highlight as evidence. */
interface Reason {
  readonly text: string;
  readonly evidence: readonly Square[];
}

type FaultReason = Reason & { readonly fault: ShotFault };

/** The main reason why a shot was a poor choice. */
export function faultOf(view: TargetView, choice: ShotChoice): FaultReason {
  const { square, chance, best, bestChance, volley = [square] } = choice;
  const here = analyseSquare(view, square);
  const there = analyseSquare(view, best);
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
  const wounded = woundedFault(here, there);
  if (wounded) return wounded;
  if (chance === 0) {
    const ships = listed(view.afloat.map(theShip), MOST_NAMED);
    const found = foundSquares(view);
    const hits = found.length > 0 ? ` and explains ${hitsAndSightings(view, found)}` : '';
    const text = `no layout of ${ships} covers it${hits}`;
    return { fault: 'no fleet', text, evidence: [square, ...found] };
  }
  const ship = shipWithMoreRoom(there, here, bestChance / chance);
  if (ship !== undefined) return roomFault(here.rooms[ship], square);
  if (bestChance >= CERTAIN && !includesSquare(volley, best)) {
    const text = `you passed over a sure hit at ${squareName(best)}`;
    return { fault: 'sure hit', text, evidence: [square] };
  }
  const text = 'a ship here gets in the way of the others';
  return { fault: 'long odds', text, evidence: [square] };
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
  if (there.found && there.sharedPlaces.length > (here?.sharedPlaces.length ?? 0)) {
    return shareOfPlaces(there.found, there);
  }
  const ship = shipWithMoreRoom(there, here, bestChance / chance);
  if (ship !== undefined) return roomMerit(view, there.rooms[ship]);
  const text =
    here && chance > 0
      ? explainCrowding(here, there)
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

/** Why `there` is likelier than `here`, when the cause is how ships crowd each other. */
function explainCrowding(here: SquareAnalysis, there: SquareAnalysis): string {
  const { size, touching } = here.view;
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
    : `diagonal to ${hitsAndSightings(view, corners)}`;
  const text = `ships never touch, and it is ${where}`;
  return { fault: 'beside a ship', text, evidence: wreck?.squares ?? corners };
}

/** What is wrong with the shot `here`, if the better shot `there` follows up a hit. */
function woundedFault(here: SquareAnalysis, there: SquareAnalysis): FaultReason | undefined {
  const { view } = here;
  const line = here.line ? undefined : there.line;
  if (!there.found || (!line && here.sharedPlaces.length >= there.sharedPlaces.length)) {
    return undefined;
  }
  if (!here.found) {
    const text = `${shipAt(view, there.found)} is still afloat, and cannot reach here`;
    return { fault: 'wounded', text, evidence: [there.found] };
  }
  if (!isBesideHitOrSighting(here) && isBesideHitOrSighting(there)) {
    const evidence = [here.found];
    return {
      fault: 'leap',
      text: `it leaps ahead of ${hitsAndSightings(view, evidence)}`,
      evidence,
    };
  }
  if (line) {
    const text = `it does not ${isBetweenHits(there) ? 'fill the gap between' : 'carry on'} ${yourHits(line)}`;
    return { fault: 'open line', text, evidence: line };
  }
  const reach = there.rooms.flatMap(({ places }) => places.flat());
  const fault = includesSquare(reach, here.found) ? 'short side' : 'other hit';
  return { fault, ...shareOfPlaces(here.found, here) };
}

/** Says how many of a found ship's possible places cover the square, and out of how many. */
function shareOfPlaces(found: Square, { view, sharedPlaces }: SquareAnalysis): Reason {
  const all = countPlacesOver(view, found);
  const share =
    sharedPlaces.length === all ? 'every place' : `${sharedPlaces.length} of the ${all} places`;
  return {
    text: `this square is in ${share} for ${shipAt(view, found)}`,
    evidence: sharedPlaces.flat(),
  };
}

function isBetweenHits({ square, line }: SquareAnalysis): boolean {
  return line?.every((hit) => distanceBetween([hit], [square]) === 1) ?? false;
}

/** Explains that a ship has few or no places that cover the square. */
function roomFault(room: ShipRoom, square: Square): FaultReason {
  const { ship, places, blockers } = room;
  if (places.length === 0) {
    const what = `no room for ${theShip(ship)} here`;
    return { fault: 'narrow', ...explainLackOfRoom(room, square, what) };
  }
  const what = `${theShip(ship)} only ${counted(places.length, 'place')} here`;
  const fault = blockers.length > 0 ? 'cramped' : 'edge';
  return { fault, ...explainLackOfRoom(room, square, what) };
}

/** Names the blockers, as in `your miss at I4 and the edge leave`, followed by `what`. */
function explainLackOfRoom(room: ShipRoom, square: Square, what: string): Reason {
  const { blockers, isCutByEdge, isCutByRumour, places } = room;
  const squaresOf = (wanted: Knowledge): Square[] =>
    blockers.flatMap(({ kind, squares }) => (kind === wanted ? squares : []));
  const land = squaresOf('land');
  const swept = squaresOf('swept');
  const wrecks = listed(blockers.flatMap(({ name }) => (name ? shortName(name) : [])));
  const causes = [
    isCutByEdge ? 'the edge' : '',
    isCutByRumour ? 'the rumour' : '',
    thingsAt(land, 'the land'),
    thingsAt(swept, 'the swept water'),
    sightedAt(squaresOf('sighted')),
    wrecks && `the sunk ${wrecks}`,
    yourHits(squaresOf('hit')),
    thingsAt(squaresOf('miss'), 'your miss', 'your misses'),
  ].filter(Boolean);
  // Land and swept water are singular, however many squares they have.
  const isPlural = causes.length > 1 || blockers.length - land.length - swept.length > 1;
  const verb = isPlural ? 'leave' : 'leaves';
  // The edge cannot be highlighted, so the places that it leaves are highlighted instead.
  const shown =
    blockers.length > 0 ? blockers.map(({ squares }) => squares) : [[square], ...places];
  return { text: `${listed(causes)} ${verb} ${what}`, evidence: shown.flat() };
}

function isBesideHitOrSighting({ view, square }: SquareAnalysis): boolean {
  return DIRECTIONS.some((way) => includesSquare(foundSquares(view), step(square, way)));
}

/** Two adjacent hits whose line runs beside the square, and not through it. */
function lineAlongside(view: TargetView, square: Square): Square[] | undefined {
  const pairs = DIRECTIONS.flatMap((way) => {
    const hit = step(square, way);
    const sideways = { rows: way.columns, columns: way.rows };
    return [-1, 1].map((distance) => [hit, step(hit, sideways, distance)]);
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
  return thingsAt(hits, 'your hit', 'your hits');
}

function sightedAt(squares: readonly Square[]): string {
  return thingsAt(squares, 'the sighting', 'the sightings');
}

function hitsAndSightings(view: TargetView, squares: readonly Square[]): string {
  const hits = squares.filter((at) => includesSquare(view.openHits, at));
  const sighted = squares.filter((at) => !hits.includes(at));
  return listed([yourHits(hits), sightedAt(sighted)].filter(Boolean));
}

/** As in `your hits at B2 and B3`. The text is empty if there are no squares. */
function thingsAt(squares: readonly Square[], one: string, several: string = one): string {
  const names = listed(squares.toSorted(readingOrder).map(squareName), MOST_NAMED);
  return names && `${squares.length > 1 ? several : one} at ${names}`;
}

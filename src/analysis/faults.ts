import { CERTAIN_CHANCE } from '../domain/random';
import { distanceBetween, type ShipClass } from '../domain/ship';
import { DIRECTIONS, includesSquare, readingOrder, type Square, step } from '../domain/square';
import {
  shipSquaresDiagonalTo,
  foundSquares,
  isProvenEmpty,
  type Knowledge,
  type TargetView,
} from '../domain/target-view';
import { shortShipName } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted, joinWithAnd } from '../formats/words';
import type { ShotFault } from './bad-habits';
import {
  areHits,
  countPlacesOnBoard,
  countPlacesCovering,
  type ShipRoom,
  indexOfRoomierShip,
  type SquareAnalysis,
  analyseSquare,
} from './room';

/** A sentence names at most this many ships or squares. */
const MAX_NAMES_PER_SENTENCE = 4;
/** A square is in the middle of the board if it is at least this far from every edge. */
const MIDDLE_MIN_EDGE_GAP = 2;

/** The best square and its chance, with a less likely `square` to compare, if there is one. */
export interface SquareComparison {
  readonly square?: Square;
  readonly chance: number;
  readonly best: Square;
  readonly bestChance: number;
}

/** A square that was fired at, and a likelier square to compare it with. */
export interface ShotChoice extends Required<SquareComparison> {
  /** All the squares of the same move, if it was a salvo. */
  readonly volley?: readonly Square[];
}

/** A clause that explains a square's chance, and the squares to highlight as evidence. */
interface Explanation {
  readonly text: string;
  readonly evidence: readonly Square[];
}

type FaultReason = Explanation & { readonly fault: ShotFault };

/** The main reason why a shot was a poor choice. */
export function faultOf(view: TargetView, choice: ShotChoice): FaultReason {
  const { square, chance, best, bestChance, volley = [square] } = choice;
  const here = analyseSquare(view, square);
  const there = analyseSquare(view, best);
  const alongside = hitPairAlongside(view, square);
  if (alongside && there.hitsInLine && !here.hitsInLine) {
    const text = `it is off the line of ${yourHitsText(alongside)}`;
    return { fault: 'off the line', text, evidence: alongside };
  }
  const smallest = here.shipRooms[here.shipRooms.length - 1];
  if (isProvenEmpty(view, square)) return explainShotBesideShip(view, square);
  if (here.shipRooms.every(({ places }) => places.length === 0)) {
    if (here.shipRooms.every(({ blockers }) => blockers.length === 0) && smallest.isCutByRumour) {
      return { fault: 'rumour', text: 'the rumour allows no ship here', evidence: [square] };
    }
    const which = here.shipRooms.length > 1 ? ', the shortest ship left' : '';
    const what = `no room here for ${theShipText(smallest.ship)}${which}`;
    return { fault: 'gap', ...explainBlockers(smallest, square, what) };
  }

  if (chance > 0 && includesSquare(view.sighted, best) && !includesSquare(volley, best)) {
    return { fault: 'sure hit', text: `you passed over ${sightedAt([best])}`, evidence: [square] };
  }
  const wounded = explainPoorFollowUp(here, there);
  if (wounded) return wounded;
  if (chance === 0) {
    const ships = joinWithAnd(view.afloat.map(theShipText), MAX_NAMES_PER_SENTENCE);
    const found = foundSquares(view);
    const hits = found.length > 0 ? ` and explains ${hitsAndSightingsText(view, found)}` : '';
    const text = `no layout of ${ships} covers it${hits}`;
    return { fault: 'no fleet', text, evidence: [square, ...found] };
  }
  const ship = indexOfRoomierShip(there, here, bestChance / chance);
  if (ship !== undefined) return explainCrampedShot(here.shipRooms[ship], square);
  if (bestChance >= CERTAIN_CHANCE && !includesSquare(volley, best)) {
    const text = `you passed over a sure hit at ${squareName(best)}`;
    return { fault: 'sure hit', text, evidence: [square] };
  }
  const text = 'a ship here gets in the way of the others';
  return { fault: 'long odds', text, evidence: [square] };
}

/** Why `best` is likelier than `square`, or, without a `square`, why `best` is a good shot. */
export function explainBestSquare(view: TargetView, choice: SquareComparison): Explanation {
  const { square, chance, best, bestChance } = choice;
  if (includesSquare(view.sighted, best)) {
    return { text: 'a ship was sighted there', evidence: [best] };
  }
  const there = analyseSquare(view, best);
  const here = square && analyseSquare(view, square);
  if (there.hitsInLine && (!here?.hitsInLine || (isBetweenHits(there) && !isBetweenHits(here)))) {
    const text = `it ${isBetweenHits(there) ? 'lies between' : 'carries on'} ${yourHitsText(there.hitsInLine)}`;
    return { text, evidence: there.hitsInLine };
  }
  if (there.found && there.sharedPlaces.length > (here?.sharedPlaces.length ?? 0)) {
    return explainShareOfPlaces(there.found, there);
  }
  const ship = indexOfRoomierShip(there, here, bestChance / chance);
  if (ship !== undefined) return explainRoomForShip(view, there.shipRooms[ship]);
  const text =
    here && chance > 0
      ? explainCrowding(here, there)
      : 'the ships afloat can all fit with one of them there';
  return { text, evidence: [best] };
}

function explainRoomForShip(view: TargetView, { ship, places }: ShipRoom): Explanation {
  const all = countPlacesOnBoard(view, ship);
  const text =
    places.length === all
      ? `${theShipText(ship)} has no place left that avoids it`
      : `it lies in ${places.length} of the ${all} places left for ${theShipText(ship)}`;
  return { text, evidence: places.flat() };
}

/** Why `there` is likelier than `here`, when the cause is how ships crowd each other. */
function explainCrowding(here: SquareAnalysis, there: SquareAnalysis): string {
  const { size, touching } = here.view;
  const room = `a ship there leaves the others more room than one at ${squareName(here.square)}`;
  if (touching || there.found) return room;
  return size.gapToEdge([there.square]) === 0 &&
    size.gapToEdge([here.square]) >= MIDDLE_MIN_EDGE_GAP
    ? 'ships may not touch, so they crowd each other out of the middle and toward the edge'
    : `ships may not touch, and ${room}`;
}

function explainShotBesideShip(view: TargetView, square: Square): FaultReason {
  const wreck = view.sunk.find(({ squares }) => distanceBetween(squares, [square]) === 1);
  const corners = shipSquaresDiagonalTo(view, square);
  const where = wreck
    ? `beside the sunk ${shortShipName(wreck.name)}`
    : `diagonal to ${hitsAndSightingsText(view, corners)}`;
  const text = `ships never touch, and it is ${where}`;
  return { fault: 'beside a ship', text, evidence: wreck?.squares ?? corners };
}

/** What is wrong with the shot `here`, if the better shot `there` follows up a hit. */
function explainPoorFollowUp(here: SquareAnalysis, there: SquareAnalysis): FaultReason | undefined {
  const { view } = here;
  const line = here.hitsInLine ? undefined : there.hitsInLine;
  if (!there.found || (!line && here.sharedPlaces.length >= there.sharedPlaces.length)) {
    return undefined;
  }
  if (!here.found) {
    const text = `${shipAtText(view, there.found)} is still afloat, and cannot reach here`;
    return { fault: 'wounded', text, evidence: [there.found] };
  }
  if (!isBesideHitOrSighting(here) && isBesideHitOrSighting(there)) {
    const evidence = [here.found];
    return {
      fault: 'leap',
      text: `it leaps ahead of ${hitsAndSightingsText(view, evidence)}`,
      evidence,
    };
  }
  if (line) {
    const text = `it does not ${isBetweenHits(there) ? 'fill the gap between' : 'carry on'} ${yourHitsText(line)}`;
    return { fault: 'open line', text, evidence: line };
  }
  const reach = there.shipRooms.flatMap(({ places }) => places.flat());
  const fault = includesSquare(reach, here.found) ? 'short side' : 'other hit';
  return { fault, ...explainShareOfPlaces(here.found, here) };
}

/** Says how many of a found ship's possible places cover the square, and out of how many. */
function explainShareOfPlaces(found: Square, { view, sharedPlaces }: SquareAnalysis): Explanation {
  const all = countPlacesCovering(view, found);
  const share =
    sharedPlaces.length === all ? 'every place' : `${sharedPlaces.length} of the ${all} places`;
  return {
    text: `this square is in ${share} for ${shipAtText(view, found)}`,
    evidence: sharedPlaces.flat(),
  };
}

function isBetweenHits({ square, hitsInLine }: SquareAnalysis): boolean {
  return hitsInLine?.every((hit) => distanceBetween([hit], [square]) === 1) ?? false;
}

/** Explains that a ship has few or no places that cover the square. */
function explainCrampedShot(room: ShipRoom, square: Square): FaultReason {
  const { ship, places, blockers } = room;
  if (places.length === 0) {
    const what = `no room for ${theShipText(ship)} here`;
    return { fault: 'narrow', ...explainBlockers(room, square, what) };
  }
  const what = `${theShipText(ship)} only ${counted(places.length, 'place')} here`;
  const fault = blockers.length > 0 ? 'cramped' : 'edge';
  return { fault, ...explainBlockers(room, square, what) };
}

/** Names the blockers, as in `your miss at I4 and the edge leave`, followed by `what`. */
function explainBlockers(room: ShipRoom, square: Square, what: string): Explanation {
  const { blockers, isCutByEdge, isCutByRumour, places } = room;
  const squaresOf = (wanted: Knowledge): Square[] =>
    blockers.flatMap(({ kind, squares }) => (kind === wanted ? squares : []));
  const land = squaresOf('land');
  const swept = squaresOf('swept');
  const wrecks = joinWithAnd(blockers.flatMap(({ name }) => (name ? shortShipName(name) : [])));
  const causes = [
    isCutByEdge ? 'the edge' : '',
    isCutByRumour ? 'the rumour' : '',
    labelledSquaresText(land, 'the land'),
    labelledSquaresText(swept, 'the swept water'),
    sightedAt(squaresOf('sighted')),
    wrecks && `the sunk ${wrecks}`,
    yourHitsText(squaresOf('hit')),
    labelledSquaresText(squaresOf('miss'), 'your miss', 'your misses'),
  ].filter(Boolean);
  // Land and swept water are singular, however many squares they have.
  const isPlural = causes.length > 1 || blockers.length - land.length - swept.length > 1;
  const verb = isPlural ? 'leave' : 'leaves';
  // The edge cannot be highlighted, so the places that it leaves are highlighted instead.
  const shown =
    blockers.length > 0 ? blockers.map(({ squares }) => squares) : [[square], ...places];
  return { text: `${joinWithAnd(causes)} ${verb} ${what}`, evidence: shown.flat() };
}

function isBesideHitOrSighting({ view, square }: SquareAnalysis): boolean {
  return DIRECTIONS.some((way) => includesSquare(foundSquares(view), step(square, way)));
}

/** Two adjacent hits whose line runs beside the square, and not through it. */
function hitPairAlongside(view: TargetView, square: Square): Square[] | undefined {
  const pairs = DIRECTIONS.flatMap((way) => {
    const hit = step(square, way);
    const sideways = { rows: way.columns, columns: way.rows };
    return [-1, 1].map((distance) => [hit, step(hit, sideways, distance)]);
  });
  return pairs.find((pair) => areHits(view, pair));
}

function shipAtText({ sighted }: TargetView, found: Square): string {
  return `the ship ${includesSquare(sighted, found) ? 'sighted' : 'hit'} at ${squareName(found)}`;
}

function theShipText({ name }: ShipClass): string {
  return `the ${shortShipName(name)}`;
}

function yourHitsText(hits: readonly Square[]): string {
  return labelledSquaresText(hits, 'your hit', 'your hits');
}

function sightedAt(squares: readonly Square[]): string {
  return labelledSquaresText(squares, 'the sighting', 'the sightings');
}

function hitsAndSightingsText(view: TargetView, squares: readonly Square[]): string {
  const hits = squares.filter((at) => includesSquare(view.openHits, at));
  const sighted = squares.filter((at) => !hits.includes(at));
  return joinWithAnd([yourHitsText(hits), sightedAt(sighted)].filter(Boolean));
}

/** As in `your hits at B2 and B3`. The text is empty if there are no squares. */
function labelledSquaresText(
  squares: readonly Square[],
  one: string,
  several: string = one,
): string {
  const names = joinWithAnd(squares.toSorted(readingOrder).map(squareName), MAX_NAMES_PER_SENTENCE);
  return names && `${squares.length > 1 ? several : one} at ${names}`;
}

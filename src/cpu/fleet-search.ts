import { countByLength, type LengthCount } from '../domain/ship';
import { foundSquares, type TargetView } from '../domain/target-view';
import { PositionFinder } from './position-finder';

/** Making a list of positions costs about as much work as looking at this many positions. */
const WORK_PER_LIST = 20;

/** A part of the board, by its first and last rows and columns. */
interface Rectangle {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/**
 * A position left to a ship. Two ships clash when their rectangles overlap, so where ships may not
 * touch the rectangle is one square taller and wider than the ship.
 */
interface Footprint extends Rectangle {
  readonly length: number;
  readonly bow: number;
  readonly stride: number;
}

/** The ships of one length that are yet to be placed, and where they can still lie. */
interface UnplacedShips extends LengthCount {
  readonly places: readonly Footprint[];
}

/** Receives each fleet that is found, and returns true to stop the search. */
type FleetVisitor = (fleet: readonly Footprint[]) => boolean;

/** The indexes of the squares that one fleet covers, or why there is none. */
export type FleetSearchResult = readonly number[] | 'impossible' | 'gave up';

/**
 * A complete search of the fleets that agree with what is known. A sampler that finds no fleet
 * proves nothing; this does, unless it runs out of work.
 */
export class FleetSearch {
  private readonly unplaced: UnplacedShips[] = [];
  private readonly hits: readonly number[];

  /** `work` is how many positions may be looked at, by all calls together. */
  constructor(
    private readonly view: TargetView,
    private work: number,
  ) {
    const finder = new PositionFinder(view);
    this.hits = foundSquares(view).map((hit) => view.size.indexOf(hit));
    for (const { length, count } of countByLength(view.afloat)) {
      const places: Footprint[] = [];
      if (!this.isOutOfWork) {
        finder.each(length, (bow, stride) => places.push(this.footprintAt(length, bow, stride)));
      }
      this.work -= view.size.area + places.length;
      // Sorted in reading order, so that the first ships tried leave the most room for the rest.
      this.unplaced.push({ length, count, places: places.sort((a, b) => a.bow - b.bow) });
    }
  }

  get isOutOfWork(): boolean {
    return this.work < 0;
  }

  /** Finds one possible fleet. If `through` is given, a ship must cover that square. */
  findFleet(through?: number): FleetSearchResult {
    let found: FleetSearchResult | undefined;
    const wanted = through === undefined ? this.hits : [...this.hits, through];
    this.extend([], this.unplaced, wanted, (fleet) => {
      found = fleet.flatMap(squaresOf);
      return true;
    });
    return found ?? (this.isOutOfWork ? 'gave up' : 'impossible');
  }

  /** Each square's exact chance of a hit, or undefined if there are too many fleets to count. */
  exactChances(): Float64Array | undefined {
    const counts = new Float64Array(this.view.size.area);
    let fleets = 0;
    this.extend([], this.unplaced, this.hits, (fleet) => {
      fleets++;
      for (const { length, bow, stride } of fleet) {
        for (let along = 0; along < length; along++) counts[bow + along * stride]++;
        this.work -= length;
      }
      return false;
    });
    for (const hit of this.view.openHits) counts[this.view.size.indexOf(hit)] = 0;
    return this.isOutOfWork ? undefined : counts.map((count) => count / (fleets || 1));
  }

  /** Visits each fleet once, and returns true to stop. `wanted` squares still need a ship. */
  private extend(
    placed: readonly Footprint[],
    rest: readonly UnplacedShips[],
    wanted: readonly number[],
    visit: FleetVisitor,
  ): boolean {
    if (this.isOutOfWork) return true;
    if (rest.length === 0) return wanted.length === 0 && visit(placed);
    if (!this.mayHaveRoom(rest, wanted.length === 0)) return false;
    const choices =
      wanted.length > 0 ? this.placesOverTightestSquare(wanted, rest) : rest[0].places;
    return choices.some((place, at) => {
      // Ships of one length are placed in order of position, so no fleet is tried twice.
      const open =
        wanted.length > 0 ? rest : rest.with(0, { ...rest[0], places: choices.slice(at + 1) });
      const uncovered = wanted.filter((square) => !covers(place, square));
      return this.extend([...placed, place], this.unplacedAfter(place, open), uncovered, visit);
    });
  }

  private unplacedAfter(place: Footprint, unplaced: readonly UnplacedShips[]): UnplacedShips[] {
    const rest: UnplacedShips[] = [];
    for (const { length, count, places } of unplaced) {
      const left = length === place.length ? count - 1 : count;
      if (left === 0) continue;
      this.work -= WORK_PER_LIST + places.length;
      rest.push({
        length,
        count: left,
        places: places.filter((other) => !rectanglesOverlap(place, other)),
      });
    }
    return rest;
  }

  /** Finds which of the squares the fewest positions cover, and returns those positions. */
  private placesOverTightestSquare(
    squares: readonly number[],
    unplaced: readonly UnplacedShips[],
  ): Footprint[] {
    const options = squares.map((square) =>
      unplaced.flatMap(({ places }) => {
        this.work -= WORK_PER_LIST + places.length;
        return places.filter((place) => covers(place, square));
      }),
    );
    return options.reduce((fewest, other) => (other.length < fewest.length ? other : fewest));
  }

  /**
   * A quick test for room. Once all hits are covered, each length must hold the longer ships too.
   */
  private mayHaveRoom(unplaced: readonly UnplacedShips[], areHitsCovered: boolean): boolean {
    let ships = 0;
    return unplaced.every(({ count, places }) => {
      ships = areHitsCovered ? ships + count : count;
      return this.mayHoldShips(places, ships);
    });
  }

  /** Whether this many ships might fit. Positions that all share a point can hold only one. */
  private mayHoldShips(places: readonly Footprint[], ships: number): boolean {
    const shared: Rectangle[] = [];
    for (const place of places) {
      this.work -= shared.length;
      const at = shared.findIndex((other) => rectanglesOverlap(place, other));
      if (at >= 0) shared[at] = intersectionOf(shared[at], place);
      else if (shared.push(place) === ships) return true;
    }
    return false;
  }

  private footprintAt(length: number, bow: number, stride: number): Footprint {
    const { size, touching } = this.view;
    const [first, last] = [size.squareAt(bow), size.squareAt(bow + (length - 1) * stride)];
    const margin = touching ? 0 : 1;
    const [bottom, right] = [last.row + margin, last.column + margin];
    return { top: first.row, left: first.column, bottom, right, length, bow, stride };
  }
}

function rectanglesOverlap(a: Rectangle, b: Rectangle): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

function intersectionOf(a: Rectangle, b: Rectangle): Rectangle {
  const [top, left] = [Math.max(a.top, b.top), Math.max(a.left, b.left)];
  return { top, left, bottom: Math.min(a.bottom, b.bottom), right: Math.min(a.right, b.right) };
}

function covers({ length, bow, stride }: Footprint, square: number): boolean {
  return square >= bow && square < bow + length * stride && (square - bow) % stride === 0;
}

function squaresOf({ length, bow, stride }: Footprint): number[] {
  return Array.from({ length }, (_, along) => bow + along * stride);
}

import { type Orientation, ORIENTATIONS, type Position, positionFrom } from '../../domain/ship';
import {
  type Direction,
  DIRECTIONS,
  DOWN,
  includesSquare,
  LEFT,
  RIGHT,
  type Square,
  step,
  UP,
} from '../../domain/square';
import { positionName, rowLabel, squareName } from '../../formats/square-text';
import { capitalised, counted } from '../../formats/words';
import { type Decision, type Decisions, DIRECTION_INTO_SHIP, type Puzzle } from './logic/puzzle';

export interface MarkedLine {
  readonly squares: readonly Square[];
  readonly count: number | undefined;
  /** A line that is `met` has all of its ship squares. */
  readonly state: 'open' | 'met' | 'broken';
  readonly breach?: VisibleBreach;
}

/** An unbroken line of ship squares. */
export interface MarkedShipRun {
  readonly squares: Position;
  /** Missing for a lone square that may yet lie either way. */
  readonly orientation?: Orientation;
  /** Whether the ship is known to end at the first square, and at the last. */
  readonly ends: readonly boolean[];
}

interface VisibleBreach {
  readonly text: string;
  readonly squares: readonly Square[];
}

const SIDES = { across: [LEFT, RIGHT], down: [UP, DOWN] };

/** What anyone can see on a marked board, without knowing its solution. */
export class MarkedBoard {
  readonly rows: MarkedLine[];
  readonly columns: MarkedLine[];
  readonly runs: MarkedShipRun[];
  /** The ships that are marked from end to end. */
  readonly found: Position[];

  constructor(
    readonly puzzle: Puzzle,
    readonly decisions: Decisions,
  ) {
    this.rows = puzzle.rowCounts.map((count, at) => this.markedLine('across', at, count));
    this.columns = puzzle.columnCounts.map((count, at) => this.markedLine('down', at, count));
    this.runs = this.flatMapShipSquares((square) => this.shipRunFrom(square));
    this.found = this.runs.filter(({ ends }) => ends[0] && ends[1]).map(({ squares }) => squares);
  }

  get ruleBreaches(): VisibleBreach[] {
    return [
      ...this.flatMapShipSquares((square) => this.cornerTouchesAt(square)),
      ...this.flatMapShipSquares((square) => this.givenShapeConflicts(square)),
      ...[...this.rows, ...this.columns].flatMap(({ breach }) => breach ?? []),
      ...this.shipsNotInFleet(),
    ];
  }

  /** The board with water filled in around each ship, and in each line that has met its count. */
  get withAutoWater(): Decisions {
    const fullLines = [...this.rows, ...this.columns].filter(({ state }) => state === 'met');
    const round = this.runs.flatMap((run) => this.waterAroundRun(run));
    const board = this.decisions.copy();
    for (const square of [...fullLines.flatMap(({ squares }) => squares), ...round]) {
      if (board.at(square) === 'open') board.set(square, 'water');
    }
    return board;
  }

  /** The squares that touch a line of ship squares, except those that could extend the line. */
  private waterAroundRun({ squares, orientation, ends }: MarkedShipRun): Square[] {
    const tips = [squares[0], squares.at(-1)!];
    const growth = orientation
      ? SIDES[orientation].map((side, end) => step(tips[end], side)).filter((_, end) => !ends[end])
      : DIRECTIONS.map((side) => step(squares[0], side));
    return this.puzzle.size.perimeter(squares).filter((at) => !includesSquare(growth, at));
  }

  private flatMapShipSquares<T>(find: (square: Square) => T[]): T[] {
    return this.decisions.where((decision) => decision === 'ship').flatMap(find);
  }

  private markedLine(way: Orientation, index: number, count: number | undefined): MarkedLine {
    const { rows, columns } = this.puzzle.size;
    const squares =
      way === 'across'
        ? positionFrom({ row: index, column: 0 }, way, columns)
        : positionFrom({ row: 0, column: index }, way, rows);
    if (count === undefined) return { squares, count, state: 'open' };
    const ships = squares.filter((square) => this.at(square) === 'ship').length;
    const room = squares.filter((square) => this.at(square) !== 'water').length;
    if (ships <= count && count <= room) {
      return { squares, count, state: ships === count ? 'met' : 'open' };
    }
    const name = way === 'across' ? `row ${rowLabel(index)}` : `column ${index + 1}`;
    const fault = ships > count ? `has ${ships}` : `has room for ${room || 'none'}`;
    const text = `${capitalised(name)} needs ${counted(count, 'ship square')}, but ${fault}.`;
    return { squares, count, state: 'broken', breach: { text, squares } };
  }

  /** The line of ship squares whose top or left end is this square, as a list of one or none. */
  private shipRunFrom(first: Square): MarkedShipRun[] {
    const orientation = this.orientationAt(first);
    const [back, on] = SIDES[orientation ?? 'across'];
    if (this.at(step(first, back)) === 'ship') return [];
    const squares: Square[] = [];
    for (let next = first; this.at(next) === 'ship'; next = step(next, on)) squares.push(next);
    const isLongest = squares.length === this.puzzle.lengths[0];
    const closed = [this.shipEndsAt(first, back), this.shipEndsAt(squares.at(-1)!, on)];
    const ends = closed.map((isClosed) => isLongest || (isClosed && orientation !== undefined));
    return [{ squares, orientation, ends }];
  }

  private cornerTouchesAt(square: Square): VisibleBreach[] {
    return SIDES.across
      .map((side) => step(step(square, DOWN), side))
      .filter((corner) => this.at(corner) === 'ship')
      .map((corner) => ({
        text: `${squareName(square)} and ${squareName(corner)} meet at a corner: ships are straight, and never touch.`,
        squares: [square, corner],
      }));
  }

  /** Reports a given ship part whose neighbouring marks do not fit its shape. */
  private givenShapeConflicts(square: Square): VisibleBreach[] {
    const given = this.puzzle.givens.at(square);
    if (!given || given === 'ship') return [];
    const fits = (shipSides: Direction[]): boolean =>
      DIRECTIONS.every(
        (side) => this.at(step(square, side)) !== (shipSides.includes(side) ? 'water' : 'ship'),
      );
    const sides = DIRECTIONS.filter((side) => side === DIRECTION_INTO_SHIP[given]);
    if (given === 'middle' ? Object.values(SIDES).some(fits) : fits(sides)) return [];
    const part = given === 'middle' ? 'middle' : `${given} end`;
    const shape = given === 'single' ? 'a whole ship' : `the ${part} of a ship`;
    const text = `${squareName(square)} is ${shape}, and the squares beside it do not fit that.`;
    return [{ text, squares: [square] }];
  }

  private shipsNotInFleet(): VisibleBreach[] {
    const { lengths } = this.puzzle;
    const tooLong = this.runs
      .filter(({ squares }) => squares.length > lengths[0])
      .map(({ squares }) => ({
        text: `${positionName(squares)} is longer than any ship.`,
        squares,
      }));
    const tooMany = [...new Set(this.found.map(({ length }) => length))].flatMap((length) => {
      const ships = this.found.filter((ship) => ship.length === length);
      const wanted = lengths.filter((one) => one === length).length;
      const text = `The fleet has ${counted(wanted, 'ship')} of length ${length}, and the board has ${ships.length}.`;
      return ships.length > wanted ? [{ text, squares: ships.flat() }] : [];
    });
    return [...tooLong, ...tooMany];
  }

  /** A square's mark. Squares beyond the edge count as water. */
  private at(square: Square): Decision {
    return this.puzzle.size.contains(square) ? this.decisions.at(square) : 'water';
  }

  /** Whether the ship that covers a square is known to end on this side of the square. */
  private shipEndsAt(square: Square, side: Direction): boolean {
    const given = this.puzzle.givens.at(square);
    const towardRest = given && DIRECTION_INTO_SHIP[given];
    if (towardRest) return side !== towardRest;
    return given === 'single' || (given !== 'middle' && this.at(step(square, side)) === 'water');
  }

  /** The orientation of the ship that covers a square. Undefined if either is still possible. */
  private orientationAt(square: Square): Orientation | undefined {
    const joined = ORIENTATIONS.find((way) =>
      SIDES[way].some((to) => this.at(step(square, to)) === 'ship'),
    );
    if (joined) return joined;
    const open = DIRECTIONS.filter((side) => !this.shipEndsAt(square, side));
    if (open.length === 0 || this.puzzle.lengths[0] === 1) return 'across';
    // A marked square with one open side may be a whole ship, so only a given end sets a direction.
    const given = this.puzzle.givens.at(square);
    const towardRest = given && DIRECTION_INTO_SHIP[given];
    return towardRest && (towardRest.rows ? 'down' : 'across');
  }
}

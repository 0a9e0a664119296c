import type { BoardSize } from '../../domain/board-size';
import { type Orientation, type Position, positionFrom } from '../../domain/ship';
import { type Direction, DOWN, LEFT, RIGHT, type Square, step, UP } from '../../domain/square';
import { positionName, rowLabel, squareName } from '../../formats/square-text';
import { capitalised, counted } from '../../formats/words';
import { type Decision, type Decisions, ONWARD, type Puzzle } from './logic/puzzle';

// What anyone can see on a marked board, without knowing its solution.

export interface MarkedLine {
  readonly squares: readonly Square[];
  readonly count: number | undefined;
  /** A line that is `met` has all of its ship squares. */
  readonly state: 'open' | 'met' | 'broken';
  readonly problem?: string;
}

/** Ship squares in a row, and whether the ship is known to end at its first and at its last. */
export interface MarkedRun {
  readonly squares: Position;
  /** Missing for a lone square that may yet lie either way. */
  readonly orientation?: Orientation;
  readonly ends: readonly [boolean, boolean];
}

export interface Breach {
  readonly text: string;
  readonly squares: readonly Square[];
}

export interface Survey {
  readonly rows: readonly MarkedLine[];
  readonly columns: readonly MarkedLine[];
  readonly runs: readonly MarkedRun[];
  /** The ships that are marked from end to end. */
  readonly found: readonly Position[];
  readonly breaches: readonly Breach[];
}

const SIDES = { across: [LEFT, RIGHT], down: [UP, DOWN] } as const;

export function lineSquares(size: BoardSize, way: Orientation, index: number): Position {
  return way === 'across'
    ? positionFrom({ row: index, column: 0 }, way, size.columns)
    : positionFrom({ row: 0, column: index }, way, size.rows);
}

export function survey(puzzle: Puzzle, decisions: Decisions): Survey {
  const board = new MarkedBoard(puzzle, decisions);
  const rows = puzzle.rowCounts.map((count, at) => board.line('across', at, count));
  const columns = puzzle.columnCounts.map((count, at) => board.line('down', at, count));
  const runs = board.runs();
  const found = runs.filter(({ ends }) => ends[0] && ends[1]).map(({ squares }) => squares);
  const miscounts = [...rows, ...columns].flatMap(({ problem, squares }) =>
    problem ? [{ text: problem, squares }] : [],
  );
  const breaches = [
    ...board.touches(),
    ...board.misshapen(),
    ...miscounts,
    ...shipsNotInFleet(puzzle.lengths, runs, found),
  ];
  return { rows, columns, runs, found, breaches };
}

/** Ships that the fleet has no place for. */
function shipsNotInFleet(
  lengths: readonly number[],
  runs: MarkedRun[],
  found: Position[],
): Breach[] {
  const tooLong = runs
    .filter(({ squares }) => squares.length > lengths[0])
    .map(({ squares }) => ({ text: `${positionName(squares)} is longer than any ship.`, squares }));
  const spare = [...new Set(found.map(({ length }) => length))].flatMap((length) => {
    const ships = found.filter((ship) => ship.length === length);
    const wanted = lengths.filter((one) => one === length).length;
    const text = `The fleet has ${counted(wanted, 'ship')} of length ${length}, and the board has ${ships.length}.`;
    return ships.length > wanted ? [{ text, squares: ships.flat() }] : [];
  });
  return [...tooLong, ...spare];
}

class MarkedBoard {
  private readonly ships: Square[];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly decisions: Decisions,
  ) {
    this.ships = decisions.where((decision) => decision === 'ship');
  }

  line(way: Orientation, index: number, count: number | undefined): MarkedLine {
    const squares = lineSquares(this.puzzle.size, way, index);
    if (count === undefined) return { squares, count, state: 'open' };
    const ships = squares.filter((square) => this.at(square) === 'ship').length;
    const room = squares.filter((square) => this.at(square) !== 'water').length;
    if (ships <= count && count <= room) {
      return { squares, count, state: ships === count ? 'met' : 'open' };
    }
    const name = way === 'across' ? `row ${rowLabel(index)}` : `column ${index + 1}`;
    const fault = ships > count ? `has ${ships}` : `has room for ${room || 'none'}`;
    const problem = `${capitalised(name)} needs ${counted(count, 'ship square')}, but ${fault}.`;
    return { squares, count, state: 'broken', problem };
  }

  runs(): MarkedRun[] {
    return this.ships.flatMap((first): MarkedRun[] => {
      const orientation = this.wayOf(first);
      const [back, on] = SIDES[orientation ?? 'across'];
      if (this.at(step(first, back)) === 'ship') return [];
      let length = 1;
      while (this.at(step(first, on, length)) === 'ship') length++;
      const squares = positionFrom(first, orientation ?? 'across', length);
      const isLongest = length === this.puzzle.lengths[0];
      const endsAt = (square: Square, side: Direction): boolean =>
        isLongest || (orientation !== undefined && this.isClosed(square, side));
      const ends = [endsAt(first, back), endsAt(squares[length - 1], on)] as const;
      return [{ squares, orientation, ends }];
    });
  }

  touches(): Breach[] {
    return this.ships.flatMap((square) =>
      SIDES.across
        .map((side) => step(step(square, DOWN), side))
        .filter((corner) => this.at(corner) === 'ship')
        .map((corner) => ({
          text: `${squareName(square)} and ${squareName(corner)} meet at a corner: ships are straight, and never touch.`,
          squares: [square, corner],
        })),
    );
  }

  /** Givens whose neighbours do not fit their shape. */
  misshapen(): Breach[] {
    return this.ships.flatMap((square) => {
      const given = this.puzzle.givens.at(square);
      if (!given || given === 'ship') return [];
      const fits = (onward: readonly (Direction | undefined)[]): boolean =>
        [UP, DOWN, LEFT, RIGHT].every(
          (side) => this.at(step(square, side)) !== (onward.includes(side) ? 'water' : 'ship'),
        );
      if (given === 'middle' ? Object.values(SIDES).some(fits) : fits([ONWARD[given]])) return [];
      const shape =
        { single: 'a whole ship', middle: 'the middle of a ship' }[given as string] ??
        `the ${given} end of a ship`;
      const text = `${squareName(square)} is ${shape}, and the squares beside it do not fit that.`;
      return [{ text, squares: [square] }];
    });
  }

  /** A square's mark. Squares beyond the edge count as water. */
  private at(square: Square): Decision {
    return this.puzzle.size.contains(square) ? this.decisions.at(square) : 'water';
  }

  private isClosed(square: Square, side: Direction): boolean {
    const given = this.puzzle.givens.at(square);
    const onward = given && ONWARD[given];
    if (onward) return side !== onward;
    return given === 'single' || (given !== 'middle' && this.at(step(square, side)) === 'water');
  }

  /** How the ship through a square lies. Undefined for a lone square that may lie either way. */
  private wayOf(square: Square): Orientation | undefined {
    const ways = ['across', 'down'] as const;
    const joined = ways.find((way) =>
      SIDES[way].some((to) => this.at(step(square, to)) === 'ship'),
    );
    if (joined) return joined;
    const open = [UP, DOWN, LEFT, RIGHT].filter((side) => !this.isClosed(square, side));
    if (open.length === 0 || this.puzzle.lengths[0] === 1) return 'across';
    // A mark with one open side may still be a whole ship, so only a given end takes its shape.
    const given = this.puzzle.givens.at(square);
    const onward = given && ONWARD[given];
    return onward && (onward.rows ? 'down' : 'across');
  }
}

import { Grid } from '../../../domain/grid';
import { DIRECTIONS, type Square, step } from '../../../domain/square';
import { type Decisions, DIRECTION_INTO_SHIP, type Puzzle, type Solution } from './puzzle';

/** The search gives up after examining this many rows and columns. */
const BUDGET = 60_000_000;

/** Stands for a hidden count, and is far larger than any real count. */
const HIDDEN_COUNT_PLACEHOLDER = 1000;

export interface SolutionCount {
  /** How many solutions, where 2 means two or more. Undefined if the search gave up. */
  readonly count: 0 | 1 | 2 | undefined;
  readonly solution?: Solution;
}

/** Each array has an entry for every row and then every column. A square is a bit of an entry. */
interface SearchState {
  /** The squares that a ship yet to be placed may cover. */
  readonly open: number[];
  /** The open squares that a ship yet to be placed must cover. */
  readonly required: number[];
  /** How many more ship squares each line needs. */
  readonly needs: number[];
}

interface PlaceInLine {
  readonly line: number;
  readonly start: number;
  readonly length: number;
}

/** Counts the solutions that fit the marks, up to two. It uses no technique, so can check them. */
export function findSolutions(puzzle: Puzzle, marks?: Decisions, budget = BUDGET): SolutionCount {
  return new SolutionSearch(puzzle, budget).run(marks);
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function lowestBitIndex(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** A backtracking search, which always places a ship where there are the fewest choices. */
class SolutionSearch {
  private readonly rowCount: number;
  private readonly lineCount: number;
  /** The ships' lengths without repeats, longest first. */
  private readonly distinctLengths: number[];
  /** How many ships of each length are yet to be placed. */
  private readonly unplacedByLength: number[];
  /** The next ship of a length must come after this place, so that no layout is counted twice. */
  private readonly lastPlaceByLength: (PlaceInLine | undefined)[] = [];
  /** For each line, a bit for each square that is given as the middle of a ship. */
  private readonly givenMiddlesByLine: number[];
  private readonly placedShips: PlaceInLine[] = [];
  private hasChanged: boolean = false;
  private count: number = 0;
  private solution: Solution | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private budget: number,
  ) {
    this.rowCount = puzzle.size.rows;
    this.lineCount = this.rowCount + puzzle.size.columns;
    this.distinctLengths = [...new Set(puzzle.lengths)];
    this.unplacedByLength = new Array<number>(Math.max(0, ...this.distinctLengths) + 1).fill(0);
    for (const length of puzzle.lengths) this.unplacedByLength[length]++;
    this.givenMiddlesByLine = this.bitsByLine(puzzle.givens.where((given) => given === 'middle'));
  }

  run(decisions?: Decisions): SolutionCount {
    const { size, givens, rowCounts, columnCounts } = this.puzzle;
    const ships = decisions?.where((decision) => decision === 'ship') ?? [];
    const water = decisions?.where((decision) => decision === 'water') ?? [];
    givens.values.forEach((given, index) => {
      if (!given) return;
      const square = size.squareAt(index);
      (given === 'water' ? water : ships).push(square);
      const towardRest = DIRECTION_INTO_SHIP[given];
      if (!towardRest && given !== 'single') return;
      for (const way of DIRECTIONS) (way === towardRest ? ships : water).push(step(square, way));
    });
    if (!ships.every((square) => size.contains(square))) return { count: 0 };
    const open = this.bitsByLine(water.filter((square) => size.contains(square))).map(
      (bits, line) => ~bits & ((1 << (line < size.rows ? size.columns : size.rows)) - 1),
    );
    const needs = [...rowCounts, ...columnCounts].map((count) => count ?? HIDDEN_COUNT_PLACEHOLDER);
    this.searchFrom({ open, required: this.bitsByLine(ships), needs });
    const { count, solution } = this;
    if (count > 1) return { count: 2, solution };
    if (this.budget < 0) return { count: undefined, solution };
    return { count: solution ? 1 : 0, solution };
  }

  private bitsByLine(squares: readonly Square[]): number[] {
    const lines = new Array<number>(this.lineCount).fill(0);
    for (const { row, column } of squares) {
      lines[row] |= 1 << column;
      lines[this.rowCount + column] |= 1 << row;
    }
    return lines;
  }

  private searchFrom(state: SearchState): void {
    if (this.count > 1 || this.budget < 0) return;
    const canMeetCounts = this.markForcedSquares(state);
    if (!canMeetCounts || !this.hasRoomForUnplaced(state)) return;
    const longest = this.distinctLengths.find((length) => this.unplacedByLength[length] > 0);
    if (!longest) return this.recordSolution();
    const covers = this.fewestCoveringPlaces(state);
    if (covers && covers.length <= 2) return this.tryEach(state, covers);
    const places = this.allPlaces(state, longest);
    if (places.length < this.unplacedByLength[longest]) return;
    if (covers && covers.length <= places.length) return this.tryEach(state, covers);
    if (longest === 1) {
      // Trying ship and then water at one square narrows the counts faster than the loop below.
      this.tryEach(state, places.slice(0, 1));
      this.markWater(state, places[0].line, 1 << places[0].start);
      return this.searchFrom(state);
    }
    const before = this.lastPlaceByLength[longest];
    for (const place of places.slice(0, places.length - this.unplacedByLength[longest] + 1)) {
      this.lastPlaceByLength[longest] = place;
      this.tryEach(state, [place]);
    }
    this.lastPlaceByLength[longest] = before;
  }

  private tryEach({ open, required, needs }: SearchState, places: readonly PlaceInLine[]): void {
    for (const place of places) {
      const { line, start, length } = place;
      const next = { open: open.slice(), required: required.slice(), needs: needs.slice() };
      const bits = ((1 << length) - 1) << start;
      const [first, crossing] = line < this.rowCount ? [0, this.rowCount] : [this.rowCount, 0];
      next.needs[line] -= length;
      next.required[line] &= ~bits;
      for (let at = crossing + start; at < crossing + start + length; at++) {
        next.needs[at]--;
        next.required[at] &= ~(1 << (line - first));
      }
      const around = bits | (bits << 1) | (bits >> 1);
      this.markWater(next, line, around);
      this.markWaterBeside(next, line, around);
      this.unplacedByLength[length]--;
      this.placedShips.push(place);
      this.searchFrom(next);
      this.placedShips.pop();
      this.unplacedByLength[length]++;
    }
  }

  private recordSolution(): void {
    this.count++;
    if (this.solution) return;
    const solution = Grid.filled(this.puzzle.size, false);
    for (const { line, start, length } of this.placedShips) {
      for (let at = start; at < start + length; at++) {
        const [row, column] = line < this.rowCount ? [line, at] : [at, line - this.rowCount];
        solution.set({ row, column }, true);
      }
    }
    this.solution = solution;
  }

  /** Marks all the squares that the counts force. Returns false if a count cannot be met. */
  private markForcedSquares(state: SearchState): boolean {
    const { open, required, needs } = state;
    do {
      this.hasChanged = false;
      this.budget -= this.lineCount;
      for (let line = 0; line < this.lineCount; line++) {
        const ships = required[line];
        const free = open[line];
        const need = needs[line];
        if (ships & ~free) return false;
        if (ships) this.markWaterBeside(state, line, (ships << 1) | (ships >> 1));
        if (need > HIDDEN_COUNT_PLACEHOLDER / 2) continue;
        const most = bitCount(free);
        const least = ships && bitCount(ships);
        if (need > most || need < least) return false;
        if (need === least) this.markWater(state, line, ~ships);
        else if (need === most) this.toggleSquares(required, line, free & ~ships);
      }
    } while (this.hasChanged);
    return true;
  }

  /** Whether the unplaced ships add up to the counts, and can fit without touching. */
  private hasRoomForUnplaced({ open, required, needs }: SearchState): boolean {
    let squares = 0;
    // Ships never touch, so no two share a corner point of the grid. Count the points needed.
    let points = 0;
    for (const length of this.distinctLengths) {
      squares += this.unplacedByLength[length] * length;
      points += this.unplacedByLength[length] * (length + 1) * 2;
    }
    for (let row = 0; row <= this.rowCount; row++) {
      const edge = (row > 0 ? open[row - 1] : 0) | (row < this.rowCount ? open[row] : 0);
      points -= bitCount(edge | (edge << 1));
    }
    const addsUp = (firstLine: number, end: number): boolean => {
      let least = 0;
      let most = 0;
      for (let line = firstLine; line < end; line++) {
        const isHidden = needs[line] > HIDDEN_COUNT_PLACEHOLDER / 2;
        least += isHidden ? bitCount(required[line]) : needs[line];
        most += isHidden ? bitCount(open[line]) : needs[line];
      }
      return least <= squares && squares <= most;
    };
    return points <= 0 && addsUp(0, this.rowCount) && addsUp(this.rowCount, this.lineCount);
  }

  /** The places covering the required square that has the fewest, if any square is required. */
  private fewestCoveringPlaces(state: SearchState): PlaceInLine[] | undefined {
    let fewest: PlaceInLine[] | undefined;
    for (let row = 0; row < this.rowCount; row++) {
      for (let bits = state.required[row]; bits; bits &= bits - 1) {
        const column = lowestBitIndex(bits);
        const covers: PlaceInLine[] = [];
        for (const length of this.distinctLengths) {
          if (this.unplacedByLength[length] === 0) continue;
          const reach = (at: number): number => (-1 << Math.max(0, at - length + 1)) & ~(-2 << at);
          this.addPlaces(covers, state, row, length, reach(column));
          if (length > 1) this.addPlaces(covers, state, this.rowCount + column, length, reach(row));
        }
        if (covers.length <= 1) return covers;
        if (!fewest || covers.length < fewest.length) fewest = covers;
      }
    }
    return fewest;
  }

  private allPlaces(state: SearchState, length: number): PlaceInLine[] {
    const places: PlaceInLine[] = [];
    const end = length > 1 ? this.lineCount : this.rowCount;
    for (let line = 0; line < end; line++) this.addPlaces(places, state, line, length, -1);
    return places;
  }

  /** Adds to `to` a ship's places in one line, each starting at a bit of `allowedStarts`. */
  private addPlaces(
    to: PlaceInLine[],
    { open, required, needs }: SearchState,
    line: number,
    length: number,
    allowedStarts: number,
  ): void {
    this.budget--;
    const last = this.lastPlaceByLength[length];
    if (needs[line] < length || (last && line < last.line)) return;
    let free = open[line];
    if (this.isBesideNextLine(line - 1)) free &= ~required[line - 1];
    if (this.isBesideNextLine(line)) free &= ~required[line + 1];
    const middles = this.givenMiddlesByLine[line];
    let starts = allowedStarts & ~(required[line] << 1) & ~(required[line] >> length);
    starts &= ~middles & ~(middles >> (length - 1));
    for (let at = 0; at < length; at++) starts &= free >> at;
    if (last?.line === line) starts &= -2 << last.start;
    for (; starts; starts &= starts - 1) {
      this.budget--;
      to.push({ line, start: lowestBitIndex(starts), length });
    }
  }

  /** Whether this line and the next are neighbouring rows or neighbouring columns. */
  private isBesideNextLine(line: number): boolean {
    return line >= 0 && line !== this.rowCount - 1 && line !== this.lineCount - 1;
  }

  private markWater({ open }: SearchState, line: number, bits: number): void {
    if (open[line] & bits) this.toggleSquares(open, line, open[line] & bits);
  }

  private markWaterBeside(state: SearchState, line: number, bits: number): void {
    if (this.isBesideNextLine(line - 1)) this.markWater(state, line - 1, bits);
    if (this.isBesideNextLine(line)) this.markWater(state, line + 1, bits);
  }

  /** Flips the squares' bits in one line, and the same squares' bits in the crossing lines. */
  private toggleSquares(lines: number[], line: number, bits: number): void {
    const crossing = line < this.rowCount ? this.rowCount : 0;
    const bit = 1 << (line < this.rowCount ? line : line - this.rowCount);
    lines[line] ^= bits;
    for (let rest = bits; rest; rest &= rest - 1) lines[crossing + lowestBitIndex(rest)] ^= bit;
    this.hasChanged = true;
  }
}

import { Grid } from '../../../domain/grid';
import type { Square } from '../../../domain/square';
import { rowLabel, squareName } from '../../../formats/square-text';
import { type Decision, decisionOf, type Decisions, type GivenMark, type Puzzle } from './puzzle';

/** A square's index in the solver's grid, which has a rim of water so that no step leaves it. */
export type CellId = number;

/** Squares with one count: a row, a column, or all the rows or columns whose counts are hidden. */
export interface CountedLine {
  readonly index: number;
  readonly name: string;
  readonly cells: readonly CellId[];
  readonly count: number | undefined;
}

/** Where a ship might lie. */
export interface ShipPlace {
  readonly cells: readonly CellId[];
  /** The squares that touch it, starting with the two beyond its ends. */
  readonly around: readonly CellId[];
  readonly line: CountedLine;
}

export type CellMarks = Readonly<Record<'ship' | 'water', readonly CellId[]>>;

type Obstacle = 'water' | 'count' | 'ship' | 'found' | 'middle';

/** Ship squares in a row, and the open squares that they could grow into. */
interface ShipRun {
  readonly cells: readonly CellId[];
  readonly ends: readonly CellId[];
}

/** What stays the same while a puzzle is solved. */
class PuzzleFrame {
  /** What to add to a cell's index to get the cell below it. */
  readonly down: number;
  readonly cells: readonly CellId[];
  /** Rows, then columns. */
  readonly lines: CountedLine[] = [];
  /** The lines with hidden counts, taken together: they hold what the others leave of the fleet. */
  readonly remainders: CountedLine[] = [];
  /** A cell's row, its column, and then its remainders. The rim has none. */
  readonly linesAt: CountedLine[][];
  /** Each length once, longest first. */
  readonly lengths: readonly number[];
  readonly total: number;

  constructor(readonly puzzle: Omit<Puzzle, 'givens'>) {
    const { size, lengths, rowCounts, columnCounts } = puzzle;
    this.down = size.columns + 2;
    this.cells = size.squares().map((square) => this.cellOf(square));
    this.lengths = [...new Set(lengths)];
    this.total = lengths.reduce((sum, length) => sum + length, 0);
    this.linesAt = Array.from({ length: this.down * (size.rows + 2) }, () => []);
    const rows = new Grid(size, [...this.cells]).rows();
    const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
    rows.forEach((cells, at) => this.add(this.lines, `row ${rowLabel(at)}`, cells, rowCounts[at]));
    columns.forEach((all, at) => this.add(this.lines, `column ${at + 1}`, all, columnCounts[at]));
    this.addRemainder('rows', this.lines.slice(0, size.rows));
    this.addRemainder('columns', this.lines.slice(size.rows));
  }

  cellOf({ row, column }: Square): CellId {
    return (row + 1) * this.down + column + 1;
  }

  squareOf(cell: CellId): Square {
    return { row: Math.floor(cell / this.down) - 1, column: (cell % this.down) - 1 };
  }

  nameOf(cell: CellId): string {
    return squareName(this.squareOf(cell));
  }

  isInside(cell: CellId): boolean {
    return this.linesAt[cell].length > 0;
  }

  sides(cell: CellId): CellId[] {
    return [cell - this.down, cell - 1, cell + 1, cell + this.down];
  }

  corners(cell: CellId): CellId[] {
    return [cell - this.down - 1, cell - this.down + 1, cell + this.down - 1, cell + this.down + 1];
  }

  /** Every place for a ship of this length that its line's count allows. */
  places(length: number): ShipPlace[] {
    const { rows } = this.puzzle.size;
    const places: ShipPlace[] = [];
    for (const line of length > 1 ? this.lines : this.lines.slice(0, rows)) {
      if (length > (line.count ?? length)) continue;
      const [along, aside] = line.index < rows ? [1, this.down] : [this.down, 1];
      for (let start = 0; start + length <= line.cells.length; start++) {
        const cells = line.cells.slice(start, start + length);
        const [before, after] = [cells[0] - along, cells[length - 1] + along];
        const around = [before, after];
        for (let cell = before; cell <= after; cell += along) {
          around.push(cell - aside, cell + aside);
        }
        places.push({ cells, around, line });
      }
    }
    return places;
  }

  private add(list: CountedLine[], name: string, cells: CellId[], count: number | undefined): void {
    const line = { index: this.lines.length + this.remainders.length, name, cells, count };
    list.push(line);
    for (const cell of cells) this.linesAt[cell].push(line);
  }

  private addRemainder(kind: string, lines: readonly CountedLine[]): void {
    const hidden = lines.filter(({ count }) => count === undefined);
    if (hidden.length === 0) return;
    const name = hidden.length === 1 ? hidden[0].name : `the ${kind} without a count`;
    const rest = lines.reduce((left, { count }) => left - (count ?? 0), this.total);
    const cells = hidden.flatMap((line) => line.cells);
    this.add(this.remainders, name, cells, rest);
  }
}

/** A partly solved puzzle, with the counts that techniques ask for. No mark is ever taken back. */
export class SolverGrid {
  /** Rises with each decision, which shows when the cached places are out of date. */
  private version = 0;
  private readonly placesVersion: number[] = [];
  /** The ships yet to be found, by length. It is counted again after each decision. */
  private fleet: number[] | undefined;

  private constructor(
    readonly frame: PuzzleFrame,
    private readonly marks: Decision[],
    /** The givens that show a part's shape. */
    public shapes: ReadonlyMap<CellId, GivenMark>,
    readonly ships: CellId[],
    /** For each line, how many more of its squares may be ship, and how many water. */
    private readonly room: Record<keyof CellMarks, number[]>,
    private readonly placesByLength: (readonly ShipPlace[])[],
  ) {}

  static of(puzzle: Omit<Puzzle, 'givens'> & Partial<Puzzle>, decisions?: Decisions): SolverGrid {
    const frame = new PuzzleFrame(puzzle);
    const marks = frame.linesAt.map((_, cell) => (frame.isInside(cell) ? 'open' : 'water'));
    const lines = [...frame.lines, ...frame.remainders];
    const ship = lines.map(({ count }) => count ?? Infinity);
    const water = lines.map(({ cells, count }) => cells.length - (count ?? -Infinity));
    const places: ShipPlace[][] = [];
    for (const length of frame.lengths) places[length] = frame.places(length);
    const grid = new SolverGrid(frame, marks, new Map(), [], { ship, water }, places);
    frame.cells.forEach((cell, index) => {
      const given = puzzle.givens?.values[index];
      if (given) grid.give(cell, given);
      else if (decisions) grid.decide(cell, decisions.values[index]);
    });
    return grid;
  }

  copy(): SolverGrid {
    const { frame, marks, shapes, ships, placesByLength } = this;
    const room = { ship: [...this.room.ship], water: [...this.room.water] };
    return new SolverGrid(frame, [...marks], shapes, [...ships], room, [...placesByLength]);
  }

  readonly isOpen = (cell: CellId): boolean => this.marks[cell] === 'open';
  readonly isShip = (cell: CellId): boolean => this.marks[cell] === 'ship';
  readonly isWater = (cell: CellId): boolean => this.marks[cell] === 'water';

  get open(): CellId[] {
    return this.frame.cells.filter(this.isOpen);
  }

  get decisions(): Decisions {
    const marks = this.frame.cells.map((cell) => this.marks[cell]);
    return new Grid(this.frame.puzzle.size, marks);
  }

  apply({ ship, water }: CellMarks): void {
    for (const cell of ship) this.decide(cell, 'ship');
    for (const cell of water) this.decide(cell, 'water');
  }

  give(cell: CellId, given: GivenMark): void {
    this.decide(cell, decisionOf(given));
    if (given !== 'water' && given !== 'ship') this.shapes = new Map(this.shapes).set(cell, given);
  }

  /** How many more ship squares a line may take. */
  wanted(line: CountedLine): number {
    return this.room.ship[line.index];
  }

  /** How many more of a line's squares may be water. */
  spare(line: CountedLine): number {
    return this.room.water[line.index];
  }

  /** The unbroken stretch through a cell, of it and of neighbours that pass the test. */
  stretch(cell: CellId, along: number, passes: (cell: CellId) => boolean): CellId[] {
    let first = cell;
    while (passes(first - along)) first -= along;
    const cells = [];
    for (let next = first; next <= cell || passes(next); next += along) cells.push(next);
    return cells;
  }

  /** The run that has this ship square as its top or left end, if one has. */
  runFrom(cell: CellId): ShipRun | undefined {
    const { isShip, isOpen, frame } = this;
    if (!isShip(cell) || isShip(cell - 1) || isShip(cell - frame.down)) return undefined;
    const along = isShip(cell + 1) ? 1 : frame.down;
    const cells = this.stretch(cell, along, isShip);
    const ends = cells.length > 1 ? [cell - along, cell + cells.length * along] : frame.sides(cell);
    return { cells, ends: ends.filter(isOpen) };
  }

  /** How many ships of a length are yet to be found. A ship is found once water closes its ends. */
  left(length: number): number {
    if (!this.fleet) {
      const left = (this.fleet = new Array<number>(this.frame.lengths[0] + 1).fill(0));
      for (const each of this.frame.puzzle.lengths) left[each]++;
      for (const cell of this.ships) {
        const run = this.runFrom(cell);
        if (run?.ends.length === 0 && run.cells.length < left.length) left[run.cells.length]--;
      }
    }
    return this.fleet[length] ?? 0;
  }

  /** The lengths of the ships not yet found, longest first. */
  get lengthsLeft(): number[] {
    return this.frame.lengths.filter((length) => this.left(length) > 0);
  }

  /** Where a ship that is not yet found still fits. A place once lost never comes back. */
  places(length: number): readonly ShipPlace[] {
    if (this.placesVersion[length] !== this.version) {
      this.placesByLength[length] = this.placesByLength[length].filter((at) => !this.obstacle(at));
      this.placesVersion[length] = this.version;
    }
    return this.placesByLength[length];
  }

  /** No ship lies on exactly these squares. */
  ruleOut(cells: readonly CellId[]): void {
    if (!this.frame.lengths.includes(cells.length)) return;
    this.placesByLength[cells.length] = this.placesByLength[cells.length].filter(
      (place) => place.cells[0] !== cells[0] || place.cells[1] !== cells[1],
    );
  }

  /** What keeps a ship from a place, if any mark does. */
  obstacle({ cells, around, line }: ShipPlace): Obstacle | undefined {
    let added = 0;
    for (const cell of cells) {
      if (this.marks[cell] === 'water') return 'water';
      if (this.marks[cell] === 'open') added++;
    }
    if (added > this.wanted(line)) return 'count';
    for (const cell of around) if (this.marks[cell] === 'ship') return 'ship';
    if (added === 0 && this.runFrom(cells[0])?.ends.length === 0) return 'found';
    return this.isMiddle(cells[0]) || this.isMiddle(cells[cells.length - 1]) ? 'middle' : undefined;
  }

  private isMiddle(cell: CellId): boolean {
    return this.isShip(cell) && this.shapes.get(cell) === 'middle';
  }

  /** A square that is already decided stays as it is. */
  private decide(cell: CellId, decision: Decision): void {
    if (decision === 'open' || !this.isOpen(cell)) return;
    this.marks[cell] = decision;
    this.version++;
    this.fleet = undefined;
    if (decision === 'ship') this.ships.push(cell);
    const room = decision === 'ship' ? this.room.ship : this.room.water;
    for (const { index } of this.frame.linesAt[cell]) room[index]--;
  }
}

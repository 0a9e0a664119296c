import { Grid } from '../../../domain/grid';
import type { Square } from '../../../domain/square';
import { rowLabel, squareName } from '../../../formats/square-text';
import { type Decision, decisionOf, type Decisions, type GivenMark, type Puzzle } from './puzzle';

/** A square's index in the solver's grid, which has a border of water, so no edge test is needed. */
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
  /** The squares that touch the place, starting with the two beyond its ends. */
  readonly around: readonly CellId[];
  readonly line: CountedLine;
}

export type CellMarks = Readonly<Record<'ship' | 'water', readonly CellId[]>>;

/** Why no ship fits a place. `found`: a found ship is there. `middle`: an end is a given middle. */
type Obstacle = 'water' | 'count' | 'ship' | 'found' | 'middle';

/** An unbroken line of ship squares, and the open squares that could extend the line. */
interface ShipRun {
  readonly cells: readonly CellId[];
  readonly ends: readonly CellId[];
}

/** What stays the same while a puzzle is solved. */
class GridGeometry {
  /** What to add to a cell's index to get the cell below it. */
  readonly rowStep: number;
  readonly cells: readonly CellId[];
  /** Rows, then columns. */
  readonly lines: CountedLine[] = [];
  /** The rows with hidden counts joined as one line, whose total is known. Columns likewise. */
  readonly hiddenCountGroups: CountedLine[] = [];
  /** For each cell: its row, its column, and any hidden-count groups. Empty for a border cell. */
  readonly linesAt: CountedLine[][];
  /** The ships' lengths without repeats, longest first. */
  readonly distinctLengths: readonly number[];
  readonly fleetSquares: number;

  constructor(readonly puzzle: Omit<Puzzle, 'givens'>) {
    const { size, lengths, rowCounts, columnCounts } = puzzle;
    this.rowStep = size.columns + 2;
    this.cells = size.squares().map((square) => this.cellOf(square));
    this.distinctLengths = [...new Set(lengths)];
    this.fleetSquares = lengths.reduce((sum, length) => sum + length, 0);
    this.linesAt = Array.from({ length: this.rowStep * (size.rows + 2) }, () => []);
    const rows = new Grid(size, [...this.cells]).rows();
    rows.forEach((cells, at) => this.add(this.lines, `row ${rowLabel(at)}`, cells, rowCounts[at]));
    for (let column = 0; column < size.columns; column++) {
      const cells = rows.map((row) => row[column]);
      this.add(this.lines, `column ${column + 1}`, cells, columnCounts[column]);
    }
    this.addHiddenCountGroup('rows', this.lines.slice(0, size.rows));
    this.addHiddenCountGroup('columns', this.lines.slice(size.rows));
  }

  cellOf({ row, column }: Square): CellId {
    return (row + 1) * this.rowStep + column + 1;
  }

  squareOf(cell: CellId): Square {
    return { row: Math.floor(cell / this.rowStep) - 1, column: (cell % this.rowStep) - 1 };
  }

  nameOf(cell: CellId): string {
    return squareName(this.squareOf(cell));
  }

  isInside(cell: CellId): boolean {
    return this.linesAt[cell].length > 0;
  }

  sides(cell: CellId): CellId[] {
    return [cell - this.rowStep, cell - 1, cell + 1, cell + this.rowStep];
  }

  corners(cell: CellId): CellId[] {
    const { rowStep } = this;
    return [cell - rowStep - 1, cell - rowStep + 1, cell + rowStep - 1, cell + rowStep + 1];
  }

  /** Every place for a ship of this length, except in lines whose count is too small. */
  allPlaces(length: number): ShipPlace[] {
    const { rows } = this.puzzle.size;
    const places: ShipPlace[] = [];
    for (const line of length > 1 ? this.lines : this.lines.slice(0, rows)) {
      if (length > (line.count ?? length)) continue;
      const [along, aside] = line.index < rows ? [1, this.rowStep] : [this.rowStep, 1];
      for (let start = 0; start + length <= line.cells.length; start++) {
        const cells = line.cells.slice(start, start + length);
        const before = cells[0] - along;
        const after = cells[length - 1] + along;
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
    const line = { index: this.lines.length + this.hiddenCountGroups.length, name, cells, count };
    list.push(line);
    for (const cell of cells) this.linesAt[cell].push(line);
  }

  private addHiddenCountGroup(kind: string, lines: readonly CountedLine[]): void {
    const hidden = lines.filter(({ count }) => count === undefined);
    if (hidden.length === 0) return;
    const name = hidden.length === 1 ? hidden[0].name : `the ${kind} without a count`;
    const rest = lines.reduce((left, { count }) => left - (count ?? 0), this.fleetSquares);
    const cells = hidden.flatMap((line) => line.cells);
    this.add(this.hiddenCountGroups, name, cells, rest);
  }
}

/** A partly solved puzzle, with the counts that techniques ask for. No mark is ever taken back. */
export class SolverGrid {
  /** How many squares have been decided. A change means that the cached places are out of date. */
  private decisionCount = 0;
  private readonly placesCachedAt: number[] = [];
  /** How many ships of each length are yet to be found. Each decision clears this cache. */
  private shipsLeftByLength: number[] | undefined;

  private constructor(
    readonly geometry: GridGeometry,
    private readonly marks: Decision[],
    /** The given squares that show which part of a ship they are. */
    public shapes: ReadonlyMap<CellId, GivenMark>,
    readonly ships: CellId[],
    /** For each line, how many more of its squares may be ship, and how many water. */
    private readonly room: Record<keyof CellMarks, number[]>,
    private readonly placesByLength: (readonly ShipPlace[])[],
  ) {}

  static of(puzzle: Omit<Puzzle, 'givens'> & Partial<Puzzle>, decisions?: Decisions): SolverGrid {
    const geometry = new GridGeometry(puzzle);
    const marks = geometry.linesAt.map((_, cell) => (geometry.isInside(cell) ? 'open' : 'water'));
    const lines = [...geometry.lines, ...geometry.hiddenCountGroups];
    const ship = lines.map(({ count }) => count ?? Infinity);
    const water = lines.map((line) => line.cells.length - (line.count ?? -Infinity));
    const places: ShipPlace[][] = [];
    for (const length of geometry.distinctLengths) places[length] = geometry.allPlaces(length);
    const grid = new SolverGrid(geometry, marks, new Map(), [], { ship, water }, places);
    geometry.cells.forEach((cell, index) => {
      const given = puzzle.givens?.values[index];
      if (given) grid.addGiven(cell, given);
      else if (decisions) grid.decide(cell, decisions.values[index]);
    });
    return grid;
  }

  copy(): SolverGrid {
    const { geometry, marks, shapes, ships, placesByLength } = this;
    const room = { ship: [...this.room.ship], water: [...this.room.water] };
    return new SolverGrid(geometry, [...marks], shapes, [...ships], room, [...placesByLength]);
  }

  readonly isOpen = (cell: CellId): boolean => this.marks[cell] === 'open';
  readonly isShip = (cell: CellId): boolean => this.marks[cell] === 'ship';
  readonly isWater = (cell: CellId): boolean => this.marks[cell] === 'water';

  get open(): CellId[] {
    return this.geometry.cells.filter(this.isOpen);
  }

  get decisions(): Decisions {
    const marks = this.geometry.cells.map((cell) => this.marks[cell]);
    return new Grid(this.geometry.puzzle.size, marks);
  }

  apply({ ship, water }: CellMarks): void {
    for (const cell of ship) this.decide(cell, 'ship');
    for (const cell of water) this.decide(cell, 'water');
  }

  addGiven(cell: CellId, given: GivenMark): void {
    this.decide(cell, decisionOf(given));
    if (given !== 'water' && given !== 'ship') this.shapes = new Map(this.shapes).set(cell, given);
  }

  /** How many more of a line's squares may be ship. It is negative once there are too many. */
  roomForShip(line: CountedLine): number {
    return this.room.ship[line.index];
  }

  /** How many more of a line's squares may be water. */
  roomForWater(line: CountedLine): number {
    return this.room.water[line.index];
  }

  /** A cell and the adjoining cells in one line that pass the test. `along` is the index step. */
  matchingCellsAlong(cell: CellId, along: number, passes: (cell: CellId) => boolean): CellId[] {
    let first = cell;
    while (passes(first - along)) first -= along;
    const cells = [];
    for (let next = first; next <= cell || passes(next); next += along) cells.push(next);
    return cells;
  }

  /** The line of ship squares whose top or left end is this cell, if any. */
  runFrom(cell: CellId): ShipRun | undefined {
    const { isShip, isOpen, geometry } = this;
    if (!isShip(cell) || isShip(cell - 1) || isShip(cell - geometry.rowStep)) return undefined;
    const along = isShip(cell + 1) ? 1 : geometry.rowStep;
    const cells = this.matchingCellsAlong(cell, along, isShip);
    const ends =
      cells.length > 1 ? [cell - along, cell + cells.length * along] : geometry.sides(cell);
    return { cells, ends: ends.filter(isOpen) };
  }

  /** How many ships of a length are yet to be found. A ship is found once water closes its ends. */
  shipsLeft(length: number): number {
    this.shipsLeftByLength ??= this.countShipsLeft();
    return this.shipsLeftByLength[length] ?? 0;
  }

  /** The lengths of the ships not yet found, longest first. */
  get lengthsLeft(): number[] {
    return this.geometry.distinctLengths.filter((length) => this.shipsLeft(length) > 0);
  }

  /** The places where a ship of this length still fits. The list only ever shrinks. */
  places(length: number): readonly ShipPlace[] {
    if (this.placesCachedAt[length] !== this.decisionCount) {
      this.placesByLength[length] = this.placesByLength[length].filter((at) => !this.obstacle(at));
      this.placesCachedAt[length] = this.decisionCount;
    }
    return this.placesByLength[length];
  }

  /** Records that no ship lies on exactly these squares. */
  ruleOut(cells: readonly CellId[]): void {
    if (!this.geometry.distinctLengths.includes(cells.length)) return;
    this.placesByLength[cells.length] = this.placesByLength[cells.length].filter(
      (place) => place.cells[0] !== cells[0] || place.cells[1] !== cells[1],
    );
  }

  /** Why the marks prevent a ship from lying at this place, or undefined if a ship fits. */
  obstacle({ cells, around, line }: ShipPlace): Obstacle | undefined {
    let added = 0;
    for (const cell of cells) {
      if (this.marks[cell] === 'water') return 'water';
      if (this.marks[cell] === 'open') added++;
    }
    if (added > this.roomForShip(line)) return 'count';
    for (const cell of around) if (this.marks[cell] === 'ship') return 'ship';
    if (added === 0 && this.runFrom(cells[0])?.ends.length === 0) return 'found';
    return this.isMiddle(cells[0]) || this.isMiddle(cells[cells.length - 1]) ? 'middle' : undefined;
  }

  private countShipsLeft(): number[] {
    const left = new Array<number>(this.geometry.distinctLengths[0] + 1).fill(0);
    for (const length of this.geometry.puzzle.lengths) left[length]++;
    for (const cell of this.ships) {
      const run = this.runFrom(cell);
      if (run?.ends.length === 0 && run.cells.length < left.length) left[run.cells.length]--;
    }
    return left;
  }

  private isMiddle(cell: CellId): boolean {
    return this.isShip(cell) && this.shapes.get(cell) === 'middle';
  }

  /** A square that is already decided stays as it is. */
  private decide(cell: CellId, decision: Decision): void {
    if (decision === 'open' || !this.isOpen(cell)) return;
    this.marks[cell] = decision;
    this.decisionCount++;
    this.shipsLeftByLength = undefined;
    if (decision === 'ship') this.ships.push(cell);
    const room = decision === 'ship' ? this.room.ship : this.room.water;
    for (const { index } of this.geometry.linesAt[cell]) room[index]--;
  }
}

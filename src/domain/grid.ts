import type { BoardSize } from './board-size';
import type { Square } from './square';

export type ReadonlyGrid<T> = Omit<Grid<T>, 'set'>;

/** A two-dimensional grid with one value for each square of a board. */
export class Grid<T> {
  constructor(
    readonly size: BoardSize,
    private readonly cells: T[],
  ) {}

  static filled<T>(size: BoardSize, value: T): Grid<T> {
    return new Grid(size, new Array<T>(size.area).fill(value));
  }

  /** Every value, in reading order. */
  get values(): readonly T[] {
    return this.cells;
  }

  at(square: Square): T {
    return this.cells[this.size.indexOf(square)];
  }

  set(square: Square, value: T): void {
    this.cells[this.size.indexOf(square)] = value;
  }

  where(wanted: (value: T) => boolean): Square[] {
    const squares: Square[] = [];
    this.cells.forEach((value, index) => {
      if (wanted(value)) squares.push(this.size.squareAt(index));
    });
    return squares;
  }

  map<U>(convert: (value: T) => U): Grid<U> {
    const cells = this.cells.map((value) => convert(value));
    return new Grid(this.size, cells);
  }

  copy(): Grid<T> {
    return new Grid(this.size, this.cells.slice());
  }

  rows(): T[][] {
    const { rows, columns } = this.size;
    return Array.from({ length: rows }, (_, row) =>
      this.cells.slice(row * columns, (row + 1) * columns),
    );
  }
}

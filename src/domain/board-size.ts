import { orientationOf, orientationsFor, type Position, sternOf } from './ship';
import type { Square } from './square';

export const MIN_SIDE = 2;
export const MAX_SIDE = 99;

/**
 * A number that is different for each position of one length, and below twice the board's area.
 * For speed, inner loops give a position as two numbers. `bow` is the index of its first square.
 * `stride` is what is added to get the next index: 1 across, or the number of columns down.
 */
export function positionKey(bow: number, stride: number): number {
  return 2 * bow + Number(stride === 1);
}

/** The dimensions of a board, and the geometry that follows from them. */
export class BoardSize {
  readonly area: number;
  /** All positions share these `Square` objects, which saves much memory on a large board. */
  #cachedSquares: Square[] | undefined;

  constructor(
    readonly rows: number,
    readonly columns: number = rows,
  ) {
    this.area = rows * columns;
  }

  equals(other: BoardSize): boolean {
    return this.rows === other.rows && this.columns === other.columns;
  }

  contains({ row, column }: Square): boolean {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  /** The square's index, counting from 0 along each row in turn. */
  indexOf({ row, column }: Square): number {
    return row * this.columns + column;
  }

  squareAt(index: number): Square {
    const column = index % this.columns;
    return { row: (index - column) / this.columns, column };
  }

  squares(): Square[] {
    return Array.from({ length: this.area }, (_, index) => this.squareAt(index));
  }

  /** A position, which must lie on the board. `positionKey` explains `bow` and `stride`. */
  positionAt(length: number, bow: number, stride: number): Position {
    this.#cachedSquares ??= this.squares();
    const squares = this.#cachedSquares;
    const position: Square[] = [];
    for (let along = 0; along < length; along++) position.push(squares[bow + along * stride]);
    return position;
  }

  /** Everywhere that a ship of this length can lie on the empty board: across, and then down. */
  positionsOfLength(length: number): Position[] {
    const positions: Position[] = [];
    for (const orientation of orientationsFor(length)) {
      const isAcross = orientation === 'across';
      const height = isAcross ? 1 : length;
      const width = isAcross ? length : 1;
      const stride = isAcross ? 1 : this.columns;
      for (let row = 0; row + height <= this.rows; row++) {
        for (let column = 0; column + width <= this.columns; column++) {
          positions.push(this.positionAt(length, row * this.columns + column, stride));
        }
      }
    }
    return positions;
  }

  strideOf(position: Position): number {
    return orientationOf(position) === 'across' ? 1 : this.columns;
  }

  keyOf(position: Position): number {
    return positionKey(this.indexOf(position[0]), this.strideOf(position));
  }

  /** How many squares lie between a straight ship and the nearest edge of the board. */
  gapToEdge(ship: Position): number {
    const { row, column } = sternOf(ship);
    return Math.min(ship[0].row, ship[0].column, this.rows - 1 - row, this.columns - 1 - column);
  }

  /** The squares of this board within `reach` steps of a straight ship, diagonal ones included. */
  perimeter(ship: Position, reach: number = 1): Square[] {
    const bow = ship[0];
    const stern = sternOf(ship);
    const lastRow = Math.min(this.rows - 1, stern.row + reach);
    const lastColumn = Math.min(this.columns - 1, stern.column + reach);
    const around: Square[] = [];
    for (let row = Math.max(0, bow.row - reach); row <= lastRow; row++) {
      for (let column = Math.max(0, bow.column - reach); column <= lastColumn; column++) {
        const isOutside =
          row < bow.row || row > stern.row || column < bow.column || column > stern.column;
        if (isOutside) around.push({ row, column });
      }
    }
    return around;
  }
}

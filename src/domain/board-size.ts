import type { Square } from './square';

export const MIN_SIDE = 2;
export const MAX_SIDE = 99;

/** The dimensions of a board, and the geometry that follows from them. */
export class BoardSize {
  readonly area: number;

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

  /** The square's place in reading order. */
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

  /** The squares of this board that touch a straight ship, at a side or at a corner. */
  perimeter(ship: readonly Square[]): Square[] {
    const bow = ship[0];
    const stern = ship[ship.length - 1];
    const around: Square[] = [];
    for (let row = bow.row - 1; row <= stern.row + 1; row++) {
      for (let column = bow.column - 1; column <= stern.column + 1; column++) {
        const outside =
          row < bow.row || row > stern.row || column < bow.column || column > stern.column;
        if (outside && this.contains({ row, column })) around.push({ row, column });
      }
    }
    return around;
  }
}

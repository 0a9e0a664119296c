/** A square of a board. Both numbers count from 0, so B5 is row 1, column 4. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export interface Direction {
  readonly rows: number;
  readonly columns: number;
}

export const UP: Direction = { rows: -1, columns: 0 };
export const RIGHT: Direction = { rows: 0, columns: 1 };
export const DOWN: Direction = { rows: 1, columns: 0 };
export const LEFT: Direction = { rows: 0, columns: -1 };

/** The four directions, in the order in which the classic CPU tries them. */
export const DIRECTIONS: readonly Direction[] = [UP, RIGHT, DOWN, LEFT];

export function step(from: Square, direction: Direction, distance: number = 1): Square {
  return {
    row: from.row + direction.rows * distance,
    column: from.column + direction.columns * distance,
  };
}

export function opposite({ rows, columns }: Direction): Direction {
  return { rows: -rows, columns: -columns };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.column === b.column;
}

export function includesSquare(squares: readonly Square[], wanted: Square): boolean {
  return squares.some((square) => sameSquare(square, wanted));
}

/** Sorts squares by row, and from left to right within a row. */
export function readingOrder(a: Square, b: Square): number {
  return a.row - b.row || a.column - b.column;
}

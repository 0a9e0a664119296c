import type { Board } from './ocean';
import type { Square } from './square';

/** King's moves from a square to the nearest ship square that is not yet hit. */
export function sonarDistance(board: Board, from: Square): number {
  return board
    .where((mark) => mark === '#')
    .reduce(
      (nearest, { row, column }) =>
        Math.min(nearest, Math.max(Math.abs(row - from.row), Math.abs(column - from.column))),
      Infinity,
    );
}

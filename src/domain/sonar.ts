import type { Board } from './ocean';
import { distanceBetween } from './ship';
import type { Square } from './square';

/** King's moves from a square to the nearest ship square that is not yet hit. */
export function sonarDistance(board: Board, from: Square): number {
  return board
    .where((mark) => mark === '#')
    .reduce((nearest, square) => Math.min(nearest, distanceBetween([square], [from])), Infinity);
}

import type { Square } from '../../domain/square';
import type { Decision } from './logic/puzzle';
import type { Solving } from './play';
import { lineSquares } from './survey';

/** A line of squares that is being selected. */
export interface Run {
  readonly from: Square;
  /** The mark that it will get, if the mouse is dragging it. */
  readonly dragged?: Decision;
}

/** The straight line from the run's start that comes nearest to the cursor. */
export function runSquares(
  { from, dragged }: Run,
  cursor: Square,
  { decisions, puzzle }: Solving,
): Square[] {
  const isAcross = Math.abs(cursor.column - from.column) >= Math.abs(cursor.row - from.row);
  const along = isAcross ? 'column' : 'row';
  const [first, last] = [from[along], cursor[along]].sort((a, b) => a - b);
  const line = isAcross
    ? lineSquares(puzzle.size, 'across', from.row)
    : lineSquares(puzzle.size, 'down', from.column);
  // A drag changes only squares like its first, so that water can be swept past ships.
  const like = puzzle.givens.at(from) ? 'open' : decisions.at(from);
  return line
    .slice(first, last + 1)
    .filter((at) => !dragged || (!puzzle.givens.at(at) && decisions.at(at) === like));
}

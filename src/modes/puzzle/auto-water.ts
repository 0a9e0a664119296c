import { DOWN, LEFT, RIGHT, type Square, step, UP } from '../../domain/square';
import type { Decisions, Puzzle } from './logic/puzzle';
import { type MarkedRun, survey } from './survey';

/** The board with water in the open squares round each ship and in each full line. */
export function withAutoWater(puzzle: Puzzle, decisions: Decisions): Decisions {
  const { rows, columns, runs } = survey(puzzle, decisions);
  const fullLines = [...rows, ...columns].filter(({ state }) => state === 'met');
  const board = decisions.copy();
  for (const square of [...fullLines.flatMap(({ squares }) => squares), ...runs.flatMap(round)]) {
    if (puzzle.size.contains(square) && board.at(square) === 'open') board.set(square, 'water');
  }
  return board;
}

/** The squares next to a marked ship into which it cannot grow. */
function round({ squares, orientation, ends }: MarkedRun): Square[] {
  const [back, on, ...sides] =
    orientation === 'down' ? [UP, DOWN, LEFT, RIGHT] : [LEFT, RIGHT, UP, DOWN];
  const beyond = [step(squares[0], back), step(squares[squares.length - 1], on)];
  const besides = (square: Square): Square[] => sides.map((side) => step(square, side));
  return [
    ...beyond.flatMap(besides),
    ...beyond.filter((_, end) => ends[end]),
    ...(orientation ? squares.flatMap(besides) : []),
  ];
}

import type { BoardSize } from '../../../domain/board-size';
import type { ReadonlyGrid } from '../../../domain/grid';
import { type Direction, DOWN, LEFT, RIGHT, type Square, UP } from '../../../domain/square';

/** A given square. `ship` is a part of any shape. */
export type Given = 'water' | 'ship' | 'single' | 'middle' | 'top' | 'bottom' | 'left' | 'right';

/** For a given end of a ship, the direction in which the rest of the ship lies. */
export const ONWARD: Partial<Record<Given, Direction>> = {
  top: DOWN,
  bottom: UP,
  left: RIGHT,
  right: LEFT,
};

/** A fleet is hidden on a grid, and its ships never touch. */
export interface Puzzle {
  readonly size: BoardSize;
  /** Longest first. */
  readonly lengths: readonly number[];
  /** The ship squares of each row and column. A hidden count is missing. */
  readonly rowCounts: readonly (number | undefined)[];
  readonly columnCounts: readonly (number | undefined)[];
  readonly givens: ReadonlyGrid<Given | undefined>;
}

/** How a square is marked. An `open` square is not yet decided. */
export type Decision = 'ship' | 'water' | 'open';

export type Decisions = ReadonlyGrid<Decision>;

/** Whether each square holds a ship. */
export type Solution = ReadonlyGrid<boolean>;

/** Easiest first. A puzzle has the grade of the hardest step that it needs. */
export const PUZZLE_GRADES = ['easy', 'normal', 'hard', 'expert'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

/** One deduction, which newly decides at least one square. */
export interface Deduction {
  readonly technique: string;
  readonly grade: PuzzleGrade;
  /** Where to look, as in `row B`, without giving the step away. */
  readonly where: string;
  /** The reason and what follows, in a sentence for a beginner. */
  readonly text: string;
  /** The squares that the reason rests on. */
  readonly evidence: readonly Square[];
  readonly water: readonly Square[];
  readonly ship: readonly Square[];
}

import type { BoardSize } from '../../../domain/board-size';
import type { ReadonlyGrid } from '../../../domain/grid';
import type { Position } from '../../../domain/ship';
import { type Direction, DOWN, LEFT, RIGHT, type Square, UP } from '../../../domain/square';

/** What a given square shows. `ship` means a ship square whose shape is not shown. */
export type GivenMark =
  'water' | 'ship' | 'single' | 'middle' | 'top' | 'bottom' | 'left' | 'right';

/** For a given end of a ship, the direction in which the rest of the ship lies. */
export const DIRECTION_INTO_SHIP: Partial<Record<GivenMark, Direction>> = {
  top: DOWN,
  bottom: UP,
  left: RIGHT,
  right: LEFT,
};

/** The search holds each row and column as the bits of one integer, which limits their length. */
export const MAX_PUZZLE_SIDE = 30;

/** A solitaire puzzle: the clues to a fleet hidden on a grid, whose ships never touch. */
export interface Puzzle {
  readonly size: BoardSize;
  /** The ships' lengths, longest first. */
  readonly lengths: readonly number[];
  /** How many ship squares each row has. A hidden count is undefined. */
  readonly rowCounts: readonly (number | undefined)[];
  readonly columnCounts: readonly (number | undefined)[];
  readonly givens: ReadonlyGrid<GivenMark | undefined>;
}

/** How a square is marked. An `open` square is not yet decided. */
export type Decision = 'ship' | 'water' | 'open';

export type Decisions = ReadonlyGrid<Decision>;

export function decisionOf(given: GivenMark | undefined): Decision {
  if (!given) return 'open';
  return given === 'water' ? 'water' : 'ship';
}

/** Whether each square holds a ship. */
export type Solution = ReadonlyGrid<boolean>;

/** Easiest first. A puzzle has the grade of the hardest step that it needs. */
export const PUZZLE_GRADES = ['easy', 'normal', 'hard', 'expert'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

/** A sentence about the board, and the squares to highlight while the sentence is shown. */
export interface Remark {
  readonly text: string;
  /** The squares that the sentence reasons from. */
  readonly evidence: readonly Square[];
  /** The marks that the sentence only supposes, and the marks that would follow from them. */
  readonly supposed?: { readonly ship: readonly Square[]; readonly water: readonly Square[] };
}

/** One deduction, which newly decides at least one square or rules out a place. */
export interface Deduction extends Remark {
  readonly technique: string;
  readonly grade: PuzzleGrade;
  /** Where to look, as in `row B`, without giving the step away. */
  readonly where: string;
  readonly water: readonly Square[];
  readonly ship: readonly Square[];
  readonly ruledOut: readonly Position[];
  /** A long explanation, split into steps. Empty if `text` is short enough to read at once. */
  readonly parts: readonly Remark[];
  /** Where a ship can still lie, once one of its places is ruled out. */
  readonly remaining?: Remark;
}

/** Squares to mark together, as a single undo step. Marking a square as open clears it. */
export type Marks = Readonly<Partial<Record<Decision, readonly Square[]>>>;

import { capitalised } from '../../../formats/words';
import { SolverGrid, type CellId } from './solver-grid';
import {
  PUZZLE_GRADES,
  type Decisions,
  type Deduction,
  type Puzzle,
  type PuzzleGrade,
} from './puzzle';
import type { Square } from '../../../domain/square';
import { breachOf } from './breaches';
import { everyPlaceFails, supposition } from './supposing';
import { apply, type Technique } from './technique';
import { DIRECT_TECHNIQUES } from './techniques';
import { marksText } from './wording';

/** The most links that a chain may have. Short chains are cheap to find, so they are tried first. */
const CHAIN_LIMITS = [1, 3, 6];
/** The most places that a supposition may leave a ship. Small limits are tried first. */
const PLACE_LIMITS = [2, 4, 6];

/** Supposing is slow, so it waits until no more squares are open than the largest made puzzle has. */
const MOST_OPEN = 225;
/** Solving stops using suppositions once they have looked at this many open squares in all. */
const SUPPOSING_BUDGET = 3000;

function whenFewAreOpen(limits: number[]): Technique['subjects'] {
  return (grid) => (grid.open.length <= MOST_OPEN ? limits : []);
}

/** Every technique, simplest first. Hints, grades and the maker all go by this list. */
export const TECHNIQUES: readonly Technique[] = [
  ...DIRECT_TECHNIQUES,
  {
    name: 'supposition',
    grade: 'expert',
    subjects: whenFewAreOpen(CHAIN_LIMITS),
    find: supposition,
  },
  {
    name: 'every place fails',
    grade: 'expert',
    subjects: whenFewAreOpen(PLACE_LIMITS),
    find: everyPlaceFails,
  },
];

export interface Reasoning {
  readonly steps: readonly Deduction[];
  readonly decisions: Decisions;
  readonly isSolved: boolean;
  /** The grade of the hardest step. Undefined if the steps do not finish the puzzle. */
  readonly grade: PuzzleGrade | undefined;
}

export function techniquesUpTo(hardest: PuzzleGrade): Technique[] {
  const rank = PUZZLE_GRADES.indexOf(hardest);
  return TECHNIQUES.filter(({ grade }) => PUZZLE_GRADES.indexOf(grade) <= rank);
}

/** Applies the simplest deduction to the grid, and returns it with its explanation. */
function takeStep(grid: SolverGrid, techniques: readonly Technique[]): Deduction | undefined {
  // From a broken rule anything would follow.
  if (breachOf(grid)) return undefined;
  const squares = (cells: readonly CellId[]): Square[] =>
    [...new Set(cells)].sort((a, b) => a - b).map((cell) => grid.frame.squareOf(cell));
  for (const { name, grade, subjects, find } of techniques) {
    for (const subject of subjects(grid)) {
      const found = find(grid, subject);
      if (!found) continue;
      const { where, because, evidence } = found.reason();
      const deduction = {
        technique: name,
        grade,
        where,
        text: `${capitalised(because)}, so ${marksText(grid, found.ship, found.water)}.`,
        evidence: squares(evidence),
        water: squares(found.water),
        ship: squares(found.ship),
      };
      apply(grid, found);
      return deduction;
    }
  }
  return undefined;
}

/** The simplest step from correct marks. Givens count as decided. */
export function nextDeduction(puzzle: Puzzle, decisions: Decisions): Deduction | undefined {
  return takeStep(SolverGrid.of(puzzle, decisions), TECHNIQUES);
}

/** Takes the simplest step again and again, for as long as there is one. */
export function reasonOut(puzzle: Puzzle, hardest: PuzzleGrade = 'expert'): Reasoning {
  const grid = SolverGrid.of(puzzle);
  const techniques = techniquesUpTo(hardest);
  const steps: Deduction[] = [];
  let budget = SUPPOSING_BUDGET;
  for (let step; (step = takeStep(grid, budget > 0 ? techniques : techniquesUpTo('hard')));) {
    steps.push(step);
    if (step.grade === 'expert') budget -= grid.open.length;
  }
  const isSolved = grid.open.length === 0 && !breachOf(grid);
  const needed = PUZZLE_GRADES.findLast((grade) => steps.some((step) => step.grade === grade));
  const grade = isSolved ? (needed ?? 'easy') : undefined;
  return { steps, decisions: grid.decisions, isSolved, grade };
}

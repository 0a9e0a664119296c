import type { Position } from '../../../domain/ship';
import type { Square } from '../../../domain/square';
import { capitalised } from '../../../formats/words';
import { findBreach } from './breaches';
import { gradeOf } from './maker';
import type { Decisions, Deduction, Puzzle, PuzzleGrade, Remark } from './puzzle';
import { type CellId, SolverGrid } from './solver-grid';
import { ruleOutPlaceByChain, ruleOutPlaceByCount, inferBySupposing } from './supposing';
import { type Justification, type Inference, applyUntilStuck, type Technique } from './technique';
import { DIRECT_TECHNIQUES, techniquesUpTo } from './techniques';
import { LONGEST_TEXT, decidedSquaresText } from './wording';

/** Supposing is slow, so is tried only with at most this many open squares (a 15x15 board). */
const MOST_OPEN_FOR_SUPPOSING = 225;
/** The solver stops supposing once it has examined this many open squares in total. */
const SUPPOSING_BUDGET = 20_000;

/** One subject that stands for the whole board, or no subject if supposing would be too slow. */
function boardIfFewOpen(grid: SolverGrid): number[] {
  return grid.open.length <= MOST_OPEN_FOR_SUPPOSING ? [0] : [];
}

/** The techniques that suppose nothing. For hints, they rule out a ship's places one at a time. */
const HINTS_WITHOUT_SUPPOSING = DIRECT_TECHNIQUES.map((technique) =>
  technique.name === 'spoiled count' ? { ...technique, find: ruleOutPlaceByCount } : technique,
);

/** Every technique, simplest first. A hint uses the first technique that applies. */
export const TECHNIQUES: readonly Technique[] = [
  ...HINTS_WITHOUT_SUPPOSING,
  { name: 'supposition', grade: 'expert', subjects: boardIfFewOpen, find: inferBySupposing },
  { name: 'ruled-out place', grade: 'expert', subjects: boardIfFewOpen, find: ruleOutPlaceByChain },
];

export interface StepByStepSolution {
  readonly steps: readonly Deduction[];
  /** The puzzle's grade. Missing if the steps do not solve the puzzle. */
  readonly grade?: PuzzleGrade;
}

/** Explains an inference and applies it. If the text would be too long, decides fewer squares. */
function explainAndApply(
  grid: SolverGrid,
  technique: Technique,
  found: Inference,
): Deduction | undefined {
  const sorted = (cells: readonly CellId[]): CellId[] => [...new Set(cells)].sort((a, b) => a - b);
  const squares = (cells: readonly CellId[]): Square[] =>
    sorted(cells).map((cell) => grid.geometry.squareOf(cell));
  const { ship, water, ruledOut } = found;
  const reason = found.reason();
  const outcome = ruledOut ? 'that place is ruled out' : decidedSquaresText(grid, found);
  const remark = ({ because, evidence, supposed }: Justification, isLast: boolean): Remark => ({
    text: `${capitalised(because)}${isLast ? `, so ${outcome}` : ''}.`,
    evidence: squares(evidence),
    supposed: supposed && { ship: squares(supposed.ship), water: squares(supposed.water) },
  });
  const whole = remark(reason, true);
  if (whole.text.length > LONGEST_TEXT) {
    const half = (all: readonly CellId[]): CellId[] => all.slice(0, Math.ceil(all.length / 2));
    const fewer = { ...found, ship: half(ship), water: half(water) };
    return ship.length > 1 || water.length > 1
      ? explainAndApply(grid, technique, fewer)
      : undefined;
  }
  grid.apply({ ship: sorted(ship), water });
  if (ruledOut) grid.ruleOut(ruledOut.cells);
  return {
    technique: technique.name,
    grade: technique.grade,
    where: reason.where,
    ...whole,
    parts: (reason.parts ?? []).map((part, at, { length }) => remark(part, at === length - 1)),
    water: squares(water),
    ship: squares(ship),
    ruledOut: ruledOut ? [squares(ruledOut.cells)] : [],
    remaining: reason.remaining && remark(reason.remaining, false),
  };
}

function takeSimplest(grid: SolverGrid, techniques: readonly Technique[]): Deduction | undefined {
  // Once a rule is broken, no deduction can be trusted.
  if (findBreach(grid)) return undefined;
  for (const technique of techniques) {
    for (const subject of technique.subjects(grid)) {
      const found = technique.find(grid, subject);
      const deduction = found && explainAndApply(grid, technique, found);
      if (deduction) return deduction;
    }
  }
  return undefined;
}

/** The simplest next step, given correct marks and the places that earlier steps ruled out. */
export function nextDeduction(
  puzzle: Puzzle,
  decisions: Decisions,
  ruledOut: readonly Position[] = [],
): Deduction | undefined {
  const grid = SolverGrid.of(puzzle, decisions);
  for (const place of ruledOut) grid.ruleOut(place.map((square) => grid.geometry.cellOf(square)));
  return takeSimplest(grid, TECHNIQUES);
}

/** The board after every easy step that follows from correct marks. */
export function afterEasySteps(puzzle: Puzzle, decisions: Decisions): Decisions {
  return applyUntilStuck(SolverGrid.of(puzzle, decisions), techniquesUpTo('easy')).decisions;
}

/** Solves a puzzle by repeatedly taking the simplest step, until no step is left. */
export function solveStepByStep(puzzle: Puzzle): StepByStepSolution {
  const grid = SolverGrid.of(puzzle);
  const steps: Deduction[] = [];
  let budget = SUPPOSING_BUDGET;
  for (;;) {
    const step = takeSimplest(grid, budget > 0 ? TECHNIQUES : HINTS_WITHOUT_SUPPOSING);
    if (!step) break;
    steps.push(step);
    if (step.grade === 'expert') budget -= grid.open.length;
  }
  const isSolved = grid.open.length === 0 && !findBreach(grid);
  return { steps, grade: isSolved ? gradeOf(puzzle) : undefined };
}

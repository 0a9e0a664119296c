import { capitalised } from '../../../formats/words';
import { SolverGrid, type CellId } from './solver-grid';
import {
  PUZZLE_GRADES,
  type Decisions,
  type Deduction,
  type Place,
  type Puzzle,
  type PuzzleGrade,
  type Remark,
} from './puzzle';
import type { Square } from '../../../domain/square';
import { breachOf } from './breaches';
import { ruledOutPlace, spoiledPlace, supposition } from './supposing';
import { apply, sweep, type Explanation, type Inference, type Technique } from './technique';
import { DIRECT_TECHNIQUES } from './techniques';
import { LONGEST_TEXT, marksText, placeList } from './wording';

/** The most links in the chain against one square. */
const LONGEST_CHAIN = 3;

/** Supposing is slow, so it waits until no more squares are open than the largest made puzzle has. */
const MOST_OPEN = 225;
/** Solving stops using suppositions once they have looked at this many open squares in all. */
const SUPPOSING_BUDGET = 20_000;

function whenFewAreOpen(limits: number[]): Technique['subjects'] {
  return (grid) => (grid.open.length <= MOST_OPEN ? limits : []);
}

/** Every technique, simplest first. A hint takes the first that applies. */
export const TECHNIQUES: readonly Technique[] = [
  ...DIRECT_TECHNIQUES.map((technique) =>
    technique.name === 'spoiled count' ? { ...technique, find: spoiledPlace } : technique,
  ),
  {
    name: 'supposition',
    grade: 'expert',
    subjects: whenFewAreOpen([LONGEST_CHAIN]),
    find: supposition,
  },
  {
    name: 'ruled-out place',
    grade: 'expert',
    subjects: whenFewAreOpen([0]),
    find: ruledOutPlace,
  },
];

export interface Reasoning {
  readonly steps: readonly Deduction[];
  readonly decisions: Decisions;
  readonly isSolved: boolean;
  /** Undefined if the steps do not finish the puzzle. */
  readonly grade: PuzzleGrade | undefined;
}

export function techniquesUpTo(
  hardest: PuzzleGrade,
  among: readonly Technique[] = TECHNIQUES,
): Technique[] {
  const rank = PUZZLE_GRADES.indexOf(hardest);
  return among.filter(({ grade }) => PUZZLE_GRADES.indexOf(grade) <= rank);
}

/** The easiest grade whose direct techniques leave no square open, or else expert. */
export function gradeOf(puzzle: Puzzle): PuzzleGrade {
  const grid = SolverGrid.of(puzzle);
  const finishes = (grade: PuzzleGrade): boolean => {
    const techniques = techniquesUpTo(grade, DIRECT_TECHNIQUES);
    while (sweep(grid, techniques).length > 0);
    return grid.open.length === 0;
  };
  return PUZZLE_GRADES.find(finishes) ?? 'expert';
}

/** Puts an inference into words. If its squares are too many to name, it decides only some of them. */
function deductionOf(
  grid: SolverGrid,
  technique: Technique,
  found: Inference,
): Deduction | undefined {
  const squares = (cells: readonly CellId[]): Square[] =>
    [...new Set(cells)].sort((a, b) => a - b).map((cell) => grid.frame.squareOf(cell));
  const { ship, water, ruledOut } = found;
  const reason = found.reason();
  const outcome = ruledOut ? 'that place is ruled out' : marksText(grid, ship, water);
  const remark = (
    { because, evidence, supposed }: Omit<Explanation, 'where'>,
    isLast: boolean,
  ): Remark => ({
    text: `${capitalised(because)}${isLast ? `, so ${outcome}` : ''}.`,
    evidence: squares(evidence),
    supposed: supposed && { ship: squares(supposed.ship), water: squares(supposed.water) },
  });
  const whole = remark(reason, true);
  if (whole.text.length > LONGEST_TEXT) {
    const half = (cells: readonly CellId[]): CellId[] =>
      cells.slice(0, Math.ceil(cells.length / 2));
    const fewer = { ...found, ship: half(ship), water: half(water) };
    return ship.length > 1 || water.length > 1 ? deductionOf(grid, technique, fewer) : undefined;
  }
  const others = ruledOut?.from.places.filter((place) => place !== ruledOut.place) ?? [];
  return {
    technique: technique.name,
    grade: technique.grade,
    where: reason.where,
    ...whole,
    parts: (reason.parts ?? []).map((part, at, { length }) => remark(part, at === length - 1)),
    water: squares(water),
    ship: squares(ship),
    ruledOut: ruledOut ? [squares(ruledOut.place.cells)] : [],
    remaining: ruledOut && {
      text: `${capitalised(ruledOut.from.ship)} can still lie at ${placeList(grid, others, 'or')}.`,
      evidence: squares(others.flatMap(({ cells }) => cells)),
    },
  };
}

function simplestStep(grid: SolverGrid, techniques: readonly Technique[]): Deduction | undefined {
  // From a broken rule anything would follow.
  if (breachOf(grid)) return undefined;
  for (const technique of techniques) {
    for (const subject of technique.subjects(grid)) {
      const found = technique.find(grid, subject);
      const deduction = found && deductionOf(grid, technique, found);
      if (deduction) return deduction;
    }
  }
  return undefined;
}

function take(
  grid: SolverGrid,
  { ship, water, ruledOut }: Pick<Deduction, 'ship' | 'water' | 'ruledOut'>,
): void {
  const cells = (squares: readonly Square[]): CellId[] =>
    squares.map((square) => grid.frame.cellOf(square));
  apply(grid, { ship: cells(ship), water: cells(water) });
  for (const place of ruledOut) grid.ruleOut(cells(place));
}

/** The simplest step from correct marks, and the places that earlier steps ruled out. Givens count as decided. */
export function nextDeduction(
  puzzle: Puzzle,
  decisions: Decisions,
  ruledOut: readonly Place[] = [],
): Deduction | undefined {
  const grid = SolverGrid.of(puzzle, decisions);
  take(grid, { ship: [], water: [], ruledOut });
  return simplestStep(grid, TECHNIQUES);
}

/** The board after every easy step that follows from correct marks. */
export function afterEasySteps(puzzle: Puzzle, decisions: Decisions): Decisions {
  const grid = SolverGrid.of(puzzle, decisions);
  while (sweep(grid, techniquesUpTo('easy')).length > 0);
  return grid.decisions;
}

/** Takes the simplest step again and again, for as long as there is one. */
export function reasonOut(puzzle: Puzzle, hardest: PuzzleGrade = 'expert'): Reasoning {
  const grid = SolverGrid.of(puzzle);
  const techniques = techniquesUpTo(hardest);
  const steps: Deduction[] = [];
  let budget = SUPPOSING_BUDGET;
  for (let step; (step = simplestStep(grid, budget > 0 ? techniques : techniquesUpTo('hard')));) {
    take(grid, step);
    steps.push(step);
    if (step.grade === 'expert') budget -= grid.open.length;
  }
  const isSolved = grid.open.length === 0 && !breachOf(grid);
  const grade = isSolved ? gradeOf(puzzle) : undefined;
  return { steps, decisions: grid.decisions, isSolved, grade };
}

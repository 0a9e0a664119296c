import type { PuzzleGrade } from './puzzle';
import type { CellId, CellMarks, CountedLine, ShipPlace, SolverGrid } from './solver-grid';

export interface Argument {
  /** A clause that `, so B5 is water` can follow. */
  readonly because: string;
  readonly evidence: readonly CellId[];
  readonly supposed?: CellMarks;
  /** A long argument, one link at a time. */
  readonly parts?: readonly Argument[];
  /** The reason and the squares that it decides in fewer words, for a link in a chain. */
  readonly brief?: (squares: string) => string;
}

export interface Explanation extends Argument {
  readonly where: string;
  /** Where a ship can still lie, once one of its places is ruled out. */
  readonly remaining?: Argument;
}

/** Open squares that a technique decides, or a place that it takes from a ship. */
export interface Inference extends CellMarks {
  readonly ruledOut?: ShipPlace;
  /** Makes the explanation, which is seldom needed. Call it before the grid changes. */
  readonly reason: () => Explanation;
}

export type MaybeInference = Inference | undefined;

/** A cell, a ship's length or a line. */
type Subject = number | CountedLine;

/** Looks at one subject at a time. */
export interface Rule<Found> {
  subjects(grid: SolverGrid): Iterable<Subject>;
  find(grid: SolverGrid, subject: Subject): Found | undefined;
}

/** A rule and the subject that it was used on, so that it can be tried again on another grid. */
export interface RuleUse<Found> {
  readonly rule: Rule<Found>;
  readonly subject: Subject;
}

export interface Technique extends Rule<Inference> {
  readonly name: string;
  readonly grade: PuzzleGrade;
}

export const EACH = {
  board: () => [0],
  shape: (grid) => grid.shapes.keys(),
  shipSquare: (grid) => grid.ships,
  openSquare: (grid) => grid.open,
  line: (grid) => grid.frame.lines,
  remainder: (grid) => grid.frame.remainders,
  length: (grid) => grid.frame.lengths,
} satisfies Record<string, Rule<unknown>['subjects']>;

/** An inference about those of the squares that are still open, or undefined if none is. */
export function infer(
  { isOpen }: SolverGrid,
  { ship = [], water = [] }: Partial<CellMarks>,
  reason: () => Explanation,
): Inference | undefined {
  if (!ship.some(isOpen) && !water.some(isOpen)) return undefined;
  return { ship: ship.filter(isOpen), water: water.filter(isOpen), reason };
}

export function nearCell(
  grid: SolverGrid,
  cell: CellId,
  because: string,
  evidence: readonly CellId[] = [cell],
): Explanation {
  return { where: `the squares round ${grid.frame.nameOf(cell)}`, because, evidence };
}

export function inLine(line: CountedLine, because: string, brief?: Argument['brief']): Explanation {
  return { where: line.name, because, evidence: line.cells, brief };
}

/** Applies the simplest technique that helps, everywhere that it does, and lists those uses. */
export function sweep(grid: SolverGrid, techniques: readonly Technique[]): RuleUse<Inference>[] {
  const uses: RuleUse<Inference>[] = [];
  for (const rule of techniques) {
    for (const subject of rule.subjects(grid)) {
      const found = rule.find(grid, subject);
      if (!found) continue;
      grid.apply(found);
      uses.push({ rule, subject });
    }
    if (uses.length > 0) break;
  }
  return uses;
}

/** Sweeps the grid until the techniques can decide no more, and returns it. */
export function settle(grid: SolverGrid, techniques: readonly Technique[]): SolverGrid {
  while (sweep(grid, techniques).length > 0);
  return grid;
}

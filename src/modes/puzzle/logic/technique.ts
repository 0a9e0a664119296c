import type { CellId, SolverGrid, CountedLine, ShipPlace } from './solver-grid';
import type { PuzzleGrade } from './puzzle';

export interface Explanation {
  readonly where: string;
  /** A clause that `, so B5 is water` can follow. */
  readonly because: string;
  readonly evidence: readonly CellId[];
  readonly supposed?: CellMarks;
  /** A long argument, one link at a time. */
  readonly parts?: readonly Omit<Explanation, 'where'>[];
  /** The reason and the squares that it decides in fewer words, for a link in a chain. */
  readonly brief?: (squares: string) => string;
}

export interface CellMarks {
  readonly ship: readonly CellId[];
  readonly water: readonly CellId[];
}

/** A ship, as in `the 4-square ship`, and all the places where it can lie. */
export interface ShipChoice {
  readonly ship: string;
  readonly places: readonly ShipPlace[];
}

/** Open squares that a technique decides, or a place that it takes from a ship. */
export interface Inference extends CellMarks {
  readonly ruledOut?: { readonly place: ShipPlace; readonly from: ShipChoice };
  /** Makes the explanation, which is seldom needed. Call it before the grid changes. */
  readonly reason: () => Explanation;
}

export type MaybeInference = Inference | undefined;

/** Looks at one subject at a time: a cell, a line's index or a ship's length. */
export interface Rule<Found> {
  readonly subjects: (grid: SolverGrid) => Iterable<number>;
  readonly find: (grid: SolverGrid, subject: number) => Found | undefined;
}

/** A rule and the subject that it was used on, so that it can be tried again on another grid. */
export interface RuleUse<Found> {
  readonly rule: Rule<Found>;
  readonly subject: number;
}

export interface Technique extends Rule<Inference> {
  readonly name: string;
  readonly grade: PuzzleGrade;
}

export const ONCE = (): number[] => [0];
export const SHAPES = (grid: SolverGrid): Iterable<CellId> => grid.shapes.keys();
export const SHIP_SQUARES = (grid: SolverGrid): CellId[] => grid.ships;
export const OPEN_SQUARES = (grid: SolverGrid): CellId[] => grid.open;
export const LINES = (grid: SolverGrid): Iterable<number> => grid.frame.lines.keys();
export const REMAINDERS = (grid: SolverGrid): Iterable<number> => grid.frame.remainders.keys();
export const LENGTHS = (grid: SolverGrid): readonly number[] => grid.frame.lengths;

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

export function inLine(
  { name, cells }: CountedLine,
  because: string,
  brief?: Explanation['brief'],
): Explanation {
  return { where: name, because, evidence: cells, brief };
}

export function apply(grid: SolverGrid, { ship, water }: CellMarks): void {
  for (const cell of ship) grid.decide(cell, 'ship');
  for (const cell of water) grid.decide(cell, 'water');
}

/** Applies the simplest technique that helps, everywhere that it does, and lists those uses. */
export function sweep(grid: SolverGrid, techniques: readonly Technique[]): RuleUse<Inference>[] {
  const uses: RuleUse<Inference>[] = [];
  for (const rule of techniques) {
    for (const subject of rule.subjects(grid)) {
      const found = rule.find(grid, subject);
      if (!found) continue;
      apply(grid, found);
      uses.push({ rule, subject });
    }
    if (uses.length > 0) break;
  }
  return uses;
}

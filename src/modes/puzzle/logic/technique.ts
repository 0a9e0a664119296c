import type { Cell, Chart, Line } from './chart';
import type { PuzzleGrade } from './puzzle';

export interface Reason {
  readonly where: string;
  /** A clause that `, so B5 is water` can follow. */
  readonly because: string;
  readonly evidence: readonly Cell[];
}

export interface Squares {
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
}

/** Open squares that a technique decides. */
export interface Finding extends Squares {
  /** Most findings are never told, so words are made on demand: before the chart changes. */
  readonly reason: () => Reason;
}

/** Looks at one subject at a time: a cell, a line's index or a ship's length. */
export interface Rule<Found> {
  readonly subjects: (chart: Chart) => Iterable<number>;
  readonly find: (chart: Chart, subject: number) => Found | undefined;
}

/** A rule as used on one subject. It can be tried again on another chart. */
export interface Use<Found> {
  readonly rule: Rule<Found>;
  readonly subject: number;
}

export interface Technique extends Rule<Finding> {
  readonly name: string;
  readonly grade: PuzzleGrade;
}

export const ONCE = (): number[] => [0];
export const SHAPES = (chart: Chart): Iterable<Cell> => chart.shapes.keys();
export const SHIP_SQUARES = (chart: Chart): Cell[] => chart.ships;
export const OPEN_SQUARES = (chart: Chart): Cell[] => chart.open;
export const LINES = (chart: Chart): Iterable<number> => chart.frame.lines.keys();
export const REMAINDERS = (chart: Chart): Iterable<number> => chart.frame.remainders.keys();
export const LENGTHS = (chart: Chart): readonly number[] => chart.frame.lengths;

/** Nothing, unless one of the squares is still open. */
export function finding(
  { isOpen }: Chart,
  { ship = [], water = [] }: Partial<Squares>,
  reason: () => Reason,
): Finding | undefined {
  if (!ship.some(isOpen) && !water.some(isOpen)) return undefined;
  return { ship: ship.filter(isOpen), water: water.filter(isOpen), reason };
}

export function near(
  chart: Chart,
  cell: Cell,
  because: string,
  evidence: readonly Cell[] = [cell],
): Reason {
  return { where: `the squares round ${chart.frame.nameOf(cell)}`, because, evidence };
}

export function inLine({ name, cells }: Line, because: string): Reason {
  return { where: name, because, evidence: cells };
}

export function apply(chart: Chart, { ship, water }: Squares): void {
  for (const cell of ship) chart.decide(cell, 'ship');
  for (const cell of water) chart.decide(cell, 'water');
}

/** Uses the simplest technique that helps, wherever it does. Empty when none helps. */
export function sweep(chart: Chart, techniques: readonly Technique[]): Use<Finding>[] {
  const uses: Use<Finding>[] = [];
  for (const rule of techniques) {
    for (const subject of rule.subjects(chart)) {
      const found = rule.find(chart, subject);
      if (!found) continue;
      apply(chart, found);
      uses.push({ rule, subject });
    }
    if (uses.length > 0) break;
  }
  return uses;
}

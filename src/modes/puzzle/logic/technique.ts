import type { PuzzleGrade } from './puzzle';
import type { CellId, CellMarks, CountedLine, ShipPlace, SolverGrid } from './solver-grid';

/** The text of one piece of reasoning, and the squares that the reasoning relies on. */
export interface Justification {
  /** The reason, as a clause that a conclusion such as `, so B5 is water` can follow. */
  readonly because: string;
  readonly evidence: readonly CellId[];
  readonly supposed?: CellMarks;
  /** The separate steps of a long piece of reasoning. */
  readonly parts?: readonly Justification[];
  readonly brief?: BriefText;
}

/** Given the names of the decided squares, returns a shorter reason for use within a long chain. */
type BriefText = (squares: string) => string;

export interface Explanation extends Justification {
  /** Where to look, as in `row B`. */
  readonly where: string;
  /** Where a ship can still lie, once one of its places is ruled out. */
  readonly remaining?: Justification;
}

/** What a technique concludes: marks for open squares, or a place where no ship can lie. */
export interface Inference extends CellMarks {
  readonly ruledOut?: ShipPlace;
  /** Builds the explanation, which is seldom needed. Must be called before the grid changes. */
  readonly reason: () => Explanation;
}

export type MaybeInference = Inference | undefined;

/** What a finder examines in one try: a cell, a ship's length or a line. */
type Subject = number | CountedLine;

/** Searches a grid for an inference or a broken rule, one subject at a time. */
export interface Finder<Found> {
  subjects(grid: SolverGrid): Iterable<Subject>;
  find(grid: SolverGrid, subject: Subject): Found | undefined;
}

/** A finder and the subject where it succeeded, kept so that it can be repeated on another grid. */
export interface FinderMatch<Found> {
  readonly finder: Finder<Found>;
  readonly subject: Subject;
}

export interface Technique extends Finder<Inference> {
  readonly name: string;
  readonly grade: PuzzleGrade;
}

/** Functions that list a grid's subjects of each kind, for a finder to go through. */
export const EACH = {
  board: (): Iterable<number> => [0],
  shape: (grid): Iterable<number> => grid.shapes.keys(),
  shipSquare: (grid): Iterable<number> => grid.ships,
  openSquare: (grid): Iterable<number> => grid.open,
  line: (grid): Iterable<CountedLine> => grid.geometry.lines,
  hiddenGroup: (grid): Iterable<CountedLine> => grid.geometry.hiddenCountGroups,
  length: (grid): Iterable<number> => grid.geometry.distinctLengths,
} satisfies Record<string, Finder<unknown>['subjects']>;

/** An inference that marks only the squares that are still open. Undefined if none is open. */
export function inferenceIfNew(
  { isOpen }: SolverGrid,
  { ship = [], water = [] }: Partial<CellMarks>,
  reason: () => Explanation,
): Inference | undefined {
  if (!ship.some(isOpen) && !water.some(isOpen)) return undefined;
  return { ship: ship.filter(isOpen), water: water.filter(isOpen), reason };
}

export function reasonAt(
  grid: SolverGrid,
  cell: CellId,
  because: string,
  evidence: readonly CellId[] = [cell],
): Explanation {
  return { where: `the squares round ${grid.geometry.nameOf(cell)}`, because, evidence };
}

export function reasonIn(line: CountedLine, because: string, brief?: BriefText): Explanation {
  return { where: line.name, because, evidence: line.cells, brief };
}

/** Applies the simplest technique that decides anything, wherever it can, and lists each use. */
export function applySimplestTechnique(
  grid: SolverGrid,
  techniques: readonly Technique[],
): FinderMatch<Inference>[] {
  const uses: FinderMatch<Inference>[] = [];
  for (const finder of techniques) {
    for (const subject of finder.subjects(grid)) {
      const found = finder.find(grid, subject);
      if (!found) continue;
      grid.apply(found);
      uses.push({ finder, subject });
    }
    if (uses.length > 0) break;
  }
  return uses;
}

/** Applies the techniques until they can decide no more, and returns the same grid. */
export function applyUntilStuck(grid: SolverGrid, techniques: readonly Technique[]): SolverGrid {
  for (;;) {
    const uses = applySimplestTechnique(grid, techniques);
    if (uses.length === 0) return grid;
  }
}

import type { Work } from '../../../analysis/work';
import { streamFor } from '../../../cpu/seeds';
import type { BoardSize } from '../../../domain/board-size';
import { Grid } from '../../../domain/grid';
import { pickAtRandom, shuffled, type Random } from '../../../domain/random';
import { failure, success, type Result } from '../../../domain/result';
import { sizeText } from '../../../formats/rules-text';
import { SolverGrid, type CellId } from './solver-grid';
import { type GivenMark, type Puzzle, PUZZLE_GRADES, type PuzzleGrade } from './puzzle';
import { inferBySupposing } from './supposing';
import { applyUntilStuck } from './technique';
import { techniquesUpTo } from './techniques';

export interface PuzzleRequest {
  readonly size: BoardSize;
  /** The ships' lengths. If missing, the puzzle gets the default fleet for its size. */
  readonly lengths?: readonly number[];
  readonly grade: PuzzleGrade;
  readonly seed: string;
}

export const NEW_PUZZLE_SIDE_LIMITS = { least: 6, most: 15 };

/** `makePuzzle` gives up once the boards tried total this many squares. It uses no time limit. */
const MOST_TOTAL_AREA_TRIED = 30_000;
/** An expert puzzle can be solved with no more suppositions than this. */
const MOST_SUPPOSITIONS = 3;

/** The default fleets, each after the smallest board area that gets that fleet. */
const FLEETS_BY_LEAST_AREA: readonly (readonly [number, readonly number[]])[] = [
  [0, [3, 2, 2, 1, 1, 1]],
  [56, [4, 3, 2, 2, 1, 1, 1]],
  [81, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  [132, [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  [169, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
];

export function fleetFor(size: BoardSize): readonly number[] {
  return FLEETS_BY_LEAST_AREA.findLast(([area]) => size.area >= area)![1];
}

/** Makes a puzzle of exactly the requested grade, with one solution that logic alone can find. */
export function* makePuzzle(request: PuzzleRequest): Work<Result<Puzzle>> {
  const { size, grade, seed } = request;
  const { least, most } = NEW_PUZZLE_SIDE_LIMITS;
  if ([size.rows, size.columns].some((side) => side < least || side > most)) {
    return failure(`Puzzles are made with sides of ${least} to ${most}, not ${sizeText(size)}.`);
  }
  const lengths = (request.lengths ?? fleetFor(size)).toSorted((a, b) => b - a);
  const random = streamFor(seed, 'puzzle', grade);
  const empty = SolverGrid.of({ size, lengths, rowCounts: [], columnCounts: [] });
  let hasFitted = false;
  const total = Math.floor(MOST_TOTAL_AREA_TRIED / size.area);
  for (let done = 0; done < total; done++) {
    yield { doing: 'Making a puzzle', done, total };
    const answer = randomLayout(empty, random);
    if (!answer) continue;
    hasFitted = true;
    const puzzle = puzzleFor(answer, grade, random);
    if (puzzle && gradeOf(puzzle) === grade) return success(puzzle);
  }
  const what = `ships ${lengths.join(',')} on ${sizeText(size)}`;
  return failure(
    hasFitted
      ? `No ${grade} puzzle was found with ${what}. Try another grade, size or fleet.`
      : `No way was found to lay ${what} without touching. Try fewer ships or a larger size.`,
  );
}

/** The easiest grade whose direct techniques leave no square open, or else expert. */
export function gradeOf(puzzle: Puzzle): PuzzleGrade {
  const grid = SolverGrid.of(puzzle);
  for (const grade of PUZZLE_GRADES) {
    applyUntilStuck(grid, techniquesUpTo(grade));
    if (grid.open.length === 0) return grade;
  }
  return 'expert';
}

function randomLayout(empty: SolverGrid, random: Random): SolverGrid | undefined {
  const grid = empty.copy();
  for (const length of grid.geometry.puzzle.lengths) {
    const places = grid.places(length);
    if (places.length === 0) return undefined;
    const { cells, around } = pickAtRandom(random, places);
    grid.apply({ ship: cells, water: around });
  }
  return grid;
}

function givenAt({ geometry, isShip }: SolverGrid, cell: CellId): GivenMark {
  if (!isShip(cell)) return 'water';
  const [up, left, right, down] = geometry.sides(cell).map(isShip);
  if ((up && down) || (left && right)) return 'middle';
  if (up || down) return up ? 'bottom' : 'top';
  if (left || right) return left ? 'right' : 'left';
  return 'single';
}

/** Adds given squares until the grade's techniques solve the puzzle, then drops unneeded ones. */
function puzzleFor(answer: SolverGrid, grade: PuzzleGrade, random: Random): Puzzle | undefined {
  const { lines, cells, puzzle } = answer.geometry;
  const { size, lengths } = puzzle;
  const counts = lines.map((line) => line.cells.filter(answer.isShip).length);
  const rowCounts = counts.slice(0, size.rows);
  const columnCounts = counts.slice(size.rows);
  const direct = techniquesUpTo(grade);
  const solvedWith = (from: SolverGrid, givens: readonly CellId[]): SolverGrid => {
    const grid = from.copy();
    for (const cell of givens) grid.addGiven(cell, givenAt(answer, cell));
    return applyUntilStuck(grid, direct);
  };
  const start = solvedWith(SolverGrid.of({ size, lengths, rowCounts, columnCounts }), []);
  const isEnough = (givens: readonly CellId[], suppositions: number): boolean => {
    const grid = solvedWith(start, givens);
    for (let made = 0; grid.open.length > 0; made++) {
      const found = made < suppositions && inferBySupposing(grid);
      if (!found) return false;
      grid.apply(found);
      applyUntilStuck(grid, direct);
    }
    return true;
  };

  let givens: CellId[] = [];
  for (let grid = start; grid.open.length > 0; grid = solvedWith(grid, givens.slice(-1))) {
    // Ship squares are fewer than water but make better clues, so they are picked more often.
    const ships = grid.open.filter(answer.isShip);
    givens.push(pickAtRandom(random, ships.length > 0 && random.next() < 0.5 ? ships : grid.open));
  }
  const dropSpareGivens = (suppositions: number): void => {
    for (const cell of shuffled(random, givens)) {
      const fewer = givens.filter((other) => other !== cell);
      if (isEnough(fewer, suppositions)) givens = fewer;
    }
  };
  dropSpareGivens(0);
  if (grade === 'expert') {
    const withoutSupposing = givens.length;
    dropSpareGivens(MOST_SUPPOSITIONS);
    if (givens.length === withoutSupposing) return undefined;
  }
  const shown = cells.map((cell) => (givens.includes(cell) ? givenAt(answer, cell) : undefined));
  return { size, lengths, rowCounts, columnCounts, givens: new Grid(size, shown) };
}

import type { Square } from '../../domain/square';
import { squareName } from '../../formats/square-text';
import { counted, joinWithAnd } from '../../formats/words';
import { assumedFleet } from './formats/draft';
import { findBreach } from './logic/breaches';
import { SolverGrid } from './logic/solver-grid';
import type { GivenMark, Puzzle } from './logic/puzzle';
import { findSolutions, type SolutionCount } from './logic/search';
import { applySimplestTechnique } from './logic/technique';
import { DIRECT_TECHNIQUES } from './logic/techniques';
import { MarkedBoard } from './marked-board';

// Explains why a puzzle has no solution, or several. The usual cause is a mistake in copying.

/** The most rows and columns that the searches for one diagnosis may examine in total. */
const DIAGNOSIS_SEARCH_BUDGET = 3_000_000;
const MOST_NAMED = 3;

/** Sentences that say why a puzzle has no solution. The last sentence names the fleet. */
export function whyNone(puzzle: Puzzle): string[] {
  const totals = countTotalProblems(puzzle);
  const causes = totals.length > 0 ? totals : [firstBreachText(puzzle), ...doubtfulGivens(puzzle)];
  return [...causes, assumedFleetText(puzzle)];
}

/** A sentence of advice, if reading some `#` squares as ship middles leaves just one solution. */
export function whySeveralSolutions(puzzle: Puzzle): string[] {
  const parts = puzzle.givens.where((given) => given === 'ship');
  const tries = parts.map((part) => [part]);
  if (parts.length > 1) tries.unshift(parts);
  const middles = tries.find((squares) => countWith(puzzle, squares, 'middle', tries.length) === 1);
  if (!middles) return [];
  const names = joinWithAnd(middles.map(squareName), MOST_NAMED);
  return [`It has several solutions, as # is any part. +, a middle, at ${names} would leave one.`];
}

function countTotalProblems({ lengths, rowCounts, columnCounts }: Puzzle): string[] {
  const sum = (counts: readonly (number | undefined)[]): number =>
    counts.reduce<number>((total, count) => total + (count ?? 0), 0);
  const squares = sum(lengths);
  return Object.entries({ row: rowCounts, column: columnCounts }).flatMap(([kind, counts]) => {
    const isWrong = counts.includes(undefined) ? sum(counts) > squares : sum(counts) !== squares;
    const text = `The ${kind} counts add up to ${sum(counts)}, but the fleet has ${counted(squares, 'square')}.`;
    return isWrong ? [text] : [];
  });
}

/** Describes the first broken rule, at the start or after applying the direct techniques. */
function firstBreachText(puzzle: Puzzle): string {
  const grid = SolverGrid.of(puzzle);
  const seen = new MarkedBoard(puzzle, grid.decisions).ruleBreaches.at(0);
  if (seen) return seen.text;
  do {
    const use = findBreach(grid);
    const breach = use?.finder.find(grid, use.subject);
    if (breach) return `Its clues lead to a contradiction: ${breach().because}.`;
  } while (applySimplestTechnique(grid, DIRECT_TECHNIQUES).length > 0);
  return 'No way to place the fleet fits all of its clues.';
}

/** Sentences that name the given squares whose removal would make the puzzle solvable. */
function doubtfulGivens(puzzle: Puzzle): string[] {
  const givens = puzzle.givens.where((given) => given !== undefined);
  const water = puzzle.givens.where((given) => given === 'water');
  const meaning = 'In a picture, ~ is given water and . is an unknown square.';
  if (water.length > 0 && givens.length === puzzle.size.area) {
    return [`Every square is given. ${meaning}`];
  }
  const culprits = givens.filter((at) => countWith(puzzle, [at], undefined, givens.length));
  if (culprits.length > 0) {
    const names = joinWithAnd(culprits.map(squareName), MOST_NAMED).replace(' and ', ' or ');
    return [`It could be solved without the given square at ${names}.`];
  }
  const isWaterToBlame = water.length > 0 && countWith(puzzle, water, undefined, 1);
  return isWaterToBlame ? [`It could be solved without its water. ${meaning}`] : [];
}

function assumedFleetText({ size, lengths }: Puzzle): string {
  const isUsual = lengths.join() === assumedFleet(size)?.join();
  const advice = ', which is assumed unless a "ships" line or --ships gives another';
  return `The fleet was taken to be ${lengths.join()}${isUsual ? advice : ''}.`;
}

/** Counts the solutions with `given` put at these squares. The budget is divided by `searches`. */
function countWith(
  puzzle: Puzzle,
  squares: readonly Square[],
  given: GivenMark | undefined,
  searches: number,
): SolutionCount['count'] {
  const givens = puzzle.givens.copy();
  for (const square of squares) givens.set(square, given);
  return findSolutions({ ...puzzle, givens }, undefined, DIAGNOSIS_SEARCH_BUDGET / searches).count;
}

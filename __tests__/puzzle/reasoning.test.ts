import { completed } from '../../src/domain/steps';
import { streamFor } from '../../src/cpu/seeds';
import { BoardSize } from '../../src/domain/board-size';
import { Grid } from '../../src/domain/grid';
import { pickAtRandom, shuffled } from '../../src/domain/random';
import { readPuzzles, writePuzzle } from '../../src/modes/puzzle/formats/puzzle-text';
import { SolverGrid } from '../../src/modes/puzzle/logic/solver-grid';
import { applyUntilStuck, applySimplestTechnique } from '../../src/modes/puzzle/logic/technique';
import { DIRECT_TECHNIQUES, techniquesUpTo } from '../../src/modes/puzzle/logic/techniques';
import { fleetFor, makePuzzle } from '../../src/modes/puzzle/logic/maker';
import {
  PUZZLE_GRADES,
  type Decision,
  type GivenMark,
  type Puzzle,
} from '../../src/modes/puzzle/logic/puzzle';
import { nextDeduction, solveStepByStep, TECHNIQUES } from '../../src/modes/puzzle/logic/reasoning';
import { findSolutions } from '../../src/modes/puzzle/logic/search';
import { runs } from '../support/thorough';

const order = (size, grade, seed, lengths = fleetFor(size)) =>
  completed(makePuzzle({ size, lengths, grade, seed }));

function value(result): Puzzle {
  if (!result.ok) throw new Error(result.problem);
  return result.value;
}

function shapeAt(solution, { row, column }): GivenMark {
  const has = (down, across) => {
    const square = { row: row + down, column: column + across };
    return solution.size.contains(square) && solution.at(square);
  };
  if (!has(0, 0)) return 'water';
  const sides = [has(-1, 0), has(1, 0), has(0, -1), has(0, 1)];
  if (sides.filter(Boolean).length === 2) return 'middle';
  return (['bottom', 'top', 'right', 'left'] as const)[sides.indexOf(true)] ?? 'single';
}

/** Random givens, hidden counts and correct marks. The puzzle may have several solutions. */
function position(seed) {
  const random = streamFor('position', seed);
  const size = new BoardSize(pickAtRandom(random, [6, 7, 8]), pickAtRandom(random, [6, 8, 9]));
  const made = value(order(size, 'easy', `${seed}`));
  const solution = findSolutions(made).solution!;
  const hiding = pickAtRandom(random, [0, 0.1, 0.3]);
  const hide = (counts) => counts.map((count) => (random.next() < hiding ? undefined : count));
  const givens = Grid.filled<GivenMark | undefined>(size, undefined);
  for (const square of shuffled(random, solution.where(Boolean)).slice(0, seed % 4)) {
    givens.set(square, random.next() < 0.2 ? 'ship' : shapeAt(solution, square));
  }
  const marking = pickAtRandom(random, [0, 0.05, 0.2]);
  const marks = solution.map<Decision>((isShip) =>
    random.next() >= marking ? 'open' : isShip ? 'ship' : 'water',
  );
  for (const square of givens.where(Boolean)) marks.set(square, 'ship');
  const puzzle = {
    ...made,
    givens,
    rowCounts: hide(made.rowCounts),
    columnCounts: hide(made.columnCounts),
  };
  return { puzzle, marks };
}

describe('techniques', () => {
  function expectForced(puzzle, marks, text, { ship, water, ruledOut = [] }) {
    const contraries = [
      ...ship.map((square) => [square, 'water']),
      ...water.map((square) => [square, 'ship']),
    ];
    const faults = contraries.filter(([square, opposite]) => {
      const contrary = marks.copy();
      contrary.set(square, opposite);
      return marks.at(square) !== 'open' || findSolutions(puzzle, contrary).count !== 0;
    });
    expect({ text, decides: contraries.length + ruledOut.length > 0, faults }).toEqual({
      text,
      decides: true,
      faults: [],
    });
    for (const place of ruledOut) {
      const laid = marks.copy();
      const isNear = (at) =>
        place.some(
          ({ row, column }) => Math.abs(row - at.row) < 2 && Math.abs(column - at.column) < 2,
        );
      for (const square of marks.size.squares().filter(isNear)) laid.set(square, 'water');
      for (const square of place) laid.set(square, 'ship');
      expect([text, findSolutions(puzzle, laid).count]).toEqual([text, 0]);
    }
    expect(text).not.toMatch(/undefined|NaN|Infinity/);
  }

  test('every hint is short, no solution goes against it, and each expert technique occurs', () => {
    const seen = new Set();
    for (let seed = 0; seed < runs(20, 40); seed++) {
      const { puzzle, marks } = position(seed);
      const ruledOut = [];
      for (let step; (step = nextDeduction(puzzle, marks, ruledOut));) {
        ruledOut.push(...step.ruledOut);
        for (const { text } of [step, ...step.parts]) expect(text.length).toBeLessThanOrEqual(340);
        seen.add(step.technique);
        expect(step.text).toMatch(/^[A-Z].+, so [^.]+\.$/);
        expectForced(puzzle, marks, step.text, step);
        for (const square of step.ship) marks.set(square, 'ship');
        for (const square of step.water) marks.set(square, 'water');
      }
    }
    const experts = TECHNIQUES.filter(({ grade }) => grade === 'expert');
    expect([...seen]).toEqual(expect.arrayContaining(experts.map(({ name }) => name)));
  });

  // A chain uses techniques out of turn, so each must hold whatever simpler steps are left.
  test('each of the others occurs, and holds even where it is not the simplest', () => {
    const seen = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const { puzzle, marks } = position(seed);
      const chart = SolverGrid.of(puzzle, marks);
      const squares = (cells) => cells.map((cell) => chart.geometry.squareOf(cell));
      do {
        for (const { name, subjects, find } of DIRECT_TECHNIQUES) {
          const found = [...subjects(chart)].map((subject) => find(chart, subject)).find(Boolean);
          if (!found) continue;
          seen.add(name);
          const step = { ship: squares(found.ship), water: squares(found.water) };
          expectForced(puzzle, chart.decisions, found.reason().because, step);
        }
      } while (applySimplestTechnique(chart, DIRECT_TECHNIQUES).length > 0);
    }
    expect(seen).toEqual(new Set(DIRECT_TECHNIQUES.map(({ name }) => name)));
  });

  test('a step with too many squares to name is split', () => {
    const size = new BoardSize(30);
    const givens = Grid.filled<GivenMark | undefined>(size, undefined);
    for (const at of size.squares()) if ((at.row + at.column) % 2) givens.set(at, 'water');
    givens.set({ row: 0, column: 0 }, 'single');
    const hidden = new Array(30).fill(undefined);
    const { steps, grade } = solveStepByStep({
      size,
      lengths: [1],
      givens,
      rowCounts: hidden,
      columnCounts: hidden,
    });
    expect(grade).toBeDefined();
    expect(Math.max(...steps.map(({ text }) => text.length))).toBeLessThanOrEqual(340);
  });

  test('a puzzle with no solution is not called solved', () => {
    const made = value(order(new BoardSize(6), 'easy', 'broken'));
    expect(solveStepByStep({ ...made, lengths: [3, 3, 1, 1, 1, 1] }).grade).toBeUndefined();
  });

  test('a step names its squares and its reason', () => {
    const puzzle = value(readPuzzles('5x5f3,2,1,1:3,1,1,0,2,4,0,1,2,0,LmW')[0]);
    expect(solveStepByStep(puzzle).steps.map(({ text }) => text)).toMatchInlineSnapshot(`
     [
       "A1 is the left end of a ship and no other ship may touch it, so A2 is a ship square, and B1 and B2 are water.",
       "Row B has a count of 0, so B3-B5 are water.",
       "Row E has a count of 0, so E1-E5 are water.",
       "Column 2 already has its 1 ship square, so C2 and D2 are water.",
       "Column 4 has a count of 0, so A4, C4 and D4 are water.",
       "Row A needs 2 more ship squares and has only 2 open, so A3 and A5 are ship squares.",
       "Column 3 already has its 1 ship square, so C3 and D3 are water.",
       "Row C needs 1 more ship square and has only 1 open, so C1 is a ship square.",
       "Row D needs 2 more ship squares and has only 2 open, so D1 and D5 are ship squares.",
     ]
    `);
  });
});

describe('the maker', () => {
  const sizes = [new BoardSize(6), new BoardSize(7, 12), new BoardSize(10), new BoardSize(15)];

  test.each(
    sizes.flatMap((size) =>
      PUZZLE_GRADES.map((grade) => [size.rows, size.columns, grade] as const),
    ),
  )('%ix%i %s has one solution and exactly its grade', (rows, columns, grade) => {
    const puzzle = value(order(new BoardSize(rows, columns), grade, 'a'));
    const { count, solution } = findSolutions(puzzle);
    const reasoning = solveStepByStep(puzzle);
    expect([count, reasoning.grade]).toEqual([1, grade]);
    const ships = puzzle.givens.map((given) => given !== undefined && given !== 'water');
    for (const square of reasoning.steps.flatMap(({ ship }) => ship)) ships.set(square, true);
    expect(ships).toEqual(solution);
    for (const easier of PUZZLE_GRADES.slice(0, PUZZLE_GRADES.indexOf(grade))) {
      expect(applyUntilStuck(SolverGrid.of(puzzle), techniquesUpTo(easier)).open).not.toEqual([]);
    }
  });

  // Everyone's daily puzzle depends on these staying as they are.
  test('a seed always gives the same puzzle', () => {
    const made = PUZZLE_GRADES.map((grade) => value(order(new BoardSize(10), grade, 'pinned')));
    expect(made.map((puzzle) => writePuzzle(puzzle, 'boats').trim())).toMatchInlineSnapshot(`
     [
       "10x10f4,4,3,2,1:2,0,1,3,3,1,2,3,1,4,2,3,1,0,5,0,0,4,3,2,TvSxSxC",
       "10x10f4,4,3,2,1:4,1,1,1,2,3,2,2,3,1,1,2,2,1,2,3,2,3,3,1,fTgSziCzBgC",
       "10x10f4,4,3,2,1:1,4,0,3,1,3,2,2,1,3,5,1,0,2,2,1,1,1,4,3,WeLzzbSkTqSgB",
       "10x10f4,4,3,2,1:1,1,5,2,1,0,7,0,3,0,2,1,2,2,3,2,2,3,1,2,zToToCzfS",
     ]
    `);
  });

  test.each([
    [5, [2, 1], /sides of 6 to 15, not 5/],
    [6, [7], /No way was found to lay ships 7/],
    [6, [4, 4, 4, 4, 4], /No way was found/],
    [6, [1], /No expert puzzle was found/],
  ])('refuses side %i with ships %j', (side, lengths, problem) => {
    expect(order(new BoardSize(side), 'expert', 'a', lengths)).toEqual({
      ok: false,
      problem: expect.stringMatching(problem),
    });
  });
});

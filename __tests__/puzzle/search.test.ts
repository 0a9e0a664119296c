import { streamFor } from '../../src/cpu/seeds';
import { BoardSize } from '../../src/domain/board-size';
import { Grid } from '../../src/domain/grid';
import { randomIntegerBelow, pickAtRandom } from '../../src/domain/random';
import { readPuzzles } from '../../src/modes/puzzle/formats/puzzle-text';
import { findSolutions } from '../../src/modes/puzzle/logic/search';
import { valueOrFail } from '../../src/shell/failures';

const read = (text) => valueOrFail(readPuzzles(text)[0]);

/** Every different picture of a fleet, by trying every square for every ship. */
function everyPicture(size, lengths) {
  let pictures = [Grid.filled(size, false)];
  for (const length of lengths) {
    const next = new Map();
    for (const picture of pictures) {
      for (const { row, column } of size.squares()) {
        for (const down of [0, 1]) {
          const ship = Array.from({ length }, (_, at) => ({
            row: row + at * down,
            column: column + at * (1 - down),
          }));
          if (!ship.every((square) => size.contains(square))) continue;
          if ([...ship, ...size.perimeter(ship)].some((square) => picture.at(square))) continue;
          const grown = picture.copy();
          for (const square of ship) grown.set(square, true);
          next.set(grown.values.join(), grown);
        }
      }
    }
    pictures = [...next.values()];
  }
  return pictures;
}

function described(picture) {
  const rows = picture.rows();
  const shapes = picture.size.squares().map(({ row, column }) => {
    const [up, down] = [rows[row - 1]?.[column], rows[row + 1]?.[column]];
    const [before, after] = [rows[row][column - 1], rows[row][column + 1]];
    if (!rows[row][column]) return 'water';
    if ((up && down) || (before && after)) return 'middle';
    return (
      (up && 'bottom') || (down && 'top') || (before && 'right') || (after && 'left') || 'single'
    );
  });
  const lines = [...rows, ...rows[0].map((_, column) => rows.map((row) => row[column]))];
  return { picture, shapes, counts: lines.map((line) => line.filter(Boolean).length) };
}

test.each([
  [5, 5, [3, 2, 1]],
  [4, 6, [2, 2, 1, 1]],
  [6, 4, [4, 3, 3]],
  [5, 5, [2, 2, 2, 2]],
  [3, 7, [3, 1, 1, 1, 1]],
])('agrees with brute force on %ix%i with ships %j', (rows, columns, lengths) => {
  const size = new BoardSize(rows, columns);
  const all = everyPicture(size, lengths).map(described);
  const random = streamFor('search', rows, columns, lengths.join());
  const seen = new Set();
  for (let round = 0; round < 200; round++) {
    const truth = pickAtRandom(random, all);
    // Now and then a clue comes from another fleet, which mostly leaves no solution.
    const source = () => (randomIntegerBelow(random, 12) === 0 ? pickAtRandom(random, all) : truth);
    const hiding = pickAtRandom(random, [0, 0.3, 0.8]);
    const counts = truth.counts.map((_, at) =>
      random.next() < hiding ? undefined : source().counts[at],
    );
    const givens = truth.shapes.map((_, at) => {
      const shape = randomIntegerBelow(random, 10) === 0 ? source().shapes[at] : undefined;
      return shape && shape !== 'water' && randomIntegerBelow(random, 4) === 0 ? 'ship' : shape;
    });
    const decisions = truth.shapes.map((_, at) =>
      randomIntegerBelow(random, 30) > 0 ? 'open' : source().picture.values[at] ? 'ship' : 'water',
    );
    const fits = (clue, shape) => clue === shape || (clue === 'ship' && shape !== 'water');
    const right = all.filter(
      (one) =>
        counts.every((count, at) => count === undefined || count === one.counts[at]) &&
        givens.every((given, at) => !given || fits(given, one.shapes[at])) &&
        decisions.every((decision, at) => decision === 'open' || fits(decision, one.shapes[at])),
    );
    const puzzle = {
      size,
      lengths,
      rowCounts: counts.slice(0, rows),
      columnCounts: counts.slice(rows),
      givens: new Grid(size, givens),
    };
    const { count, solution } = findSolutions(puzzle, new Grid(size, decisions));
    expect(count).toBe(Math.min(2, right.length));
    expect(right.some(({ picture }) => picture.values.join() === solution?.values.join())).toBe(
      count > 0,
    );
    seen.add(count);
  }
  expect(seen).toEqual(new Set([0, 1, 2]));
});

const PACKED = read('https://puzz.link/p?battleship/9/9/h6j35h43h44gzzzzg//e');

test('proves a fleet that fills its grid unique', () => {
  expect(findSolutions(PACKED).count).toBe(1);
});

test('gives no count once its budget is spent', () => {
  expect(findSolutions(PACKED, undefined, 1000)).toEqual({ count: undefined });
});

test('reaches the last square of the largest grid, with the longest ship', () => {
  const { count, solution } = findSolutions(
    read(`30f1:${'-,'.repeat(29)}1,${'-,'.repeat(29)}1,${'z'.repeat(34)}oS`),
  );
  expect([count, solution.where(Boolean)]).toEqual([1, [{ row: 29, column: 29 }]]);
  const open = read(`30f1:${'-,'.repeat(59)}30,`);
  expect(findSolutions({ ...open, lengths: [30] }).solution.rows()[29]).not.toContain(false);
  expect(findSolutions({ ...open, lengths: [33] }).count).toBe(0);
});

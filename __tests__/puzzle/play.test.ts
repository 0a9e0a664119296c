import { completed } from '../../src/domain/steps';
import { readSquares, squareName } from '../../src/formats/square-text';
import { readPuzzles } from '../../src/modes/puzzle/formats/puzzle-text';
import { makePuzzle, fleetFor } from '../../src/modes/puzzle/logic/maker';
import { findSolutions } from '../../src/modes/puzzle/logic/search';
import { BoardSize } from '../../src/domain/board-size';
import { SolvingState } from '../../src/modes/puzzle/solving';

/** Its ships are A1-A3, A5, C1-D1 and D5. */
const SMALL = 'ships 3,2,1,1\n<....4\n.....0\n....~1\n.....2\n.....0\n31102';
/** Two singles, on either diagonal. */
const TWOFOLD = 'ships 1,1\n...1\n...0\n...1\n101';
const BARE = 'ships 3,2,1\n.....-\n.....-\n..+..-\n.....-\n.....-\n-----';

function start(text) {
  const puzzle = typeof text === 'string' ? readPuzzles(text)[0].value : text;
  const { solution, count } = findSolutions(puzzle);
  const solving = new SolvingState(puzzle, solution, count === 1);
  const mark = (decision, names) =>
    solving.mark({ [decision]: readSquares(names, puzzle.size).value });
  return { solving, mark, solution, seen: () => solving.marked };
}

test('a puzzle is solved by its ship squares alone, and not with one too many', () => {
  const { solving, mark } = start(SMALL);
  mark('ship', 'A2 A3 A5 C1 D1 D5 E3');
  expect(solving.isSolved).toBe(false);
  mark('open', 'E3');
  expect(solving.isSolved).toBe(true);
  expect(solving.hint()).toBeUndefined();
});

test('givens cannot be marked', () => {
  const { solving, mark } = start(SMALL);
  expect([mark('water', 'A1'), mark('ship', 'C5'), solving.apply({ did: 'undo' })]).toEqual([
    false,
    false,
    false,
  ]);
});

test('the changes that it tells of restore the marks, the counts and what can be redone', () => {
  const { solving, mark } = start(SMALL);
  const changes = [];
  solving.onChange = (change) => changes.push(JSON.stringify(change));
  mark('ship', 'A2');
  solving.mark(solving.hint().marks);
  mark('ship', 'E5');
  solving.checkForMistake();
  solving.undoToBeforeMistake();
  const { solving: copy } = start(SMALL);
  for (const change of changes) copy.apply(JSON.parse(change));
  expect([
    copy.hints,
    copy.checks,
    copy.apply({ did: 'redo' }),
    solving.apply({ did: 'redo' }),
  ]).toEqual([1, 1, true, true]);
  expect(copy.decisions).toEqual(solving.decisions);
});

test('going back passes a mistake that was standing when a later one was made', () => {
  const { solving, mark } = start(SMALL);
  mark('ship', 'A2');
  const sound = solving.decisions;
  mark('ship', 'E5');
  mark('water', 'D1');
  mark('open', 'E5');
  expect(solving.checkForMistake()).toBe(true);
  expect(solving.undoToBeforeMistake()).toBe(3);
  expect(solving.decisions).toEqual(sound);
});

test('a hint points out the oldest wrong mark first, and counts once', () => {
  const { solving, mark } = start(SMALL);
  mark('water', 'D1');
  mark('ship', 'B1');
  expect(solving.hint().whereToLook).toBe('One of your marks in row D is wrong.');
  expect(solving.hint().text).toMatch(/^D1 is marked as water/);
  expect(solving.hints).toBe(1);
});

test.each([
  ['A1', 'C3', 'A3'],
  ['A3', 'C1', 'A1'],
])('with two solutions, %s and %s are right, and %s then is wrong', (first, second, other) => {
  const { solving, mark } = start(TWOFOLD);
  mark('ship', first);
  expect(solving.checkForMistake()).toBe(false);
  mark('ship', other);
  expect(solving.hint().marks.open.map(squareName)).toEqual([other]);
  solving.apply({ did: 'undo' });
  mark('ship', second);
  expect(solving.isSolved).toBe(true);
});

function kindsOfHints(solving) {
  const kinds = new Set();
  for (let hint; (hint = solving.hint());) {
    kinds.add(hint.kind);
    if (hint.kind === 'reveal') expect(hint.text).toMatch(/^No reason/);
    solving.applyHint(hint);
    expect(solving.hint()).not.toBe(hint);
  }
  return [...kinds].sort();
}

test('a square is revealed only when no reason is left, and the hint says so', () => {
  expect(kindsOfHints(start(TWOFOLD).solving)).toEqual(['reason', 'reveal']);
});

test.each(['easy', 'normal', 'hard', 'expert'])(
  'reasons alone finish a made %s puzzle',
  (grade) => {
    const size = new BoardSize(8);
    const made = completed(makePuzzle({ size, lengths: fleetFor(size), grade, seed: 'hints' }));
    expect(kindsOfHints(start(made.value).solving)).toEqual(['reason']);
  },
);

test.each([
  [SMALL, 'ship', 'E3', 'Row E needs 0 ship squares, but has 1.'],
  [SMALL, 'water', 'A4 A5', 'Row A needs 4 ship squares, but has room for 3.'],
  [
    SMALL,
    'water',
    'A2',
    'A1 is the left end of a ship, and the squares beside it do not fit that.',
  ],
  [BARE, 'ship', 'A1 A2 A3 A4', 'A1-A4 is longer than any ship.'],
  [BARE, 'ship', 'B2', 'B2 and C3 meet at a corner: ships are straight, and never touch.'],
  [
    BARE,
    'water',
    'B3 C2',
    'C3 is the middle of a ship, and the squares beside it do not fit that.',
  ],
  [BARE, 'ship', 'A1 A2 A3 E1 E2 E3', 'The fleet has 1 ship of length 3, and the board has 2.'],
])('a broken rule is named (%#)', (text, decision, names, words) => {
  const { mark, seen } = start(text);
  expect(seen().ruleBreaches).toEqual([]);
  mark(decision, names);
  expect(seen().ruleBreaches[0].text).toBe(words);
});

test('a ship is found once it cannot grow', () => {
  const { mark, seen } = start(SMALL);
  mark('ship', 'C1 D1');
  mark('water', 'B1');
  expect(seen().found).toEqual([]);
  mark('water', 'E1');
  expect(seen().found.map((ship) => ship.map(squareName))).toEqual([['C1', 'D1']]);
});

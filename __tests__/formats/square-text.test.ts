import { BoardSize } from '../../src/domain/board-size';
import {
  parsePosition,
  parseSquare,
  positionName,
  readPlacement,
  readSquare,
  squareName,
} from '../../src/formats/square-text';
import { printable } from '../../src/formats/words';
import { valueOf } from '../support/pictures';

const TEN = new BoardSize(10);

test.each(['B5', 'b5', 'B 5', 'b-5', '5B', '2 5', '2,5', '(2, 5)', '  B5\t', '\ufeffB5'])(
  '%j is B5',
  (text) => {
    expect(valueOf(readSquare(text, TEN))).toEqual({ row: 1, column: 4 });
  },
);

test.each(['A0', 'K1', 'A20', '0 5', '11 1', 'AA1'])('%s is off a 10×10 board', (text) => {
  expect(readSquare(text, TEN).problem).toContain('off the board');
});

test.each(['', 'B', '25', '-2 5', '2 -5', '2.5', 'B5 C6', '1 2 3', 'B5.5', 'fire'])(
  '%j is no square',
  (text) => {
    expect(readSquare(text, TEN).problem).toContain('not a square');
  },
);

test('every square of the largest board reads back from its name', () => {
  const all = new BoardSize(99).squares();
  expect(all.map((square) => parseSquare(squareName(square)))).toEqual(all);
  expect([25, 26, 98].map((row) => squareName({ row, column: 9 }))).toEqual([
    'Z10',
    'AA10',
    'CU10',
  ]);
});

test('a position is written by its ends, and only a straight one is read', () => {
  for (const text of ['B5', 'B5-B9', 'Z1-AB1'])
    expect(positionName(parsePosition(text))).toBe(text);
  for (const text of ['B5-C6', 'B5-B1', 'B0', 'B5-']) expect(parsePosition(text)).toBeUndefined();
});

test.each([
  ['B5 across', 2, 'B5-B6'],
  ['(2, 5) DOWN', 3, 'B5-D5'],
  ['5 d', 1, 'D5'],
  ['b5 down', 1, 'B5'],
])('the placement %j of length %d is %s', (text, length, position) => {
  expect(positionName(valueOf(readPlacement(text, length, TEN)))).toBe(position);
});

test('a longer ship needs a direction', () => {
  expect(readPlacement('B5', 2, TEN).problem).toContain('not a placement');
});

test('control and format characters are spelled out', () => {
  expect(printable('a\x1b[2J\x9b\u202eé{red-fg}')).toBe('a\\x1b[2J\\x9b\\u202eé{red-fg}');
});

test.each([
  '👩\u200d👩\u200d👧',
  '🏳\ufe0f\u200d🌈',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'علی\u200cرضا',
  'र्\u200dया',
])('the joiners in %s are text', (text) => {
  expect(printable(text)).toBe(text);
});

test('a joiner or a tag that joins nothing is spelled out', () => {
  expect(printable('\u200dA\u200dnn é\u200c\u200c\u{e0067}')).toBe(
    '\\u200dA\\u200dnn é\u200c\\u200c\\ue0067',
  );
});

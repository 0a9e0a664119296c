import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { BoardSize } from '../../src/domain/board-size';
import { Grid } from '../../src/domain/grid';
import {
  PUZZLE_FORMATS,
  readPuzzles,
  writePuzzle,
} from '../../src/modes/puzzle/formats/puzzle-text';
import { valueOrFail } from '../../src/shell/failures';
import { fixture } from '../support/folders';

const sample = (name) => readFileSync(fixture('puzzles', `${name}.txt`), 'utf8');
const read = (text, ships?) => valueOrFail(readPuzzles(text, ships)[0]);
const [PICTURE, BOATS, LINK, TORONTO, LISBON] = [
  'picture',
  'boats',
  'link',
  'toronto',
  'lisbon',
].map(sample);

const givens = Grid.filled(new BoardSize(5), undefined);
givens.set({ row: 0, column: 0 }, 'left');
givens.set({ row: 2, column: 4 }, 'water');
const EXAMPLE = {
  size: givens.size,
  lengths: [3, 2, 1, 1],
  rowCounts: [4, 0, 1, 2, 0],
  columnCounts: [3, 1, 1, 0, 2],
  givens,
};

test.each([
  ['a picture', PICTURE],
  ['a picture without spaces', PICTURE.replaceAll(' ', '')],
  ['a picture from Windows', `\ufeff\r\n${PICTURE.toUpperCase().replaceAll('\n', ' \r\n\r\n')}`],
  ['a picture in UTF-16', Buffer.from(`\ufeff${PICTURE.replaceAll(' ', '\t')}`, 'utf16le')],
  ['a picture from a word processor', PICTURE.replaceAll('. . .', '\u2026')],
  ['an ID', BOATS],
  ['an ID with a grade', BOATS.replace('5x5f3', '5f3dnS')],
  ['an address', LINK],
  ['an address with a variant', LINK.replace('ship/', 'ship/v:/')],
  ['an address with a variant and flags', LINK.replace('ship/', 'ship/v:note/f/')],
  ['an address with options', LINK.replace('https://', '').replace('?', '?lang=en&type=player&')],
  ...['&x=1', '/&x=1', '#top', '/more'].map((end) => [`an address and ${end}`, LINK.trim() + end]),
  [
    "an editor's address",
    'http://localhost/p.html?type=editor&battleship_edit/5/5/31102401203s0/4/13s/12o/11g/11g',
  ],
  ['Toronto', TORONTO],
  ['Toronto with letters', TORONTO.replace('<', 'L').replace('.', 'W').trim()],
])('reads %s', (_, text) => {
  expect(readPuzzles(text)).toEqual([{ ok: true, value: EXAMPLE }]);
});

test('reads Lisbon, where C is a single', () => {
  const puzzle = read(LISBON);
  expect(puzzle.lengths).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
  expect([puzzle.rowCounts[0], puzzle.columnCounts[0]]).toEqual([7, 3]);
  expect(puzzle.givens.values.filter(Boolean)).toEqual([
    'left',
    'middle',
    'middle',
    'left',
    'single',
  ]);
  expect(puzzle.givens.at({ row: 4, column: 3 })).toBe('single');
});

test('writes what the other programs write', () => {
  const written = PUZZLE_FORMATS.map((format) => `${writePuzzle(EXAMPLE, format)}\n`);
  expect(written).toEqual([PICTURE, BOATS, LINK]);
});

test.each(['3x2f2:1,-,0,2,-,TBVCLR', 'p?battleship/3/2/1g02g12.534/3/11g/11g/21o'])(
  'takes the columns first in %s',
  (text) => {
    expect(writePuzzle(read(text), 'picture')).toBe('ships 2,1,1\n^ v #  2\n+ < >  -\n1 - 0');
  },
);

test('takes a fleet that is given apart', () => {
  expect(read(PICTURE.replace(/.*/, ''), [1, 3, 1, 2])).toEqual(EXAMPLE);
});

test.each(PUZZLE_FORMATS)('reads back any puzzles written as %s', (format) => {
  const some = (item, length) =>
    fc.array(fc.option(item, { nil: undefined, freq: 2 }), {
      minLength: length,
      maxLength: length,
    });
  const [side, count] = [fc.integer({ min: 2, max: 30 }), fc.integer({ min: 0, max: 30 })];
  const given = fc.constantFrom(...'water ship single middle top bottom left right'.split(' '));
  const puzzle = fc.tuple(side, side).chain(([rows, columns]) => {
    const size = new BoardSize(rows, columns);
    return fc.record({
      size: fc.constant(size),
      lengths: fc
        .array(fc.integer({ min: 1, max: 12 }), { minLength: 1 })
        .map((lengths) => lengths.sort((a, b) => b - a)),
      rowCounts: some(count, rows),
      columnCounts: some(count, columns),
      givens: fc.array(fc.tuple(fc.nat(size.area - 1), given)).map((marks) => {
        const grid = Grid.filled(size, undefined);
        for (const [index, mark] of marks) grid.set(size.squareAt(index), mark);
        return grid;
      }),
    });
  });
  fc.assert(
    fc.property(fc.array(puzzle, { minLength: 1, maxLength: 3 }), (puzzles) => {
      const text = puzzles.map((one) => writePuzzle(one, format)).join('\n');
      expect(readPuzzles(text).map(valueOrFail)).toEqual(puzzles);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['', 'there is no puzzle'],
  ['\x01\x02', 'not text'],
  [PICTURE.replace('~', 'x'), 'line 4: "x" is not a square'],
  [PICTURE.replace('~', ''), 'line 4: it has 4 squares, but needs 5'],
  [PICTURE.replace('< ', '<'.repeat(2)), 'line 2: it has 6 squares, but needs 5'],
  [PICTURE.replace('~  1', '~'), 'line 4: ". . . . ~" is not a row'],
  [PICTURE.replace('3 1 1 0 2', '3 1 1 0'), 'line 7: it has 4 column counts, but needs 5'],
  [PICTURE.replace('3 1 1 0 2', ''), 'line 6: a line with the counts'],
  [PICTURE.replace(/.*/, ''), 'line 2: the fleet is missing'],
  ['.'.repeat(5000), 'line 1: it is longer than 4000'],
  ['10x10f4dn#12345', 'random seed'],
  ['99999999x31:', 'a side must be from 2 to 30'],
  ['5f1,99999999999:0,0,0,0,0,0,0,0,0,0,', 'from 1 to 100 ships'],
  [BOATS.replace('4,0,', ''), 'it has 8 counts, but needs 10'],
  [BOATS.replace('m', 'z'), 'more squares than 5x5'],
  ['https://puzz.link/p?nurikabe/5/5/g', 'not the address of a Battleship'],
  ['https://puzz.link/p?battleship/5/5/g', 'must end with its fleet'],
  [LINK.replace(/\/4\/.*/, '//t'), 'bent ships'],
  [LINK.replace('31s', '22u'), 'bent ships'],
  [LINK.replace('3s0', '7s0'), 'bent ships'],
  [LINK.replace('31s', '31k'), '"31k" is not a ship'],
  [LINK.replace('/31s', ''), 'it has 3 ships, but needs 4'],
  [TORONTO.replace('<0', '<'), 'line 4: it has 4 squares'],
  [LISBON.replace('\n5', '\n6'), 'line 3: it has 5 hints, but needs 6'],
  [LISBON.replace('4\t3\tC', '4\t10\tC'), 'line 7: a hint is'],
])('refuses bad text %#, with its cause', (text, problem) => {
  expect(readPuzzles(text)).toEqual([{ ok: false, problem: expect.stringContaining(problem) }]);
});

test('text after the letter of a fleet is passed over', () => {
  expect(readPuzzles('https://puzz.link/p?battleship/v:/6/6/g//c&x=1')).toMatchObject([
    { value: { lengths: [3, 2, 2, 1, 1, 1] } },
  ]);
});

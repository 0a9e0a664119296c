import fc from 'fast-check';
import { rowLabel } from '../../src/formats/square-text';
import { readPuzzles, writePuzzle } from '../../src/modes/puzzle/formats/puzzle-text';

const asRead = (text: string) =>
  readPuzzles(text).map((read) => (read.ok ? writePuzzle(read.value, 'picture') : read.problem));
const lines = (text: string) => text.replaceAll(' / ', '\n');

const CLEAN = lines('ships 2,1 / . . . .  2 / . . ~ .  0 / . . . o  1 / 1 1 0 1');
const SQUARE = lines('ships 2,1 / < . .  2 / . . .  0 / . . .  1 / 1 1 1');

test.each([
  'Sunday, no. 12 / ------------- / 1 1 0 1 / 2 . . . . / 0 . . ~ . / 1 . . . o / Fleet: 2 1',
  '```text / # from the paper / ships 2,1 / ....2 // easy / ..~.0 / ...o1 # a single / 1101 / ```',
  '1101 / 2.... / 0..~. / 1...O / ships 2,1',
  '4x3 / Rows: 2, 0, 1 / Cols = [1, 1, 0, 1] / ---- / --~- / ---o / ships 2,1',
  'ships 2,1 / A B C D / 1 _ _ _ _ 2 / 2 _ _ ~ _ 0 / 3 _ _ _ o 1 / 1 1 0 1',
  'ships 2,1 / 1 1 0 1 / 2 \u00b7 \u00b7 \u00b7 \u00b7 2 / 0 \u00b7 \u00b7 ~ \u00b7 0 / 1 \u00b7 \u00b7 \u00b7 o 1 / 1 1 0 1',
  'ships 2,1 / +---------+ / | . . . . | 2 / | . . ~ . | 0 / | . . . o | 1 / +---------+ / 1 1 0 1',
  'ships 2,1 / --------- / . . . . 2 / . . ~ . 0 / . . . o 1 / ------- / 1 1 0 1',
  '"ships 2,1",,,,, / ,,,,2, / ,,"~",,0, / ,,,o,1, / 1,1,0,1,, / ,,,,, / ,,,,,',
  ',,Bimaru,, / ships,2,1,, / ,,,,2.0 / ,,~,,0.0 / ,,,o,1.0 / 1.0,1.0,0.0,1.0,',
  'ships;2;1 / ;1;1;0;1 / 2 ;; / 0;;;~ / 1;;;;o',
  'ships 2,1 / .\t.\t.\t.\t\t2 / .\t.\t~\t.\t0 / \t.\t.\t.\to\t1 / 1\t1\t0\t1',
  'ships 2,1 / | |1|1|0|1| / |-|-|-|-|-| / |2| | | | | / |0| | |~| | / |1| | | |o|',
  'Puzzle: imported 3x4 /  /    1  2  3  4 / A  .  .  .  .   2 / B  .  .  ~  .   0 / C  .  .  .  o   1 /    1  1  0  1 / Ships: 2,1',
])('reads %j', (text) => {
  expect(asRead(lines(text))).toEqual([CLEAN]);
});

test('needs no grid beside two lists, where no square is given', () => {
  expect(asRead('ships 2\nrows 2 0\ncolumns 1 1 0')).toEqual([
    'ships 2\n. . .  2\n. . .  0\n1 1 0',
  ]);
});

test('passes over an empty row of a table that is square without it', () => {
  expect(asRead(lines('ships 2,1 / <,,,2 / ,,, / ,,,0 / ,,,1 / 1,1,1,'))).toEqual([SQUARE]);
});

test.each([
  ['size = 3; / sums = [2,0,1];', 'line 1: the format is not known. A puzzle is a picture'],
  ['{ / "grid": [ / ["x", "y"] / ] / }', 'a Boats ID, a puzz.link address'],
  [`${CLEAN} / ships 3`, 'line 6: line 1 has given the fleet already'],
  [`0 1 1 1 / ${CLEAN}`, 'line 6: both "0 1 1 1" and "1 1 0 1" could be the counts of the columns'],
  [`${CLEAN} / rows 1 1 1`, 'both "1 1 1" and "2 0 1" could be the counts of the rows'],
  [CLEAN.replace('. . . .', '..LMR'), 'line 2: it has 5 squares, but needs 4'],
  [CLEAN.replace('  2', '  2 tricky'), 'line 2: ". . . .  2 tricky" is not a row'],
  ['ships 2 / o - - 1 / - - 0 / - - o 1 / 1 0 1', 'line 3: it has 2 squares, but needs 3'],
  ['ships 2 / ,,,,#NUM! / ,,,,1 / ,,,o,1 / 1,1,0,1', 'line 2: ",,,,#NUM!" is not a row'],
  [CLEAN.replace('  2', '  two'), 'line 2: ". . . .  two" is not a row'],
  [`${',,,0 / '.repeat(31)}0,0,0`, 'line 31: a grid has at most 30 rows'],
  ['ships 2 / ,,, / ,,,0 / ,,o,1 / 1,1,1', 'line 2: it could be a gap or a row'],
  ['ships 2 / ,,,,2 / ,,,, / ,,,o,1 / 1,1,0,1', 'line 3: it could be a gap or a row'],
  ['ships 2 / ,,,,2 / ,,,o,1 / 1,,0,1', 'line 4: a column has no count'],
  ['ships 2 / ,,,,2 / ,,,o,1 / 1,1,0', 'line 3: it has a mark in a column with no count'],
  ['ships 2 / ,,,,2 / ,,o,,1 / 1,1,1', 'line 4: an empty column could be a gap'],
  ['ships 2 / rows 1 1 / cols 1 1 0 / ,o,, / ,,o,', 'it has more cells than there are columns'],
  ['ships 2 / 1 2 3 4 5 / . . . . . 2 / . . . . . 0', 'the counts of the columns is missing'],
])('refuses %j, with its cause', (text, cause) => {
  expect(asRead(lines(text))).toEqual([expect.stringContaining(cause)]);
});

const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const count = fc.oneof(
  { weight: 8, arbitrary: fc.nat(12).map(String) },
  { weight: 1, arbitrary: fc.constant('-') },
);
const side = fc.integer({ min: 4, max: 14 });
const puzzles = fc.tuple(side, side).chain(([height, width]) =>
  fc.record({
    grid: exactly(exactly(fc.constantFrom(...'~o+^v<>#'.padEnd(50, '.')), width), height),
    down: exactly(count, height),
    across: exactly(count, width),
  }),
);
const layouts = fc.record({
  counts: fc.constantFrom('top left', 'top right', 'bottom left', 'bottom right', 'lists'),
  labels: fc.constantFrom('', 'letters', 'numbers'),
  gap: fc.constantFrom('', ' ', '\t', ',', ';', '|', 'quoted', 'markdown'),
  unknown: fc.constantFrom('.', '-', '_', '\u00b7', ''),
  isFleetBelow: fc.boolean(),
  isPadded: fc.boolean(),
  isDressed: fc.boolean(),
});

function laidOut({ grid, down, across }, layout): string {
  const { counts, labels, gap, isFleetBelow, isPadded, isDressed } = layout;
  const isTable = gap.trim() !== '' || gap === '\t';
  const unknown = layout.unknown || (isTable ? '' : '.');
  const [rowName, columnName] = [rowLabel, (at) => String(at + 1)].sort(() =>
    labels === 'letters' ? 1 : -1,
  );
  const framed = (cells: string[], label: string, own: string): string[] => [
    ...(labels ? [label] : []),
    ...(counts.endsWith('left') ? [own] : []),
    ...cells,
    ...(counts.endsWith('right') ? [own] : []),
    ...(isPadded && (labels || counts !== 'lists') ? [''] : []),
  ];
  const joined = (cells: string[]): string => {
    if (gap === 'quoted') return cells.map((cell) => `"${cell}"`).join();
    if (gap === 'markdown') return `| ${cells.join(' | ')} |`;
    return gap ? cells.join(gap) : cells.join(' ').replace(/(?<![\dA-Z]) | (?![\dA-Z])/g, '');
  };
  const margin = (cells: string[]): string => joined(framed(cells, '', ''));
  const table = [
    ...(labels ? [margin(across.map((_, at) => columnName(at)))] : []),
    ...(counts.startsWith('top') ? [margin(across)] : []),
    ...grid.map((row, at) =>
      joined(
        framed(
          row.map((mark) => (mark === '.' ? unknown : mark)),
          rowName(at),
          down[at],
        ),
      ),
    ),
    ...(counts.startsWith('bottom') ? [margin(across)] : []),
  ];
  if (gap === 'markdown') table.splice(1, 0, joined(across.map(() => '---')));
  if (counts === 'lists') table.push(`rows: ${down.join(' ')}`, `columns: ${across.join()}`);
  const told = isFleetBelow ? [...table, 'Ships: 3 1'] : ['ships 3,1', ...table];
  return (isDressed ? ['Bimaru 7, hard', '```csv', ...told, '```', '// the end'] : told).join('\n');
}

test('reads any puzzles, however they are laid out', () => {
  const plainly = ({ grid, down, across }) =>
    ['ships 3,1', ...grid.map((row, at) => `${row.join(' ')} ${down[at]}`), across.join(' ')].join(
      '\n',
    );
  fc.assert(
    fc.property(fc.array(puzzles, { minLength: 1, maxLength: 2 }), layouts, (some, layout) => {
      const text = some.map((one) => laidOut(one, layout)).join('\n\n');
      const read = readPuzzles(text);
      expect(read.map(({ ok }) => ok)).toEqual(some.map(() => true));
      expect(read).toEqual(some.flatMap((one) => readPuzzles(plainly(one))));
    }),
    { seed: 1, numRuns: 200 },
  );
});

import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { BoardSize } from '../../src/domain/board-size';
import { Grid } from '../../src/domain/grid';
import { readBoard, streamBoards, writeBoard } from '../../src/formats/board/board-file';
import { labelledPicture } from '../../src/formats/board-picture';
import { fixture } from '../support/folders';
import { board, valueOf } from '../support/pictures';

const bytesOf = (name) => readFileSync(fixture('boards', name));
const read = (content) => {
  const reading = readBoard([Buffer.from(content)]);
  return reading.ok ? { ...reading, value: reading.value.board } : reading;
};

const CLASSIC = bytesOf('classic.txt').toString();
const ROWS = CLASSIC.trim().split('\n');
const eachRow = (change) => `${ROWS.map(change).join('\n')}\n`;
const withSeparator = (separator) => eachRow((row) => [...row].join(separator));

test.each([
  'classic-notepad-utf16.txt',
  'classic-spaced-padded.txt',
  'classic-spreadsheet.csv',
  'classic-dots.txt',
  'classic-labelled.txt',
])('%s is the classic fleet', (name) => {
  expect(writeBoard(valueOf(read(bytesOf(name))))).toBe(CLASSIC);
});

test.each(
  Object.entries({
    'old Mac line ends': CLASSIC.replaceAll('\n', '\r'),
    'doubled returns': CLASSIC.replaceAll('\n', '\r\r\n'),
    'double spacing': CLASSIC.replaceAll('\n', '\n\n'),
    'a stray blank line': eachRow((row, at) => (at === 2 ? `${row}\n ` : row)),
    'Ctrl-Z at the end': `${CLASSIC}\x1a`,
    'UTF-16 with no mark': Buffer.from(CLASSIC, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CLASSIC}`, 'utf16le').swap16(),
    'a Latin-1 title': Buffer.from(`Flotte préférée\n${CLASSIC}`, 'latin1'),
    semicolons: `sep=;\n${withSeparator(';')};;;;;;;;;\n`,
    'empty cells for water': withSeparator(',').replaceAll('~', ''),
    tabs: withSeparator('\t'),
    'no-break spaces': withSeparator('\u00a0'),
    'quoted cells': eachRow((row) => `"${[...row].join('","')}",`),
    'o for water': CLASSIC.replaceAll('~', 'o'),
    '0 for water, with numbered rows': eachRow(
      (row, at) => `${at + 1} ${row.replaceAll('~', '0')}`,
    ),
    '- for water': CLASSIC.replaceAll('~', '-'),
    'rows numbered from 0': `  0123456789\n${eachRow((row, at) => `${at} ${row}`)}`,
    'labels with no gap': eachRow((row, at) => 'abcdefghij'[at] + row),
    'labels with a colon': eachRow((row, at) => `${'ABCDEFGHIJ'[at]}: ${row}`),
    'a title as wide as the board': `Battleship\n${CLASSIC}`,
    'an underlined title and a note': `My fleet\n--------\n${CLASSIC}\nSaved in May\n`,
    'a title of two letters': `Hi\n${CLASSIC}`,
    'a frame': `+----------+\n${eachRow((row) => `|${row}|`)}+----------+\n`,
    'a code fence': `\`\`\`text\n${CLASSIC}\`\`\`\n`,
  }),
)('%s makes no difference', (_, content) => {
  expect(writeBoard(valueOf(read(content)))).toBe(CLASSIC);
});

test('the example reads the same when pasted as one line', () => {
  const ocean = valueOf(read(bytesOf('example-ocean.txt')));
  expect([ocean.size.rows, ocean.size.columns, ocean.where((mark) => mark === '#').length]).toEqual(
    [21, 25, 26],
  );
  expect(valueOf(read(bytesOf('example-ocean-one-line.txt')))).toEqual(ocean);
});

test.each([
  ['a short row', bytesOf('bad-short-row.txt'), 'line 4 has 9 squares, the others 10'],
  ['a typo in the first row', bytesOf('bad-typo-in-first-row.txt'), 'line 1, column 8 has "x"'],
  ['prose', bytesOf('bad-not-a-board.txt'), 'holds no board'],
  ['nothing', '', 'empty'],
  ['all water', '~~\n~~\n', 'all water'],
  ['binary data', Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 1]), 'binary'],
  ['only NULs', Buffer.alloc(100), 'binary'],
  ['one row', '~#~\n', '1 row of 3 squares'],
  ['100 columns', `${'#'.repeat(100)}\n`.repeat(2), '2 to 99'],
  ['100 rows', '#~\n'.repeat(100), '2 to 99'],
  ['two boards', `${CLASSIC}\n${CLASSIC}`, 'several boards'],
  ['two boards that would make a square', '#~~~\n~~~~\n\n~~~~\n~~~#\n', 'several boards'],
  [
    'a remark after the first row',
    CLASSIC.replace('\n', ' my carrier lies here\n'),
    'line 1, column 12',
  ],
  ['a first row in other marks', `XXXXX....X\n${ROWS.slice(1).join('\n')}`, 'line 1, column 1'],
  ['a first row in letters', `CCCCCwwwwS\n${ROWS.slice(1).join('\n')}`, 'line 1, column 1'],
  ['a last row in other water', `${CLASSIC}..........\n`, 'line 11, column 1'],
  ['a missing labelled row', 'A #~\nB ~~\nD ~#\n', 'line 3 should begin with its label, C'],
  ['a pasted board that was wrapped', '#~~ ~~~\n~~# ~~~\n', 'one row or several'],
])('%s is refused', (_, content, cause) => {
  expect(read(content).problem).toContain(cause);
});

async function allBoards(chunks) {
  const boards = [];
  for await (const read of streamBoards(chunks)) boards.push(read);
  return boards;
}

function* endless(text, timesInChunk = 10_000) {
  for (const chunk = Buffer.from(text.repeat(timesInChunk)); ;) yield chunk;
}

const BLANK_LINE = `${' '.repeat(63)}\n`;

test.each(['\0', BLANK_LINE, 'yes yes yes yes yes\n'])(
  'an endless source of %j is refused',
  async (text) => {
    expect(readBoard(endless(text)).problem).toContain('1 MiB');
    expect((await allBoards(endless(text))).map(({ problem }) => problem)).toEqual([
      expect.stringContaining('1 MiB'),
    ]);
  },
);

test('line ends count towards the limit, so empty lines cannot go on for ever', async () => {
  const text = BLANK_LINE.repeat(2 ** 20 / BLANK_LINE.length + 1);
  const [{ problem }] = await allBoards([Buffer.from(text)]);
  expect(problem).toContain('1 MiB');
});

test('a stream of boards may be longer than the limit for one, and arrive in any pieces', async () => {
  const boards = streamBoards(endless(`${CLASSIC.trim()}${' '.repeat(2000)}\n\n`, 10));
  for (let count = 0; count < 600; count++) valueOf((await boards.next()).value);
  const byByte = [...Buffer.from('Two\r\n\r\n#~\r\n~~\r\n\r\n~~\r\n~#')].map((byte) =>
    Buffer.from([byte]),
  );
  expect((await allBoards(byByte)).map((each) => valueOf(each).board)).toEqual([
    board('#~ ~~'),
    board('~~ ~#'),
  ]);
});

describe('properties', () => {
  const side = fc.integer({ min: 2, max: 30 });
  const boards = fc
    .tuple(side, side)
    .chain(([rows, columns]) =>
      fc
        .array(fc.constantFrom('~', '~', '#', 'H'), {
          minLength: rows * columns,
          maxLength: rows * columns,
        })
        .map((marks) => new Grid(new BoardSize(rows, columns), marks)),
    )
    .filter(({ values }) => values.some((mark) => mark !== '~'));

  test('a board reads back as it was written, with labels or without', () => {
    fc.assert(
      fc.property(boards, (written) => {
        expect(valueOf(read(writeBoard(written)))).toEqual(written);
        expect(valueOf(read(labelledPicture(written).join('\r\n')))).toEqual(written);
      }),
    );
  });

  test('a wrong character anywhere is refused, never read as another board', () => {
    const typo = fc.constantFrom(...'xXA1a0o.-*=+_?é');
    fc.assert(
      fc.property(boards, fc.nat(), typo, (written, at, character) => {
        const marks = written.values.with(at % written.size.area, character);
        fc.pre(marks.includes('~') && marks.some((mark) => '#H'.includes(mark)));
        expect(read(writeBoard(new Grid(written.size, marks))).ok).toBe(false);
      }),
      { numRuns: 500 },
    );
  });

  test('arbitrary bytes give a board or a clear refusal', () => {
    const nearly = fc.string({
      unit: fc.constantFrom(...'~~~##Hh.o0-AB12 ,\t\n\n\r\0\x1b'),
      maxLength: 60,
      size: 'max',
    });
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array({ maxLength: 200 }), nearly), (content) => {
        const result = read(content);
        if (result.ok) expect(result.value.values).toHaveLength(result.value.size.area);
        else expect(result.problem).toMatch(/^\P{Cc}{10,}(\n\P{Cc}+)?$/u);
      }),
      { numRuns: 600 },
    );
  });
});

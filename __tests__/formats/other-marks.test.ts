import { readFileSync } from 'node:fs';
import { Rules } from '../../src/domain/rules';
import { BoardSize } from '../../src/domain/board-size';
import { readBoard, streamBoards, writeBoard } from '../../src/formats/board/board-file';
import { fleetOnBoard, fileNotesForHunt } from '../../src/formats/board/board-fleet';
import { positionName } from '../../src/formats/square-text';
import { battleship } from '../support/command';
import { fixture } from '../support/folders';
import { valueOf } from '../support/pictures';

const textOf = (name) => readFileSync(fixture('boards', 'other-marks', name), 'utf8');
const read = (content) => readBoard([Buffer.from(content)]);
const STANDARD = new Rules('standard');
const load = (content, rules = STANDARD) =>
  fleetOnBoard(valueOf(read(content)), { rules, sizeFixed: false, shipsFixed: false });
const PLAIN = textOf('plain.txt');

const OTHERS = [
  ['x-on-tilde.txt', '"X" as ships'],
  ['s-on-zero-commas.txt', '"0" as water, and "s" as ships'],
  ['star-on-underscore.txt', '"_" as water, and "*" as ships'],
  ['star-on-space.txt', 'an empty cell as water, and "*" as ships'],
  ['two-letters.txt', '"W" as water, and "N" as ships'],
  ['emoji.txt', '"🌊" as water, and "🚢" as ships'],
  ['ship-letters.txt', '"C", "B", "R", "D" and "S" as ships'],
  ['ship-digits.txt', '"1", "2", "3", "5" and "4" as ships'],
  ['spreadsheet-blank-water.csv', 'an empty cell as water'],
  ['markdown-x.md', 'Skipped lines 1 and 2'],
  ['list-ends.txt', 'a list of ships'],
  ['list-squares.txt', 'a list of ships'],
  ['list-with-comment.txt', 'Skipped line 1'],
  ['framed-dashes.txt', 'Skipped lines 1 and 12'],
  ['underlined-title.txt', 'Skipped lines 1 and 2'],
];

test.each(OTHERS)('%s is the fleet, with a note of what was chosen', (name, note) => {
  expect(writeBoard(valueOf(read(textOf(name))).board)).toBe(PLAIN);
  expect(valueOf(load(textOf(name))).notes.join(' ')).toContain(note);
});

test.each(OTHERS)('%s can be streamed many times over, in UTF-16', async (name) => {
  const bytes = Buffer.from(`\ufeff${textOf(name)}\n${textOf(name)}`, 'utf16le');
  const boards = [];
  for await (const each of streamBoards([bytes.subarray(0, 7), bytes.subarray(7)])) {
    boards.push(writeBoard(valueOf(each).board));
  }
  expect(boards).toEqual([PLAIN, PLAIN]);
});

test.each([
  ['a fence with a language', '```csv\n#,#,~\n~,~,~\n~,~,~\n```'],
  ['a fence round empty cells', '```csv\nX,X,\n,,\n,,\n```'],
  ['a comma after every row', 'X,X,,\n,,,\n,,,'],
  ['a semicolon after labelled rows', 'A;X;X;;\nB;;;;\nC;;;;'],
  ['a comma after a heading', '1,2,3,\nX,X,,\n,,,\n,,,'],
  ['labels and an empty last column', 'A,X,X,\nB,,,\nC,,,'],
])('reads a board with %s', (_, text) => {
  expect(writeBoard(valueOf(read(text)).board)).toBe('##~\n~~~\n~~~\n');
});

test('a line of spaces across the middle of a square board does not part it', () => {
  const text = PLAIN.split('\n').toSpliced(5, 0, '  ').join('\n');
  expect(writeBoard(valueOf(read(text)).board)).toBe(PLAIN);
});

test("the game's own format needs no note", () => {
  expect(valueOf(load(PLAIN)).notes).toEqual([]);
});

test('letters say where touching ships are cut', () => {
  const { fleet } = valueOf(load(textOf('ship-letters-touching.txt')));
  expect(fleet.layout.map(positionName)).toEqual(['A1-A5', 'B1-B4', 'C1-C3', 'C4-C6', 'A6-A7']);
});

test('ships marked A and B at the left edge are no row labels', () => {
  expect(writeBoard(valueOf(read('AA...\nBBB..\n.....\n.....\n')).board)).toBe(
    '##~~~\n###~~\n~~~~~\n~~~~~\n',
  );
});

test.each([
  ['lengths as marks', '1.22.\n.....\n1.333\n', ['A1', 'C1', 'A3-A4', 'C3-C5']],
  ['one letter for two classes', 'CCCCC.\n......\nCCC.DD\n', ['A1-A5', 'C1-C3', 'C5-C6']],
  ['remarks in a list', '# was A1-A3\nB2-B4 # moved from C1\n', ['B2-B4']],
])('%s leave no doubt', (_, content, ships) => {
  expect(valueOf(read(content)).layout.map(positionName)).toEqual(ships);
});

test('a blank line under a title settles that the water below is a row', () => {
  const text = textOf('underlined-in-water.txt').replace('\n', '\n\n');
  expect(valueOf(read(text)).board.size).toEqual(new BoardSize(11, 10));
});

test('an emoji may have a variation selector', () => {
  const text = PLAIN.replaceAll('~', '🌊').replaceAll('#', '⛴\ufe0f');
  expect(writeBoard(valueOf(read(text)).board)).toBe(PLAIN);
});

test('a labelled last row that is mostly ships is a row', () => {
  const { board } = valueOf(read('A ....\nB X...\nC ....\nD XXX.\n'));
  expect(writeBoard(board)).toBe('~~~~\n#~~~\n~~~~\n###~\n');
});

test("a list takes the rules' board, and in a hunt one that holds it", () => {
  const size = new BoardSize(12, 15);
  const list = textOf('list-ends.txt');
  expect(valueOf(load(list, STANDARD.with({ size }))).fleet.rules.size).toEqual(size);
  expect(load(list, STANDARD.with({ size: new BoardSize(8) })).ok).toBe(false);
  expect(fileNotesForHunt(valueOf(read('Carrier: n2 - j2\n'))).join(' ')).toContain(
    'the board is 14x14',
  );
});

test.each([
  ['a list with directions', textOf('list-start-direction.csv'), 'by its ends (B2-B6)'],
  ['a list of numbers', '5,1,1,H\n4,3,2,V\n', 'by its ends (B2-B6)'],
  ['a list with a size', textOf('list-with-size-line.txt'), 'of a kind that is not read'],
  ['a frame in a mark', textOf('framed-in-a-mark.txt'), 'could be a frame'],
  ['a frame of #', PLAIN.replaceAll('~', '.').replace(/^.+$/gm, '#$&#'), 'could be a frame'],
  ['an underline in water', textOf('underlined-in-water.txt'), 'line 2 could be a row of water'],
  ['trimmed spaces', textOf('star-on-trimmed-spaces.txt'), 'size is in doubt'],
  ['shots drawn in', textOf('shots-drawn-in.txt'), 'seem to be shots'],
  ['misses alone', 'o.....\n.SSS..\n....o.\nDD....\n', 'seem to be shots'],
  ['hits alone', 'SSSXX.\n......\nSSSS..\n......\nSS....\n', 'seem to be shots'],
  ['ships drawn with ends', textOf('ships-drawn-with-ends.txt'), 'parts of ships'],
  [
    'another encoding',
    readFileSync(fixture('boards', 'other-marks', 'cyrillic-1251.txt')),
    'not UTF-8 or UTF-16',
  ],
  ['a slanting ship', 'A1-A3\nB2-C6\n', 'line 2, "B2-C6"'],
  ['squares with a gap', 'A1,A2\nC1,C3\n', 'line 2, "C1,C3"'],
  ['ships that cross', 'A2-C2\nB1-B3\n', 'line 2 puts a second ship on B2'],
  ['a first row in other marks', textOf('bad-first-row.txt'), 'line 1, column 1'],
  ['swapped labels', textOf('row-labels-swapped.txt'), 'out of order'],
  [
    'a typo among other marks',
    textOf('x-on-tilde.txt').replace('XX~~', 'Xc~~'),
    'line 2, column 6',
  ],
  ['a cell of several marks', '0.0,1,1,0,0,0\n0.0,0,0,0,0,0\n', 'line 1, column 1 has several'],
  ['a typo among empty cells', ',,,\n,#,x,\n,#,,\n', 'line 2, column 4'],
])('%s is refused', (_, content, cause) => {
  expect(read(content).problem).toContain(cause);
});

test('a russian fleet with a letter for each kind of ship is no board of shots', async () => {
  const rows = ['BBBB.CCC..', '..........', 'CCC.DD.DD.', '..........', 'DD.P.P.P.P'];
  const stdin = [...rows, ...Array(5).fill('..........')].join('\n');
  const { status, stdout } = await battleship('check - --rules russian --json', { stdin });
  expect([status, JSON.parse(stdout).ships.length]).toEqual([0, 10]);
});

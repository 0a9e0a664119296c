import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { puzzleTimes } from '../../src/formats/record/kinds/puzzle';
import { readRecord } from '../../src/formats/record/record-reader';
import { durationText } from '../../src/formats/words';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, fixture, scratchFolder } from '../support/folders';

const PICTURE = 'ships 3,2,1,1\n<.... 4\n..... 0\n....~ 1\n..... 2\n..... 0\n31102\n';
const ANSWER = ['A1-A3 ship', 'a5 SHIP', 'D1-C1 ship', 'D5 ship'];

function fileOf(text) {
  const file = join(scratchFolder(), 'puzzle.txt');
  writeFileSync(file, text);
  return file;
}
const play = (lines, home?, picture = PICTURE) =>
  battleship(['puzzle', fileOf(picture), '--save'], { stdin: typed(lines), home });
const statsOf = async (home) => JSON.parse((await battleship('stats --json', { home })).stdout);
const unsealed = (file) => readFileSync(file, 'utf8').replace(/,"seal":"\w+"/g, '');
const SOLVED = fixture('version-3', 'puzzle-solved.jsonl');

afterEach(() => jest.useRealTimers());

test('plain mode ends with Solved once the ships are right, with no water marked', async () => {
  const { status, lines } = await play(['hint', 'hint', ...ANSWER]);
  expect(status).toBe(0);
  expect(lines.filter((line) => line.startsWith('Hint: '))).toHaveLength(2);
  expect(lines.filter((line) => line.startsWith('Solved'))).toEqual([lines.at(-1)]);
  expect(lines.at(-1)).toMatch(/^Solved in \d:\d\d, with 1 hint\.$/);
});

test('a ship too many is told, found by a check, and keeps the puzzle unsolved until it is cleared', async () => {
  const { stdout } = await play(['E3 ship', ...ANSWER, 'check']);
  expect(stdout).toContain('Row E needs 0 ship squares, but has 1.');
  expect(stdout).toContain('There is a mistake.');
  expect(stdout).not.toContain('Solved');
  expect((await play(['E3 ship', ...ANSWER, 'E3 clear'])).lines.at(-1)).toMatch(/^Solved/);
  expect((await play(['A2 ship', 'E3 ship', 'A3 ship', 'back'])).stdout).toContain('back 2 steps');
});

test.each([
  ['B5', 'is not a mark'],
  ['ship', 'is not a mark'],
  ['Z9 ship', 'off the board'],
  ['A1-B2 water', 'not a straight line'],
  ['A1 clear', 'A1 is given'],
  ['redo', 'nothing to redo'],
])('"%s" is answered on stderr, and costs nothing', async (line, cause) => {
  const { stderr, lines } = await play([line, ...ANSWER]);
  expect(stderr).toContain(cause);
  expect(lines.at(-1)).toMatch(/^Solved/);
});

test('a puzzle is resumed with its time, its hints, and what can be undone and redone', async () => {
  const home = scratchFolder();
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  function* slowly(lines) {
    for (const line of lines) {
      jest.advanceTimersByTime(10_000);
      yield Buffer.from(`${line}\n`);
    }
  }
  const stdin = slowly(['hint', ...ANSWER.slice(0, 3), 'undo', 'undo', 'quit']);
  const left = await battleship(['puzzle', fileOf(PICTURE), '--save'], { stdin, home });
  expect(left.stderr).toContain('Game saved');
  jest.advanceTimersByTime(3_600_000);
  const { lines } = await battleship('resume', {
    stdin: slowly(['redo', 'redo', 'D5 ship']),
    home,
  });
  expect(lines.at(-1)).toBe('Solved in 1:40, with 1 hint.');
  expect(filesIn(home, 'saves')).toEqual([]);
  expect(await statsOf(home)).toMatchObject({
    played: 0,
    progress: [],
    games: [{ kind: 'puzzle', won: true, seconds: 100, hints: 1 }],
    puzzles: [{ size: '5x5', grade: 'imported', solved: 1, bestSeconds: null }],
  });
});

test('a record that lacks only its last line is finished on resuming', async () => {
  const home = scratchFolder();
  const file = fileOf(readFileSync(SOLVED, 'utf8').replace(/.*\n$/, ''));
  expect((await battleship(['resume', file], { home })).lines.at(-1)).toMatch(/^Solved/);
  expect((await statsOf(home)).games).toHaveLength(1);
});

test.each([
  ['"A5"', '"F5"', 'F5 is off the board'],
  [/"ms":\d+\}\n$/, '"ms":0}\n', 'time runs backwards'],
  [/$/, '{"did":"undo","ms":999999}\n', 'The puzzle is over'],
  ['"ship":', '"boat":', 'is damaged'],
])('a record with %s as %j is refused', (before, after, cause) => {
  const text = unsealed(SOLVED).replace(before, after);
  expect(readRecord([Buffer.from(text)])).toMatchObject({
    problem: expect.stringContaining(cause),
  });
});

test('a best time is from a first look at a made puzzle with the usual fleet, without hints', () => {
  const game = (puzzle, seconds, more = {}) => ({
    ...{ title: 'easy', size: '6x6', grade: 'easy', won: true, hints: 0 },
    ...{ puzzle, seconds, ...more },
  });
  const games = [
    ...[game('a', 90), game('a', 5), game('b', 6, { hints: 1 }), game('c', 7, { custom: true })],
    ...[game('d', 8, { won: false }), game('d', 9), game('e', 80), game('f', 85)],
  ];
  expect(puzzleTimes(games)).toEqual([{ size: '6x6', grade: 'easy', solved: 7, bestSeconds: 80 }]);
  expect([7, 247, 3847].map(durationText)).toEqual(['0:07', '4:07', '1:04:07']);
});

test('replay passes over puzzles', async () => {
  const home = scratchFolder();
  await play(ANSWER, home);
  expect(await battleship('replay', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no finished game with shots'),
  });
  await battleship('solo --save --size 4 --ships 1', { stdin: typed(['resign']), home });
  const before = await battleship('replay', { home });
  await play(ANSWER, home);
  expect((await statsOf(home)).games.at(-1).kind).toBe('puzzle');
  expect(await battleship('replay', { home })).toEqual({ ...before, status: 0 });
});

test('the statistics show solved puzzles, as lines and on the screen', async () => {
  const home = scratchFolder();
  await play(ANSWER, home);
  expect((await battleship('stats', { home })).stdout).toMatch(/imported +5x5 +1 +-/);
  const game = await EmulatedGame.start('', { home });
  for (const label of ['More', 'Statistics']) await game.click(game.find(label));
  await game.shows('imported puzzle, 5x5');
  await game.press('tab');
  expect(game.text).toMatch(/Best time[^]*imported +5x5 +1 +-/);
});

test('printed puzzles differ, repeat by their seed, and convert without loss', async () => {
  const print = (more) => battleship(`puzzle --print --size 6 --seed s --count 3 ${more}`);
  const [pictures, ids] = [await print(''), await print('--format boats')];
  expect([ids.lines.length, new Set(ids.lines).size]).toEqual([3, 3]);
  const converted = await battleship('puzzle - --print', { stdin: ids.stdout });
  expect(converted.stdout).toBe(pictures.stdout);
});

test.each([
  ['--count 2', 2, 'Add --print'],
  ['--daily --grade hard', 2, 'cannot be used with'],
  ['x.txt --seed a', 2, '--seed is for a puzzle that is made here'],
  ['--date 2025-02-29', 2, 'not in the calendar'],
  ['--size 40', 1, 'sides of 6 to 15'],
])('puzzle %s is refused', async (options, status, cause) => {
  const refused = { status, stdout: '', stderr: expect.stringContaining(cause) };
  expect(await battleship(`puzzle ${options}`)).toMatchObject(refused);
});

test('a puzzle with no solution is refused, and not saved', async () => {
  const home = scratchFolder();
  const { status, stderr } = await play([], home, PICTURE.replace('....~', '~...~'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('no solution')]);
  expect(filesIn(home, 'saves')).toEqual([]);
});

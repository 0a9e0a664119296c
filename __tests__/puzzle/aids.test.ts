import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { readPuzzles } from '../../src/modes/puzzle/formats/puzzle-text';
import { findSolutions } from '../../src/modes/puzzle/logic/search';
import { differingMarks, SolvingState } from '../../src/modes/puzzle/solving';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { fixture, scratchFolder } from '../support/folders';
import { valueOf } from '../support/pictures';

/** Its ships are A1-A3, A5, C1-D1 and D5. */
const SMALL = 'ships 3,2,1,1\n<....4\n.....0\n....~1\n.....2\n.....0\n31102';

function smallFile() {
  const file = join(scratchFolder(), 'small.txt');
  writeFileSync(file, SMALL);
  return file;
}

async function start(home = scratchFolder(), command = `puzzle ${smallFile()}`) {
  const game = await EmulatedGame.start(`${command} --ascii`, { columns: 60, rows: 20, home });
  await game.shows('Found ');
  return game;
}

const row = (game, letter) =>
  game.glyphs('Puzzle', [1, 2, 3, 4, 5].map((column) => letter + column).join(' '));
const clickOn = (game, text) => game.click(game.find(text));
const plain = (args, lines, home?) => battleship(args, { stdin: typed(lines), home });
const statsOf = async (home) => JSON.parse((await battleship('stats --json', { home })).stdout);

/** The lines that solve the puzzle which these options make. */
async function answerTo(options) {
  const [puzzle] = readPuzzles((await battleship(`puzzle ${options} --print`)).stdout);
  const ships = findSolutions(valueOf(puzzle)).solution!.where(Boolean);
  return ships.map(({ row, column }) => `${'ABCDEFGHIJ'[row]}${column + 1} ship`);
}

afterEach(() => EmulatedGame.closeAll());

test('trial marks look different, outlast leaving, and are dropped or kept together', async () => {
  const home = scratchFolder();
  const first = await start(home);
  await first.send('d2w[d3sd4w');
  expect(row(first, 'D')).toBe('~.?-~');
  await first.send('q');
  const game = await start(home, 'resume');
  expect(row(game, 'D')).toBe('~.?-~');
  await clickOn(game, 'test a guess');
  expect(row(game, 'D')).toBe('~.~~~');
  await game.send('u');
  expect(row(game, 'D')).toBe('~.?-~');
  await clickOn(game, 'keep the guess');
  expect(row(game, 'D')).toBe('~.#.~');
  await game.send(']');
  expect(game.text).toContain('No trial has begun.');
});

test('automatic water goes with its ship, and joins released settings, as the clock does', async () => {
  const home = scratchFolder();
  copyFileSync(fixture('version-2', 'settings.json'), join(home, 'settings.json'));
  const game = await start(home);
  expect(game.lines[0]).toMatch(/0:\d\d/);
  await clickOn(game, 'options');
  await clickOn(game, 'Automatic water: off');
  await game.send('t');
  await game.escape();
  expect(game.lines[0]).not.toMatch(/0:\d\d/);
  expect(row(game, 'B')).toBe('.....');
  await game.send('d1s');
  expect(row(game, 'C').slice(0, 3)).toBe('~.~');
  await game.send('x');
  expect(row(game, 'C').slice(0, 3)).toBe('~~~');
  const stored = JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'));
  expect(stored).toMatchObject({ bell: true, autoWater: true, hideClock: true });
});

test('automatic water is never wrong while the marks are right', async () => {
  const random = seedrandom('water');
  const { stdout } = await battleship('puzzle --print --seed water --size 8 --count 10');
  let added = 0;
  for (const puzzle of readPuzzles(stdout).map(valueOf)) {
    const solution = findSolutions(puzzle).solution!;
    const solving = new SolvingState(puzzle, solution, true);
    solving.hasAutoWater = true;
    for (let marks = 0; marks < 100; marks++) {
      const square = puzzle.size.squareAt(Math.floor(random() * puzzle.size.area));
      solving.mark({ [solution.at(square) ? 'ship' : 'water']: [square] });
      const shown = solving.shown;
      expect(differingMarks(shown, solution)).toEqual([]);
      added += shown.values.filter((mark, at) => mark !== solving.decisions.values[at]).length;
    }
  }
  expect(added).toBeGreaterThan(1000);
});

test('starting again can be undone, and giving up asks first and shows the solution', async () => {
  const game = await start();
  await game.send('d3s.s');
  expect(row(game, 'D')).toBe('~~~~~');
  await game.send('u.rn');
  expect(game.text).toContain('https://puzz.link/p?battleship/5/5/');
  await game.send('ry');
  await game.shows('GAVE UP');
  expect(row(game, 'A')).toBe('<#>.*');
  expect(game.text).toContain('differed');
  expect((await statsOf(game.home)).puzzles).toEqual([]);
});

test('neither starting again nor giving up leads to a best time', async () => {
  const options = '--seed again --size 6';
  const answer = await answerTo(options);
  for (const tries of [[['hint', answer[0], 'restart', ...answer]], [['resign'], answer]]) {
    const home = scratchFolder();
    for (const lines of tries) await plain(`puzzle ${options} --save`, lines, home);
    expect((await statsOf(home)).puzzles).toMatchObject([{ solved: 1, bestSeconds: null }]);
  }
});

test('nor does discarding the save and playing its seed again', async () => {
  const [home, options] = [scratchFolder(), '--seed again --size 6'];
  const answer = await answerTo(options);
  await plain(`puzzle ${options} --save`, answer.slice(0, 3), home);
  const game = await EmulatedGame.start('', { home });
  await game.shows('easy puzzle');
  await game.press('enter');
  await game.shows('Unfinished games');
  await game.press('d');
  await game.shows('Give up this puzzle?');
  await game.press('y');
  await plain(`puzzle ${options} --save`, answer, home);
  expect((await statsOf(home)).puzzles).toMatchObject([{ solved: 1, bestSeconds: null }]);
});

test('a daily puzzle has no link, and once it is given up a second try is practice', async () => {
  const home = scratchFolder();
  const first = await plain('puzzle --daily --save', ['link', 'resign'], home);
  expect(first.stdout).toMatch(/^Command: battleship puzzle --date [^]*^Streak: 0 days/m);
  expect(first.stdout).not.toContain('puzz.link');
  expect(first.lines.at(-1)).toMatch(/^Gave up after /);
  const second = await plain('puzzle --daily --save', await answerTo('--daily'), home);
  expect(second.stdout).toContain('(practice)');
});

test('plain mode has trials and automatic water, and its link opens the same puzzle', async () => {
  const words = ['auto', 'trial', 'D1 ship', 'board', 'drop', 'drop', 'link'];
  const { stdout, stderr } = await plain(['puzzle', smallFile()], words);
  expect(stdout).toMatch(/^ ?C +\. +- +\. +~/m);
  expect(stdout).toMatch(/^ ?D +\? /m);
  expect(stderr).toContain('No trial has begun.');
  expect(readPuzzles(/^Link: (.*)/m.exec(stdout)![1])).toEqual(readPuzzles(SMALL));
});

test('tidy is among the words of plain mode, refuses a wrong mark, and can solve the puzzle', async () => {
  const lines = ['help', 'D1 water', 'tidy', 'undo', 'tidy', 'resign'];
  const { stdout, stderr } = await plain(`puzzle ${smallFile()}`, lines);
  expect(stderr).toContain('tidy: take all the easy steps');
  expect(stdout).toMatch(/marks is wrong[^]*The easy steps marked[^]*\nSolved in .*\n$/);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SolvingState } from '../../src/modes/puzzle/solving';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';

/** Its ships are A1-A3, A5, C1-D1 and D5. */
const SMALL = 'ships 3,2,1,1\n<....4\n.....0\n....~1\n.....2\n.....0\n31102';

/** In the smallest window, where a square is one row tall. */
async function start(options = '', setup = {}) {
  const file = join(scratchFolder(), 'small.txt');
  writeFileSync(file, SMALL);
  const game = await EmulatedGame.start(`puzzle ${file} ${options}`, {
    columns: 60,
    rows: 20,
    ...setup,
  });
  await game.shows('Found 0 of 4');
  return game;
}

const at = (game, name) => game.locate('Puzzle', name);
const row = (game, letter) =>
  game.glyphs('Puzzle', [1, 2, 3, 4, 5].map((column) => letter + column).join(' '));

function drag(game, button, from, to, end = to) {
  const report = (code, { x, y }, last) => `\x1b[<${code};${x + 1};${y + 1}${last}`;
  return game.send(
    report(button, from, 'M') + report(32 + button, to, 'M') + report(button, end, 'm'),
  );
}

afterEach(() => EmulatedGame.closeAll());

test('typed squares and runs are marked, take their shapes and are ticked off', async () => {
  const game = await start('--ascii');
  expect(game.text).toContain('Find the hidden fleet.');
  await game.send('d4\rb2c3');
  expect(row(game, 'D') + row(game, 'B')).toBe('~~~~~~~~~~');
  await game.send('a2-a3sa5sr');
  expect(row(game, 'A')).toBe('<#>.#');
  expect(game.text).toContain('Found 1 of 4');
  expect(game.lines[at(game, 'A1').y]).toContain('4/');
  await game.send('v');
  expect(row(game, 'A')).toBe('<#>.*');
  await game.send('uuu');
  expect(row(game, 'A')).toBe('<#>~~');
  await game.send('y');
  expect(row(game, 'A')).toBe('<#>~#');
});

test('a run that is not straight is refused, and Esc drops it without quitting', async () => {
  const game = await start('--ascii');
  await game.send('c1-d2s');
  expect(game.text).toContain('Select squares in one row or one column.');
  await game.escape();
  await game.send('w');
  expect(row(game, 'C') + row(game, 'D')).toBe('~~~~o~.~~~');
});

test('the mouse cycles a square, drags runs as one step, and fills a line by its count', async () => {
  const game = await start('--ascii');
  for (const glyph of '#.~') {
    await game.click(at(game, 'D3'));
    expect(game.glyph('Puzzle', 'D3')).toBe(glyph);
  }
  await drag(game, 0, at(game, 'C1'), at(game, 'D1'));
  await drag(game, 2, at(game, 'D5'), at(game, 'D1'), { x: 59, y: 19 });
  expect(row(game, 'C') + row(game, 'D')).toBe('#~~~o#....');
  await game.send('u');
  expect(row(game, 'D')).toBe('#~~~~');
  const { y } = at(game, 'B5');
  await game.click({ x: game.lines[y].indexOf('0/'), y });
  expect(row(game, 'B')).toBe('.....');
});

test('a broken rule shows at once, and a check leads back to before the mistake', async () => {
  const game = await start('--ascii');
  await game.send('a2sp');
  expect(game.text).toContain('No mistakes so far.');
  await game.send('e3s');
  expect(game.text).toContain('Row E needs 0 ship squares, but has 1.');
  await game.send('b1rp');
  expect(game.text).toContain('There is a mistake.');
  await game.send('z');
  expect(game.text).toContain('Went back 2 steps');
  expect(row(game, 'A') + row(game, 'E')).toBe('<#~~~~~~~~');
});

test('a hint says where, then why with its squares lit, and then marks them', async () => {
  const game = await start();
  const ground = () => {
    const { x, y } = at(game, 'D1');
    return game.cell(x - 1, y).getBgColor();
  };
  await game.send('d1we5t');
  expect(game.text).toContain('One of your marks in row D is wrong.');
  const unlit = ground();
  await game.send('t');
  await game.send('e5');
  expect(ground()).not.toBe(unlit);
  await game.send('tt');
  expect(game.glyph('Puzzle', 'D1')).toBe('~');
  expect(game.text).toContain('Given shape: look at ');
});

test('= takes all the easy steps, but not from a wrong mark', async () => {
  const game = await start('--ascii');
  await game.send('t');
  expect(game.text.replace(/\s+/g, ' ')).toContain('= does all the easy hints');
  await game.send('d1w=');
  expect(game.text).toContain('One of your marks is wrong');
  await game.send('u=');
  await game.shows('SOLVED');
});

test('a long argument comes in parts, and its place stays ruled out in the save', async () => {
  const id = '8x8f4,3,2,1,1:2,1,2,2,2,2,2,1,1,4,0,2,0,5,1,1,';
  const { steps } = JSON.parse((await battleship(`solve ${id} --steps --json`)).stdout);
  const index = steps.findIndex((step) => step.ruledOut && step.parts);
  const home = scratchFolder();
  const game = await EmulatedGame.start(`puzzle ${id}`, { home, columns: 80, rows: 24 });
  const words = () => game.text.replace(/\s+/g, ' ');
  await game.shows('Found 0');
  for (const { parts } of steps.slice(0, index))
    await game.send('t'.repeat(2 + (parts?.length ?? 1)));
  await game.send('t');
  for (const part of steps[index].parts) {
    await game.send('t');
    expect(words()).toContain(part);
  }
  await game.send('t');
  expect(words()).toContain('can still lie at');
  await EmulatedGame.closeAll();
  const { stdout } = await battleship('resume', { home, stdin: typed(['hint']) });
  expect(stdout).toContain(steps[index + 1].text);
});

test('the ship squares solve it, and Enter starts another', async () => {
  const game = await start();
  await game.send('ta2-a3sa5sc1-d1sd5s');
  await game.shows('SOLVED');
  expect(game.text).toMatch(/Time +0:\d\d[^]*Hints +1/);
  await game.press('enter');
  await game.shows('Found ');
});

test('the timer stands still while the puzzle is covered', async () => {
  const game = await start();
  const real = performance.now.bind(performance);
  let skipped = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => real() + skipped);
  for (const ms of [1000, 600_000, 1000, 600_000, 1000, 600_000]) {
    skipped += ms;
    await game.send('?');
  }
  clock.mockRestore();
  expect(game.lines[0]).toMatch(/ 0:0[34] $/);
});

test('without colour, a given part is in brackets', async () => {
  const game = await start('--ascii', { env: { NO_COLOR: '1' } });
  await game.send('a2se5');
  expect(game.lines[at(game, 'A1').y]).toContain('(<)');
  expect(game.text).not.toContain('(#)');
});

test.each([
  [10, 60, 20, 'J'],
  [15, 80, 24, 'O'],
])('a %i-square board is whole at %ix%i, with its rules', async (size, columns, rows, last) => {
  const game = await EmulatedGame.start(`puzzle --size ${size} --grade easy --seed a`, {
    columns,
    rows,
  });
  await game.shows('starts a short lesson.');
  const { x, y } = at(game, `${last}${size}`);
  expect(game.lines[y].slice(x + 2)).toMatch(/^ +\d/);
  expect(game.lines[y + 1][x]).toMatch(/\d/);
  expect(game.text).toContain('Found ');
});

test('a hint too long for a small window comes in pages, and loses no word', async () => {
  // Few real hints are this long, and none comes early in a puzzle.
  const words = Array.from({ length: 33 }, (_, at) => `reasoning${10 + at}`);
  const marks = { water: [{ row: 0, column: 0 }] };
  const given = { kind: 'reason', look: 'Look.', text: words.join(' '), marks } as const;
  const hint = jest.spyOn(SolvingState.prototype, 'hint').mockReturnValue(given);
  const game = await EmulatedGame.start('puzzle --size 15 --seed a', { columns: 60, rows: 20 });
  await game.shows('Find the hidden');
  await game.send('tt');
  hint.mockRestore();
  const first = game.text;
  await game.send('t');
  expect(first).toContain('goes on)');
  expect(game.text).toContain('marks it)');
  expect((first + game.text).match(/reasoning\d+/g)).toEqual(words);
});

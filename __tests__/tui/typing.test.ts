import { Rules } from '../../src/domain/rules';
import { unquotePath } from '../../src/formats/typed-path';
import { battleship, shotLines, typed } from '../support/command';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { filesIn } from '../support/folders';
import { enemyFor } from '../support/games';

const fired = (game) => [...game.text.matchAll(/You +(\w+) +(?:HIT|MISS)/g)].map(([, at]) => at);

describe('a square that is typed at a board', () => {
  test.each([
    ['e5', 'E5'],
    ['j5', 'J5'],
    ['h10', 'H10'],
    ['jjh10', 'H10'],
    ['E5', 'E5'],
    ['5e', 'E5'],
    ['e\x1bOu', 'E5'],
    ['e55\x7f', 'E5'],
    ['b2c3', 'C3'],
  ])('%j is shown, and Enter fires at %s', async (keys, square) => {
    const game = await startBattle();
    await game.send(keys);
    expect(game.text).toMatch(new RegExp(`Enemy waters ─ ${square}\\b[^]*Square: \\w+`));
    await game.press('enter');
    expect(fired(game)).toEqual([square]);
  });

  test.each(['e55', 'e', 'k5', 'z1', 'e0', '7', 't5'])('%s is refused', async (keys) => {
    const game = await startBattle();
    await game.send(`${keys}\r`);
    expect([fired(game), /is (not a square|off the board)/.test(game.text)]).toEqual([[], true]);
  });

  test('letters that only moved the cursor are no name, and Esc drops one', async () => {
    const game = await startBattle();
    await game.send('jl\re');
    await game.escape();
    expect([fired(game), game.status, game.text.includes('Square')]).toEqual([
      ['B2'],
      undefined,
      false,
    ]);
  });

  test("it finds the player's turn, even if typed during the CPU's pause", async () => {
    const game = await startBattle('--delay 60000');
    const [first, ...rest] = enemyFor('test').water;
    await game.send(`${[first, rest.at(-1)].join('\r').toLowerCase()}\r`);
    expect(fired(game)).toEqual([first, rest.at(-1)]);
  });

  test('it works on a large board, in a hunt and while placing', async () => {
    const large = await startBattle('--size 99');
    await large.send('bj77\r');
    const hunt = await EmulatedGame.start('hunt --delay 0');
    await hunt.send('y25\r');
    expect([fired(large), fired(hunt)]).toEqual([['BJ77'], ['Y25']]);
    const placing = await EmulatedGame.start('play');
    await placing.send('e2\r:c3\r\r');
    expect(placing.text).toMatch(/E2-E6[^]*C3-C6/);
  });
});

test('Caps Lock changes no key', async () => {
  const game = await startBattle();
  await game.send('JLT');
  expect(game.text).toContain('Hint:');
  await game.send('Q');
  expect(await game.ended).toBe(0);
});

test('a salvo goes on one line, and is taken whole or not at all', async () => {
  const game = await startBattle('--rules salvo');
  await game.send(':a1 a2 a2\r');
  expect(game.text).toContain('A2 is already in this salvo');
  await game.send('b1\r:a1, a2 a3 a4\r');
  expect(game.text).toContain('round 2');

  const { water } = enemyFor('test', new Rules('salvo'));
  const [five, six] = [5, 6].map((count) => water.slice(0, count).join(' '));
  const stdin = typed([
    six,
    'A1 zz',
    five.toLowerCase(),
    '9,1 9,2; 9,3',
    '10 1; 10 2',
    '9,1 9,2 9,3',
  ]);
  const { stdout, stderr } = await battleship('play --seed test --fleet random --rules salvo', {
    stdin,
  });
  const own = shotLines(stdout).flatMap((line) => /^You fire at (\w+)/.exec(line)?.[1] ?? []);
  expect(own.join(' ')).toBe(`${five} J1 J2 I1 I2 I3`);
  expect(stderr).toMatch(/^This turn takes 5 shots.\n"zz" is not a square/);
});

test('plain placement takes the words that people use, and ships by their ends', async () => {
  const lines = ['B2 horizontal', 'C9 Vertical', 'D3-F4', 'D1-J1', 'f3 - d3', 'random'];
  const { stdout, stderr } = await battleship('play', { stdin: typed(lines) });
  expect(stderr).toBe('"D3-F4" is not a straight line.\nNo ship of 7 squares is left to place.\n');
  const rows = Object.fromEntries(
    [...stdout.split('Enemy')[0].matchAll(/^([A-J]) (.*)$/gm)].map(([, row, marks]) => [
      row,
      marks.replaceAll(' ', ''),
    ]),
  );
  expect([
    rows.B.slice(1, 6),
    [...'CDEF'].map((row) => rows[row][8]).join(''),
    [...'DEF'].map((row) => rows[row][2]).join(''),
  ]).toEqual(['#####', '####', '###']);
});

test('Esc on the new-game screen cancels its changes', async () => {
  const game = await EmulatedGame.start();
  await game.press('n');
  const before = game.text;
  await game.press('right');
  expect(game.text).toContain('standard');
  await game.escape();
  await game.press('n');
  expect([game.text, filesIn(game.home)]).toEqual([before, []]);
});

test('option values may be in any case', async () => {
  const run = (options) => battleship(`play --seed s ${options}`, { stdin: 'A1\n' });
  const options = '--cpu Admiral --fleet Random --rules STANDARD --turns Streak --theme Light';
  expect(await run(options)).toEqual({ ...(await run(options.toLowerCase())), status: 0 });
});

test.each([
  ['play fleet.txt', 'battleship play --fleet fleet.txt'],
  ['play --ships 5,4 3', '--ships 5,4,3,'],
  ['generate --size 8 12', '--size 8x12'],
  ['hotseat Ann Bob', '--names Ann,Bob'],
  ['hunt a b', 'what "b" is for'],
])('%s says what to write', async (command, cure) => {
  expect(await battleship(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cure),
  });
});

test.each([
  ['My\\ Fleets/a\\(1\\).txt ', '/', 'My Fleets/a(1).txt'],
  ["'My Fleets/Ann'\\''s.txt' ", '/', "My Fleets/Ann's.txt"],
  ['"C:\\My Fleets\\a.txt"', '\\', 'C:\\My Fleets\\a.txt'],
  ["& 'C:\\My Fleets\\a.txt'", '\\', 'C:\\My Fleets\\a.txt'],
  ['C:\\fleets\\a.txt', '\\', 'C:\\fleets\\a.txt'],
])('the dragged path %s', (text, separator, path) => {
  const sep = jest.replaceProperty(jest.requireActual('node:path'), 'sep', separator);
  const read = unquotePath(text);
  sep.restore();
  expect(read).toBe(path);
});

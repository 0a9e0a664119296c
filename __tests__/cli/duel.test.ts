import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE, nodeCommand, scriptedBot, SMALL, withBots } from '../support/bots';
import { battleship, typed } from '../support/command';
import { BIN, scratchFolder } from '../support/folders';
import { testExceptOnWindows } from '../support/platforms';

async function duel(...args) {
  const log = join(scratchFolder(), 'log');
  const run = await withBots(['duel', ...args, '--json', '--log', log]);
  expect(run.status).toBe(0);
  const games = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { ...run, figures: JSON.parse(run.stdout), games };
}

test('the figures follow from the games, and a seed repeats them', async () => {
  const args = [
    'classic',
    'cadet',
    '--games',
    '30',
    '--seed',
    'd',
    '--size',
    '6',
    '--ships',
    '3,2,2',
  ];
  const { figures, games } = await duel(...args);
  const won = games.filter(({ winner }) => winner === 0).length;
  expect(figures).toMatchObject({ games: 30, wins: [won, 30 - won], forfeits: [0, 0] });
  expect(figures.score).toBe(won / 30);
  expect(figures.standardError).toBeCloseTo(Math.sqrt((won * (30 - won)) / 30 ** 3));
  expect(1 / (1 + 10 ** (-figures.elo / 400))).toBeCloseTo(figures.score);
  expect(games.slice(0, 4).map(({ first }) => first)).toEqual([0, 1, 0, 1]);
  for (const { winner, ships, shots } of games) {
    expect(shots[winner]).toEqual(expect.arrayContaining(ships[1 - winner].flat()));
  }
  expect(new Set(games.flatMap(({ ships }) => ships.map(String))).size).toBe(60);
  expect((await duel(...args)).games).toEqual(games);
});

test('the report tells equals apart, and only a terminal sees a bar', async () => {
  const run = await battleship('duel cadet CADET --games 4', { terminals: ['stderr'] });
  expect(run.lines[0]).toMatch(/^cadet \(A\) against cadet \(B\), 4 games, rules classic, seed/);
  expect(run.lines.at(-1)).toBe('Too close to call: play more games.');
  expect(run.stderr).toContain('] 0/4');
  expect((await battleship('duel cadet cadet --games 4')).stderr).toBe('');
});

test.each([['classic'], ['salvo'], ['russian']])(
  'the example and a level served as a bot play %s with no fault',
  async (rules) => {
    const served = `bot:${nodeCommand(BIN, 'bot', 'captain')}`;
    const { figures } = await duel(`bot:${EXAMPLE}`, served, '--games', '2', '--rules', rules);
    expect(figures).toMatchObject({ games: 2, forfeits: [0, 0], names: ['Example', 'captain'] });
  },
);

test('two bots hear the protocol, each with a seed of its own', async () => {
  const [a, b] = [
    scriptedBot({ place: "say('a2-A1  A4\\r')" }),
    scriptedBot({ place: "say('A2-A3 C1')" }),
  ];
  await duel(a.name, b.name, '--games', '1', ...SMALL);
  expect(a.heard().toSpliced(1, 1).join('; ')).toBe(
    'battleship 1; place; fire 1; result A1 miss; enemy A1; enemy A2; enemy A3; fire 1; ' +
      'result A2 hit; fire 1; result A3 sunk A2-A3; fire 1; result A4 miss; enemy A4; end lost; quit',
  );
  expect(a.heard()[1]).not.toBe(b.heard()[1]);
});

test.each([
  [
    'is late',
    { fire: "process.stdout.write('B5')" },
    'within 600 ms. It wrote "B5" with no newline.',
  ],
  ['exits', { fire: 'process.exit(3)' }, 'It exited with status 3.'],
  ['crashes', { place: "throw new Error('oh no')" }, 'Error: oh no'],
  [
    'floods',
    { fire: "setInterval(() => say('A1\\n'.repeat(999)))" },
    'more lines than it was asked for: "A1"',
  ],
  [
    'never ends a line',
    { fire: "setInterval(() => process.stdout.write('x'.repeat(999)))" },
    'over 4000 characters: "xxx',
  ],
  [
    'lets ships touch',
    { place: "say('A1-A2 B3')" },
    'with "A1-A2 B3". The patrol boat at B3 touches',
  ],
  ['places a bent ship', { place: "say('A1-B2 D4')" }, 'not a straight line'],
  ['repeats a square', { fire: "say('A1')" }, 'with "A1". A1 has already been fired at.'],
  ['fires off the board', { fire: "say('E1')" }, '"E1" is off the board'],
  ['fires twice', { fire: "say('A1 A2')" }, 'with "A1 A2". This turn takes 1 shot.'],
  ['talks nonsense', { fire: "console.error('\\x1b[2J'); say('\\x1b[31m')" }, 'with "\\x1b[31m"'],
])('a bot that %s forfeits, and is started afresh', async (fault, quirks, reason) => {
  const { name, heard } = scriptedBot(quirks);
  const limit = fault === 'is late' ? ['--move-time', '600'] : [];
  const { figures, games, stderr } = await duel(
    name,
    'cadet',
    '--games',
    '2',
    '--seed',
    'f',
    ...limit,
    ...SMALL,
  );
  expect(figures.forfeits).toEqual([1, 0]);
  expect(games).toMatchObject([
    { winner: 1, reason: expect.stringContaining(reason) },
    { by: 'sinking' },
  ]);
  expect(stderr).toMatch(/^Game 1: \w+ forfeits: [ -~]+\n$/);
  expect(heard().filter((line) => line === 'battleship 1')).toHaveLength(2);
});

test.each([
  ['is not there', () => ['bot:nosuch1', 'bot:nosuch2'], '"bot:nosuch1" did not start'],
  ['is never ready', () => ['cadet', scriptedBot({ battleship: "say('hello')" }).name], '"hello"'],
  [
    'would win by a forfeit',
    () => [scriptedBot({ place: "say('A1')" }).name, 'bot:nosuch2'],
    '"bot:nosuch2" did not start',
  ],
])('a bot that does not start, and %s, ends the duel', async (_, contestants, cause) => {
  const run = await withBots(['duel', ...contestants(), '--games', '1', ...SMALL]);
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

for (const [who, contestant] of [
  ['levels', () => 'cadet'],
  ['a level and a bot', () => scriptedBot().name],
]) {
  testExceptOnWindows('signals', `Ctrl-C gives the score so far between ${who}`, async () => {
    const options = ['--games', '999999', '--json', '--log', '/dev/stdout', ...SMALL];
    const child = spawn(process.execPath, [BIN, 'duel', contestant(), 'cadet', ...options]);
    let stdout = '';
    child.stdout.on('data', (text) => (stdout += text)).once('data', () => child.kill('SIGINT'));
    expect(await once(child, 'close')).toEqual([130, null]);
    const lines = stdout.trim().split('\n');
    expect(JSON.parse(lines.pop())).toMatchObject({ games: lines.length, forfeits: [0, 0] });
  });
}

testExceptOnWindows('sh', 'a bot can open its streams by name', async () => {
  const bot = 'bot:read _ </dev/stdin; echo ready Sh >/dev/stdout; echo why >/dev/stderr; exit 4';
  const { figures, stderr } = await duel(bot, 'cadet', '--games', '1');
  expect(figures.names).toEqual(['Sh', 'cadet']);
  expect(stderr).toContain('It exited with status 4. Its stderr ended: why\n');
});

test('a served level skips what it does not know, and says what it cannot use', async () => {
  const stdin = typed([
    'battleship 1',
    'hello',
    'fire 1',
    'game 2x2 touch salvo 2 s',
    'result A1 miss',
    'result A1 hit',
    'fire 9',
    'fire 3',
    'quit',
    'place',
  ]);
  const { status, lines, stderr } = await battleship('bot admiral', { stdin });
  expect([status, lines.length, lines[0]]).toEqual([0, 2, 'ready admiral']);
  expect(lines[1].split(' ').sort()).toEqual(['A2', 'B1', 'B2']);
  expect(stderr).toMatch(/^.*No game.*\n.*already been fired at.*\n.*1 to 3 squares.*\n$/);
});

test.each([
  ['duel cadet', 'two contestants'],
  ['duel bot:node bot.js cadet', 'in quotes'],
  ['duel cadet genius', '"genius" is no level'],
  ['duel cadet bot:', 'bot:COMMAND'],
  ['duel cadet cadet --move-time 0', 'whole number'],
  ['arena --cpu bot:x --learn', 'A bot learns'],
  ['bot genius', 'admiral'],
])('%s is wrong usage', async (command, cause) => {
  expect(await battleship(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Battle } from '../../src/domain/battle';
import { Waters } from '../../src/domain/waters';
import { botFaultText, readReady } from '../../src/formats/bot-protocol';
import { Bot } from '../../src/links/bot';
import { Match } from '../../src/session/match';
import { localDefender } from '../../src/session/seats';
import { EXAMPLE, scriptedBot, SMALL, withBots } from '../support/bots';
import { BIN, ROOT, scratchFolder } from '../support/folders';
import { randomFleet, rulesOf, square, valueOf } from '../support/pictures';
import { testExceptOnWindows } from '../support/platforms';
import { levelSeat, seatContract } from '../support/seat-contract';

const here = { platform: process.platform, env: process.env, workingFolder: ROOT };
const botOf = (command) => new Bot(command, here, 5000);
const rules = rulesOf(4, 4, [2, 1]);

const example = botOf(EXAMPLE);
afterAll(() => example.close());
seatContract('the example bot', async (fleet, battle, side) => {
  const entrant = valueOf(await example.joinGame(fleet.rules, 'seat'));
  entrant.watch(battle, side);
  return { attacker: entrant.attacker, defender: localDefender(Waters.forFleet(fleet)) };
});

test('a bot that joins a game in progress is told its moves, and is not asked to place', async () => {
  const script = scriptedBot();
  const bot = botOf(script.command);
  const battle = new Battle(rules);
  battle.play([{ square: square('C3'), hit: false }]);
  battle.play([{ square: square('B2'), hit: true }]);
  valueOf(await bot.joinGame(rules, 's')).watch(battle, 'second');
  battle.resign('first');
  await bot.close();
  expect(script.heard().slice(2)).toEqual(['enemy C3', 'result B2 hit', 'end won', 'quit']);
});

test('an answer that comes after its game has ended does not spoil the next', async () => {
  const script = scriptedBot({ fire: 'setTimeout(usual.fire, 50)' });
  const bot = botOf(script.command);
  const [battle, entrant] = [new Battle(rules), valueOf(await bot.joinGame(rules, 's'))];
  entrant.watch(battle, 'first');
  const running = new Match(battle, {
    first: entrant,
    second: levelSeat(randomFleet(rules, 'f')),
  }).run();
  battle.resign('second');
  await running;
  const fleet = await valueOf(await bot.joinGame(rules, 't')).place();
  await bot.close();
  expect(fleet.ok).toBe(true);
  expect(script.heard().filter((line) => line === 'battleship 1')).toHaveLength(1);
});

test.each([
  ['ready  Deep   Sea ', 'Deep Sea'],
  ['ready', 'Bot'],
  ['ready you', 'Bot'],
  ['ready \x1b[2J', '\\x1b[2J'],
  [`ready x${'🚢'.repeat(20)}`, `x${'🚢'.repeat(9)}`],
])('%j gives the name %j', (line, name) => expect(valueOf(readReady(line))).toBe(name));

test('a fault stays short, and keeps the last remark', () => {
  const text = botFaultText('x'.repeat(200), ['a'.repeat(500), 'b'.repeat(500), 'last']);
  expect(text.length).toBeLessThanOrEqual(400);
  expect(text).toMatch(/last$/);
  expect(botFaultText('x'.repeat(900), ['last'])).toHaveLength(400);
});

test('arena never asks its hunter to place, and tells it seeds that only --seed repeats', async () => {
  const seedsTold = async (seed) => {
    const { name, heard } = scriptedBot();
    const run = await withBots(['arena', '--cpu', name, '--games', '2', '--seed', seed, ...SMALL]);
    expect(run.lines[0]).toBe(`Script against 2 fleets, seed ${seed}`);
    expect(heard()).not.toContain('place');
    return heard().flatMap(
      (line) => /^game 4x4 no-touch streak 2,1 (\w{12})$/.exec(line)?.[1] ?? [],
    );
  };
  const [once, again, other] = await Promise.all(['s', 's', 't'].map(seedsTold));
  expect(again).toEqual(once);
  expect(new Set([...once, ...other]).size).toBe(4);
});

test('generate and arena --against take the fleets of a bot', async () => {
  const { name } = scriptedBot();
  const { stdout } = await withBots(['generate', '--cpu', name, '--count', '2', ...SMALL]);
  expect(stdout).toBe(Array(2).fill('##~~\n~~~~\n~~~~\n~~~#\n').join('\n'));
  const log = join(scratchFolder(), 'log');
  await withBots([
    'arena',
    '--cpu',
    'cadet',
    '--against',
    name,
    '--games',
    '1',
    '--log',
    log,
    ...SMALL,
  ]);
  expect(JSON.parse(readFileSync(log, 'utf8')).ships).toEqual([['A1', 'A2'], ['D4']]);
});

test.each([
  ['arena', { fire: "say('pass')" }, 'game 1: It answered "fire 1" with "pass".'],
  ['generate', { place: "say('A1')" }, 'fleet 1: It answered "place" with "A1". Missing'],
])('a fault ends %s with status 1', async (command, quirks, cause) => {
  const run = await withBots([command, '--cpu', scriptedBot(quirks).name, ...SMALL]);
  expect([run.status, run.stdout]).toEqual([1, '']);
  expect(run.stderr).toContain(`battleship: Script failed at ${cause}`);
});

describe("a bot's stubborn child ends", () => {
  /** The child holds a connection for as long as it lives, and the bot is ready once it does. */
  async function withChild(quirks, play) {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const child = `for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
      require('net').connect(${server.address().port}, '127.0.0.1', () => console.log());`;
    const { name } = scriptedBot({
      battleship: `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}])
        .stdout.once('data', usual.battleship)`,
      ...quirks,
    });
    const args = ['generate', '--cpu', name, '--move-time', '60000', ...SMALL];
    const connected = once(server, 'connection');
    const ended = connected.then(([socket]) => once(socket.resume(), 'close').catch(() => {}));
    const result = await play(args, connected);
    await ended;
    server.close();
    return result;
  }

  test.each([
    ['a bot that ignores quit', { quit: '' }, 0],
    ['a fault', { place: "say('no')" }, 1],
  ])('after %s', async (_, quirks, status) => {
    expect(await withChild(quirks, (args) => withBots(args))).toMatchObject({ status });
  });

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGKILL']) {
    testExceptOnWindows('signals', `on ${signal}`, async () => {
      const ending = await withChild({ place: '' }, async (args, connected) => {
        const game = spawn(process.execPath, [BIN, ...args], { stdio: 'ignore' });
        await connected;
        game.kill(signal);
        return once(game, 'exit');
      });
      expect(ending).toEqual([null, signal]);
    });
  }

  testExceptOnWindows('process groups', 'when the output is closed', async () => {
    const ending = await withChild({}, (args) => {
      const game = spawn(process.execPath, [BIN, ...args, '--count', '1000000']);
      game.stdout.destroy();
      return once(game, 'exit');
    });
    expect(ending).toEqual([0, null]);
  });
});

import fs, { readFileSync, writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import os from 'node:os';
import { EventEmitter } from 'node:events';
import tls from 'node:tls';
import { parseHostAddress } from '../../src/modes/network/protocol/invitation';
import { dial, listen } from '../../src/modes/network/direct/tls';
import { Invocation } from '../../src/shell/invocation';
import { hostFor } from '../support/command';
import { battleship } from '../support/command';
import { filesIn } from '../support/folders';
import { Forwarder } from '../support/forwarder';
import { EVES_FLEET, LOSING, met } from '../support/peer-table';
import { eventually, LOOPBACK, Peer } from '../support/scripted-peer';
import {
  assertSameGame,
  inTurn,
  invite,
  meet,
  movesOf,
  Person,
  PLACING,
  SMALL,
  squares,
} from '../support/two-friends';

beforeEach(() =>
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'Date'] }),
);
afterEach(() => {
  Person.stopAll();
  jest.restoreAllMocks();
  jest.useRealTimers();
});

const ended = ({ ann, bob }) => Promise.all([ann.ending, bob.ending]);
const saveOf = ({ home }) => filesIn(home, 'saves')[0];
const keyOf = (one) => JSON.parse(readFileSync(one.keys[0], 'utf8'));
const movesSaved = (one) => movesOf(one.records('saves')[0] ?? []).length;
const ALL = squares(4);

/** Lets the game's clock run until that is seen. */
const seesInTime = (one, pattern) =>
  eventually(() => one.output.match(pattern) ?? void jest.advanceTimersByTime(200)).catch(() =>
    one.sees(pattern, 2),
  );

function dropMoves(file, count) {
  const lines = readFileSync(file, 'utf8').split(/(?<=\n)/);
  writeFileSync(file, lines.slice(0, -count).join(''));
}

/** Single shots, so that the number of moves is known whoever starts. */
async function seated() {
  const table = await meet({ rules: `${SMALL} --turns single`, scripts: PLACING, isTyped: true });
  const both = [table.ann, table.bob];
  await Promise.all(both.map((one) => one.sees(/Battleship on/)));
  return {
    ...table,
    both,
    async playRound(round) {
      for (const one of both) one.type(ALL[round]);
      await eventually(() => both.every((one) => movesSaved(one) === 2 * round + 2));
    },
    async leave() {
      await Promise.all(both.map((one) => one.quit()));
      for (const one of both) one.isTyped = false;
    },
  };
}

test.each(['ann', 'bob'])("%s's key alone mends two moves, with the friend away", async (name) => {
  const table = await seated();
  for (const round of [0, 1, 2]) await table.playRound(round);
  await table.leave();
  const one = table[name];
  const moves = movesOf(one.records('saves')[0]);
  dropMoves(saveOf(one), 2);
  one.start('resume');
  await eventually(() => movesSaved(one) === 6);
  expect(movesOf(one.records('saves')[0])).toEqual(moves);
});

describe.each(['ann', 'bob'])("%s's files are behind", (name) => {
  test.each([
    [1, 'kept'],
    [3, 'kept'],
    [6, 'kept'],
    [0, 'old'],
    [1, 'old'],
    [4, 'old'],
  ])('by %i moves with the key %s, and the game mends', async (lost, key) => {
    const table = await seated();
    const one = table[name];
    await table.playRound(0);
    const old = readFileSync(one.keys[0]);
    for (const round of [1, 2]) await table.playRound(round);
    await table.leave();
    if (lost > 0) dropMoves(saveOf(one), lost);
    if (key === 'old') writeFileSync(one.keys[0], old);
    for (const each of table.both) each.start('resume');
    await eventually(() => movesSaved(one) === 6);
    for (const each of table.both) each.type(...ALL.slice(3));
    await ended(table);
    assertSameGame(table);
  });

  test('and a shot typed before the friend is back does not take a lost answer', async () => {
    const table = await seated();
    const one = table[name];
    await table.playRound(0);
    const old = readFileSync(one.keys[0]);
    await table.playRound(1);
    await table.leave();
    const isFirst = one.records('saves')[0][0].you === 'first';
    dropMoves(saveOf(one), isFirst ? 2 : 1);
    writeFileSync(one.keys[0], old);
    await one.start('resume', ['D3', ...ALL.slice(2)]).sees(/Battleship on/);
    table.both.find((each) => each !== one).start('resume', ALL.slice(2));
    await ended(table);
    assertSameGame(table);
  });
});

test('moves that both saves lack are told of, on both sides', async () => {
  const table = await seated();
  for (const round of [0, 1, 2]) await table.playRound(round);
  await table.leave();
  for (const one of table.both) {
    dropMoves(saveOf(one), 4);
    one.isTyped = true;
    one.start('resume');
  }
  for (const one of table.both) await seesInTime(one, /save is behind[^]*"abandon".*neither a win/);
});

test.each([
  ['as they were', (moves) => moves, true],
  ['with another square', (moves) => moves.with(0, { ...moves[0], squares: ['D1'] }), false],
  ['with another answer', (moves) => moves.with(1, { ...moves[1], answers: ['hit?'] }), false],
  ['with some left out', (moves) => moves.slice(0, -2), false],
])('moves that are handed back %s', async (_, alter, isTaken) => {
  const table = await seated();
  const { ann, bob } = table;
  for (const round of [0, 1, 2]) await table.playRound(round);
  await table.leave();
  const { key, heard, endpoint } = keyOf(bob);
  const { proof } = heard.filter((each) => each.proof).sort((a, b) => b.move - a.move)[0];
  const moves = movesOf(bob.records('saves')[0])
    .slice(2)
    .map(({ fire, answers }) => ({ squares: fire, answers }));
  dropMoves(saveOf(ann), 4);
  await ann.start('resume').sees(/Battleship on/);
  const peer = await Peer.dial(endpoint.port, 'key', key);
  await peer.greet();
  await eventually(() => peer.heard.some(({ lacksFrom }) => lacksFrom === 2));
  peer.say('recap', { from: 2, moves: alter(moves), proof });
  if (isTaken) await eventually(() => movesSaved(ann) === 6);
  else await seesInTime(ann, /Your save is behind/);
  expect(movesSaved(ann)).toBe(isTaken ? 6 : 2);
  peer.socket.destroy();
});

test('a friend who goes back to an earlier move, with no way to mend, is told of', async () => {
  const { game, peer } = await met('guest', { turns: 'single', shots: ['E1', 'E2', 'E3'] });
  await peer.open(EVES_FLEET);
  const battle = peer.battle({ targets: LOSING });
  await eventually(() => peer.told?.length >= 3);
  // It gave no proof with its moves, so they cannot be handed back.
  await eventually(() => peer.told.length === 3 + Number(peer.isFirst));
  peer.say('recall', { from: 1 });
  const isTold = () => game.written.stderr.includes("Eve's save is behind yours");
  await eventually(() => {
    peer.send({ type: 'ping' });
    return isTold() || void jest.advanceTimersByTime(2000);
  });
  expect((await game.ended()).status).toBe(0);
  await battle;
});

test.each([
  ['its key', (one) => writeFileSync(one.keys[0], ''), 'Its key cannot be used'],
  ['its fleet', (one, early) => writeFileSync(saveOf(one), early), 'lacks the fleet'],
])('a save that has lost %s says so, and can be abandoned', async (_, damage, told) => {
  const { ann, bob } = await meet({ scripts: { Bob: PLACING.Bob }, isTyped: true });
  await ann.sees(/Bob is here/);
  const early = readFileSync(saveOf(ann));
  ann.type(...PLACING.Ann);
  await ann.sees(/Battleship on/);
  await Promise.all([ann.quit(), bob.quit()]);
  damage(ann, early);
  const { home } = ann;
  const { status, stderr } = await battleship('resume', { home });
  expect([status, stderr]).toEqual([1, expect.stringMatching(`${told}[^]*resume --abandon`)]);
  expect((await battleship('resume --abandon', { home })).stdout).toContain('abandoned');
  expect([ann.keys, ann.records('saves')]).toEqual([[], []]);
  expect(ann.records('history')[0].at(-1).abandoned).toBe(true);
});

test('a disk that fills keeps the key with the save, says so, and the game mends', async () => {
  const table = await seated();
  const { ann, bob } = table;
  await table.playRound(0);
  const { writeFileSync: write, openSync: open } = fs;
  const isAnns = (path) => String(path).startsWith(ann.home);
  const refuse = () => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  };
  jest
    .spyOn(fs, 'writeFileSync')
    .mockImplementation((path, ...rest) => (isAnns(path) ? refuse() : write(path, ...rest)));
  jest
    .spyOn(fs, 'openSync')
    .mockImplementation((path, flags, ...rest) =>
      isAnns(path) && flags && flags !== 'r' ? refuse() : open(path, flags, ...rest),
    );
  for (const one of table.both) one.type(ALL[1], ALL[2]);
  await eventually(() => movesSaved(bob) === 6);
  await table.leave();
  jest.restoreAllMocks();
  expect(ann.output).toMatch(/Game not saved, as the disk is full.*An earlier save/);
  expect([ann.keys.length, movesSaved(ann)]).toEqual([1, 2]);
  for (const one of table.both) one.start('resume');
  await eventually(() => movesSaved(ann) === 6);
  for (const one of table.both) one.type(...ALL.slice(3));
  await ended(table);
  assertSameGame(table);
});

describe('resume --at', () => {
  test('finds a host at a new place, which is kept', async () => {
    const table = await seated();
    const { ann, bob } = table;
    await table.leave();
    const elsewhere = await Forwarder.before(keyOf(ann).endpoint.port, () => undefined);
    await bob.start(`resume --at ${LOOPBACK}:${elsewhere.port}`).sees(/resume --at ADDRESS/);
    await bob.quit();
    await ann.start('resume', ALL).sees(/Battleship on/);
    bob.start('resume', ALL);
    await ended(table);
    elsewhere.close();
    expect(elsewhere.connections).toBeGreaterThan(0);
    assertSameGame(table);
  });

  test('moves a host whose own address is gone', async () => {
    const table = await seated();
    const { ann, bob } = table;
    await table.leave();
    jest.spyOn(Server.prototype, 'listen').mockImplementationOnce(function () {
      setImmediate(() => this.emit('error', { code: 'EADDRNOTAVAIL' }));
    });
    expect((await battleship('resume', { home: ann.home })).stderr).toMatch(
      /no such address[^]*--at/,
    );
    const key = keyOf(ann);
    writeFileSync(
      ann.keys[0],
      JSON.stringify({ ...key, endpoint: { ...key.endpoint, host: 'gone.invalid' } }),
    );
    await ann.start(`resume --at ${LOOPBACK}`, ALL).sees(/You are at 127/);
    bob.start('resume', ALL);
    await ended(table);
    assertSameGame(table);
  });

  test.each([
    ['example.org', { host: 'example.org' }],
    [' 192.0.2.1:80 ', { host: '192.0.2.1', port: 80 }],
    ['192.0.2.1:80/7K3M-Q9XD-4HTR-B2WN', { host: '192.0.2.1', port: 80 }],
    ['[::1]:80', { host: '::1', port: 80 }],
    ['2001:db8::1', { host: '2001:db8::1' }],
    ['a:0', undefined],
    ['a b', undefined],
    ['', undefined],
  ])('reads %j', (text, address) => expect(parseHostAddress(text).value).toEqual(address));
});

test('a second resume takes the game over, and the first stops', async () => {
  const table = await seated();
  const { ann, bob } = table;
  await table.playRound(0);
  const again = Object.assign(new Person('Bob'), { home: bob.home }).start('resume');
  expect(await bob.ending).toBe(0);
  expect(bob.output).toContain('resumed in another window');
  expect((await battleship('resume', { home: ann.home })).stderr).toContain('another window');
  for (const one of [ann, again]) one.type(...ALL.slice(1));
  await again.ending;
  await ann.ending;
  assertSameGame(table);
});

describe('abandon', () => {
  const endOf = (one) => one.records('history')[0].at(-1);

  test('before any shot closes the game for both, with no result', async () => {
    const table = await seated();
    table.ann.type('abandon');
    expect(await ended(table)).toEqual([0, 0]);
    expect(table.bob.output).toContain('Ann has closed the game');
    for (const one of table.both) expect([one.keys, endOf(one).abandoned]).toEqual([[], true]);
  });

  test.each([
    ['at once is a loss', 0, { conceded: true }, 'wins.'],
    ['after three days is free', 3, { abandoned: true }, 'neither a win nor a loss'],
  ])('while the friend is away on their own move, %s', async (_, days, end, told) => {
    const table = await seated();
    const [first, second] = await inTurn(table);
    await table.playRound(0);
    await first.quit();
    await second.sees(/Type "abandon" to close the game\. It counts as resigning/);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 24 * 3_600_000);
    second.type('abandon');
    expect(await second.ending).toBe(0);
    expect([second.keys, endOf(second)]).toMatchObject([[], end]);
    expect((await battleship(['replay', filesIn(second.home, 'history')[0]])).stdout).toContain(
      told,
    );
  });

  test("on one's own move is a loss, however late", async () => {
    const table = await seated();
    const [first, second] = await inTurn(table);
    await table.playRound(0);
    await second.quit();
    await first.sees(/has left/);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * 24 * 3_600_000);
    first.type('abandon');
    await first.ending;
    expect(endOf(first).conceded).toBe(true);
  });
});

test.each([
  ['quit', ['A1', 'quit'], false],
  ['end', ['A1'], true],
  ['end, after a whole game,', ALL, true],
])("a script's %s is heeded though the host never places", async (_, lines, isEnded) => {
  const [ann, bob] = [new Person('Ann'), new Person('Bob')];
  const { port, code } = await invite(ann, SMALL);
  bob.start(`join ${LOOPBACK}:${port}/${code} --fleet random`, lines);
  if (isEnded) bob.stdin.end();
  await bob.sees(/your host/);
  await eventually(() => bob.status !== undefined || void jest.advanceTimersByTime(500));
  expect([bob.status, bob.output]).toEqual([0, expect.stringContaining('Ann has not placed')]);
});

test.each([
  [true, '', 'Cleo'],
  [true, '--name Bob', 'Bob'],
  [false, '', 'Guest'],
])('typed: %s, with %j, a guest is called %s', async (isTyped, flag, name) => {
  const [ann, bob] = [new Person('Ann'), new Person('Bob', { isTyped })];
  new Invocation(hostFor({ home: bob.home }).host, {}).settings.update(() => ({ name: 'Cleo' }));
  const { port, code } = await invite(ann, SMALL);
  bob.start(`join ${LOOPBACK}:${port}/${code} ${flag}`);
  expect((await ann.sees(/(\w+) is here/))[1]).toBe(name);
  await Promise.all([ann.quit(), bob.quit()]);
});

describe('the transport', () => {
  test.each([
    ['ENETDOWN', 'network is down'],
    ['EPERM', 'not permitted'],
    ['ECONNRESET', 'no host behind it'],
    ['EPROTO', 'code is wrong'],
    ['ERR_SSL_SSLV3_ALERT_HANDSHAKE_FAILURE', 'code is wrong'],
  ])('calls %s by its cause', async (code, cause) => {
    const socket = Object.assign(new EventEmitter(), { setNoDelay: () => socket, destroy() {} });
    jest.spyOn(tls, 'connect').mockReturnValue(socket);
    const { signal } = new AbortController();
    const dialled = dial({ host: LOOPBACK, port: 1 }, 'code', 'X', signal);
    socket.emit('error', { code });
    expect((await dialled).problem.text).toContain(cause);
  });

  test('hosts where the addresses cannot be listed', async () => {
    const server = Object.assign(new EventEmitter(), {
      listen: (_port, _host, done) => done(),
      address: () => ({ address: '::', port: 7 }),
    });
    jest.spyOn(tls, 'createServer').mockReturnValue(server);
    jest.spyOn(os, 'networkInterfaces').mockImplementation(() => {
      throw new Error('uv_interface_addresses');
    });
    const door = await listen({ host: '', port: 7 }, new AbortController().signal);
    expect(door.value).toEqual([{ host: LOOPBACK, port: 7 }]);
  });

  test.each(['bun', 'deno'])('says that %s cannot play', async (runtime) => {
    process.versions[runtime] = '1';
    const { status, stderr } = await battleship(`host --listen ${LOOPBACK} --port 0`);
    delete process.versions[runtime];
    expect([status, stderr]).toEqual([1, expect.stringContaining('needs Node.js')]);
  });
});

import { writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { runCommandLine } from '../../src/cli/program';
import { argumentsOf, hostFor, typed } from './command';
import { scratchFolder } from './folders';
import { eventually, LOOPBACK, Peer } from './scripted-peer';

// The real game, as Ann, across the table from a scripted peer. Ann fires in reading order.

export const CODE = '7K3MQ9XD4HTRB2WN';
export const RULES = {
  name: 'classic',
  rows: 5,
  columns: 5,
  ships: [3, 2],
  touching: false,
  turns: 'streak',
};
export const EVES_FLEET = 'A1-A3 C1-C2';
export const ANNS_FLEET = 'E3-E5 C4-C5';
export const LOSING = [...'ABCDE'].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));
/** It misses first, so that Ann has a shot whoever starts. */
export const WINNING = ['A1', 'E3', 'E4', 'E5', 'C4', 'C5'];

const running = [];

/** The game's limits pass only when a test says so. */
export function useTable() {
  beforeEach(() =>
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'Date'] }),
  );
  let listen;
  beforeEach(() => void (listen = jest.spyOn(Server.prototype, 'listen')));
  afterEach(async () => {
    // After a failure a host may wait for ever for its guest, and would keep jest from ending.
    for (const server of listen.mock.contexts) server.close();
    listen.mockRestore();
    for (const game of running.splice(0)) await game.leave();
    jest.useRealTimers();
  });
}

function start(command, shots = LOSING) {
  const [stdin, home] = [new PassThrough(), scratchFolder()];
  writeFileSync(join(home, 'fleet.txt'), typed(['~~~~~', '~~~~~', '~~~##', '~~~~~', '~~###']));
  const { host, written } = hostFor({ stdin, home, cwd: home });
  stdin.write(typed(shots));
  let status;
  const line = `${command} --name Ann --fleet fleet.txt --brief --save`;
  void runCommandLine(argumentsOf(line), host).then((result) => (status = result));
  const game = {
    home,
    written,
    type: (lines) => stdin.write(typed(lines)),
    async ended() {
      await eventually(() => status !== undefined);
      return { status, ...written, lines: written.stdout.split('\n').slice(0, -1) };
    },
    leave() {
      stdin.end('quit\n');
      return eventually(() => status !== undefined || void jest.advanceTimersByTime(1000));
    },
  };
  running.push(game);
  return game;
}

export async function hostingGame({ turns = 'streak', shots = LOSING } = {}) {
  const rules = `--size 5 --ships 3,2 --turns ${turns}`;
  const game = start(`host --listen ${LOOPBACK} --port 0 ${rules}`, shots);
  const [, port, code] = await eventually(() => /:(\d+)\/(\S+)\n/.exec(game.written.stdout));
  return { game, port: Number(port), code: code.replaceAll('-', '') };
}

export async function joiningGame() {
  const { port, guest } = await Peer.listen(CODE);
  const game = start(`join ${LOOPBACK}:${port}/${CODE}`);
  return { game, peer: await guest };
}

/** The two have greeted each other. `role` is the peer's. */
export async function met(role = 'guest', options = {}) {
  if (role === 'host') {
    const table = await joiningGame();
    await table.peer.greet({ rules: { ...RULES, turns: options.turns ?? 'streak' } });
    return table;
  }
  const table = await hostingGame(options);
  const peer = await Peer.dial(table.port, 'code', table.code);
  return { ...table, peer: await peer.greet() };
}

/** Plays a whole honest game, which Ann must win and find in order. */
export async function playOut({ game, peer }, script = {}) {
  await peer.open(EVES_FLEET);
  await peer.battle({ targets: LOSING, ...script });
  await peer.reveal();
  const result = await game.ended();
  expect(result.status).toBe(0);
  expect(result.lines.slice(-3)).toEqual([
    'The fleet was destroyed!',
    'You win.',
    "Eve's fleet checks out.",
  ]);
  return result;
}

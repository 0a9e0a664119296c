import { deepStrictEqual } from 'node:assert';
import { Server } from 'node:net';
import { randomIntegerBelow, pickAtRandom } from '../../src/domain/random';
import { LOOPBACK } from './scripted-peer';

// No slash, so that whatever is written stays in the game's working folder.
const KEYS = [
  ...'hjklrautcmpvndyowsxgG?:1B \t\r\r\r\r\r\x7f\x15é',
  ...['A', 'B', 'C', 'D', '6~'].map((code) => `\x1b[${code}`),
  '\x1bx',
];
export const KEYS_AT_ONCE = 5;

/** A few random keys and a click, and now and then a resize or a word of chat. */
export async function fiddle(game, random) {
  const { cols, rows } = game.terminal;
  const keys = Array.from({ length: KEYS_AT_ONCE }, () => pickAtRandom(random, KEYS));
  if (game.lines.at(-1).includes('/ chat') && randomIntegerBelow(random, 10) === 0) keys[0] = '/';
  const button = pickAtRandom(random, [0, 0, 2, 64, 65]);
  const click = `\x1b[<${button};${1 + randomIntegerBelow(random, cols)};${1 + randomIntegerBelow(random, rows)}M`;
  await game.send(keys.join('') + click);
  if (randomIntegerBelow(random, 20) === 0)
    await game.resize(55 + randomIntegerBelow(random, 90), 18 + randomIntegerBelow(random, 30));
}

/** Throws unless the game ends well: by Ctrl-C now, or because it chose Quit. */
export async function assertUnharmed(game) {
  const status = game.status === undefined ? 130 : 0;
  await game.press('ctrl-c');
  deepStrictEqual([await game.ended, game.written.stderr], [status, '']);
}

/** Random keys can host a game at any address, so meanwhile every server listens on loopback. */
export async function onLoopback(work) {
  const { listen } = Server.prototype;
  Server.prototype.listen = function (_port, _host, onListening) {
    return listen.call(this, 0, LOOPBACK, onListening);
  };
  try {
    await work();
  } finally {
    Server.prototype.listen = listen;
  }
}

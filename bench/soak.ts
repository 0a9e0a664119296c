import { join } from 'node:path';
import { EmulatedGame } from '../__tests__/support/emulated-game';
import { ROOT, scratchFolder } from '../__tests__/support/folders';
import { assertUnharmed, fiddle, KEYS_AT_ONCE, onLoopback } from '../__tests__/support/monkey';
import { streamFor } from '../src/cpu/seeds';

const KEYS_EACH = 5000;
/** Random keys soon wander off to the menu, so a game is started afresh after so many. */
const KEYS_A_VISIT = 100;
const SMALL = '--size 4 --ships 2,1';

type Start = (command: string | string[]) => Promise<EmulatedGame>;
type Opening = (start: Start) => Promise<EmulatedGame[]>;

const alone =
  (command: string | string[]): Opening =>
  async (start) => [await start(command)];

const OPENINGS: Record<string, Opening> = {
  solo: alone(`solo ${SMALL}`),
  daily: alone('daily'),
  challenge: alone(`challenge ${SMALL} --fleet random`),
  train: alone('train'),
  assist: alone('assist --size 5 --ships 3,2 --rules standard'),
  hotseat: alone(`hotseat ${SMALL}`),
  bot: alone([
    ...`play ${SMALL} --delay 0 --cpu`.split(' '),
    `bot:node "${join(ROOT, 'examples', 'bot.js')}"`,
  ]),
  join: alone('join'),
  'host and guest': async (start) => {
    const host = await start(`host --listen 127.0.0.1 --port 0 --name Ann --fleet random ${SMALL}`);
    const invitation = /\S+:\d+\/[\w-]{19}/.exec(host.text)?.[0];
    const guest = await start(`join ${invitation} --name Bob --fleet random`);
    for (const game of [host, guest]) await game.press('enter enter');
    return [host, guest];
  },
  // It comes last, to find games of every kind to continue, replay and review.
  menu: alone('--delay 0'),
};

/** Random keys, clicks and resizes on every kind of game. A crash or a word on stderr fails it. */
export async function soak(): Promise<void> {
  const setup = { cwd: scratchFolder(), home: scratchFolder() };
  const start: Start = (command) => EmulatedGame.start(command, setup);
  await onLoopback(async () => {
    for (const [name, open] of Object.entries(OPENINGS)) {
      const random = streamFor('soak', name);
      let keys = 0;
      while (keys < KEYS_EACH) {
        const games = await open(start);
        const until = keys + KEYS_A_VISIT;
        while (keys < until && games.every(({ status }) => status === undefined)) {
          for (const game of games) await fiddle(game, random);
          keys += KEYS_AT_ONCE * games.length;
        }
        for (const game of games) await assertUnharmed(game);
      }
      console.log(`ok   ${keys} random keys from ${name}`);
    }
  });
}

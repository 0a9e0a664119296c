import http from 'node:http';
import https from 'node:https';
import { RelayMailbox } from '../../src/modes/network/relay/mailbox';
import { EmulatedGame } from '../support/emulated-game';
import { closeRelays, hasNtfy, Ntfy } from '../support/ntfy';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const USUAL = 'https://ntfy.sh';

let closings;

beforeEach(() => {
  closings = jest.spyOn(RelayMailbox.prototype, 'close').mock;
});

afterEach(async () => {
  await EmulatedGame.closeAll();
  // A game posts once more after it has ended, and that too must go to the stand-in.
  await Promise.all(closings.results.map(({ value }) => value));
  await closeRelays();
  jest.restoreAllMocks();
});

async function choose(game, ...labels) {
  for (const label of labels) await game.click(game.find(label));
}

(hasNtfy ? test : test.skip)('the menu plays a friend anywhere by a bare code', async () => {
  // A server on loopback stands in for the usual relay.
  const ntfy = await Ntfy.start();
  const calls = jest
    .spyOn(https, 'request')
    .mockImplementation((url, options, onReply) =>
      http.request(url.replace(USUAL, ntfy.url), { ...options, agent: false }, onReply),
    );
  const ann = await EmulatedGame.start();
  await choose(ann, 'More', 'Settings');
  await ann.press('down down down space enter');
  await choose(ann, 'Esc back', 'Friends', 'Host a game');
  await ann.press('Ann enter');
  expect(ann.text).toMatch(/on this network[^]*Listen at/);
  await ann.press('right');
  expect(ann.text).toMatch(
    /anywhere[^]*Via ntfy\.sh, which sees both addresses but not the game\./,
  );
  expect(ann.text).not.toContain('Listen at');
  expect(calls).not.toHaveBeenCalled();
  await ann.press('enter');
  await ann.shows('The invitation is kept until');
  const [, code] = /► ([\w-]{19}) /.exec(ann.text);
  const bob = await EmulatedGame.start(`join ${code} --name Bob`);
  await bob.shows('A game with Ann');
  for (const game of [ann, bob]) await game.press('enter a enter');
  for (const game of [ann, bob]) await game.shows('first.');
  expect(calls.mock.calls.every(([url]) => url.startsWith(`${USUAL}/`))).toBe(true);
  expect(ann.text).toMatch(/Bob was last heard just now\. +(Your|Bob's) move/);

  let bells = 0;
  ann.terminal.onBell(() => bells++);
  const { now } = Date;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + 3 * 3_600_000);
  await ann.resize(81, 24);
  await ann.shows('Bob was last heard 3 hours ago.');
  await bob.press('r y');
  await ann.shows("Bob's fleet checks out.");
  expect(bells).toBeGreaterThan(0);

  await bob.shows('DEFEAT');
  await bob.press('r');
  await ann.shows('Bob asks for a rematch');
  await ann.press('r');
  for (const game of [ann, bob]) await game.press('a enter');
  await ann.shows('first.');
  await ann.press('r y');
  await bob.shows('You 1 - 1');
});

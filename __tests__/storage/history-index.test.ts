import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { completed } from '../../src/domain/steps';
import { Invocation } from '../../src/shell/invocation';
import { hostFor } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';

const fs = jest.requireActual('node:fs');
let home;
beforeEach(async () => {
  home = scratchFolder();
  await playStored(home, 'test', enemyFor('test').hits);
});
afterEach(() => jest.restoreAllMocks());

const listing = () => new Invocation(hostFor({ home }).host, {}).games.finished();

test('listing a long history that is all indexed still stops to let keys through', () => {
  const [file] = filesIn(home, 'history');
  for (let at = 1; at < 200; at++) copyFileSync(file, join(home, 'history', `${at}.jsonl`));
  completed(listing());
  expect(readFileSync(join(home, 'history.index'), 'utf8').match(/\n/g)).toHaveLength(200);

  const stops = [...listing()].map(({ doing, done }) => `${doing} ${done}`);
  expect(stops).toEqual(['Reading finished games 99', 'Reading finished games 199']);
});

test('a game starts without listing the history, however long that is', async () => {
  const readdir = jest.spyOn(fs, 'readdirSync');
  const hasListed = () => readdir.mock.calls.some(([path]) => path === join(home, 'history'));
  const game = await EmulatedGame.start('play', { home });
  expect(hasListed()).toBe(false);
  await game.press('ctrl-c');
  await game.ended;
  expect(hasListed()).toBe(true);
});

import { readFileSync } from 'node:fs';
import { Rules } from '../../src/domain/rules';
import { defaultSettings, readSettings, writeSettings } from '../../src/formats/settings-file';
import { battleship } from '../support/command';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { squares } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const headersIn = (home) =>
  filesIn(home, 'history').map((file) => JSON.parse(readFileSync(file, 'utf8').split('\n')[0]));

test('New game offers islands and tools, which Battle keeps and no other mode gets', async () => {
  const game = await EmulatedGame.start();
  await game.press('n');
  await game.press('down down right down down down down down right down right');
  expect(game.text).toMatch(/Islands\W+on[^]*Tools\W+on/);
  await game.press('enter');
  await game.shows('PLACE YOUR SHIPS');

  const other = await EmulatedGame.start('', { home: game.home });
  await other.shows('with islands, tools');
  for (const label of ['Friends', 'Two players']) await other.click(other.find(label));
  expect(other.text).toMatch(/Custom rules\W+hidden/);
});

test('a rematch keeps the tools, and deals new islands', async () => {
  const game = await startBattle('--islands --tools');
  for (const isRematch of [false, true]) {
    if (isRematch) await game.press('r');
    if (isRematch) await game.shows('PLACE YOUR SHIPS').then(() => game.press('a enter'));
    await game.shows('Enemy waters');
    await game.press('enter');
    await game.press('r y');
    await game.shows('rematch');
  }
  const [first, second] = headersIn(game.home);
  expect(second.tools).toEqual(first.tools);
  expect(first.tools.cpu).toEqual(first.tools.player);
  expect(second.rules.land.length).toBeGreaterThan(0);
  expect(second.rules.land).not.toEqual(first.rules.land);
});

test('statistics and the Admiral keep such games apart from classic ones', async () => {
  const home = scratchFolder();
  for (const [seed, options] of [
    ['a', '--islands'],
    ['b', '--islands'],
    ['c', '--tools'],
    ['d', ''],
  ]) {
    await playStored(home, seed, enemyFor(seed).all, options);
  }
  const { byLevelAndRules } = JSON.parse((await battleship('stats --json', { home })).stdout);
  expect(byLevelAndRules.map(({ rules, played }) => [rules, played])).toEqual([
    ['classic, islands', 2],
    ['classic, tools', 1],
    ['classic', 1],
  ]);
  await playStored(home, 'e', enemyFor('e').all, '--learn');
  expect(headersIn(home).find(({ seed }) => seed === 'e').learned).toHaveLength(1);
});

test.each([
  ['--islands --cpu bot:nothing', 2, 'A bot knows nothing of islands'],
  ['--tools --learn', 2, 'does not learn with islands or tools'],
  ['--islands --size 3 --ships 3,3', 1, 'no room for islands'],
  ['--islands --fleet fleets/classic-hidden.txt', 2, 'a fleet file cannot allow for them'],
])('play %s is refused', async (options, status, message) => {
  expect(await battleship(`play ${options}`)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test('the rules in the settings, which every mode starts from, cannot have land', () => {
  const rules = new Rules('classic', { land: squares('A1') });
  const { problem } = readSettings([Buffer.from(writeSettings({ ...defaultSettings(), rules }))]);
  expect(problem).toContain('"rules.land" must be left out');
});

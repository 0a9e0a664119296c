import { achievementText } from '../../src/analysis/achievements';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const { hits, water } = enemyFor('test');
const FIGURES =
  /Skill +\d+% \(100% is[^]*Luck +\d+\.\d hits \w+ than the odds promised[^]*The Admiral needs \d+ shots for the enemy fleet/;

test('a first win keeps both boards, is celebrated, and offers the next level', async () => {
  const game = await startBattle();
  await game.fireAt(hits);
  expect(game.text).toMatch(
    /Your fleet.*Enemy fleet ─ sunk[^]*You sank the Ensign's fleet! You win/,
  );
  await game.until(() => FIGURES.test(game.text));
  expect(game.text).toContain('first win against the Ensign! Press n for the Captain');
  await game.press('n');
  expect(game.text).toMatch(/against the Captain.*PLACE YOUR SHIPS/);
});

test('the third rated game brings a rank, which its ending announces', async () => {
  const home = scratchFolder();
  for (const seed of ['a', 'b']) {
    await playStored(home, seed, [...enemyFor(seed).hits.slice(0, 11), 'resign']);
  }
  const game = await startBattle('', { home });
  await game.fireAt(hits);
  await game.shows('Your first rank: ');
  expect(game.text).toMatch(
    /first win against the Ensign! Your first rank: \w+!\s+Press n for the\s+Captain/,
  );
});

test('a stored game is beaten once, and equalling it is no news', async () => {
  const home = scratchFolder();
  await playStored(home, 'test', [water[0], ...hits]);
  for (const isBest of [true, false]) {
    const game = await startBattle('', { home });
    await game.fireAt(hits);
    await game.until(() => FIGURES.test(game.text));
    expect(game.text.includes('A personal best: 23 shots, down from 24!')).toBe(isBest);
    expect(game.text).not.toContain('first win');
  }
});

test('a hinted game never outranks an equal clean one, and other rules do not count', () => {
  const win = (time, shots, hints, rules = 'same') => ({
    ...{ kind: 'battle', won: true, time, shots, hints, rules },
    opponent: { level: 'classic' },
  });
  expect(achievementText(win('2', 40, 1), [win('1', 40, 0)])).toBeUndefined();
  expect(achievementText(win('2', 40, 0), [win('1', 40, 1)])).toContain('now without hints');
  expect(achievementText(win('2', 30, 0), [win('1', 40, 0, 'other')])).toBeUndefined();
});

test('on the smallest screen, Tab goes round the result, your board and the chart', async () => {
  const game = await startBattle('', { columns: 60, rows: 20 });
  await game.press('r y n');
  for (const text of ['You resign.', '─ Your fleet', 'Hits so far', 'You resign.']) {
    expect(game.find(text).x).toBeLessThan(game.find('Enemy fleet').x);
    await game.press('tab');
  }
});

test('following the hint shows as high skill', async () => {
  const game = await startBattle();
  await game.send('t\r'.repeat(6));
  await game.press('r y');
  await game.until(() => /Skill +(9\d|100)%/.test(game.text));
  expect(game.text).toMatch(/You +6 shots/);
});

test('a hunt is compared only with hunts that had the same help', async () => {
  const home = scratchFolder();
  const hunt = async (options, shots) => {
    const game = await EmulatedGame.start(
      `hunt __tests__/fixtures/boards/classic-damaged.txt --delay 0 ${options}`,
      { home },
    );
    await game.fireAt(shots);
    await game.shows('It took');
    return game;
  };
  const all = enemyFor('test').all.slice(0, 97);
  await hunt('', ['J10', ...all]);
  await hunt('--sonar', all);
  const clean = await hunt('', all);
  await clean.shows('A personal best: 95 shots, down from 96!');
  const assisted = await hunt('--sonar', all);
  await assisted.shows('Best  95 shots');
  expect(assisted.text).toContain('an assisted hunt');
  await assisted.press('r');
  expect(assisted.text).toContain('a random ocean, with sonar');
});

test('the Admiral learns when it is the next level', async () => {
  const game = await startBattle('--cpu captain');
  await game.fireAt(hits);
  await game.press('n enter r y');
  await game.shows('The Admiral learns from your games');
});

test("the help at a hunt's end lists no key of another mode", async () => {
  const game = await EmulatedGame.start('hunt --seed test --delay 0');
  await game.press('r enter y');
  await game.shows('GIVEN UP');
  await game.press('?');
  expect(game.text).toContain('replay the game');
  expect(game.text).not.toMatch(/daily|challenge|review/);
});

import { Rules } from '../../src/domain/rules';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

afterEach(() => EmulatedGame.closeAll());

async function statistics(home, size = {}) {
  const game = await EmulatedGame.start('', { home, ...size });
  await game.click(game.find('More'));
  await game.click(game.find('Statistics'));
  if (!game.text.includes('latest first')) await game.press('enter');
  await game.shows('latest first');
  return game;
}

describe('with wins under two sets of rules', () => {
  const home = scratchFolder();
  beforeAll(async () => {
    for (const seed of ['a', 'b']) {
      await playStored(home, seed, ['A1', 'A3', 'C1', 'C3'], '--size 3 --ships 1,1,1,1');
    }
    for (const misses of [1, 3]) {
      const { hits, water } = enemyFor(`big${misses}`, new Rules());
      await playStored(home, `big${misses}`, [...water.slice(0, misses), ...hits]);
    }
  });

  test('the chart follows the rules of the chosen game, and names them', async () => {
    const game = await statistics(home);
    expect(game.text).toMatch(/rules: classic +│[^]*26│[^]*24│/);
    await game.press('end');
    expect(game.text).toMatch(/rules: classic, 3[^]* 4│/);
    expect(game.text).not.toContain('24│');
    const { stdout } = await battleship('stats', { home });
    expect(stdout).toMatch(/ 4 4 \(latest last\), rules: classic, 3.*\n.* 24 26 \(latest last\)/);
  });

  test('v opens a review that fits 60×20, with its grades in colour and summed', async () => {
    const game = await statistics(home, { columns: 60, rows: 20 });
    expect(game.text).toMatch(/Won +4 of 4[^]*4 wins, best 4[^]*Best win +4 shots/);
    await game.press('v');
    await game.shows('costliest');
    await game.press('l home');
    await game.shows('Habit: ');
    expect(game.text).toMatch(/│ +J /);
    expect(game.text).toMatch(/# +Shot +Grade +Odds +Result/);
    expect(game.text).not.toContain('…');
    const totals = game.lines[game.find('Skill').y + 1];
    expect(totals.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)).toBe(26);
    const colours = [...totals.matchAll(/best|fair|poor/g)].map(({ index }) =>
      game.cell(index, game.find('Skill').y + 1).getFgColor(),
    );
    expect(new Set(colours).size).toBe(3);
  });

  test('a faultless review says so without an alarm', async () => {
    const game = await statistics(home);
    await game.press('end v l');
    await game.shows('4 best');
    await game.press('n');
    const { x, y } = game.find('No poor or wasted shot');
    expect(game.cell(x, y).getBgColor()).toBe(game.cell(0, 1).getBgColor());
  });
});

test('hunts alone get no empty tables, and no review', async () => {
  const home = scratchFolder();

  await battleship('hunt --save --seed s', { home, stdin: typed(['A1', 'resign']) });
  const game = await statistics(home);
  const { stdout } = await battleship('stats', { home });
  for (const text of [game.text, stdout]) {
    expect(text).toMatch(/No finished battles against the CPU yet[^]*hunt, 25/);
    expect(text).not.toMatch(/Won +Lost/);
  }
  await game.press('tab v');
  expect(game.text).toContain('A hunt has no review');
});

import { HABIT_NAMES, HABIT_TIPS } from '../../src/analysis/bad-habits';
import { startBattle } from '../support/emulated-game';
import { enemyFor } from '../support/games';

const { hits, water } = enemyFor('test');

/** The review of a game that searches the water row by row, and then wanders off from its first hits. */
async function reviewed() {
  const game = await startBattle();
  await game.fireAt([
    ...water.slice(0, 12),
    ...hits.slice(0, 2),
    ...water.slice(-2),
    ...hits.slice(2),
  ]);
  await game.press('v');
  await game.shows('Your costliest mistakes');
  return game;
}

test('a review opens on three mistakes of different habits, each with its reason and tip', async () => {
  const game = await reviewed();
  const first = game.text;
  const habits = Object.entries(HABIT_NAMES)
    .map(([fault, name]) => ({ name, tip: HABIT_TIPS[fault] }))
    .filter(({ name }) => first.includes(name));
  expect(habits).toHaveLength(3);
  expect(first).not.toMatch(/Skill|Luck|Coach/);
  for (let shown = 0; shown < 3; shown++) {
    const { tip } = habits.find(({ name }) => new RegExp(`►\\w+ +${name}`).test(game.text));
    expect(game.text).toContain(tip.slice(0, 20));
    const [, fired, better] = /Your shot at \[(\w+)\][^]*►(\w+)◄ was better/.exec(game.text);
    const before = (square) => {
      const { x, y } = game.locate('Before shot', square);
      return game.lines[y][x - 1];
    };
    expect([before(fired), before(better)]).toEqual(['[', '►']);
    await game.press('right');
  }
  expect(game.text).toBe(first);
});

test('t practises the mistake shown, then others, and Esc comes back to it', async () => {
  const game = await reviewed();
  await game.press('right');
  const lesson = game.text;
  const [, fired, better] = /Your shot at \[(\w+)\][^]*►(\w+)◄ was better/.exec(lesson);
  await game.press('t');
  await game.shows('the one from your review');
  await game.fireAt(better);
  expect(game.text).toContain(`Right. In the game you fired at ${fired}.`);
  await game.press('enter');
  await game.shows('This position is made up');
  await game.escape();
  expect(game.text).toBe(lesson);
});

test("practice starts on an open square, and shows the review's own odds", async () => {
  const game = await reviewed();
  const [, better, odds] = /►(\w+)◄ was better, with (\d+%)/.exec(game.text);
  await game.press('t');
  await game.shows('the one from your review');
  expect(game.text).toMatch(/BATTLESHIP +practice[^]*\[~\]/);
  await game.fireAt(better);
  expect(game.text).toContain(`${better} had ${odds}`);
});

test('l lists the shots from the mistake shown, and ? explains each figure', async () => {
  const game = await reviewed();
  const [, number] = /Before shot (\d+)/.exec(game.text);
  await game.press('l');
  expect(game.text).toMatch(new RegExp(`► ?${number} `));
  await game.press('?');
  expect(game.text).toMatch(/Odds +your[^]*Skill +how well[^]*Luck +how many[^]*Hiding +how long/);
});

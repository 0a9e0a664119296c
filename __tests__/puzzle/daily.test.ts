import { createHash } from 'node:crypto';
import { today } from '../../src/formats/days';
import { squareName } from '../../src/formats/square-text';
import { readPuzzles } from '../../src/modes/puzzle/formats/puzzle-text';
import { findSolutions } from '../../src/modes/puzzle/logic/search';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { valueOf } from '../support/pictures';

const idOf = async (day) =>
  (await battleship(`puzzle --date ${day} --print --format boats`)).lines[0];

async function answerTo(day) {
  const { solution } = findSolutions(valueOf(readPuzzles(await idOf(day))[0]));
  return solution.where(Boolean).map((square) => `${squareName(square)} ship`);
}

const daily = (home, lines, options = '--daily') =>
  battleship(`puzzle ${options} --save`, { home, stdin: typed(lines) });

// Everyone must get the same puzzle, whatever their release: one of each grade, Monday to Sunday.
test('the puzzles of a week are pinned', async () => {
  const days = ['2026-01-05', '2026-01-07', '2026-01-09', '2026-01-11'];
  expect(await Promise.all(days.map(idOf))).toMatchInlineSnapshot(`
   [
     "10x10f4,4,3,2,1:0,4,1,2,0,6,0,2,4,1,0,4,2,3,2,1,2,3,1,2,mWxCdSuCeTeB",
     "10x10f4,4,3,2,1:3,2,2,2,1,0,5,0,5,0,1,4,1,4,1,4,3,1,0,1,zCztBpS",
     "10x10f4,4,3,2,1:4,1,5,2,1,1,3,0,1,2,6,1,1,2,1,5,0,3,1,0,sBSzwT",
     "10x10f4,4,3,2,1:1,3,2,3,2,3,0,5,1,0,1,4,0,2,4,1,1,2,0,5,zzwBnLbLdS",
   ]
  `);
});

test('so are those of four weeks in a row', async () => {
  const days = Array.from({ length: 28 }, (_, at) => `2026-01-${String(at + 1).padStart(2, '0')}`);
  const ids = await Promise.all(days.map(idOf));
  expect(createHash('sha256').update(ids.join(' ')).digest('hex')).toMatch(/^9ca38eccec9659f8/);
});

test('the first try goes on where it was left and counts, and any other is practice', async () => {
  const [home, answer] = [scratchFolder(), await answerTo(today())];
  await daily(home, answer.slice(0, 10));
  const first = await daily(home, answer.slice(10));
  expect(first.stderr).toContain('Your try goes on');
  expect(first.stdout).toMatch(
    /Battleship puzzle [\d-]+\n\w+ in 0:\d\d, without hints\nStreak: 1 day\n/,
  );
  const second = await daily(home, answer);
  expect([second.stderr, second.stdout]).toEqual([
    expect.stringContaining("only your first try at today's puzzle counts"),
    expect.stringContaining('(practice)'),
  ]);
  const past = await daily(home, await answerTo('2026-01-05'), '--date 2026-01-05');
  expect(past.stdout).toMatch(/Easy in .*\n\(practice\)/);

  const game = await EmulatedGame.start('', { home });
  await game.until(() => /Today +fleet: not played, puzzle: 0:\d\d/.test(game.text));
  await game.click(game.find('Today'));
  await game.until(() => /Daily puzzle +0:\d\d +Streak: 1 day/.test(game.text));
  expect(game.text).toMatch(/Daily fleet +not played +Streak: 0 days/);

  await game.press('backspace');
  for (const label of ['More', 'Statistics']) await game.click(game.find(label));
  await game.until(() => /Result +Score[^]*solved +0:\d\d/.test(game.text));
  await game.press('?');
  expect(game.text).toContain('the time that a puzzle took');
});

test('a try that was only looked at is kept, and discarding it gives it up', async () => {
  const home = scratchFolder();
  await daily(home, []);
  const game = await EmulatedGame.start('', { home });
  await game.shows('puzzle: begun');
  await game.press('enter');
  await game.shows('Unfinished games');
  await game.press('d');
  await game.shows('Give up this try?');
  await game.press('y');
  expect((await daily(home, [])).stderr).toContain('Practice');
});

test.each([
  ["today's puzzle", 'Today', 'down enter', `daily ${today()}`],
  ["yesterday's puzzle", 'Today', 'down left enter', 'that day is past'],
  ['a new one of a chosen size', 'Puzzle', 'down down left enter', /easy 9.9/],
])('the front page leads to %s', async (_, entry, keys, title) => {
  const game = await EmulatedGame.start();
  await game.click(game.find(entry));
  await game.shows('Esc back');
  await game.press(keys);
  await game.until(() => game.lines[0].match(title));
});

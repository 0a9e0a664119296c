import { allKeymaps } from '../../scripts/keymaps';
import { EmulatedGame } from '../support/emulated-game';

const [HOME, END, PAGE_UP, PAGE_DOWN] = ['\x1b[H', '\x1b[F', '\x1b[5~', '\x1b[6~'];

test('wherever Up chooses from a list or scrolls a text, the paging keys are bound', async () => {
  const lists = (await allKeymaps()).filter(({ keys }) =>
    /^(choose(?! a (square|day))|scroll(?! a large board))/.test(keys.up?.help ?? ''),
  );
  const lacking = lists.filter(
    (list) => !['home', 'end', 'pageup', 'pagedown'].every((key) => list.actionFor(key)),
  );
  expect(lists.length).toBeGreaterThan(12);
  expect(lacking.map(({ title }) => title)).toEqual([]);
});

test.each([
  [END, HOME],
  [PAGE_DOWN, PAGE_UP],
])('%j goes to the end of the menu and of a long help, and %j back', async (on, back) => {
  const menu = await EmulatedGame.start();
  const chosen = async (keys) => {
    await menu.send(keys);
    return /► \w+/.exec(menu.text)[0];
  };
  const [last, first] = [await chosen('k'), await chosen('j')];
  expect([await chosen(on), await chosen(back)]).toEqual([last, first]);

  const puzzle = await EmulatedGame.start('puzzle --seed s');
  await puzzle.shows('Puzzle');
  await puzzle.send('?');
  expect(puzzle.text).toContain('▼ more');
  await puzzle.send(on);
  expect(puzzle.text).toMatch(/Ctrl-L[^]*given water/);
  expect(puzzle.text).not.toContain('▼ more');
  await puzzle.send(back);
  expect(puzzle.text).toMatch(/Arrows +move[^]*▼ more/);
});

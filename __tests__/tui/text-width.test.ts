import fc from 'fast-check';
import { displayWidth } from '../../src/formats/text-width';
import { alignColumns } from '../../src/formats/words';
import { wrapText } from '../../src/tui/paint/surface';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { enemyFor } from '../support/games';

const FAMILY = '👩\u200d👩\u200d👧';
const WIDTHS = { Ann: 3, 'e\u0301': 1, 日本語: 6, '🚢': 2, [FAMILY]: 2, '🇺🇦': 2, '❤️': 2, नमस्ते: 4 };

test.each(Object.entries(WIDTHS))('%s takes %d columns', (text, columns) => {
  expect(displayWidth(text)).toBe(columns);
});

test('text is wrapped and tabulated by columns, and none is lost', () => {
  expect(wrapText('日本語 日本語日本語 ab', 8)).toEqual(['日本語', '日本語日', '本語 ab']);
  expect(
    alignColumns([
      ['日本', 'a'],
      ['b', 'c'],
    ]),
  ).toEqual(['日本  a', 'b     c']);
  const texts = fc
    .array(fc.constantFrom(' ', ...Object.keys(WIDTHS)))
    .map((parts) => parts.join(''));
  const wrapping = fc.property(texts, fc.integer({ min: 4, max: 20 }), (text, width) => {
    const lines = wrapText(text, width);
    expect(lines.filter((line) => displayWidth(line) > width)).toEqual([]);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });
  fc.assert(wrapping, { seed: 18 });
});

// The emulator takes an emoji for one column and a family for three, where the game allows two.
test.each(['🚢', 'नमस्ते', '日本語', FAMILY])(
  'the name %s is shown, and shifts nothing',
  async (name) => {
    const game = await EmulatedGame.start(`hotseat --names ${name},Bob`);
    const { y } = game.find('Over to');
    const columnOf = (glyph) => game.cells().findIndex((cell) => cell.getChars() === glyph) % 80;
    expect(game.lines[y]).toContain(name === FAMILY ? '👩' : name);
    expect(columnOf('╮')).toBe(columnOf('╯'));
  },
);

test.each([
  [80, 24],
  [60, 20],
])('at %dx%d the log gives whole answers', async (columns, rows) => {
  const hunt = await EmulatedGame.start('hunt fleets/example-ocean.txt --sonar', { columns, rows });
  await hunt.fireAt('A1');
  expect(hunt.text).toMatch(/You A1 .*sonar 6/);
  const battle = await startBattle('', { columns, rows });
  await battle.fireAt(enemyFor('test').ships[0]);
  expect(battle.text).toMatch(/You \w+ .*carrier sunk/);
});

test.each([
  ['--rules russian', '4 3×2 2×3 1×4'],
  ['--size 30 --ships 9,9,8,8,7,7,6,6,5,5,4,4', '9×2 8×2 7×2 +6'],
])('at 60x20, with %s, every ship afloat is accounted for', async (options, list) => {
  const game = await startBattle(options, { columns: 60, rows: 20 });
  expect(game.lines.find((line) => /Enemy \d/.test(line))).toContain(list);
});

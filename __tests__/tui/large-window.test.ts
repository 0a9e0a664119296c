import { EmulatedGame, startBattle } from '../support/emulated-game';
import { enemyFor } from '../support/games';

const { ships } = enemyFor('test');

test.each([
  [120, 36],
  [160, 48],
  [200, 55],
])(
  'at %dx%d every ship of both fleets is drawn, under the shooting at it',
  async (columns, rows) => {
    const game = await startBattle('', { columns, rows });
    await game.fireAt(ships[0].slice(0, 2));
    expect(game.text).toMatch(/You 7\/7 afloat.*Log.*Enemy 7\/7 afloat/);
    expect(game.text).toMatch(/: 0 shots, 0 hits.*You: 2 shots, 2 hits \(100%\)/);
    expect(game.text.match(/carrier|battleship|frigate|submarine/g)).toHaveLength(14);
  },
);

test('a fleet too large to draw is listed', async () => {
  const game = await startBattle(`--size 20 --ships ${Array(19).fill(5)}`, {
    columns: 160,
    rows: 48,
  });
  expect(game.text).toMatch(/Enemy 19\/19 +5 5 5/);
});

test('a hunt moves its message aside for larger squares', async () => {
  const game = await EmulatedGame.start('hunt', { columns: 200, rows: 55 });
  expect(game.locate('Ocean', 'Y1').y - game.locate('Ocean', 'A1').y).toBe(48);
  expect(game.text).toContain('Find every square');
});

test('at 150x44 the classic fleets are shown from the side, not as small outlines', async () => {
  const game = await startBattle('', { columns: 150, rows: 44 });
  const panels = game.lines.slice(game.find('afloat').y).join('\n');
  expect(panels).toMatch(/▄[^]*carrier/);
  expect(panels).not.toContain('◄');
});

test('the panels under a fleet being placed line up with those above', async () => {
  const game = await EmulatedGame.start('play', { columns: 150, rows: 44 });
  expect(game.find('More keys').x).toBe(game.find('Ships 0/7').x);
});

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
  const game = await startBattle(`--size 20 --ships ${Array(16).fill(5)}`, {
    columns: 160,
    rows: 48,
  });
  expect(game.text).toMatch(/Enemy 16\/16 +5 5 5/);
});

test('a hunt moves its message aside for larger squares', async () => {
  const game = await EmulatedGame.start('hunt', { columns: 200, rows: 55 });
  expect(game.locate('Ocean', 'Y1').y - game.locate('Ocean', 'A1').y).toBe(48);
  expect(game.text).toContain('Find every square');
});

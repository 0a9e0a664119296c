import { EmulatedGame, startBattle } from '../support/emulated-game';
import { useRoughFigures } from '../support/rough-figures';
import { ALL_TOOLS, ENEMY_SQUARES, shot, toolBattle } from '../support/tool-battle';

useRoughFigures();

const [ENEMY, OWN] = ['Enemy waters', 'Your fleet'];

const resume = (file = toolBattle(), options = [], setup = {}) =>
  EmulatedGame.start(['resume', file, '--delay', '0', ...options], setup);

function background(game, title, name) {
  const { x, y } = game.locate(title, name);
  return game.cell(x, y).getBgColor();
}

test('a classic battle has no tools, and their keys do nothing', async () => {
  const game = await startBattle();
  const before = game.text;
  await game.press('s y p x n o');
  expect(game.text).toBe(before);
  await game.press('?');
  expect(game.text).not.toMatch(/sonar|land|swept/i);
});

test('a held tool lights its reach, and Esc puts it away unspent', async () => {
  const game = await resume();
  const sea = background(game, ENEMY, 'F1');
  await game.press('p f');
  expect(game.text).toContain('Torpedo F: ');
  expect(background(game, ENEMY, 'F10')).not.toBe(background(game, ENEMY, 'H10'));
  await game.escape();
  await game.press('up');
  expect(background(game, ENEMY, 'F1')).toBe(sea);
  expect([game.status, game.text.includes('Torpedo ×2')]).toEqual([undefined, true]);
});

test('what tools reveal stays on the board, and a spent one is refused', async () => {
  const game = await resume();
  await game.press('s e 4 enter');
  expect(game.text).toMatch(/You use sonar at E4: ship sighted at .*Now fire\./);
  await game.press('p b enter');
  expect(game.text).toContain('You send a torpedo along row B. HIT at B5. Fire again.');
  expect(game.glyphs(ENEMY, 'E4 D4 B4 B5 B6 C7')).toBe('!--◆~♣');
  expect(game.text).toMatch(/You sonar E4[^]*You torpedo B[^]*Sonar ×1.*Torpedo ×1/);
  await game.press('y enter y');
  expect(game.text).toContain('No spy is in hand.');
});

test("a mine is aimed at the player's own waters, and never at land", async () => {
  const game = await resume();
  await game.press('n c 7 enter');
  expect(game.text).toMatch(/The mine would change nothing[^]*Mine ×1/);
  await game.press('f 2 enter o enter');
  expect(game.glyph(OWN, 'F2')).toBe('¤');
  expect(game.text).toMatch(/Enemy waters ─ A1[^]*In smoke for \d+ turns/);
});

test('with the mouse, a tool is used only where its reach has been shown', async () => {
  const game = await resume();
  await game.click(game.find('Air strike'));
  await game.click(game.locate(ENEMY, 'B6'));
  expect(game.text).toMatch(/Air strike B6: [^]*Air strike ×1/);
  await game.click(game.locate(ENEMY, 'B6'));
  expect(game.text).toMatch(/air strike on B6\. HIT at B6[^]*Air strike ×0/);

  await game.click(game.find('Mine'));
  await game.click(game.locate(ENEMY, 'J10'));
  const { x, y } = game.locate(OWN, 'F2');
  await game.send(`\x1b[<35;${x + 1};${y + 1}M`);
  await game.click({ x, y });
  expect([game.glyph(OWN, 'F2'), game.glyph(ENEMY, 'J10')]).toEqual(['¤', '~']);
});

test("the enemy's tools and lost turns are told and shown", async () => {
  const moves = [
    { by: 'player', tool: 'mine', at: 'D1' },
    shot('player', 'A1', 'miss'),
    { by: 'cpu', tool: 'sonar', at: 'D1' },
    shot('cpu', 'D1', 'hit'),
  ];
  const game = await resume(toolBattle(moves, { player: ALL_TOOLS, cpu: { sonar: 1 } }));
  expect(game.text).toMatch(/The Captain used sonar D1 and hit D1\. The Captain sets off a mine/);
  expect(game.text).toMatch(/Mined: loses \d+ turn/);
  expect(game.glyphs(OWN, 'C1 D1 D2')).toBe('!◆-');
  await game.fireAt('A2');
  expect(game.text).toContain('MISS at A2. The Captain loses a turn. Fire again.');
});

test('a torpedo is seen to run, and keys answer meanwhile', async () => {
  const game = await EmulatedGame.start(['resume', toolBattle()]);
  await game.press('p b enter');
  expect(game.glyph(ENEMY, 'B5')).toBe('~');
  await game.press('down');
  expect(game.text).toContain('Enemy waters ─ C5');
  await game.until(() => game.glyphs(ENEMY, 'B2 B3 B4').includes('►'));
  await game.until(() => game.glyphs(ENEMY, 'B1 B4 B5') === '--◆');
});

test('all six tools and both boards fit the smallest window, in ASCII', async () => {
  const game = await resume(toolBattle(), ['--ascii', '--no-color'], { columns: 60, rows: 20 });
  await game.press('n');
  expect(game.text).toContain('s Sonar 2  y Spy 1  p Torp 2  x Air 1  n Mine 1  o Smoke 1');
  expect(game.text).toMatch(/A .* A [^]*C .*&&&&.* C .*&&&&[^]*J .* J /);
  expect(game.text).not.toMatch(/\?(?! help)/);
});

test('the help explains the new squares', async () => {
  const game = await resume(toolBattle(), [], { rows: 40 });
  await game.press('?');
  expect(game.text).toMatch(/p +take the torpedo[^]*♣ +land +! +sighted +- +swept +¤ +mine/);
});

test('a battle is won with a tool, and its replay shows each one', async () => {
  const game = await resume();
  await game.press('n f 2 enter');
  await game.fireAt(ENEMY_SQUARES.filter((name) => name !== 'J2'));
  await game.press('p j 1 enter');
  expect(game.text).toMatch(/VICTORY[^]*♣/);

  const moves = [
    { by: 'player', tool: 'sonar', at: 'A1' },
    { by: 'player', tool: 'mine', at: 'F2' },
    shot('player', 'J10', 'miss'),
    { finished: '2026-12-25T16:20:00.000Z', resigned: 'player' },
  ];
  const replay = await EmulatedGame.start(['replay', toolBattle(moves), '--delay', '0']);
  await replay.press('home right');
  expect(replay.text).toContain('You use sonar at A1: nothing found.');
  await replay.press('right');
  expect([replay.glyph(OWN, 'F2'), replay.glyphs(ENEMY, 'A1 C7')]).toEqual(['¤', '-♣']);
});

test('the first ship starts in open water when an island lies in the corner', async () => {
  const game = await EmulatedGame.start('play --islands --seed a');
  expect(game.glyph(OWN, 'A3')).toBe('♣');
  await game.press('enter');
  expect(game.text).toContain('Ships 1/7');
});

test('placing explains land, and keeps ships off it', async () => {
  const game = await EmulatedGame.start('play --islands --seed test');
  expect(game.text).toContain('No ship lies on land (♣).');
  await game.click(game.find('♣'));
  expect(game.text).toMatch(/Not there\. The aircraft carrier at \S+ lies on land\./);
});

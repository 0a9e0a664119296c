import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { fixture, scratchFolder } from '../support/folders';
import { testExceptOnWindows } from '../support/platforms';

const FLEET = 'Your fleet';
const start = (options = '', setup = {}) =>
  EmulatedGame.start(`play --seed test --delay 0 ${options}`, setup);

test('the ship in hand shows legal or illegal, and an illegal spot leaves it in hand', async () => {
  const game = await start();
  expect(game.glyphs(FLEET, 'A1 A5 A6')).toBe('●●~');
  await game.press('enter');
  expect([game.glyphs(FLEET, 'A1 C1 C4'), game.text.includes('!')]).toEqual(['■●●', false]);
  await game.press('up');
  expect(game.glyphs(FLEET, 'A1 A6 B1 B4 B5 C1')).toBe('■·!!·~');
  await game.press('enter');
  expect(game.text).toContain('The battleship at B1 touches the aircraft carrier at A1.');
  expect(game.text).toContain('Ships 1/7');
  await game.press('j enter');
  expect(game.text).toContain('C1-C4');
});

test('the cursor wraps, and at an edge the ship stays on the board', async () => {
  const game = await start();
  await game.press('left up');
  expect(game.text).toContain('Your fleet ─ J10');
  expect(game.glyphs(FLEET, 'J5 J6 J10')).toBe('~●●');
  await game.press('r enter');
  expect(game.text).toContain('F10-J10');
});

test('Tab, lift, undo, clear and place-the-rest', async () => {
  const game = await start();
  await game.press('tab tab tab r enter a');
  expect(game.text).toMatch(/Ships 7\/7[^]*frigate +A1-C1/);
  const dealt = game.text;
  await game.press('a');
  expect(game.text).not.toBe(dealt);
  expect(game.text).toContain('A1-C1');
  await game.press('u');
  expect(game.text).toBe(dealt);
  await game.press('left left down space');
  expect(game.text).toContain('Place your frigate: 3 squares, down.');
  await game.press('c enter');
  expect(game.text).toContain('Ships 0/7');
  await game.press('u u');
  expect(game.text).toContain('Ships 7/7');
});

test('it says when the ships down leave no room for the rest', async () => {
  const game = await start('--size 3 --ships 3,1');
  await game.press('tab down right enter a');
  expect(game.text).toContain('leave no room for the rest');
});

test.each(['\r', '\r\n'])(
  'the Enter (%j) that starts the battle does not also fire',
  async (enter) => {
    const game = await start('--fleet random');
    await game.send(enter);
    expect(game.text).toMatch(/YOUR TURN[^]*No shots yet/);
  },
);

test('the mouse places, rotates and lifts', async () => {
  const game = await start();
  await game.click(game.locate(FLEET, 'C3'), 'right');
  await game.click(game.locate(FLEET, 'C3'));
  expect(game.text).toContain('C3-G3');
  await game.click(game.locate(FLEET, 'E3'));
  await game.click(game.locate(FLEET, 'E3'), 'wheel-up');
  await game.click(game.locate(FLEET, 'A2'));
  expect(game.text).toContain('A2-A6');
  await game.click(game.find('a random'));
  expect(game.text).toContain('Ships 7/7');
});

test('the next ship is turned if it fits nowhere as it is', async () => {
  const game = await start('--size 3 --ships 3,3');
  await game.press('r enter enter');
  expect(game.text).toMatch(/A1-C1[^]*A3-C3/);
  const narrow = await start('--size 3x4 --ships 2,2,2');
  await narrow.press('enter enter');
  expect(narrow.text).toMatch(/A1-A2[^]*C1-C2[^]*2 squares, down/);
});

test('the ship in hand follows the pointer, and a placed one is dragged by any part', async () => {
  const game = await start();
  const mouse = (code, name, end = 'M') => {
    const { x, y } = game.locate(FLEET, name);
    return game.send(`\x1b[<${code};${x + 1};${y + 1}${end}`);
  };
  expect(game.terminal.modes.mouseTrackingMode).toBe('any');
  await mouse(35, 'E2');
  expect(game.glyphs(FLEET, 'A1 E2 E6')).toBe('~●●');
  await game.click(game.locate(FLEET, 'E2'));
  await mouse(0, 'E4');
  await mouse(32, 'H7');
  await mouse(0, 'H7', 'm');
  expect(game.text).toMatch(/Ships 1\/7[^]*H5-H9/);
  await game.press('a enter');
  expect(game.terminal.modes.mouseTrackingMode).toBe('vt200');
});

describe('fleet files', () => {
  let cwd;
  beforeEach(() => (cwd = scratchFolder()));
  const bring = (name, as = name) => copyFileSync(fixture('boards', name), join(cwd, as));

  test('the picker lists samples and this folder, previews, and loads', async () => {
    bring('classic-damaged.txt');
    mkdirSync(join(cwd, 'more'));
    const game = await start('', { cwd });
    await game.press('o up up up');
    expect(game.text).toMatch(/sample: example-ocean.txt[^]*►classic-damaged.txt[^]*more\//);
    expect(game.glyphs('Preview', 'A1 A2 A6')).toBe('■◆~');
    await game.press('enter');
    expect(game.text).toMatch(/A1-A5[^]*Repaired 2 squares/);
  });

  test('the picker filters, completes, and leaves out binary files', async () => {
    mkdirSync(join(cwd, 'My Fleets'));
    bring('classic-notepad-utf16.txt', 'My Fleets/wide-one.txt');
    bring('classic.txt', 'My Fleets/wide-two.txt');
    writeFileSync(join(cwd, 'My Fleets', 'wide.png'), '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x08');
    const game = await start('', { cwd });
    await game.press('o RUSS');
    expect(game.text.match(/sample: \S+/g)).toEqual(['sample: russian.txt']);
    await game.press('ctrl-u my tab');
    expect(game.text.match(/wide\S+/g)).toEqual(['wide-one.txt', 'wide-two.txt']);
    await game.press('w tab');
    expect(game.text).toContain('path: My Fleets/wide- ');
    await game.press('o tab enter');
    expect(game.text).toContain('Ships 7/7');
  });

  test.each([(path) => `'${path}' `, (path) => `"${path}"`])(
    'a dragged path opens, and is written to (%#)',
    async (drag) => {
      bring('classic.txt', 'a b.txt');
      const game = await start('', { cwd });
      await game.send(`o\x1b[200~${drag(join(cwd, 'a b.txt'))}\x1b[201~\rw${drag('c d.txt')}\r`);
      expect(readFileSync(join(cwd, 'c d.txt'))).toEqual(readFileSync(join(cwd, 'a b.txt')));
    },
  );

  testExceptOnWindows(
    'any character in a file name',
    'a refused file says why, and leaves the placement as it was',
    async () => {
      bring('bad-corner-touch.txt', 'q?hjkl.txt');
      const game = await start('', { cwd });
      await game.press('enter o q?hjkl.txt enter');
      expect(game.text).toContain('The submarine at I4 touches the frigate at J3.');
      await game.escape();
      expect(game.text).toMatch(/Ships 1\/7[^]*A1-A5/);
    },
  );

  test('a file of another size brings its board, and undo takes it back', async () => {
    bring('Ocean.DAT');
    const game = await start('', { cwd });
    await game.press('o Ocean.DAT enter');
    expect(game.text).toMatch(/Ships 6\/6[^]*Both sides use the file's 25x25 board/);
    await game.press('u enter');
    expect(game.text).toContain('Ships 0/7');
  });

  test('w writes the layout, and overwrites only a fleet, after asking', async () => {
    const [file, notes] = [join(cwd, 'hunt.txt'), join(cwd, 'notes.txt')];
    writeFileSync(file, '#~\n~~\n');
    writeFileSync(notes, 'My best fleet:\n#~\n~~\n');
    const game = await start('--fleet random', { cwd });
    await game.press('w notes.txt enter');
    expect(game.text).toContain('notes.txt is not a fleet that the game wrote.');
    await game.escape();
    expect(readFileSync(notes, 'utf8')).toBe('My best fleet:\n#~\n~~\n');
    await game.press('w hunt.txt enter');
    expect(game.text).toContain('Overwrite it?');
    await game.press('enter');
    expect(readFileSync(file, 'utf8')).toBe('#~\n~~\n');
    await game.press('w hunt.txt enter y');
    const { stdout } = await battleship(['check', file]);
    expect(game.text).toContain(/aircraft carrier at (\S+)/.exec(stdout)[1]);
    await game.press('w no/such/folder enter');
    expect(game.text).toContain('cannot be written');
  });

  testExceptOnWindows(
    'any character in a file name',
    'tags and escape codes in file names are shown as text',
    async () => {
      writeFileSync(join(cwd, '{red-fg}\x1b[2J艦.txt'), 'x');
      const game = await start('', { cwd });
      await game.press('o up up');
      expect(game.text.split('{red-fg}\\x1b[2J艦')).toHaveLength(3);
    },
  );
});

test('a layout placed by hand comes back in the menu, but changes no command line', async () => {
  const first = await start();
  const { home } = first;
  await first.press('down enter q');

  const again = await start('', { home });
  expect(again.text).toContain('Ships 0/7');
  await again.press('p');
  expect(again.text).toContain('B1-B5');

  const menu = await EmulatedGame.start('--delay 0', { home });
  await menu.press('p');
  expect(menu.text).toContain('B1-B5');
  await menu.press('a enter enter backspace p');
  expect(menu.text).toContain('Ships 0/7');
});

test('a remembered layout outlasts other fleets, and other games that run meanwhile', async () => {
  const home = scratchFolder();
  const [classic, russian] = [await start('', { home }), await start('--rules russian', { home })];
  await classic.press('down enter');
  await russian.press('enter');
  await (await start('--fleet random', { home })).press('a c');
  await (await start('--fleet fleets/classic.txt', { home })).press('a enter enter');
  const { layouts } = JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'));
  expect(Object.values(layouts)).toEqual(['B1-B5', 'A1-A4']);
});

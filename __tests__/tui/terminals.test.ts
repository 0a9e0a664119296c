import { detectDisplay } from '../../src/tui/paint/display';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { enemyFor } from '../support/games';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const { ships, water } = enemyFor('test');

async function midBattle(options, env) {
  const game = await startBattle(options, { env });
  await game.fireAt([water[0], ...ships[6], ships[0][0]]);
  await game.press('up');
  return game;
}

const coloursIn = (game) =>
  game
    .cells()
    .flatMap((cell) =>
      [
        cell.isFgDefault() ? [] : cell.getFgColor(),
        cell.isBgDefault() ? [] : cell.getBgColor(),
      ].flat(),
    );

test.each([
  ['xterm-256color', 256],
  ['tmux-256color', 256],
  ['alacritty', 256],
  ['xterm-kitty', 256],
  ['screen', 16],
  ['linux', 16],
  ['no-such-terminal', 16],
])('TERM=%s draws the same battle, in %d colours', async (TERM, depth) => {
  const [game, usual] = [await midBattle('', { TERM }), await midBattle('', {})];
  const words = (text) => text.match(/\w+/g);
  expect(words(game.text)).toEqual(words(usual.text));
  expect(game.text).toContain('───');
  expect(Math.max(...coloursIn(game)) > 15 ? 256 : 16).toBe(depth);
});

test.each([
  ['--no-color', {}, '~■○◆X·'],
  ['', { NO_COLOR: '1' }, '~■○◆X·'],
  ['--no-color --ascii', {}, '~#oHX.'],
])('with %j %j every state and the cursor differ by glyph', async (options, env, glyphs) => {
  const game = await midBattle(options, env);
  expect(coloursIn(game)).toEqual([]);
  const boards = game.lines.slice(3, 13).join('\n');
  expect([...glyphs].filter((glyph) => !boards.includes(glyph))).toEqual([]);
  expect(boards.match(/\[.\]/g)).toHaveLength(1);
});

test('without a UTF-8 locale every screen is ASCII, with nothing left as "?"', async () => {
  const game = await EmulatedGame.start('--delay 0', { env: { LANG: 'C' } });
  const journey = [
    'x',
    'n',
    'enter',
    'o down',
    'enter',
    'enter',
    'm',
    't enter '.repeat(100).trim(),
    'v',
    'backspace p',
    'backspace backspace',
  ];
  const expectAscii = () => expect(game.text.replace('? help', '')).toMatch(/^[ ->@-~\n]*$/);
  for (const keys of journey) {
    await game.press(keys);
    expectAscii();
  }
  await game.click(game.find('More'));
  await game.click(game.find('Statistics'));
  expectAscii();
  expect(game.text).toContain('statistics');
});

test('each theme keeps every glyph apart from its background, in both depths', async () => {
  for (const theme of ['dark', 'light', 'contrast']) {
    for (const TERM of ['xterm-256color', 'xterm']) {
      const game = await midBattle(`--theme ${theme}`, { TERM });
      for (const key of ['x', 'm']) {
        await game.press(key);
        const hidden = game
          .cells()
          .filter(
            (cell) => /[\w~○◆·■]/.test(cell.getChars()) && cell.getFgColor() === cell.getBgColor(),
          );
        expect([theme, TERM, hidden.map((cell) => cell.getChars())]).toEqual([theme, TERM, []]);
      }
    }
  }
});

test.each([
  [{ LC_ALL: 'C', LANG: 'en_US.UTF-8' }, 'linux', 'ascii'],
  [{ LC_CTYPE: 'de_DE.utf8', LANG: 'C' }, 'linux', 'unicode'],
  [{}, 'linux', 'ascii'],
  [{ LANG: 'en_US.UTF-8' }, 'darwin', 'unicode'],
  [{ WT_SESSION: '1' }, 'win32', 'unicode'],
  [{ TERM_PROGRAM: 'vscode' }, 'win32', 'unicode'],
  [{}, 'win32', 'console'],
])('the environment %j on %s means %s', (env, platform, charset) => {
  expect(detectDisplay(env, {}, platform).charset).toBe(charset);
});

test('the old Windows console gets only glyphs that its fonts have', async () => {
  const game = await startBattle('', { platform: 'win32', env: { TERM: '', LANG: '' } });
  await game.fireAt([water[0], ...ships[6], ships[0][0]]);
  expect(game.text).toContain('┌─');
  expect(game.text).toMatch(/^[ -~\n·×•←↑→↓≈─│┌┐└┘═║▀▄█▌▐■▲►▼◄○]*$/);
});

test.each([
  ['darwin', true],
  ['win32', false],
])('help on %s offers Ctrl-Z: %s', async (platform, isOffered) => {
  const game = await EmulatedGame.start('', { platform, rows: 40 });
  await game.press('?');
  expect([game.text.includes('Ctrl-C'), game.text.includes('Ctrl-Z')]).toEqual([true, isOffered]);
});

test('Ctrl-Break restores the terminal', async () => {
  const game = await startBattle('', { platform: 'win32' });
  process.emit('SIGBREAK', 'SIGBREAK');
  await game.idle();
  expect(game.isRestored).toBe(true);
  // Only on Windows does the signal have a number.
  if (process.platform === 'win32') expect(game.status).toBe(149);
});

test('TERM=dumb means plain mode', async () => {
  const game = await EmulatedGame.start('hunt fleets/example-ocean.txt', {
    env: { TERM: 'dumb' },
    stdin: 'D7\n',
  });
  expect([game.written.stdout, game.bytes]).toEqual(['HIT\n', 0]);
});

test('a cursor move sends at most 300 bytes, and a key that changes nothing sends none', async () => {
  const game = await midBattle('', {});
  const bytesFor = async (key) => {
    const before = game.bytes;
    await game.press(key);
    return game.bytes - before;
  };
  for (let at = 0; at < 100; at++)
    expect(await bytesFor(at % 10 === 9 ? 'down' : 'right')).toBeLessThanOrEqual(300);
  expect(await bytesFor('x')).toBe(0);
});

test('SIGTSTP from outside suspends as Ctrl-Z does, and SIGCONT brings raw mode back', async () => {
  const game = await startBattle();
  const before = game.text;
  process.emit('SIGTSTP', 'SIGTSTP');
  await game.idle();
  expect([game.suspensions, game.isRaw, game.text]).toEqual([[{ isRaw: false }], true, before]);
  game.isRaw = false;
  process.emit('SIGCONT', 'SIGCONT');
  await game.idle();
  expect([game.isRaw, game.text]).toEqual([true, before]);
});

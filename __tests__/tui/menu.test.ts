import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVEL_TITLES } from '../../src/formats/rules-text';
import { defaultSettings, writeSettings } from '../../src/formats/settings-file';
import { App } from '../../src/tui/app';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { filesIn, fixture, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { rulesOf } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const { ships, water } = enemyFor('test');
const stored = (home) => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'));
const keyLine = (game) => game.lines.at(-1);

async function choose(game, ...labels) {
  for (const label of labels) await game.click(game.find(label));
}

function homeWith(change) {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), writeSettings({ ...defaultSettings(), ...change }));
  return home;
}

afterEach(() => jest.restoreAllMocks());

describe('Battle', () => {
  test("is a newcomer's first key, and leads to a classic game", async () => {
    const game = await EmulatedGame.start();
    await game.press('enter');
    expect(game.text).toMatch(/classic rules[^]*against the Ensign[^]*Ships 0\/7/);
  });

  test('is the battle that New game chose, whatever was played since', async () => {
    const game = await EmulatedGame.start();
    await choose(game, 'More', 'New game');
    await game.press('right down right enter');
    const other = await EmulatedGame.start('', { home: game.home });
    await choose(other, 'More', 'Solo');
    await other.press('backspace');
    await other.shows('against the Captain, standard rules');
    await other.press('p');
    expect(other.text).toMatch(/standard rules.*against the Captain.*PLACE/);
  });

  test.each([
    ['classic', 'classic', true, 'captain'],
    ['classic', 'classic', false, 'classic'],
    ['admiral', 'cadet', true, 'admiral'],
    ['cadet', 'captain', true, 'admiral'],
  ])('from the %s, after a battle with the %s (won: %s), is the %s', async (from, cpu, won, to) => {
    const home = homeWith({ level: from });
    const game = await startBattle(`--cpu ${cpu}`, { home });
    await (won ? game.fireAt(enemyFor('test', undefined, cpu).hits) : game.press('r y'));
    await game.shows(won ? 'VICTORY' : 'DEFEAT');
    await game.press('backspace');
    expect(game.text).toContain(`[${LEVEL_TITLES[to]}]`);
    expect(stored(home).level).toBe(to);
  });

  test('is not moved by a script', async () => {
    const home = homeWith({});
    await playStored(home, 'test', ships.flat());
    expect(stored(home).level).toBe('classic');
  });

  test.each([
    [{ level: 'cadet' }, 'against the Cadet'],
    [{ rules: rulesOf(6, 6) }, 'does not fit on a 6x6 board'],
  ])('copes with edited settings: %#', async (change, shown) => {
    const game = await EmulatedGame.start('', { home: homeWith(change) });
    await game.press('p');
    expect(game.text).toContain(shown);
  });
});

test('the menus tell of the waiting game and the rank, at 60x20', async () => {
  const home = scratchFolder();
  const shows = async (front, rank) => {
    const game = await EmulatedGame.start('', { home, columns: 60, rows: 20 });
    await game.shows(front);
    expect(game.text).not.toContain('…');
    await choose(game, 'More');
    await game.shows(rank);
    expect(game.text).not.toContain('…');
  };
  const rated = (seed) => playStored(home, seed, [...enemyFor(seed).hits.slice(0, 11), 'resign']);
  await shows('a new puzzle each day', 'a rank after 3 games without hints');
  await rated('a');
  await rated('b');
  await playStored(home, 'test', [water[0]]);
  await shows('against the Ensign, 1 shot', 'a rank after 1 more game without hints');
  await rated('c');
  await playStored(home, 'test', [ships[0][0], water[0]], '--cpu ensign');
  await shows('against the Ensign, 2 shots (+1 more)', 'your rank: ');
});

test('with a save, the front page has seven entries, and one key starts or sets up a battle', async () => {
  const home = scratchFolder();
  await playStored(home, 'test', [water[0]]);
  const game = await EmulatedGame.start('', { home });
  const labels = game.lines.flatMap((line) => line.match(/│[► ] (\w+)/)?.[1] ?? []);
  expect(labels.join(' ')).toBe('Continue Battle Campaign Puzzle Today Friends More');
  await choose(game, 'rules and opponent');
  expect(game.text).toMatch(/Rules +◄ classic[^]*Opponent/);
  await game.press('backspace p');
  expect(game.text).toContain('PLACE YOUR SHIPS');
});

test('a group is left by Esc, Backspace or a click', async () => {
  const game = await EmulatedGame.start();
  for (const leave of [
    () => game.escape(),
    () => game.press('backspace'),
    () => choose(game, 'Esc back'),
  ]) {
    await choose(game, 'More');
    expect(game.text).not.toContain('Next opponent');
    await leave();
    await game.shows('Next opponent');
  }
});

test.each([
  ['down right right enter', true],
  ['down right right down right up right left enter', false],
  ['down right enter', false],
])('after the keys "%s", the CPU learns: %s', async (keys, learns) => {
  const game = await EmulatedGame.start('--delay 0');
  await choose(game, 'More', 'New game');
  await game.press(`${keys} a enter`);
  await game.fireAt('A1');
  const [save] = filesIn(game.home, 'saves');
  expect(readFileSync(save, 'utf8').includes('"learned"')).toBe(learns);
});

test('a hunt in a list of squares says what size it took', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine.txt'), 'A1-A5\nC3-F3\n');
  const game = await EmulatedGame.start('', { cwd });
  await choose(game, 'More', 'Hunt  ', 'In a file');
  await game.send('mine.txt');
  expect(game.text).toMatch(/9 ship squares to find[^]*gives no size/);
});

describe('Continue', () => {
  test.each([
    [60, 20],
    [80, 24],
  ])('shows the boards and the ships left at %dx%d, and no hidden ship', async (columns, rows) => {
    const home = scratchFolder();
    await playStored(home, 'test', [...ships[0], ships[1][0], water[0]]);
    const game = await EmulatedGame.start('--ascii', { home, columns, rows });
    await choose(game, 'Continue');
    expect(game.text).toMatch(/You: 7 ships left.*Ensign: 6 ships left/);
    const half = (from) =>
      game.lines
        .slice(4, -1)
        .map((line) => line.substr(from, columns / 2))
        .join('');
    expect(half(0)).toContain('#');
    expect(half(columns / 2)).not.toContain('#');
    expect(half(columns / 2).match(/X/g)).toHaveLength(5);
  });

  test('shows no ship afloat of two at one keyboard', async () => {
    const home = scratchFolder();
    await playStored(home, 'test', [water[0]]);
    copyFileSync(fixture('version-2', 'hotseat-unfinished.jsonl'), filesIn(home, 'saves')[0]);
    const game = await EmulatedGame.start('--ascii', { home });
    await choose(game, 'Continue');
    expect(game.text).toMatch(/ships? left.*ships? left/);
    expect(game.text).not.toContain('#');
  });

  test('follows the chosen game, and counts what is left of a hunt', async () => {
    const home = scratchFolder();
    await playStored(home, 'test', [water[0]]);
    const game = await EmulatedGame.start('--ascii', { home });
    await choose(game, 'More', 'Hunt  ', 'Plain');
    await game.fireAt('A1');
    await game.press('backspace');
    await choose(game, 'Continue');
    expect(game.text).toMatch(/2[23] squares to find/);
    // The scroll bar in the frame is drawn with the same mark as a ship.
    expect(game.lines.map((line) => line.slice(0, -1)).join()).not.toContain('#');
    await game.press('down');
    expect(game.text).toContain('Ensign: 7 ships left');
  });
});

describe('Settings', () => {
  test('are remembered, and your name leads two players', async () => {
    const game = await EmulatedGame.start();
    await choose(game, 'More', 'Settings');
    expect(game.text).toMatch(/dark[^]*350 ms[^]*Animation +on[^]*Bell +off/);
    await game.press('right down left down right down right down space you enter');
    expect(game.text).toContain('what the game calls the reader');
    await game.press('ctrl-u Ann enter enter');
    const chosen = { theme: 'light', delay: 650, animation: false, bell: true, name: 'Ann' };
    expect(stored(game.home)).toMatchObject(chosen);
    await choose(game, 'Esc back', 'Friends', 'Two players');
    expect(game.text).toContain('Ann, Player 2');
  });

  test.each([
    ['', { theme: 'light', delay: 150, animates: false, bells: 1 }],
    ['--theme contrast --delay 42', { theme: 'contrast', delay: 42, animates: false, bells: 1 }],
    ['play', { theme: 'light', delay: 150, animates: false, bells: 1 }],
    ['solo', { theme: 'light', delay: 150, animates: false, bells: 1 }],
    ['hunt --theme dark', { theme: 'dark', delay: 150, animates: false, bells: 1 }],
  ])('apply, and yield to the flags, in "%s"', async (command, expected) => {
    const home = homeWith({ theme: 'light', delay: 150, animation: false, bell: true });
    const push = jest.spyOn(App.prototype, 'push');
    const game = await EmulatedGame.start(command, { home });
    const [app] = push.mock.contexts;
    let bells = 0;
    game.terminal.onBell(() => bells++);
    app.ringBell();
    await game.idle();
    const { preferences, delay, animates } = app;
    expect({ theme: preferences.theme, delay, animates, bells }).toEqual(expected);
  });

  test('a pause without a name is shown, and is not remembered', async () => {
    const game = await EmulatedGame.start('--delay 500');
    await choose(game, 'More', 'Settings');
    await game.press('right');
    expect([/Pace +500 ms/.test(game.text), stored(game.home).delay]).toEqual([true, 350]);
    await game.press('down left');
    expect(game.text).toContain('steady');
  });
});

test.each([60, 80, 120])('at %d columns, the key line leads to the menu', async (columns) => {
  const start = (command) => EmulatedGame.start(command, { columns });
  const ended = await startBattle('', { columns });
  await ended.fireAt(ships.flat());
  const games = [
    await start('play'),
    await start('hunt'),
    await start('hotseat'),
    await startBattle('', { columns }),
    await startBattle('--rules salvo', { columns }),
    ended,
  ];
  for (const game of games) {
    expect(keyLine(game).match(/(Bksp|Backspace) menu/g)).toHaveLength(1);
    expect(keyLine(game)).toContain('q quit');
    await game.click({ x: keyLine(game).indexOf(' menu'), y: game.lines.length - 1 });
    expect(game.text).toContain('Next opponent');
  }
});

import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { COMMANDS } from '../../src/cli/program';
import { battleship } from '../support/command';
import { ROOT } from '../support/folders';

const FOLDER = join(ROOT, 'src', 'modes');
const FILES = readdirSync(FOLDER, { recursive: true }).filter(
  (file) => file.includes(sep) && file.endsWith('.ts'),
);

/** The modes of which any file is loaded while `act` uses a fresh copy of the game. */
async function modesLoadedBy(act) {
  return [...new Set((await filesLoadedBy(act)).map((file) => file.split(sep)[0]))];
}

async function filesLoadedBy(act) {
  const loaded = new Set();
  jest.resetModules();
  for (const file of FILES) {
    const path = join(FOLDER, file);
    jest.doMock(path, () => loaded.add(file) && jest.requireActual(path));
  }
  await act(jest.requireActual('../support/command').battleship);
  return [...loaded];
}

test.each([
  ['--help', []],
  ['resume --list', []],
  ['stats', []],
  ['play --fleet random', ['battle']],
  ['campaign', ['campaign']],
  ['hunt', ['hunt']],
  ['join', ['network']],
])('"%s" loads only the modes %j', async (command, modes) => {
  expect(await modesLoadedBy((fresh) => fresh(command))).toEqual(modes);
});

test('the menu loads only what tells of the campaign, and Battle adds only the battle', async () => {
  const playing = (keys) => async () => {
    const game = await jest.requireActual('../support/emulated-game').EmulatedGame.start();
    await game.shows('Next opponent');
    await game.press(keys);
    await game.press('ctrl-c');
    await game.ended;
  };
  const forMenu = await filesLoadedBy(playing('down'));
  const telling = /^campaign.(status|standing|fleets|tiers)\.ts$/;
  expect(forMenu.filter((file) => !telling.test(file))).toEqual([]);
  expect(await modesLoadedBy(playing('p a enter'))).toEqual(['campaign', 'battle']);
});

test('the help lists each command once, the classic game first and the bots last', async () => {
  const { stdout } = await battleship('--help');
  const groups = stdout.split('\n\n').filter((part) => /^ {2}[a-z]+ {2}/m.test(part));
  const names = groups.map((group) => group.match(/(?<=^ {2})[a-z]+/gm));
  expect([names[0], names.at(-1)]).toEqual([
    ['play', 'resume'],
    ['arena', 'duel', 'bot'],
  ]);
  expect(names.flat().sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
});

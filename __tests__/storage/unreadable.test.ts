import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { defaultSettings, readSettings, writeSettings } from '../../src/formats/settings-file';
import { battleship } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, ROOT, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';

const onPosix = process.platform === 'win32' ? describe.skip : describe;
const { hits, water } = enemyFor('test');
let home;
beforeEach(() => (home = scratchFolder()));

onPosix('a folder that cannot be listed is not taken for an empty one', () => {
  // Even root cannot list a link to itself.
  const spoil = (folder) => symlinkSync(folder, join(home, folder));
  const cause = 'cannot be read: its links go round in a circle.';

  test.each([
    ['resume', 'saves', 1],
    ['resume --list', 'saves', 1],
    ['replay', 'history', 1],
    ['stats', 'history', 1],
    ['stats --json', 'history', 1],
    ['stats', 'saves', 0],
  ])('by %s, of %s', async (command, folder, status) => {
    spoil(folder);
    const stderr = expect.stringContaining(`${join(home, folder)}: ${cause}\n`);
    expect(await battleship(command, { home })).toMatchObject({ status, stderr });
  });

  test('by the menu, Continue or Statistics', async () => {
    spoil('saves');
    const game = await EmulatedGame.start('', { home, columns: 200 });
    expect(game.text).toContain(`saves: ${cause}`);
    await game.press('enter');
    expect(game.text).toContain(`saves: ${cause}`);
    spoil('history');
    await game.click(game.find('More'));
    await game.click(game.find('Statistics'));
    expect(game.text).toContain(`history: ${cause}`);
  });

  test.each([0o000, 0o444])('where permission is denied, by mode %d', async (mode) => {
    await playStored(home, 'test', hits);
    await playStored(home, 'test', [water[0]]);
    // Root may read anything, so another user runs a copy that it can reach.
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    cpSync(join(ROOT, 'dist'), join(home, 'dist'), { recursive: true });
    cpSync(join(ROOT, 'package.json'), join(home, 'package.json'));
    chmodSync(home, 0o755);
    for (const [command, folder] of [
      ['resume', 'saves'],
      ['replay', 'history'],
    ]) {
      chmodSync(join(home, folder), mode);
      const run = spawnSync(process.execPath, [join(home, 'dist', 'battleship.js'), command], {
        ...user,
        cwd: home,
        env: { BATTLESHIP_HOME: home },
        encoding: 'utf8',
      });
      chmodSync(join(home, folder), 0o755);
      expect([run.status, run.stderr]).toEqual([
        1,
        expect.stringContaining('permission is denied'),
      ]);
    }
  });
});

test('a save that is named in another way is gone on with, not copied', async () => {
  await playStored(home, 'test', [water[0]]);
  const alias = join(scratchFolder(), 'alias');
  symlinkSync(home, alias, 'junction');
  const [save] = filesIn(alias, 'saves');
  const { stdout } = await battleship(['resume', save], { home, stdin: `${water[1]}\n` });
  expect(stdout).toContain(`You fire at ${water[1]}`);
  expect(filesIn(home, 'saves')).toHaveLength(1);
});

test.each([
  [{ theme: 'pink' }, '"theme" must be "dark", "light" or "contrast".'],
  [{ learn: undefined }, '"learn" is missing. It must be true or false.'],
  [{ delay: -1 }, '"delay" must be a whole number of milliseconds from 0 to 60000.'],
  [{ bell: 'yes' }, '"bell" must be true or false.'],
  [{ name: 'A\x1b[2J' }, '"name" must be a name of 1 to 20 characters'],
  [{ names: { first: 'Al', second: 'al' } }, '"names" must be two different names'],
  [{ rules: { rows: 100 } }, '"rules.rows" must be a whole number from 2 to 99.'],
  [{ rules: { ships: [3, 0] } }, '"rules.ships" must be a list of 1 to 100 lengths'],
  [{ layouts: { 'a.b': 'nonsense' } }, '"layouts" must be a set of layouts'],
])('bad settings %j are named, with what they may be', (change, message) => {
  const good = JSON.parse(writeSettings(defaultSettings()));
  const bad = { ...good, ...change, rules: { ...good.rules, ...change.rules } };
  expect(readSettings([Buffer.from(JSON.stringify(bad))]).problem).toContain(message);
});

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { DiskFiles } from '../../src/storage/disk-files';
import { platformFolders } from '../../src/storage/home';
import { battleship } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { BIN, filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';

const onPosix = process.platform === 'win32' ? describe.skip : describe;
const { hits, water } = enemyFor('test');
let home;
beforeEach(() => (home = scratchFolder()));
afterEach(() => EmulatedGame.closeAll());

const everything = () => fs.readdirSync(home, { recursive: true }).sort();
const modeOf = (name) => fs.statSync(join(home, name)).mode & 0o777;
const shared = () => ['.', ...everything()].filter((name) => modeOf(name) & 0o077);
const share = () => ['.', ...everything()].forEach((name) => fs.chmodSync(join(home, name), 0o755));
function put(name, text = '') {
  fs.mkdirSync(dirname(join(home, name)), { recursive: true });
  fs.writeFileSync(join(home, name), text);
}
const assistWith = (env, ...flags) =>
  spawnSync(process.execPath, [...flags, BIN, 'assist', '--save'], {
    env,
    cwd: home,
    input: 'miss\n',
    encoding: 'utf8',
  });

onPosix('what is stored is private', () => {
  test('from the start', async () => {
    await playStored(home, 'test', [water[0]]);
    expect(everything().map(modeOf)).toEqual([0o700, 0o600]);
    await playStored(home, 'test', hits);
    expect(everything()).toContain('history.index');
    expect(shared()).toEqual([]);
  });

  test("in an older home that is only read, and nothing else's mode is changed", async () => {
    await playStored(home, 'test', [water[0]]);
    await playStored(home, 'test', hits);
    for (const name of ['reviews/1/a.json', 'settings.json', 'notes.json', 'work/a.json'])
      put(name);
    fs.symlinkSync('work', join(home, 'keys'));
    share();
    await battleship('resume --list', { home });
    expect(shared()).toEqual(['.', 'keys', 'notes.json', 'work']);
  });

  test('in the usual folder, which a relative XDG path does not move', () => {
    fs.mkdirSync(join(home, '.local/share/battleship'), { recursive: true });
    share();
    expect(assistWith({ HOME: home, XDG_DATA_HOME: '~/.data' }).stderr).toContain('Game saved');
    expect(everything()).not.toContain('~');
    if (process.platform === 'linux') expect(shared()).toEqual(['.', '.local', '.local/share']);
  });
});

onPosix('the usual folders', () => {
  test.each([
    ['linux', {}, '/u/.local/share/battleship', '/u/.config/battleship'],
    [
      'linux',
      { XDG_DATA_HOME: '/d', XDG_CONFIG_HOME: 'c' },
      '/d/battleship',
      '/u/.config/battleship',
    ],
    [
      'darwin',
      {},
      '/u/Library/Application Support/battleship',
      '/u/Library/Preferences/battleship',
    ],
    ['win32', { LOCALAPPDATA: '/l' }, '/l/battleship/Data', '/u/AppData/Roaming/battleship/Config'],
  ])('on %s with %j', (platform, env, data, config) => {
    expect(platformFolders(platform, env, '/u')).toEqual({ data, config });
  });

  test('with no home at all, a game is played and said not to be saved', () => {
    put('homeless.js', "require('os').homedir = () => { throw new Error('no such user'); };");
    const run = assistWith({}, '--require', join(home, 'homeless.js'));
    expect([run.status, everything()]).toEqual([0, ['homeless.js']]);
    expect(run.stderr).toContain('Game not saved, as there is no home folder');
  });
});

test('drafts of dead processes are cleared, but not those of live ones, nor strange files', async () => {
  const dead = `${spawnSync(process.execPath, ['--version']).pid}.tmp`;
  const kept = [`notes.json.${dead}`, `saves/b.jsonl.${process.pid}.tmp`, `saves/notes.${dead}`];
  const own = [
    'saves/a.jsonl',
    'history/a.jsonl',
    'keys/a.json',
    'reviews/1/a.index',
    'settings.json',
  ];
  const old = `saves/c.jsonl.${process.pid}.tmp`;
  for (const name of [...kept, old, ...own.map((name) => `${name}.${dead}`)]) put(name);
  fs.utimesSync(join(home, old), 0, 0);
  await battleship('resume --list', { home });
  expect(everything().filter((name) => name.endsWith('.tmp'))).toEqual(
    kept.map((name) => join(name)),
  );
});

describe('a read-only file is not replaced', () => {
  test('by a fleet', () => {
    put('fleet.txt', '#~\n');
    fs.chmodSync(join(home, 'fleet.txt'), 0o444);
    expect(new DiskFiles(home, home).write('fleet.txt', '~#\n')).toContain('permission is denied');
    expect(fs.readFileSync(join(home, 'fleet.txt'), 'utf8')).toBe('#~\n');
  });

  test('by a resumed game, which goes on in a save of its own', async () => {
    await playStored(home, 'test', [water[0]]);
    const [save] = filesIn(home, 'saves');
    const before = fs.readFileSync(save, 'utf8');
    fs.chmodSync(save, 0o444);
    const { stderr } = await battleship('resume', { home, stdin: `${water[1]}\n` });
    expect(stderr).toContain('Game saved');
    expect([fs.readFileSync(save, 'utf8'), filesIn(home, 'saves').length]).toEqual([before, 2]);
  });
});

describe('a game that the disk refused', () => {
  const play = (stdin) => battleship('assist --size 5 --ships 2 --save', { home, stdin });
  const stored = () =>
    everything()
      .filter((name) => name.endsWith('.jsonl'))
      .map(dirname);

  test.each([
    ['A1 hit\n', 'saves'],
    ['A1 hit\nA2 sunk\n', 'history'],
  ])(
    'after %j is saved on leaving if it can be, and else is said not to be',
    async (moves, place) => {
      ['saves', 'history'].forEach((name) => put(name));
      expect((await play(`${moves}quit\n`)).stderr).toMatch(
        /\nGame not saved, as [^\n]+saves\)\.\n$/,
      );
      const { stderr } = await play(
        (function* () {
          yield Buffer.from(`${moves}board\n`);
          ['saves', 'history'].forEach((name) => fs.rmSync(join(home, name)));
          yield Buffer.from('quit\n');
        })(),
      );
      expect(stderr).toMatch(/^Cannot save/);
      expect(stderr).not.toContain('not saved');
      expect(stored()).toEqual([place]);
    },
  );

  test('is in the exit message of the full screen, even after another was begun', async () => {
    put('saves');
    const game = await EmulatedGame.start('assist', { home });
    await game.press('m backspace');
    for (const label of ['More', 'Assist']) await game.click(game.find(label));
    await game.press('enter q');
    await game.shows('Game not saved, as');
  });
});

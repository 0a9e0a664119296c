import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { Server, Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { readLink, writeLink } from '../../src/modes/network/protocol/link-file';
import { DiskFiles } from '../../src/storage/disk-files';
import { DiskGameStore } from '../../src/storage/disk-game-store';
import { StorageHome } from '../../src/storage/home';
import { battleship } from '../support/command';
import { BIN, filesIn, fixture, ROOT, scratchFolder } from '../support/folders';
import { closeRelays, hasNtfy, Ntfy } from '../support/ntfy';
import { finish, resume } from '../support/relayed-friends';
import { inTurn, meet, Person, PLACING } from '../support/two-friends';

afterEach(async () => {
  Person.stopAll();
  await closeRelays();
  jest.restoreAllMocks();
});

const saveOf = ({ home }) => filesIn(home, 'saves')[0];

async function leftGame() {
  const { ann, bob } = await meet({ scripts: PLACING });
  await Promise.all([ann.sees(/Battleship on/), bob.sees(/Battleship on/)]);
  await Promise.all([ann.quit(), bob.quit()]);
  return { ann, bob };
}

test('a key is for its owner alone, and none of its secrets is in the record', async () => {
  for (const one of Object.values(await leftGame())) {
    const [file] = one.keys;
    if (process.platform !== 'win32') {
      expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([
        0o600, 0o700,
      ]);
    }
    const { key, salt, nonce, code, endpoint } = JSON.parse(readFileSync(file, 'utf8'));
    expect(code).toBeUndefined();
    for (const secret of [key, salt, nonce, endpoint.host]) {
      expect(readFileSync(saveOf(one), 'utf8')).not.toContain(secret);
    }
  }
});

test("a copy of a save, or the friend's save, neither listens nor dials", async () => {
  const { ann, bob } = await leftGame();
  const spies = [jest.spyOn(Server.prototype, 'listen'), jest.spyOn(Socket.prototype, 'connect')];
  for (const [one, other] of [
    [ann, bob],
    [bob, ann],
  ]) {
    const [copy, planted] = [
      join(scratchFolder(), 'copy.jsonl'),
      join(one.home, 'saves', 'z.jsonl'),
    ];
    copyFileSync(saveOf(one), copy);
    copyFileSync(saveOf(other), planted);
    for (const file of [copy, saveOf(other), planted]) {
      const { status, stderr } = await battleship(['resume', file], { home: one.home });
      expect([status, stderr]).toEqual([1, expect.stringContaining('only from its own save')]);
    }
  }
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('an older copy of a save resumes as the later one, and both go when the game ends', async () => {
  const table = await meet({ scripts: PLACING, isTyped: true });
  const { ann, bob } = table;
  const [first] = await inTurn(table);
  const [early, older] = [readFileSync(saveOf(ann)), join(ann.home, 'saves', 'older.jsonl')];
  first.type('A1');
  await first.sees(/You fire at A1/);
  await Promise.all([ann.quit(), bob.quit()]);
  writeFileSync(older, early);
  resume(bob);
  Object.assign(ann, { isTyped: false }).start(`resume ${older}`);
  await finish(table);
  expect(ann.output).not.toMatch(/fires? at A1: \w+\n[^]*fires? at A1: \w+\n/);
});

test('discarding a save removes its key, with any draft of it, and no other', async () => {
  const { ann } = await leftGame();
  const other = join(ann.home, 'keys', 'abc.json');
  for (const file of [`${ann.keys[0]}.77.tmp`, other]) writeFileSync(file, '');
  const store = new DiskGameStore(
    new StorageHome(ann.home, undefined),
    new DiskFiles(ROOT),
    () => true,
  );
  expect(store.discard(saveOf(ann))).toBeUndefined();
  expect(ann.keys).toEqual([other]);
});

describe('what was stored', () => {
  const KEY = readFileSync(fixture('version-2', 'network-key-version-1.json'), 'utf8');
  const read = (text) => readLink([Buffer.from(text)]);

  test('a key of version 1 opens whole, and a newer or damaged one says so', () => {
    expect(JSON.parse(writeLink(read(KEY).value))).toMatchObject({
      ...JSON.parse(KEY),
      version: 2,
    });
    expect(read(KEY.replace('"version":1', '"version":3')).problem).toContain('newer');
    expect(read(KEY.slice(0, 99)).problem).toContain('not JSON');
    expect(read(KEY.replace('"role"', '"rôle"')).problem).toContain('damaged (role');
  });

  test('an unfinished game goes on with its key', async () => {
    const ann = new Person('Ann');
    const name = 'network-unfinished.jsonl';
    for (const folder of ['saves', 'keys']) mkdirSync(join(ann.home, folder));
    copyFileSync(fixture('version-2', name), join(ann.home, 'saves', name));
    writeFileSync(join(ann.home, 'keys', `${JSON.parse(KEY).id}.json`), KEY);
    await ann.start('resume').sees(/Battleship on 4/);
    expect(await ann.quit()).toBe(0);
    expect(ann.output).toMatch(/Waiting for Bob[^]*Game saved/);
  });

  /** Both homes of a game through a relay. Ann has fired and chatted since Bob left. */
  const storedGame = (version) =>
    ['Ann', 'Bob'].map((name) => {
      const one = new Person(name);
      cpSync(fixture('relay-games', `key-version-${version}`, name), one.home, { recursive: true });
      return one;
    });

  test('a key of version 2 is written as it was read', () => {
    for (const { keys } of storedGame(2)) {
      const text = readFileSync(keys[0], 'utf8');
      expect(JSON.parse(writeLink(read(text).value))).toEqual(JSON.parse(text));
    }
  });

  (hasNtfy ? test : test.skip).each([1, 2])(
    'a game with keys of version %i goes on through a relay that has forgotten it',
    async (version) => {
      const [{ url }, [ann, bob]] = [await Ntfy.start(), storedGame(version)];
      for (const one of [ann, bob]) {
        const key = JSON.parse(readFileSync(one.keys[0], 'utf8'));
        expect(key.version).toBe(version);
        writeFileSync(one.keys[0], JSON.stringify({ ...key, relay: { ...key.relay, url } }));
        one.start('resume');
      }
      await finish({ ann, bob });
      expect(bob.lines.filter((line) => line.includes(' says: '))).toEqual(['Ann says: your turn']);
    },
  );

  test('a finished game replays', async () => {
    const { status, stdout } = await battleship([
      'replay',
      fixture('version-2', 'network-won.jsonl'),
    ]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Bob's fleet checks out.")]);
  });
});

describe('those who never play a friend', () => {
  const COMMANDS = ['--version', '--help', 'play --fleet random --save', 'resume --list'];

  test('load neither tls nor crypto', () => {
    const home = scratchFolder();
    const spy = join(home, 'spy.js');
    writeFileSync(spy, "process.on('exit', () => console.error(process.moduleLoadList.join()));");
    const loadedBy = (command) =>
      spawnSync(process.execPath, ['-r', spy, BIN, ...command.split(' ')], {
        env: { ...process.env, BATTLESHIP_HOME: home },
        encoding: 'utf8',
        input: command.startsWith('play') ? 'A1\n' : '',
      }).stderr.match(/(?<=NativeModule )(tls|crypto)\b(?!\/)/g) ?? [];
    expect(COMMANDS.flatMap(loadedBy)).toEqual([]);
    expect(loadedBy('host --listen 127.0.0.1 --port 0').sort()).toEqual(['crypto', 'tls']);
  });
});

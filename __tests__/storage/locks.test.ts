import { basename, dirname, join } from 'node:path';
import { battleship, typed } from '../support/command';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const fs = jest.requireActual('node:fs');
const { hits } = enemyFor('test');
const { platform } = process;
const runOn = (value) => Object.defineProperty(process, 'platform', { value });
let home;

beforeEach(() => {
  home = scratchFolder();
  runOn('win32');
});
afterEach(() => {
  jest.restoreAllMocks();
  runOn(platform);
});

/** Makes a call of the real disk fail whenever `isLocked` says so. Returns the refused paths. */
function lock(call, code, isLocked) {
  const real = fs[call];
  const refused = [];
  jest.spyOn(fs, call).mockImplementation((path, ...rest) => {
    if (!String(path).startsWith(home) || !isLocked(path, ...rest)) return real(path, ...rest);
    refused.push(path);
    throw Object.assign(new Error(code), { code });
  });
  return refused;
}

const isAppend = (_, flags) => typeof flags === 'number';
const isSave = (path) => basename(dirname(path)) === 'saves';
const resume = (moves) => battleship('resume', { home, stdin: typed(moves) });
const wonAndUnfinished = async () => [
  JSON.parse((await battleship('stats --json', { home })).stdout).won,
  filesIn(home, 'saves').length,
];

test.each(['EPERM', 'EBUSY', 'EACCES'])('a momentary %s goes unnoticed', async (code) => {
  let calls = 0;
  const everyOther = () => calls++ % 2 === 0;
  const renames = lock('renameSync', code, everyOther);
  const appends = lock('openSync', code, (...args) => isAppend(...args) && everyOther());
  const first = await playStored(home, 'test', hits.slice(0, -2));
  const rest = await resume(hits.slice(-2));
  expect([first.stderr, rest.stderr]).toEqual([expect.stringMatching(/^Game saved/), '']);
  expect([renames.length, appends.length]).toEqual([5, hits.length - 2]);
  expect(await wonAndUnfinished()).toEqual([1, 0]);
});

test('a game is counted once though its save refuses the winning move', async () => {
  await playStored(home, 'test', hits.slice(0, -2));
  lock('openSync', 'EBUSY', isAppend);
  expect((await resume(hits.slice(-2))).stderr).toContain('another program is using it');
  expect(await wonAndUnfinished()).toEqual([1, 0]);
  expect((await battleship('replay', { home })).stdout).toContain(`You fire at ${hits.at(-1)}`);
});

test('a save that cannot be given its name back does not become two', async () => {
  await playStored(home, 'test', hits.slice(0, 1));
  const [save] = filesIn(home, 'saves');
  lock('renameSync', 'EPERM', (_, to) => to === save);
  await resume(hits.slice(1, 4));
  expect((await battleship('resume --list', { home })).lines).toEqual([
    expect.stringContaining('4 shots'),
  ]);
});

test('elsewhere a refusal is final, so nothing waits; the won game still counts', async () => {
  runOn('linux');
  const refused = lock('renameSync', 'EACCES', isSave);
  await playStored(home, 'test', hits);
  expect(refused).toHaveLength(hits.length);
  expect(filesIn(join(home, 'history'))).toHaveLength(1);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { streamFor } from '../../src/cpu/seeds';
import { randomIntegerBelow } from '../../src/domain/random';
import { battleship, shotLines, typed } from '../support/command';
import { BIN, filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { range } from '../support/pictures';
import { testExceptOnWindows } from '../support/platforms';

const { water } = enemyFor('kill');
const envFor = (home) => ({ ...process.env, BATTLESHIP_HOME: home });

test.each(range(8))('kill -9 at a random move loses no shot that was shown (%d)', async (seed) => {
  const home = scratchFolder();
  const whole = shotLines((await playStored(scratchFolder(), 'kill', water)).stdout);
  const shown = 1 + randomIntegerBelow(streamFor('kill', seed), whole.length - 30);

  const child = spawn(
    process.execPath,
    [BIN, 'play', '--fleet', 'random', '--save', '--seed', 'kill'],
    { env: envFor(home) },
  );
  let stdout = '';
  child.stdout.on('data', (data) => {
    stdout += data;
    if (shotLines(stdout).length >= shown) child.kill('SIGKILL');
  });
  // A few moves more than are needed, so that it is killed in the middle of its work.
  const moves = whole.slice(0, shown + 6).filter((line) => line.startsWith('You')).length;
  child.stdin.write(typed(water.slice(0, moves)));
  await once(child, 'close');

  const rest = shotLines((await battleship('resume', { home, stdin: typed(water) })).stdout);
  expect(rest).toEqual(whole.slice(-rest.length));
  expect(whole.length - rest.length).toBeGreaterThanOrEqual(shotLines(stdout).length);
  expect([
    filesIn(home, 'history').length,
    (await battleship('resume --list', { home })).stdout,
  ]).toEqual([1, '']);
});

test('processes that race on one save each keep their own game', async () => {
  const home = scratchFolder();
  await playStored(home, 'kill', water.slice(0, 1));
  const [save] = filesIn(home, 'saves');
  const children = range(4).map(() =>
    spawn(process.execPath, [BIN, 'resume', save], { env: envFor(home) }),
  );
  await Promise.all(children.map((child) => once(child.stdout, 'data')));
  children.forEach((child, at) => child.stdin.end(typed(water.slice(1 + at * 10, 4 + at * 11))));
  await Promise.all(children.map((child) => once(child.stdout.resume(), 'end')));
  const { stdout, stderr } = await battleship('resume --list', { home });
  expect([stdout.match(/\d+(?= shots)/g).sort(), stderr]).toEqual([['4', '5', '6', '7'], '']);
});

testExceptOnWindows(
  'ulimit',
  'a disk that fills in mid-game costs one warning, and what was saved still resumes',
  async () => {
    const home = scratchFolder();
    const script = 'ulimit -f 2; exec "$0" "$1" play --fleet random --save --seed kill';
    const run = spawnSync('sh', ['-c', script, process.execPath, BIN], {
      env: envFor(home),
      input: typed(water),
      encoding: 'utf8',
    });
    expect([run.status, run.stdout.endsWith('The CPU wins.\n')]).toEqual([0, true]);
    expect(run.stderr).toMatch(/^Cannot save[^\n]+\nGame not saved, as it would grow[^\n]+\n$/);
    expect((await battleship('resume --list', { home })).lines).toHaveLength(1);
  },
);

test.each(range(6))(
  'killed on the line of the winning shot, the game is counted once (%d)',
  async () => {
    const home = scratchFolder();
    const command = 'play --size 2 --ships 2 --fleet random --seed a --save';
    const child = spawn(process.execPath, [BIN, ...command.split(' ')], { env: envFor(home) });
    child.stdout.on('data', (data) => String(data).includes(' sunk') && child.kill('SIGKILL'));
    child.stdin.write('A1\nA2\nB1\nB2\n');
    await once(child, 'close');
    expect(JSON.parse((await battleship('stats --json', { home })).stdout).played).toBe(1);
  },
);

test.each([
  ['hunt', 'A1\n', 'stdout'],
  ['play --fleet random', 'zz\n', 'stderr'],
  ['generate --count 100000000', '', 'stdout'],
])('a closed pipe ends it quietly: %s', async (command, line, closed) => {
  const child = spawn(process.execPath, [BIN, ...command.split(' ')], {
    env: envFor(scratchFolder()),
  });
  // The input never ends, so only the closed pipe can end the game.
  const typing = setInterval(() => child.stdin.write(line), 5);
  child.stdin.on('error', () => {});
  let stderr = '';
  if (closed === 'stdout') child.stderr.on('data', (data) => (stderr += data));
  child[closed].once('data', () => child[closed].destroy());
  child.stdout.resume();
  const [status] = await once(child, 'close');
  clearInterval(typing);
  expect([status, stderr]).toEqual([0, '']);
});

test.each(['--version', 'check fleets/classic.txt', 'hunt'])(
  '%s does not load blessed',
  (command) => {
    const { stderr } = spawnSync(process.execPath, [BIN, ...command.split(' ')], {
      env: { ...envFor(scratchFolder()), NODE_DEBUG: 'module' },
      encoding: 'utf8',
    });
    expect(stderr).toContain('battleship.js');
    expect(stderr).not.toContain('blessed');
  },
);

import { setTimeout as sleep } from 'node:timers/promises';
import { deviceNamed } from '../../src/storage/log-file';
import { battleship } from '../support/command';

test.each([
  ['NUL', 'win32', '\\\\.\\NUL'],
  ['nul:', 'win32', '\\\\.\\nul'],
  ['CON', 'win32', '\\\\.\\CON'],
  ['null', 'win32', undefined],
  ['NUL', 'darwin', undefined],
])('a log named %s on %s is the device %s', (name, platform, device) => {
  expect(deviceNamed(name, platform)).toBe(device);
});

describe('Git Bash without ConPTY', () => {
  const gitBash = { platform: 'win32', env: { MSYSTEM: 'MINGW64' } };
  const hunt = (setup) => battleship('hunt fleets/example-ocean.txt', setup);

  async function* slowly() {
    for (const line of ['D7\n', 'A1\n']) yield await sleep(900, Buffer.from(line));
  }

  test('a script gets what it gets anywhere', async () => {
    const run = await hunt({ ...gitBash, stdin: 'D7\nA1\n' });
    expect([run.stdout, run.stderr]).toEqual(['HIT\nMISS\n', '']);
  });

  test('a person who waits is told why, once, and only there', async () => {
    const setups = [
      gitBash,
      { ...gitBash, terminals: ['stderr'] },
      { ...gitBash, env: {} },
      { ...gitBash, platform: 'linux' },
    ];
    const runs = await Promise.all(setups.map((setup) => hunt({ ...setup, stdin: slowly() })));
    expect(runs.map(({ stderr }) => stderr.split('--save').length - 1)).toEqual([1, 0, 0, 0]);
    for (const { stdout } of runs) expect(stdout).toBe('HIT\nMISS\n');
  });
});

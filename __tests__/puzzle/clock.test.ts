import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { battleship } from '../support/command';
import { BIN, filesIn, scratchFolder } from '../support/folders';
import { isWindows } from '../support/platforms';

const COMMAND = ['puzzle', '5x5f3,2,1,1:3,1,1,0,2,4,0,1,2,0,LmW', '--save'];

function savedLines(home) {
  const [file] = filesIn(home, 'saves');
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Runs `wait` while the puzzle is on show, and then fails as a closed terminal does. */
async function savedAfter(wait) {
  const home = scratchFolder();
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  function* stdin() {
    yield Buffer.from('\n\n\n\n');
    wait(home);
    throw new Error('EIO');
  }
  await battleship(COMMAND, { stdin: stdin(), home });
  return savedLines(home);
}

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

(isWindows ? test.skip : test).each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s saves the time in plain mode', async (signal, status) => {
  const home = scratchFolder();
  const env = { ...process.env, BATTLESHIP_HOME: home };
  const child = spawn(process.execPath, [BIN, ...COMMAND], { env });
  await once(child.stdout, 'data');
  await sleep(300);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([status, null]);
  expect(savedLines(home).at(-1).ms).toBeGreaterThan(100);
});

test('the time is saved as it passes, for a kill that cannot be caught, but in few lines', async () => {
  const saved = [];
  const lines = await savedAfter((home) => {
    for (const ms of [9000, 3_591_000]) {
      jest.advanceTimersByTime(ms);
      saved.push(savedLines(home).at(-1).ms);
    }
  });
  expect(saved[0]).toBe(8000);
  expect(saved[1]).toBeGreaterThanOrEqual(3_600_000 * 0.98);
  expect(lines.at(-1).ms).toBe(3_600_000);
  expect(lines.length).toBeLessThan(250);
});

test('an hour in which the process does not run counts as a second', async () => {
  const lines = await savedAfter(() => {
    jest.advanceTimersByTime(5000);
    jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 3_600_000);
  });
  expect(lines.at(-1).ms).toBe(6000);
});

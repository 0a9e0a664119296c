import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../support/folders';

/** Whether the launcher hands V8 a code cache, on a Node that differs from this one as `patch` says. */
function usesCache(patch) {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist'), folder, { recursive: true });
  const spy = join(folder, 'spy.js');
  writeFileSync(
    spy,
    `for (const [name, value] of Object.entries(${JSON.stringify(patch)})) {
      Object.defineProperty(process, name, { value });
    }
    console.log([...require('./battleship.js').values()][0].cachedDataRejected === false);`,
  );
  const { status, stdout } = spawnSync(process.execPath, [spy, '--version'], { encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^\d+\.\d+\.\d+$/m)]);
  return stdout.includes('true');
}

test('the Node that built the game starts it from a code cache, and each bundle has one', () => {
  expect(readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith('.cache'))).toHaveLength(2);
  expect(usesCache({})).toBe(true);
});

test.each([{ version: 'v20.0.0' }, { platform: 'freebsd' }, { arch: 's390x' }])(
  'another Node is never given that cache: %j',
  (patch) => expect(usesCache(patch)).toBe(false),
);

test('every bundled library has the full text of its licence', () => {
  const [, ...notices] = readFileSync(join(ROOT, 'dist', 'NOTICES.txt'), 'utf8').split(/^-{72}$/m);
  expect(notices.join()).toContain('x256');
  expect(notices.filter((notice) => !/warrant/i.test(notice))).toEqual([]);
});

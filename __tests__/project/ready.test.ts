import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, scratchFolder } from '../support/folders';

/** Runs ready.js in a project with that file in node_modules, and an npm that only echoes. */
function readyWith(installed) {
  const cwd = scratchFolder();
  for (const folder of ['scripts', 'node_modules', 'bin']) mkdirSync(join(cwd, folder));
  for (const name of ['ready.js', 'fingerprint.js']) {
    copyFileSync(join(ROOT, 'scripts', name), join(cwd, 'scripts', name));
  }
  const files = {
    'scripts/build.js': '',
    'package-lock.json': '{ "packages": { "node_modules/blessed": { "version": "1" } } }',
    'bin/npm': '#!/bin/sh\necho npm "$@"\n',
    'bin/npm.cmd': '@echo npm %*\r\n',
    [`node_modules/${installed}`]: '',
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(cwd, name), text, { mode: 0o755 });
  }
  const env = { ...process.env, PATH: `${join(cwd, 'bin')}${delimiter}${process.env.PATH}` };
  return spawnSync(process.execPath, ['scripts/ready.js'], { cwd, env, encoding: 'utf8' }).stderr;
}

test('an unfinished install is done again, with no warning from Node', () => {
  expect(readyWith('blessed')).toMatch(/^.+installing\.+\nnpm ci --[^\n]+\n.+building\.+\n$/);
});

test.each(['.modules.yaml', '.yarn-integrity', '.yarn-state.yml'])(
  "another package manager's install is left alone: %s",
  (mark) => expect(readyWith(mark)).toBe('battleship: building...\n'),
);

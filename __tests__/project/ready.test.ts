import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, scratchFolder } from '../support/folders';

/** Runs ready.js in a project whose install is unfinished, and an npm that only echoes. */
function ready() {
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
    'node_modules/blessed': '',
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(cwd, name), text, { mode: 0o755 });
  }
  const env = { ...process.env, PATH: `${join(cwd, 'bin')}${delimiter}${process.env.PATH}` };
  return spawnSync(process.execPath, ['scripts/ready.js'], { cwd, env, encoding: 'utf8' }).stderr;
}

test('an unfinished install is done again, with no warning from Node', () => {
  expect(ready()).toMatch(/^.+installing\.+\nnpm ci --[^\n]+\n.+building\.+\n$/);
});

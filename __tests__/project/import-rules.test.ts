import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, scratchFolder } from '../support/folders';

/** A file, its text, and the rules that it breaks. */
const SOURCES = [
  ['cli/a', "import '../modes'; import '../modes/two/b';", ['modes-only-through-their-list']],
  ['modes/index', "import './two/b'; import('./one/b');", ['modes-load-late']],
  ['modes/one/a', "import './b'; import '../two/b';", ['no-mode-imports-another']],
  ['modes/one/b', "import '../../tui/a'; import 'blessed';", ['blessed-only-in-terminal']],
  ['modes/two/b', "require('node:fs');", ['disk-only-in-storage']],
  ['tui/a', "import '../storage/a'; import '../domain/a';", ['only-downwards']],
  ['storage/a', "import 'node:fs'; import 'node:tls';", ['sockets-and-processes-only-in-links']],
  ['cpu/a', "import type { B } from './b'; type C = typeof import('./b');", ['no-circle']],
  ['cpu/b', "import type { A } from './a';", []],
  ['domain/a', "import 'node:util';", ['no-package-in-domain']],
];

test('each import rule refuses what breaks it, and nothing else', () => {
  const cwd = scratchFolder();
  for (const [name, text] of SOURCES) {
    const file = join(cwd, 'src', `${name}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const cruiser = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, '--config', join(ROOT, '.dependency-cruiser.js'), '-T', 'json', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => [from, rule.name]);
  const broken = SOURCES.flatMap(([name, , rules]) => rules.map((r) => [`src/${name}.ts`, r]));
  expect(found.sort()).toEqual(broken.sort());
}, 60_000);

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

test('each import rule refuses what breaks it, and nothing else', () => {
  const cwd = scratchFolder();
  for (const [name, text] of SOURCES) write(join(cwd, 'src', `${name}.ts`), text);
  const cruiser = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, '--config', join(ROOT, '.dependency-cruiser.js'), '-T', 'json', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => [from, rule.name]);
  const broken = SOURCES.flatMap(([name, , rules]) => rules.map((r) => [`src/${name}.ts`, r]));
  expect(found.sort()).toEqual(broken.sort());
}, 60_000);

test('the linter refuses a kind known by its name or by its fields, outside the kinds and the modes', () => {
  const cwd = scratchFolder();
  const text = `r.kind === 'hunt'; 'solo' !== kind; ['bot'].includes(r.kind); kind === 'chat';
    switch (r.kind) { case 'battle': }
    'puzzle' in game; 'friend' in other; 'shots' in entry;`;
  const faults = { 'formats/record/kinds/a': 0, 'modes/one/a': 0, 'storage/a': 6 };
  for (const name of Object.keys(faults)) write(join(cwd, 'src', `${name}.js`), text);
  const eslint = join(ROOT, 'node_modules/eslint/bin/eslint.js');
  const args = [eslint, '--config', join(ROOT, 'eslint.config.js'), '--format', 'json', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const found = JSON.parse(stdout).map(
    ({ messages }) => messages.filter(({ ruleId }) => ruleId === 'no-restricted-syntax').length,
  );
  expect(found).toEqual(Object.values(faults));
}, 60_000);

test('no screen inherits from another', () => {
  const classes = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(ROOT, 'src', file), 'utf8'))
    .flatMap((text) => [...text.matchAll(/class (\w+)(?:<.*>)?\s+extends (\w+)/g)]);
  // These are abstract: none is ever shown by itself.
  const bases = ['Screen', 'BoardScreen', 'FiringScreen', 'EndScreen'];
  const screens = classes.flatMap(([, name, base]) =>
    bases.includes(base) && !bases.includes(name) ? name : [],
  );
  expect(screens).toContain('BattleScreen');
  expect(classes.filter(([, , base]) => screens.includes(base)).map(([text]) => text)).toEqual([]);
});

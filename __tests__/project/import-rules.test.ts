import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, scratchFolder } from '../support/folders';

const LINKS = "import 'node:child_process'; import 'node:net'; import 'tls';";

/** A file, its text, and how many of its imports and globals are out of place. */
const LAYERED = [
  [
    'domain/a',
    "import 'node:fs'; import '../cpu/b'; export const now = Date.now() + Math.random();",
    4,
  ],
  ['cpu/a', "import '../formats/b'; import 'blessed'; import '../domain/b';", 2],
  ['tui/terminal/a', "import '../../storage/b'; import 'blessed'; import '../../session/b';", 1],
  ['links/allowed', `${LINKS} import '../session/b';`, 0],
  ['links/a', "import 'node:fs'; import '../storage/b'; import '../cli/b';", 3],
  ['storage/a', `${LINKS} import 'node:fs'; import '../links/b';`, 4],
  ['tui/terminal/sockets', LINKS, 3],
  ['cli/a', `${LINKS} import '../links/b';`, 3],
  ['main', LINKS, 3],
  ['session/a', "require('node:net'); import('../tui/b'); require('../cpu/b');", 2],
];

/** Each closes a circle of three files, whose other two imports are of types only. */
const CLOSING = [
  ['value', "import { b } from './b';"],
  ['type', "import type { B } from './b';"],
  ['inline-type', "import { type B } from './b';"],
  ['export', "export type { B } from './b';"],
  ['typeof', "export type Late = typeof import('./b');"],
  ['require', "export const late = () => [`${1}'`, require('./b')];"],
  ['import', "export const late = () => import('./b');"],
];

const SOURCES = {
  ...Object.fromEntries(LAYERED),
  ...Object.fromEntries(
    CLOSING.flatMap(([way, text]) => [
      [`cpu/${way}/a`, text],
      [`cpu/${way}/b`, "import type { C } from './c';"],
      [`cpu/${way}/c`, "import type { A } from './a';"],
    ]),
  ),
  'cpu/top': "import './left'; import './right'; import './value/a';",
  'cpu/left': "import './right'; import '../../tsconfig.json';",
  'cpu/right': "// import './top';",
};

let results;

// One run of the project's own configuration, on a small project made for it.
beforeAll(() => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'tsconfig.json'), '{ "compilerOptions": { "lib": ["es5"] } }');
  for (const [name, text] of Object.entries(SOURCES)) {
    const file = join(cwd, 'src', `${name}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const eslint = join(ROOT, 'node_modules', 'eslint', 'bin', 'eslint.js');
  const args = [eslint, '--config', join(ROOT, 'eslint.config.js'), '--format', 'json', 'src'];
  results = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
}, 60_000);

const errorsIn = (name, rule) =>
  results
    .find(({ filePath }) => filePath.endsWith(join('src', `${name}.ts`)))
    .messages.filter(
      ({ ruleId, severity, fatal }) => fatal || (severity === 2 && rule.test(ruleId)),
    )
    .map(({ message }) => message.replaceAll('\\', '/'));

test.each(LAYERED)('the linter keeps %s to its layer', (name, _, faults) => {
  expect(errorsIn(name, /^no-restricted-/)).toHaveLength(faults);
});

test.each(CLOSING)('the linter refuses a circle closed by way of %s', (way) => {
  const files = [...'abca'].map((name) => `src/cpu/${way}/${name}.ts`);
  expect(errorsIn(`cpu/${way}/a`, /circle/)).toEqual([`Import circle: ${files.join(' → ')}.`]);
});

test('two ways to one file, a way into a circle, JSON and a comment are no circle', () => {
  expect(['top', 'left', 'right'].flatMap((name) => errorsIn(`cpu/${name}`, /circle/))).toEqual([]);
});

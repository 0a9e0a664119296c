import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../support/folders';

test.each([
  [
    'src/domain/square.ts',
    "import 'node:fs'; import '../cpu/seeds'; export const now = Date.now() + Math.random();",
    4,
  ],
  [
    'src/cpu/seeds.ts',
    "import '../formats/words'; import 'blessed'; import '../domain/square';",
    2,
  ],
  [
    'src/tui/terminal/terminal.ts',
    "import '../../storage/home'; import 'blessed'; import '../../session/ports';",
    1,
  ],
])('the linter keeps %s to its layer', (file, input, faults) => {
  const eslint = join(ROOT, 'node_modules', 'eslint', 'bin', 'eslint.js');
  const { stdout } = spawnSync(process.execPath, [eslint, '--stdin', '--stdin-filename', file], {
    cwd: ROOT,
    input,
    encoding: 'utf8',
  });
  expect(stdout.match(/no-restricted-\w+/g)).toHaveLength(faults);
});

import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');
export const BIN = join(ROOT, 'dist', 'battleship.js');

export const fixture = (...path) => join(ROOT, '__tests__', 'fixtures', ...path);

const made = [];

export function scratchFolder() {
  // On macOS the temporary folder is behind a link.
  made.push(
    mkdtempSync(join(realpathSync(process.env.TEST_RUN_FOLDER ?? tmpdir()), 'battleship-')),
  );
  return made.at(-1);
}

export function removeScratchFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function filesIn(...path) {
  const folder = join(...path);
  return existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : [];
}

import { chmodSync, lstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, ignoringErrors } from './file-errors';

/** Matches the game's own files, and the numbered folders that hold its reviews. */
const STORED_NAME_PATTERN = /\.(jsonl?|index)$|^\d+$/;
/** Matches a temporary file of `replaceFile`: the final name, then the writer's process ID. */
const TEMPORARY_NAME_PATTERN = /^(.+)\.(\d+)\.tmp$/;
/** After this long, a killed writer's process ID may belong to another process. */
const TEMPORARY_FILE_LIFETIME_MS = 60 * 60 * 1000;

const namesIn = (folder: string): string[] => ignoringErrors(() => readdirSync(folder)) ?? [];

/** Removes other users' access to a file or folder. The target of a link is left alone. */
export function makePrivate(path: string): void {
  const stats = ignoringErrors(() => lstatSync(path, { throwIfNoEntry: false }));
  // Windows has no file modes. A folder is made private after its contents, so skip a private one.
  if (!stats || !(stats.mode & 0o077) || process.platform === 'win32') return;
  for (const name of stats.isFile() ? [] : namesIn(path)) {
    if (STORED_NAME_PATTERN.test(name)) makePrivate(join(path, name));
  }
  if (!stats.isSymbolicLink()) ignoringErrors(() => chmodSync(path, stats.mode & 0o700));
}

/** Removes temporary files left in a folder by killed processes: only for `files`, if given. */
export function removeTemporaryFiles(folder: string, files?: readonly string[]): void {
  for (const name of namesIn(folder)) {
    if (!files && /^\d+$/.test(name)) removeTemporaryFiles(join(folder, name));
    if (!name.endsWith('.tmp')) continue;
    const [, file = '', writer] = TEMPORARY_NAME_PATTERN.exec(name) ?? [];
    const isOwn = files ? files.includes(join(folder, file)) : STORED_NAME_PATTERN.test(file);
    if (!isOwn) continue;
    const temporary = join(folder, name);
    ignoringErrors(() => {
      const isOld = Date.now() - statSync(temporary).mtimeMs > TEMPORARY_FILE_LIFETIME_MS;
      if (isOld || !isProcessRunning(Number(writer))) rmSync(temporary);
    });
  }
}

function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

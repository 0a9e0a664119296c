import { chmodSync, lstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, ignoringErrors } from './file-errors';

/** What the game puts in its folders: its files, and a numbered folder for each way of reviewing. */
const OWN_NAME = /\.(jsonl?|index)$|^\d+$/;
/** As `replaceFile` names one: the file to be, and the writer's process. */
const DRAFT_NAME = /^(.+)\.(\d+)\.tmp$/;
/** By then the number of a killed process may have gone to another. */
const DRAFT_LIFE_MS = 60 * 60 * 1000;

const namesIn = (folder: string): string[] => ignoringErrors(() => readdirSync(folder)) ?? [];

/** Takes all rights from other users. What a link leads to is not the game's, so it keeps its own. */
export function makePrivate(path: string): void {
  const stats = ignoringErrors(() => lstatSync(path, { throwIfNoEntry: false }));
  // Windows has no such modes. A folder is closed last, so one that is closed needs no visit.
  if (!stats || !(stats.mode & 0o077) || process.platform === 'win32') return;
  for (const name of stats.isFile() ? [] : namesIn(path)) {
    if (OWN_NAME.test(name)) makePrivate(join(path, name));
  }
  if (!stats.isSymbolicLink()) ignoringErrors(() => chmodSync(path, stats.mode & 0o700));
}

/** Removes what killed processes were writing in a folder, or only their drafts of `files`. */
export function clearDrafts(folder: string, files?: readonly string[]): void {
  for (const name of namesIn(folder)) {
    if (!files && /^\d+$/.test(name)) clearDrafts(join(folder, name));
    if (!name.endsWith('.tmp')) continue;
    const [, file = '', writer] = DRAFT_NAME.exec(name) ?? [];
    if (!(files?.includes(join(folder, file)) ?? OWN_NAME.test(file))) continue;
    const draft = join(folder, name);
    ignoringErrors(() => {
      const isOld = Date.now() - statSync(draft).mtimeMs > DRAFT_LIFE_MS;
      if (isOld || !isRunning(Number(writer))) rmSync(draft);
    });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

import {
  accessSync,
  constants,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { moveFile } from './file-locks';

export const PRIVATE_FILE = 0o600;

/**
 * Writes a whole file so that a reader sees the old or the new, never a part. It waits for no
 * fsync. write-file-atomic will not do: on a disk that is nearly full it takes a short write for a
 * whole one, and puts that in the place of a good file.
 */
export function replaceFile(path: string, text: string, mode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) requireWritable(path);
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: mode ?? old?.mode });
    moveFile(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Renaming asks only the folder's permission, so the file's is asked here. It binds root too. */
export function requireWritable(path: string): void {
  accessSync(path, constants.W_OK);
  if (!(statSync(path).mode & 0o222)) throw Object.assign(new Error(path), { code: 'EACCES' });
}

export function isWritable(path: string): boolean {
  try {
    requireWritable(path);
    return true;
  } catch {
    return false;
  }
}

/** For the game's own files, which are private, and whose folders are made as they are needed. */
export function storeFile(path: string, text: string): void {
  makeFolderFor(path);
  replaceFile(path, text, PRIVATE_FILE);
}

export function makeFolderFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
}

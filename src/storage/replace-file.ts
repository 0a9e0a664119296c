import {
  accessSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './file-errors';

export const PRIVATE_FILE = 0o600;

const LOCK_ERROR_CODES = ['EPERM', 'EBUSY', 'EACCES'];
/** The pauses total under half a second, since a permanent failure gives the same error codes. */
const RETRY_PAUSES_MS = [10, 20, 40, 80, 160, 160];

/**
 * Writes a file so that a reader sees the old text or the new, never a part. There is no fsync. The
 * write-file-atomic package is not used: on a nearly full disk it takes a short write for a whole
 * one, and replaces a good file with it.
 */
export function replaceFile(path: string, text: string, mode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) requireWritable(path);
  const target = old ? realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text, { mode: mode ?? old?.mode });
    moveFile(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Throws if the file is read-only, even for root. A rename alone would not check that. */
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

/** Writes a file that only its owner can read, and creates its folder if needed. */
export function storeFile(path: string, text: string): void {
  makeFolderFor(path);
  replaceFile(path, text, PRIVATE_FILE);
}

export function makeFolderFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
}

/** Retries `action` on Windows, where virus scanners briefly lock a newly written file. */
export function retryWhileLocked<T>(action: () => T): T {
  for (const pause of process.platform === 'win32' ? RETRY_PAUSES_MS : []) {
    try {
      return action();
    } catch (error) {
      if (!LOCK_ERROR_CODES.includes(errorCode(error) ?? '')) throw error;
      // The wait is synchronous, because a move must be on the disk before it is shown.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return action();
}

export function moveFile(from: string, to: string): void {
  retryWhileLocked(() => renameSync(from, to));
}

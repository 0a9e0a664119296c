import { renameSync } from 'node:fs';
import { errorCode } from './file-errors';

const LOCKED = ['EPERM', 'EBUSY', 'EACCES'];
/** Under half a second in all, since a lasting refusal looks just the same. */
const PAUSES_MS = [10, 20, 40, 80, 160, 160];

/** On Windows, virus scanners and indexers lock a file for a moment after it is written. */
export function retryWhileLocked<T>(action: () => T): T {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return action();
    } catch (error) {
      if (!LOCKED.includes(errorCode(error) ?? '')) throw error;
      // It blocks, because a move is on the disk before it is shown.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return action();
}

export function moveFile(from: string, to: string): void {
  retryWhileLocked(() => renameSync(from, to));
}

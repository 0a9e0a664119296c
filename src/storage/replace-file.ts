import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a whole file so that a reader sees the old or the new, never a part. Waits for no fsync. */
export function replaceFile(path: string, text: string): void {
  // Loaded on first use: it brings in node:crypto and node:worker_threads, which slow every start.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const atomic = require('write-file-atomic') as typeof import('write-file-atomic');
  // It listens for this signal while it writes, and by ceasing to would make it fatal. Node starts
  // out ignoring it, so that a limit on file size is an error like a full disk.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  // By itself it takes a short write, as on a disk that is nearly full, for a whole one.
  atomic.sync(path, '', { fsync: false, tmpfileCreated: (file) => writeFileSync(file, text) });
}

/** The same for the game's own files, whose folders are made as they are needed. */
export function storeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, text);
}

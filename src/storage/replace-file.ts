import { mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { moveFile } from './file-locks';

/**
 * Writes a whole file so that a reader sees the old or the new, never a part. It waits for no
 * fsync. write-file-atomic will not do: on a disk that is nearly full it takes a short write for a
 * whole one, and puts that in the place of a good file.
 */
export function replaceFile(path: string, text: string, mode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: mode ?? old?.mode });
    moveFile(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The same for the game's own files, whose folders are made as they are needed. */
export function storeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, text);
}

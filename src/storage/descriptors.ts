import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { errorCode } from './file-errors';

const CHUNK_BYTES = 64 * 1024;
const RETRY_MS = 5;
const scratch = Buffer.allocUnsafe(CHUNK_BYTES);

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Another process that shares a pipe or terminal may have made it non-blocking. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      sleep(RETRY_MS);
    }
  }
}

/** Reads only as far as it is asked to, so an endless source does no harm. */
export function* descriptorChunks(descriptor: number): Generator<Uint8Array> {
  const read = (): number => readSync(descriptor, scratch);
  for (let length = patiently(read); length > 0; length = patiently(read)) {
    yield Buffer.from(scratch.subarray(0, length));
  }
}

export function* fileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, 'r');
  try {
    yield* descriptorChunks(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function isTerminal(descriptor: number): boolean {
  // Pipes and files are ruled out first, because node:tty is slow to load.
  if (process.platform !== 'win32' && !fstatSync(descriptor).isCharacterDevice()) return false;
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require('node:tty') as typeof import('node:tty')).isatty(descriptor);
}

/** Returns only once all of it is written. */
export function writeFully(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    done += patiently(() => writeSync(descriptor, bytes, done));
  }
}

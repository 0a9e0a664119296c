import { closeSync, openSync, readSync } from 'node:fs';

const scratch = Buffer.allocUnsafe(64 * 1024);

/** Reads only as far as it is asked to, so an endless file does no harm. */
export function* fileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, 'r');
  try {
    for (let length; (length = readSync(descriptor, scratch)) > 0;) {
      yield Buffer.from(scratch.subarray(0, length));
    }
  } finally {
    closeSync(descriptor);
  }
}

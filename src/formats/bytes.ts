/** Bytes from a file or a stream. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** All the bytes, or nothing as soon as there prove to be more than `limit`. */
export function readAtMost(chunks: Iterable<Uint8Array>, limit: number): Uint8Array | undefined {
  const kept: Uint8Array[] = [];
  let length = 0;
  for (const chunk of chunks) {
    length += chunk.length;
    if (length > limit) return undefined;
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}

/** A stream's chunks to its end, or to the first that passes `limit`. */
export async function gather(chunks: Chunks, limit: number): Promise<Uint8Array[]> {
  const kept: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    kept.push(chunk);
    if ((length += chunk.length) > limit) break;
  }
  return kept;
}

/** Bytes from a file or a stream. */
export type ByteChunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Joins the chunks, or returns undefined as soon as they exceed `limit` bytes. */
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

/** Collects a stream's chunks, and stops once their total exceeds `limit` bytes. */
export async function collectChunks(chunks: ByteChunks, limit: number): Promise<Uint8Array[]> {
  const kept: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    kept.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return kept;
}

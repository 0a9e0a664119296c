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

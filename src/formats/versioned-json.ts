import * as v from 'valibot';
import { failure, type Result, success } from '../domain/result';
import { readAtMost } from './bytes';
import { parseJson } from './schemas';
import { decodeText, withoutNulOrCtrlZ } from './text-lines';

const MAX_BYTES = 1024 * 1024;

/**
 * Reads a small JSON file whose version is at most `newest`. An empty file gives undefined and not
 * an error, since a power cut can leave one and it holds nothing to protect.
 */
export function readVersionedJson(
  chunks: Iterable<Uint8Array>,
  newest: number,
): Result<{ readonly version: number } | undefined> {
  const bytes = readAtMost(chunks, MAX_BYTES);
  if (!bytes) return failure('it is larger than 1 MiB.');
  const text = withoutNulOrCtrlZ(decodeText(bytes));
  if (text.trim() === '') return success(undefined);
  const json = parseJson(text);
  if (!v.is(v.object({ version: v.number() }), json)) {
    return failure('it is not JSON with a version number.');
  }
  return json.version > newest ? failure('it was written by a newer Battleship.') : success(json);
}

import * as v from 'valibot';
import { failure, type Result, success } from '../../domain/result';
import { readAtMost } from '../bytes';
import { checked, parseJson } from '../schemas';
import { decodeLines, withoutNulOrCtrlZ } from '../text-lines';
import type { BaseHeader, Stored } from './record-kind';
import { SAVED_KINDS, kindOf, type SavedKind, type StoredHeader, type StoredRecord } from './kinds';
import { RECORD_FORMAT, RECORD_VERSION, RunningChecksum } from './record-writer';

/** The longest possible game (99×99, both kinds of hint at every move) is smaller than this. */
const MAX_RECORD_BYTES = 4 * 1024 * 1024;

/** The only fields that a record of every version, even a newer one, is sure to have. */
const versionSchema = v.object({ format: v.literal(RECORD_FORMAT), version: v.number() });
const kindSchema = v.variant(
  'kind',
  SAVED_KINDS.map((kind) => v.object({ kind: v.literal(kind) })),
);

/** Reads a record and checks it by replay. The caller puts the file's name before any problem. */
export function readRecord(chunks: Iterable<Uint8Array>): Result<StoredRecord<SavedKind>> {
  const bytes = readAtMost(chunks, MAX_RECORD_BYTES);
  if (!bytes) return failure('it is larger than 4 MiB, the limit for a game record.');
  const lines = decodeLines(bytes)
    .map(({ number, text }) => ({ number, text: withoutNulOrCtrlZ(text).trim() }))
    .filter(({ text }) => text !== '');
  // A write that was cut short leaves part of a line, with no line ending.
  const last = lines.at(-1);
  if (lines.length > 1 && bytes.at(-1) !== 0x0a && parseJson(last?.text ?? '') === undefined) {
    lines.pop();
  }

  const header = readHeader(parseJson(lines[0]?.text ?? ''));
  if (!header.ok) return header;
  const reader = kindOf(header.value).entryReader(header.value);
  for (const { number, text } of lines.slice(1)) {
    const json = parseJson(text);
    const entry = json === undefined ? failure('it is not JSON') : checked(reader.lineSchema, json);
    if (!entry.ok) return failure(`line ${number} is damaged (${entry.problem}).`);
    const problem = reader.readLine(entry.value);
    if (problem) return failure(`line ${number} breaks the rules. ${problem}`);
  }

  const sealer = new RunningChecksum();
  const isSealed = lines.some(({ text }) => RunningChecksum.hasChecksum(text));
  const edited = isSealed && lines.find(({ text }) => !sealer.verifyNextLine(text));
  if (edited) return failure(`it was edited at line ${edited.number}.`);
  // The header and entries are of the same kind, but the types cannot show that, hence the cast.
  const record: Stored<BaseHeader, unknown> = { ...header.value, entries: reader.finish() };
  return success(record as StoredRecord<SavedKind>);
}

function readHeader(json: unknown): Result<StoredHeader> {
  const opening = checked(versionSchema, json);
  if (!opening.ok) {
    return failure('it is not a Battleship game record, or its first line is damaged.');
  }
  const { version } = opening.value;
  if (version > RECORD_VERSION) {
    return failure(
      `it was written by a newer Battleship (record version ${version}).\nUpgrade to open it.`,
    );
  }
  // Each version only added to the one before, so one schema reads them all.
  const isKnown = Number.isInteger(version) && version >= 1;
  const kind = isKnown ? checked(kindSchema, json) : failure('unknown version');
  const header = kind.ok ? checked(kindOf(kind.value).header, json) : kind;
  return header.ok ? header.value : failure(`line 1 is damaged (${header.problem}).`);
}

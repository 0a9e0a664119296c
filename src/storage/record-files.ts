import { dirname, join } from 'node:path';
import { failure, type Result, success } from '../domain/result';
import type { StoredRecord } from '../formats/record/kinds';
import { readRecord } from '../formats/record/record-reader';
import { printable } from '../formats/words';
import { fileChunks, isAbsent, kindAt, namesIn, readNamed, statsOf } from './disk-files';
import { RECORD_EXTENSION, type StampedFile, stampOf, stemOf } from './disk-save-file';

const MOST_TRIES = 100;

interface Save extends StampedFile {
  readonly record: Result<StoredRecord>;
  /** When it was last written, as an ISO 8601 time. */
  readonly played: string;
}

export function recordsIn(folder: string): Result<string[]> {
  const names = namesIn(folder);
  if (!names.ok) return names;
  const records = names.value.filter((name) => name.endsWith(RECORD_EXTENSION));
  return success(records.map((name) => join(folder, name)));
}

export function readStored(file: string): Result<StoredRecord> {
  // Opening a pipe would wait for ever.
  if (kindAt(file) === 'other') return failure(`${printable(file)}: it is not an ordinary file.`);
  return readNamed(file, fileChunks(file), readRecord);
}

/**
 * Reads a save that a running game may be taking over, and so renaming for a moment.
 * Returns nothing if it is gone for good.
 */
export function readSave(listed: string): Save | undefined {
  for (let path: string | undefined = listed, tries = 0; path && tries < MOST_TRIES; tries++) {
    // Stamped before it is read, so that a move added in between shows as a change.
    const before = statsOf(path);
    if (before) {
      const save = {
        path,
        stamp: stampOf(before),
        record: readStored(path),
        played: before.mtime.toISOString(),
      };
      if (save.record.ok || statsOf(path)?.ctimeMs === before.ctimeMs) return save;
    } else if (!isAbsent(path)) {
      const record = readStored(path);
      if (!record.ok) return { path, record, stamp: '', played: '' };
    }
    const others = recordsIn(dirname(listed));
    path = others.ok ? others.value.find((other) => stemOf(other) === stemOf(listed)) : undefined;
  }
  return undefined;
}

import { unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Work } from '../analysis/work';
import { failure, type Result, success } from '../domain/result';
import { endOf } from '../formats/record/record-kind';
import {
  type GameSummary,
  kindOf,
  type SavedKind,
  type StoredRecord,
  summarise,
} from '../formats/record/kinds';
import { readRecord } from '../formats/record/record-reader';
import type { EndedRecord } from '../formats/record/record-writer';
import { printable } from '../formats/words';
import type { GameStore, SaveFile, Listing, StoredGame } from '../session/ports';
import {
  type DiskFiles,
  fileChunks,
  isAbsent,
  isSameEntry,
  kindAt,
  namesIn,
  readNamed,
  realPathOf,
  statsOf,
} from './disk-files';
import {
  DiskSaveFile,
  moveToHistory,
  RECORD_EXTENSION,
  type StampedFile,
  stampOf,
  stemOf,
} from './disk-save-file';
import { DiskKeys } from './disk-keys';
import { causeOf } from './file-errors';
import { HistoryIndex } from './history-index';
import type { Home } from './home';

const MOST_READ_TRIES = 100;

interface LoadedSave extends StampedFile {
  readonly record: Result<StoredRecord<SavedKind>>;
  /** When it was last written, as an ISO 8601 time. */
  readonly played: string;
}

/** Stores each game in a file: unfinished games in one folder, finished ones in another. */
export class DiskGameStore implements GameStore {
  private readonly index: HistoryIndex;

  constructor(
    private readonly home: Home,
    private readonly files: DiskFiles,
    private readonly keepsNewGames: () => boolean,
  ) {
    this.index = new HistoryIndex(home.historyIndex);
  }

  newSaveFile(isSequel: boolean = false): SaveFile | undefined {
    return isSequel || this.keepsNewGames() ? new DiskSaveFile(this.home, this.index) : undefined;
  }

  /** A record outside the saves folder is never written to: play continues in a new save. */
  open(file: string): Result<StoredGame> {
    const path = this.files.absolute(file);
    const { saves } = this.home;
    const own = [realPathOf(path), path].find((way) => isSameEntry(dirname(way), saves));
    const save = own === undefined ? undefined : readSave(join(saves, basename(own)));
    const record = save?.record ?? readNamed(file, fileChunks(path), readRecord);
    if (!record.ok) return record;
    return success({
      record: record.value,
      saveFile: new DiskSaveFile(this.home, this.index, save),
      savePath: save?.path,
    });
  }

  hasSaves(): Result<boolean> {
    const files = recordsIn(this.home.saves);
    return files.ok ? success(files.value.length > 0) : files;
  }

  *unfinished(): Work<Result<Listing>> {
    const files = recordsIn(this.home.saves);
    if (!files.ok) return files;
    const games: GameSummary[] = [];
    const problems: string[] = [];
    for (const [done, listed] of files.value.entries()) {
      yield { doing: 'Reading unfinished games', done, total: files.value.length };
      const save = readSave(listed);
      if (!save) continue;
      const { path, record, played } = save;
      const end = record.ok ? endOf(record.value) : undefined;
      if (!record.ok) problems.push(record.problem);
      else if (end) this.fileAway(path, { ...record.value, ...end });
      else games.push({ ...summarise(record.value, path), time: played });
    }
    return success({ games: games.sort(byTime).reverse(), problems });
  }

  *finished(): Work<Result<Listing>> {
    // Listing the saves also files any game whose process was killed just after it ended.
    const saves = yield* this.unfinished();
    const files = recordsIn(this.home.history);
    if (!files.ok) return files;
    if (!saves.ok) this.home.warnings.report('saves', saves.problem);
    const { games, problems } = yield* this.index.listing(files.value, (file) => {
      const record = readStored(file);
      if (!record.ok || endOf(record.value)) return record;
      return failure(`${printable(file)}: it is in the history, but the game is not finished.`);
    });
    return success({ games: games.toSorted(byTime), problems });
  }

  savesWithKey(id: string): { file: string; record: StoredRecord }[] {
    const files = recordsIn(this.home.saves);
    return (files.ok ? files.value : []).flatMap((listed) => {
      const save = readSave(listed);
      if (!save?.record.ok || endOf(save.record.value)) return [];
      const record = save.record.value;
      return kindOf(record).keyFile?.(record) === id ? [{ file: save.path, record }] : [];
    });
  }

  discard(file: string): string | undefined {
    const record = readStored(file);
    try {
      unlinkSync(file);
      if (record.ok) this.removeUnusedKey(record.value);
      return undefined;
    } catch (error) {
      return `${printable(file)}: cannot be discarded: ${causeOf(error)}.`;
    }
  }

  private fileAway(file: string, record: EndedRecord): void {
    const { home } = this;
    if (home.attempt(home.history, () => moveToHistory(file, record, home))) {
      this.removeUnusedKey(record);
    }
  }

  private removeUnusedKey(record: StoredRecord): void {
    const key = kindOf(record).keyFile?.(record);
    if (key !== undefined && this.savesWithKey(key).length === 0) {
      new DiskKeys(this.home).remove(key);
    }
  }
}

function byTime(a: GameSummary, b: GameSummary): number {
  return Number(a.time > b.time) - Number(a.time < b.time);
}

function recordsIn(folder: string): Result<string[]> {
  const names = namesIn(folder);
  if (!names.ok) return names;
  const records = names.value.filter((name) => name.endsWith(RECORD_EXTENSION));
  return success(records.map((name) => join(folder, name)));
}

function readStored(file: string): Result<StoredRecord<SavedKind>> {
  // Opening a pipe would wait for ever.
  if (kindAt(file) === 'other') return failure(`${printable(file)}: it is not an ordinary file.`);
  return readNamed(file, fileChunks(file), readRecord);
}

/**
 * Reads a save, trying again if another process renames it while taking it over. Returns undefined
 * if the save no longer exists.
 */
function readSave(listed: string): LoadedSave | undefined {
  for (let path: string | undefined = listed, tries = 0; path && tries < MOST_READ_TRIES; tries++) {
    // The stamp is taken before reading, so that a move added in between shows as a change.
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

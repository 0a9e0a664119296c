import { realpathSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Work } from '../analysis/work';
import { type Result, success } from '../domain/result';
import { type GameSummary, kindOf, type StoredRecord, summarise } from '../formats/record/kinds';
import { endOf } from '../formats/record/record-kind';
import { readRecord } from '../formats/record/record-reader';
import type { EndedRecord } from '../formats/record/record-writer';
import { printable } from '../formats/words';
import type { GameStore, SaveFile, GameListing, StoredGame } from '../session/ports';
import { type DiskFiles, isAbsent, isSameEntry, namesIn, readFile, fileStats } from './disk-files';
import { diskKeys } from './disk-keys';
import { DiskSaveFile, type StampedFile, stampOf, stemOf } from './disk-save-file';
import { describeSystemError, ignoringErrors } from './file-errors';
import { GameHistory, readRecordFile, RECORD_EXTENSION } from './history';
import type { StorageHome } from './home';

const MOST_READ_TRIES = 100;

interface LoadedSave extends StampedFile {
  readonly record: ReturnType<typeof readRecord>;
  /** When the save was last written, as an ISO 8601 time. */
  readonly lastPlayed: string;
}

/** Stores each game in a file: unfinished games in one folder, finished ones in another. */
export class DiskGameStore implements GameStore {
  private readonly history: GameHistory;

  constructor(
    private readonly home: StorageHome,
    private readonly files: DiskFiles,
    private readonly storesNewGames: () => boolean,
  ) {
    this.history = new GameHistory(home);
  }

  newSaveFile(isAlwaysStored: boolean = false): SaveFile | undefined {
    return isAlwaysStored || this.storesNewGames()
      ? new DiskSaveFile(this.home, this.history)
      : undefined;
  }

  /** A record outside the saves folder is never written to: play continues in a new save. */
  open(file: string): Result<StoredGame> {
    const path = this.files.absolutePath(file);
    const { savesFolder } = this.home;
    const realPath = ignoringErrors(() => realpathSync.native(path)) ?? path;
    const inSaves = [realPath, path].find((name) => isSameEntry(dirname(name), savesFolder));
    const save = inSaves ? readSave(join(savesFolder, basename(inSaves))) : undefined;
    const record = save?.record ?? readFile(path, readRecord, file);
    if (!record.ok) return record;
    const saveFile = new DiskSaveFile(this.home, this.history, save);
    return success({ record: record.value, saveFile, savePath: save?.path });
  }

  hasSaves(): Result<boolean> {
    const files = recordPathsIn(this.home.savesFolder);
    return files.ok ? success(files.value.length > 0) : files;
  }

  *unfinished(): Work<Result<GameListing>> {
    const files = recordPathsIn(this.home.savesFolder);
    if (!files.ok) return files;
    const games: GameSummary[] = [];
    const problems: string[] = [];
    for (const [done, listed] of files.value.entries()) {
      yield { doing: 'Reading unfinished games', done, total: files.value.length };
      const save = readSave(listed);
      if (!save) continue;
      const { path, record, lastPlayed } = save;
      const end = record.ok ? endOf(record.value) : undefined;
      if (!record.ok) problems.push(record.problem);
      else if (end) this.moveToHistory(path, { ...record.value, ...end });
      else games.push({ ...summarise(record.value, path), time: lastPlayed });
    }
    return success({ games: games.sort(compareByTime).reverse(), problems });
  }

  *finished(): Work<Result<GameListing>> {
    // Listing the saves also moves to the history any finished game left by a killed process.
    const saves = yield* this.unfinished();
    const files = recordPathsIn(this.home.history);
    if (!files.ok) return files;
    if (!saves.ok) this.home.warnings.reportOnce('saves', saves.problem);
    const { games, problems } = yield* this.history.listGames(files.value);
    return success({ games: games.toSorted(compareByTime), problems });
  }

  savesWithKey(id: string): { file: string; record: StoredRecord }[] {
    const files = recordPathsIn(this.home.savesFolder);
    return (files.ok ? files.value : []).flatMap((listed) => {
      const save = readSave(listed);
      if (!save?.record.ok || endOf(save.record.value)) return [];
      const record = save.record.value;
      return kindOf(record).networkKeyId?.(record) === id ? [{ file: save.path, record }] : [];
    });
  }

  discard(file: string): string | undefined {
    const record = readRecordFile(file);
    try {
      unlinkSync(file);
      if (record.ok) this.removeUnusedKey(record.value);
      return undefined;
    } catch (error) {
      return `${printable(file)}: cannot be discarded: ${describeSystemError(error)}.`;
    }
  }

  private moveToHistory(file: string, record: EndedRecord): void {
    const { home, history } = this;
    if (home.attempt(home.history, () => history.add(record, file))) this.removeUnusedKey(record);
  }

  private removeUnusedKey(record: StoredRecord): void {
    const key = kindOf(record).networkKeyId?.(record);
    if (key !== undefined && this.savesWithKey(key).length === 0) diskKeys(this.home).remove(key);
  }
}

function compareByTime(a: GameSummary, b: GameSummary): number {
  return Number(a.time > b.time) - Number(a.time < b.time);
}

function recordPathsIn(folder: string): Result<string[]> {
  const names = namesIn(folder);
  if (!names.ok) return names;
  const records = names.value.filter((name) => name.endsWith(RECORD_EXTENSION));
  return success(records.map((name) => join(folder, name)));
}

/**
 * Reads a save, trying again if another process renames it while taking it over. Returns undefined
 * if the save no longer exists.
 */
function readSave(listed: string): LoadedSave | undefined {
  let path: string | undefined = listed;
  for (let tries = 0; path && tries < MOST_READ_TRIES; tries++) {
    // The stamp is taken before reading, so that a move added in between shows as a change.
    const before = fileStats(path);
    if (before) {
      const lastPlayed = before.mtime.toISOString();
      const save = { path, stamp: stampOf(before), lastPlayed, record: readRecordFile(path) };
      if (save.record.ok || fileStats(path)?.ctimeMs === before.ctimeMs) return save;
    } else if (!isAbsent(path)) {
      const record = readRecordFile(path);
      if (!record.ok) return { path, record, stamp: '', lastPlayed: '' };
    }
    const others = recordPathsIn(dirname(listed));
    path = others.ok ? others.value.find((other) => stemOf(other) === stemOf(listed)) : undefined;
  }
  return undefined;
}

import { unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Work } from '../analysis/work';
import { failure, type Result, success } from '../domain/result';
import { endOf } from '../formats/record/record-kind';
import { type GameSummary, kindOf, type StoredRecord, summarise } from '../formats/record/kinds';
import { readRecord } from '../formats/record/record-reader';
import type { EndedRecord } from '../formats/record/record-writer';
import { printable } from '../formats/words';
import type { GameStore, SaveFile, Listing, StoredGame } from '../session/ports';
import { type DiskFiles, fileChunks, isSameEntry, readNamed, realPathOf } from './disk-files';
import { DiskSaveFile, moveToHistory } from './disk-save-file';
import { DiskKeys } from './disk-keys';
import { causeOf } from './file-errors';
import { HistoryIndex } from './history-index';
import type { Home } from './home';
import { readSave, readStored, recordsIn } from './record-files';

/** A record a file: unfinished games in one folder, finished ones in another. */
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

  /** A record from elsewhere is never written to: the game goes on in a save of its own. */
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
    // A process may have been killed between ending a game and filing it away, which this does.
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
      if (record.ok) this.dropKey(record.value);
      return undefined;
    } catch (error) {
      return `${printable(file)}: cannot be discarded: ${causeOf(error)}.`;
    }
  }

  private fileAway(file: string, record: EndedRecord): void {
    const { home } = this;
    if (home.attempt(home.history, () => moveToHistory(file, record, home))) this.dropKey(record);
  }

  private dropKey(record: StoredRecord): void {
    const key = kindOf(record).keyFile?.(record);
    if (key !== undefined && this.savesWithKey(key).length === 0) {
      new DiskKeys(this.home).remove(key);
    }
  }
}

function byTime(a: GameSummary, b: GameSummary): number {
  return Number(a.time > b.time) - Number(a.time < b.time);
}

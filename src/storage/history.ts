import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Work } from '../analysis/work';
import { failure, type Result, success } from '../domain/result';
import { SAVED_KINDS, type GameSummary, summarise } from '../formats/record/kinds';
import { endOf } from '../formats/record/record-kind';
import { readRecord } from '../formats/record/record-reader';
import { type EndedRecord, finishedLines, RecordWriter } from '../formats/record/record-writer';
import { printable } from '../formats/words';
import type { GameListing } from '../session/ports';
import { kindAt, readFile, fileStats } from './disk-files';
import { FileCache } from './file-cache';
import type { StorageHome } from './home';
import { makeFolderFor, moveFile, storeFile } from './replace-file';

export const RECORD_EXTENSION = '.jsonl';
/** Raise this when a summary's fields or their meaning change, so that the index is rebuilt. */
const SUMMARY_VERSION = 6;
/** Indexed games are quick to list, so the listing yields only once for this many games. */
const GAMES_PER_YIELD = 100;

const knownKindSchema = v.object({ kind: v.picklist(SAVED_KINDS) });
const indexLineSchema = v.object({
  key: v.string(),
  game: v.custom<GameSummary>((game) => v.is(knownKindSchema, game)),
});

/** The finished games. An index caches their summaries, so that statistics need not replay them. */
export class GameHistory {
  constructor(private readonly home: StorageHome) {}

  /** The path depends only on the record, so two processes cannot store one game twice. */
  pathOf(record: EndedRecord): string {
    const finished = new Date(record.finished);
    const milliseconds = String(finished.getMilliseconds()).padStart(3, '0');
    const seal = new RecordWriter(record).checksum.hexDigits;
    return join(this.home.history, recordFileName(finished, milliseconds + seal));
  }

  /** Adds a game by moving its save here or, if it has no complete save, by writing it whole. */
  add(record: EndedRecord, savePath?: string): void {
    const path = this.pathOf(record);
    makeFolderFor(path);
    if (savePath) moveFile(savePath, path);
    else storeFile(path, finishedLines(record).join(''));
    this.openIndex().set(indexKey(path), { game: summarise(record, '') });
  }

  /** Summarises the files, reading only those that are new or changed. */
  *listGames(files: readonly string[]): Work<GameListing> {
    const index = this.openIndex();
    const games: GameSummary[] = [];
    const problems: string[] = [];
    const keys: string[] = [];
    for (const [done, file] of files.entries()) {
      const key = indexKey(file);
      const indexed = index.get(key)?.game;
      if (!indexed || (done + 1) % GAMES_PER_YIELD === 0) {
        yield { doing: 'Reading finished games', done, total: files.length };
      }
      const game = indexed ? success(indexed) : readSummary(file);
      if (!game.ok) {
        problems.push(game.problem);
        continue;
      }
      // Each summary is stored at once, so a player who stops waiting loses no progress.
      if (!indexed) index.set(key, { game: game.value });
      keys.push(key);
      games.push({ ...game.value, file });
    }
    index.keepOnly(keys);
    return { games, problems };
  }

  /** The index is reopened for each use, since in memory it would grow with every game played. */
  private openIndex(): FileCache<{ game: GameSummary }> {
    return new FileCache(this.home.historyIndexFile, indexLineSchema);
  }
}

function readSummary(file: string): Result<GameSummary> {
  const record = readRecordFile(file);
  if (!record.ok) return record;
  if (endOf(record.value)) return success(summarise(record.value, ''));
  return failure(`${printable(file)}: it is in the history, but the game is not finished.`);
}

/** The key changes whenever the file does, so an outdated summary is never found. */
function indexKey(file: string): string {
  const stats = fileStats(file);
  return `${SUMMARY_VERSION} ${basename(file)} ${stats?.size} ${stats?.mtimeMs}`;
}

/** The name of a record's file, as in `20260131-180500-SUFFIX.jsonl`. */
export function recordFileName(time: Date, suffix: string): string {
  const digits = time.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${digits}-${suffix}${RECORD_EXTENSION}`;
}

export function readRecordFile(file: string): ReturnType<typeof readRecord> {
  // Opening a named pipe would block for ever.
  if (kindAt(file) === 'other') return failure(`${printable(file)}: it is not an ordinary file.`);
  return readFile(file, readRecord);
}

import { basename } from 'node:path';
import * as v from 'valibot';
import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import {
  GAME_KINDS,
  type GameSummary,
  type StoredRecord,
  summarise,
} from '../formats/record/kinds';
import type { Listing } from '../session/ports';
import { statsOf } from './disk-files';
import { FileCache } from './file-cache';

/** Raise this when a summary's fields or their meaning change, so that the index is rebuilt. */
const SUMMARY_VERSION = 6;
/** IndexLine games are quick to list, so the listing pauses for input only once in this many. */
const GAMES_PER_PAUSE = 100;

const knownKindSchema = v.object({ kind: v.picklist(GAME_KINDS) });
const lineSchema = v.object({
  key: v.string(),
  game: v.custom<GameSummary>((game) => v.is(knownKindSchema, game)),
});

interface IndexLine {
  readonly game: GameSummary;
}

/**
 * Summaries of the finished games, so that statistics need not replay them all. This is only a
 * cache: a summary that is missing or out of date is made again from its record.
 */
export class HistoryIndex {
  private readonly cache: FileCache<IndexLine>;

  constructor(path: string) {
    this.cache = new FileCache(path, lineSchema);
  }

  add(file: string, record: StoredRecord): void {
    this.cache.add(keyOf(file), { game: summarise(record, '') });
  }

  /** Summarises the files, calling `read` only for those that are new or changed. */
  *listing(files: readonly string[], read: (file: string) => Result<StoredRecord>): Work<Listing> {
    const known = this.cache.load();
    const lines = new Map<string, IndexLine>();
    const games: GameSummary[] = [];
    const problems: string[] = [];
    let isStale = false;
    for (const [done, file] of files.entries()) {
      const key = keyOf(file);
      let line = known.get(key);
      if (!line || (done + 1) % GAMES_PER_PAUSE === 0) {
        yield { doing: 'Reading finished games', done, total: files.length };
      }
      if (!line) {
        const record = read(file);
        if (!record.ok) {
          problems.push(record.problem);
          continue;
        }
        line = { game: summarise(record.value, '') };
        // Each line is stored at once, so a player who stops waiting loses no progress.
        this.cache.add(key, line);
        isStale = true;
      }
      lines.set(key, line);
      games.push({ ...line.game, file });
    }
    if (isStale) this.cache.replace(lines);
    return { games, problems };
  }
}

/** The key changes whenever the file does, so an outdated summary is never found. */
function keyOf(file: string): string {
  const stats = statsOf(file);
  return `${SUMMARY_VERSION} ${basename(file)} ${stats?.size} ${stats?.mtimeMs}`;
}

import * as v from 'valibot';
import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import {
  GAME_KINDS,
  type GameSummary,
  type StoredRecord,
  summarise,
} from '../formats/record/kinds';
import { Sealer } from '../formats/record/seal';
import type { Listing } from '../session/ports';
import { FileCache, isPauseDue, keyOf } from './file-cache';

/** Raise it when a summary's shape or meaning changes, and every line is worked out again. */
const SHAPE = 4;

/** It covers the table too, so that a release with other kinds trusts none of these lines. */
function checksumOf(game: unknown): string {
  const sealer = new Sealer();
  sealer.seal(JSON.stringify([SHAPE, GAME_KINDS, game]));
  return sealer.latest;
}

const indexedSchema = v.pipe(
  v.object({ game: v.custom<GameSummary>(Boolean), checksum: v.string() }),
  v.check(({ game, checksum }) => checksum === checksumOf(game)),
);
type Indexed = v.InferOutput<typeof indexedSchema>;

/**
 * Summaries of the finished games, so that statistics need not replay them all. It is only a
 * cache: the records are the truth, and what is missing, stale or misshapen is worked out again.
 */
export class HistoryIndex {
  private readonly cache: FileCache<Indexed>;

  constructor(path: string) {
    this.cache = new FileCache(path, indexedSchema);
  }

  add(file: string, record: StoredRecord): void {
    this.cache.add(keyOf(file), indexed(record));
  }

  /** Summarises the files, calling `read` only for those that are new or changed. */
  *listing(files: readonly string[], read: (file: string) => Result<StoredRecord>): Work<Listing> {
    const known = yield* this.cache.load();
    const lines = new Map<string, Indexed>();
    const games: GameSummary[] = [];
    const problems: string[] = [];
    let isStale = false;
    for (const [done, file] of files.entries()) {
      const key = keyOf(file);
      let line = known.get(key);
      if (!line || isPauseDue(done)) {
        yield { doing: 'Reading finished games', done, total: files.length };
      }
      if (!line) {
        const record = read(file);
        if (!record.ok) {
          problems.push(record.problem);
          continue;
        }
        line = indexed(record.value);
        // Kept at once, so that a player who stops waiting need not start again.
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

function indexed(record: StoredRecord): Indexed {
  const game = summarise(record, '');
  return { game, checksum: checksumOf(game) };
}

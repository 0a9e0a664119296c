import * as v from 'valibot';
import { summarise, type GameSummary } from '../analysis/game-summary';
import type { Work } from '../analysis/work';
import { MAX_SIDE } from '../domain/board-size';
import { LEVEL_NAMES } from '../domain/level';
import type { Result } from '../domain/result';
import { GAME_KINDS, type GameRecord } from '../formats/record/game-record';
import { timeSchema } from '../formats/record/record-schema';
import { nameSchema, wholeNumber } from '../formats/schemas';
import type { Listing } from '../session/ports';
import { FileCache, keyOf } from './file-cache';

/** Raise it when a summary's shape or meaning changes, and every line is worked out again. */
const SHAPE = 3;

const title = v.pipe(v.string(), v.regex(/^[\w ,]*$/));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const lineSchema = v.object({
  kind: v.picklist(GAME_KINDS),
  time: timeSchema,
  title,
  rules: v.optional(title),
  won: v.boolean(),
  shots: wholeNumber(0, MAX_SIDE * MAX_SIDE),
  hits: count,
  hints: count,
  sonar: v.optional(v.boolean()),
  opponent: v.optional(v.object({ level: v.picklist(LEVEL_NAMES), rulesKey: v.string() })),
  lineUp: v.optional(v.string()),
  winner: v.optional(nameSchema),
  daily: v.optional(
    v.object({
      date: v.pipe(v.string(), v.isoDate()),
      started: timeSchema,
      practice: v.optional(v.boolean()),
    }),
  ),
  challenge: v.optional(v.string()),
  friend: v.optional(v.object({ name: nameSchema, isChecked: v.boolean() })),
  undecided: v.optional(v.picklist(['abandoned', 'unchecked'])),
});
type Line = v.InferOutput<typeof lineSchema>;

/**
 * Summaries of the finished games, so that statistics need not replay them all. It is only a
 * cache: the records are the truth, and what is missing, stale or misshapen is worked out again.
 */
export class HistoryIndex {
  private readonly cache: FileCache<Line>;

  constructor(path: string) {
    this.cache = new FileCache(path, lineSchema);
  }

  add(file: string, record: GameRecord): void {
    this.cache.add(keyFor(file), lineFor(record));
  }

  /** Summarises the files, calling `read` only for those that are new or changed. */
  *listing(files: readonly string[], read: (file: string) => Result<GameRecord>): Work<Listing> {
    const known = this.cache.load();
    const lines = new Map<string, Line>();
    const games: GameSummary[] = [];
    const problems: string[] = [];
    let isStale = false;
    for (const [done, file] of files.entries()) {
      const key = keyFor(file);
      let line = known.get(key);
      if (!line) {
        yield { doing: 'Reading finished games', done, total: files.length };
        const record = read(file);
        if (!record.ok) {
          problems.push(record.problem);
          continue;
        }
        line = lineFor(record.value);
        // Kept at once, so that a player who stops waiting need not start again.
        this.cache.add(key, line);
        isStale = true;
      }
      lines.set(key, line);
      games.push({ ...line, file });
    }
    if (isStale) this.cache.replace(lines);
    return { games, problems };
  }
}

function keyFor(file: string): string {
  return `${SHAPE} ${keyOf(file)}`;
}

function lineFor(record: GameRecord): Line {
  const { file: _, ...line } = summarise(record, '');
  return line;
}

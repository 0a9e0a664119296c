import * as v from 'valibot';
import { summarise, type GameSummary } from '../analysis/game-summary';
import type { Work } from '../analysis/work';
import { MAX_SIDE } from '../domain/board-size';
import { LEVEL_NAMES } from '../domain/level';
import type { Result } from '../domain/result';
import { GAME_KINDS, HINTS, type GameRecord } from '../formats/record/game-record';
import { timeSchema } from '../formats/record/record-schema';
import { nameSchema, wholeNumber } from '../formats/schemas';
import type { Listing } from '../session/ports';
import { FileCache, keyOf } from './file-cache';

/** The board and the ships that a key of rules starts with, as in `4x4 2,1 no-touch streak`. */
const RULES_KEY = /^(\d+)x(\d+) ([\d,]+) /;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const lineSchema = v.object({
  kind: v.optional(v.picklist(GAME_KINDS)),
  time: timeSchema,
  title: v.pipe(v.string(), v.regex(/^[\w ,]*$/)),
  won: v.boolean(),
  shots: wholeNumber(0, MAX_SIDE * MAX_SIDE),
  hits: count,
  hints: count,
  sonar: v.optional(v.boolean()),
  opponent: v.optional(v.object({ level: v.picklist(LEVEL_NAMES), rulesKey: v.string() })),
  lineUp: v.optional(v.string()),
  winner: v.optional(nameSchema),
  daily: v.optional(v.object({ date: v.pipe(v.string(), v.isoDate()), started: timeSchema })),
  challenge: v.optional(v.string()),
  friend: v.optional(v.object({ name: nameSchema, isChecked: v.boolean() })),
});
type Line = v.InferOutput<typeof lineSchema>;

/**
 * Summaries of the finished games, so that statistics need not replay them all. It is only a
 * cache: the records are the truth, and what is missing, stale or impossible is worked out again.
 */
export class HistoryIndex {
  private readonly cache: FileCache<Line>;

  constructor(path: string) {
    this.cache = new FileCache(path, v.pipe(lineSchema, v.check(isPossible)));
  }

  add(file: string, record: GameRecord): void {
    this.cache.add(keyOf(file), lineFor(record));
  }

  /** Summarises the files, calling `read` only for those that are new or changed. */
  *listing(files: readonly string[], read: (file: string) => Result<GameRecord>): Work<Listing> {
    const known = this.cache.load();
    const lines = new Map<string, Line>();
    const games: GameSummary[] = [];
    const problems: string[] = [];
    let isStale = false;
    for (const [done, file] of files.entries()) {
      const key = keyOf(file);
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
      games.push({ kind: kindOf(line), ...line, file });
    }
    if (isStale) this.cache.replace(lines);
    return { games, problems };
  }
}

function lineFor(record: GameRecord): Line {
  const { file: _, ...line } = summarise(record, '');
  return line;
}

/** A line of version 1 has no kind. Reading thousands of its games again would take seconds. */
function kindOf({ kind, opponent }: Line): GameSummary['kind'] {
  return kind ?? (opponent ? 'battle' : 'hunt');
}

function isPossible(line: Line): boolean {
  const { won, shots, hits, hints, opponent, winner } = line;
  const kind = kindOf(line);
  if (hits > shots || hints > HINTS.length * (shots + 1)) return false;
  if ((kind === 'network') !== (line.friend !== undefined)) return false;
  if (!opponent) return kind !== 'battle' && (kind !== 'hotseat' || winner !== undefined);
  const [, rows, columns, ships] = RULES_KEY.exec(opponent.rulesKey) ?? [];
  if (kind !== 'battle' || !ships) return false;
  const afloat = ships.split(',').reduce((left, length) => left + Number(length), -hits);
  // A level never resigns, so it is beaten exactly when its last square is hit.
  return shots + afloat <= Number(rows) * Number(columns) && (won ? afloat === 0 : afloat > 0);
}

import { appendFileSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import { summarise, type GameSummary } from '../analysis/game-summary';
import { LEVEL_NAMES } from '../domain/level';
import type { Result } from '../domain/result';
import { GAME_KINDS, type GameRecord } from '../formats/record/game-record';
import { timeSchema } from '../formats/record/record-schema';
import { parseJson } from '../formats/schemas';
import type { Listing } from '../session/ports';
import { statsOf } from './disk-files';
import { storeFile } from './replace-file';

const lineSchema = v.object({
  key: v.string(),
  kind: v.optional(v.picklist(GAME_KINDS)),
  time: timeSchema,
  title: v.pipe(v.string(), v.regex(/^[\w ,]*$/)),
  won: v.boolean(),
  shots: v.number(),
  hits: v.number(),
  hints: v.number(),
  opponent: v.optional(v.object({ level: v.picklist(LEVEL_NAMES), rulesKey: v.string() })),
  lineUp: v.optional(v.string()),
  winner: v.optional(v.string()),
});
type Line = v.InferOutput<typeof lineSchema>;

/**
 * Summaries of the finished games, so that statistics need not replay them all. It is only a
 * cache: the records are the truth, and whatever is missing, stale or damaged is worked out again.
 */
export class HistoryIndex {
  constructor(private readonly path: string) {}

  add(file: string, record: GameRecord): void {
    quietly(() => appendFileSync(this.path, textOf(lineFor(file, record))));
  }

  /** Summarises the files, calling `read` only for those that are new or changed. */
  listing(files: readonly string[], read: (file: string) => Result<GameRecord>): Listing {
    const known = this.load();
    const lines: Line[] = [];
    const games: GameSummary[] = [];
    const problems: string[] = [];
    let isStale = false;
    for (const file of files) {
      let line = known.get(keyOf(file));
      if (!line) {
        const record = read(file);
        if (!record.ok) {
          problems.push(record.problem);
          continue;
        }
        line = lineFor(file, record.value);
        isStale = true;
      }
      const { key: _, ...summary } = line;
      lines.push(line);
      // Version 1 had two kinds of game, and told them apart by the opponent.
      games.push({ kind: line.opponent ? 'battle' : 'hunt', ...summary, file });
    }
    if (isStale) quietly(() => storeFile(this.path, lines.map(textOf).join('')));
    return { games, problems };
  }

  private load(): Map<string, Line> {
    const known = new Map<string, Line>();
    for (const text of quietly(() => readFileSync(this.path, 'utf8'))?.split('\n') ?? []) {
      const line = v.safeParse(lineSchema, parseJson(text));
      if (line.success) known.set(line.output.key, line.output);
    }
    return known;
  }
}

function keyOf(file: string): string {
  const stats = statsOf(file);
  return `${basename(file)} ${stats?.size} ${stats?.mtimeMs}`;
}

function lineFor(file: string, record: GameRecord): Line {
  const { file: _, ...summary } = summarise(record, file);
  return { key: keyOf(file), ...summary };
}

function textOf(line: Line): string {
  return `${JSON.stringify(line)}\n`;
}

/** A cache that cannot be read or written costs time and nothing else. */
function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

import * as v from 'valibot';
import { drawSeed, streamFor } from '../../../cpu/seeds';
import { BoardSize, MAX_SIDE } from '../../../domain/board-size';
import { nameSchema, squareSchema, wholeNumber } from '../../schemas';
import { squareName } from '../../square-text';
import { durationText } from '../../words';
import { hasKey, defineStepKind, type Stored, type Summary, timeSchema } from '../record-kind';

const sideLengthSchema = wholeNumber(1, MAX_SIDE);
/** The total time spent on the puzzle so far, including the time before each resume. */
const elapsedMsSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const headerSchema = v.object({
  kind: v.literal('puzzle'),
  started: timeSchema,
  seed: v.optional(v.string()),
  /** The puzzle drawn as lines of text. Only the puzzle mode parses them and checks a solution. */
  puzzle: v.array(v.string()),
  rows: sideLengthSchema,
  columns: sideLengthSchema,
  /** The difficulty. An imported puzzle has no grade. */
  grade: v.optional(nameSchema),
  /** Whether the puzzle's fleet differs from the usual fleet for its size. */
  custom: v.optional(v.boolean()),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  practice: v.optional(v.boolean()),
});
const squareListSchema = v.pipe(v.array(squareSchema), v.readonly());
const squares = v.optional(squareListSchema);
const MARKS = ['ship', 'water', 'open'] as const;
const markSchema = v.object({
  mark: v.strictObject({ ship: squares, water: squares, open: squares }),
  ms: elapsedMsSchema,
});
const ruledOutSchema = v.object({
  ruledOut: v.pipe(v.array(squareListSchema), v.readonly()),
  ms: elapsedMsSchema,
});
const actionSchema = v.object({
  did: v.picklist(['undo', 'redo', 'hint', 'check', 'trial', 'keep', 'drop', 'restart', 'pause']),
  ms: elapsedMsSchema,
});
const endSchema = v.object({ finished: timeSchema, won: v.boolean(), ms: elapsedMsSchema });

export type PuzzleHeader = Readonly<v.InferOutput<typeof headerSchema>>;
export type PuzzleEntry = v.InferOutput<
  typeof markSchema | typeof ruledOutSchema | typeof actionSchema | typeof endSchema
>;
export type PuzzleRecord = Stored<PuzzleHeader, PuzzleEntry>;

export interface PuzzleSummary extends Summary {
  /** Identifies the puzzle, so that a second try at it can be told from the first. */
  readonly puzzle: string;
  readonly size: string;
  readonly grade?: string;
  readonly custom?: boolean;
  readonly seconds: number;
  readonly hints: number;
}

/** A solitaire puzzle. The whole puzzle is stored, so changes to the generator cannot alter it. */
export const puzzleKind = defineStepKind({
  header: headerSchema,
  entrySchema: v.lazy((line) => {
    if (hasKey(line, 'finished')) return endSchema;
    if (hasKey(line, 'ruledOut')) return ruledOutSchema;
    return hasKey(line, 'mark') ? markSchema : actionSchema;
  }),
  // Checks only the rules common to all puzzles. The puzzle mode checks the solution.
  newPlayable({ rows, columns }) {
    const size = new BoardSize(rows, columns);
    let last: PuzzleEntry | undefined;
    return {
      apply(entry): string | undefined {
        if (last && 'finished' in last) return 'The puzzle is over.';
        if (entry.ms < (last?.ms ?? 0)) return 'The time runs backwards.';
        last = entry;
        const marked = 'mark' in entry ? Object.values(entry.mark).flat() : [];
        const places = 'ruledOut' in entry ? entry.ruledOut.flat() : [];
        const stray = [...marked, ...places].find((square) => !size.contains(square));
        return stray && `${squareName(stray)} is off the board.`;
      },
    };
  },
  entryJson(entry) {
    if ('ruledOut' in entry) {
      return { ...entry, ruledOut: entry.ruledOut.map((place) => place.map(squareName)) };
    }
    if (!('mark' in entry)) return entry;
    const [ship, water, open] = MARKS.map((mark) => entry.mark[mark]?.map(squareName));
    return { mark: { ship, water, open }, ms: entry.ms };
  },
  summary(record): PuzzleSummary {
    const { grade, custom, daily: date, started, practice, entries } = record;
    const size = `${record.rows}x${record.columns}`;
    const last = entries.at(-1);
    return {
      title: `${grade ?? 'imported'} puzzle, ${size}`,
      won: !!last && 'won' in last && last.won,
      puzzle: drawSeed(streamFor('puzzle', ...record.puzzle)),
      size,
      grade,
      custom,
      seconds: Math.floor((last?.ms ?? 0) / 1000),
      hints: entries.filter((entry) => 'did' in entry && entry.did === 'hint').length,
      daily: date ? { date, started, practice } : undefined,
    };
  },
  summaryText: ({ title, won, seconds, daily }) => ({
    result: won ? 'solved' : 'gave up',
    score: durationText(seconds),
    against: daily?.date ?? '-',
    progress: `${durationText(seconds)} spent on the ${title}${daily ? ` of ${daily.date}` : ''}`,
    brief: daily && `puzzle of ${daily.date}`,
  }),
  statisticsTable(games) {
    const figures = puzzleTimes(games);
    return {
      name: 'puzzles',
      figures,
      title: 'Puzzles ─ a best time is at first sight, without hints',
      headings: ['Puzzles', 'Size', 'Solved', 'Best time'],
      rows: figures.map(({ grade, size, solved, bestSeconds }) => [
        grade,
        size,
        String(solved),
        bestSeconds === null ? '-' : durationText(bestSeconds),
      ]),
    };
  },
});

interface PuzzleTimes {
  readonly size: string;
  /** The difficulty, or `imported` for a puzzle that the game did not generate. */
  readonly grade: string;
  readonly solved: number;
  readonly bestSeconds: number | null;
}

/**
 * The solved puzzles of each size and grade, the one played last first. A best time is from a first
 * look at a made puzzle with the usual fleet, without hints.
 */
export function puzzleTimes(games: readonly PuzzleSummary[]): PuzzleTimes[] {
  const seen = new Set<string>();
  const times = new Map<string, PuzzleTimes>();
  for (const game of games) {
    const { title, size, grade = 'imported', seconds } = game;
    const isFair = game.grade && !game.custom && game.hints === 0 && !seen.has(game.puzzle);
    seen.add(game.puzzle);
    if (!game.won) continue;
    const { solved = 0, bestSeconds: best = null } = times.get(title) ?? {};
    const bestSeconds = isFair ? Math.min(seconds, best ?? seconds) : best;
    times.delete(title);
    times.set(title, { size, grade, solved: solved + 1, bestSeconds });
  }
  return [...times.values()].reverse();
}

import * as v from 'valibot';
import { seedFrom, streamFor } from '../../../cpu/seeds';
import { BoardSize, MAX_SIDE } from '../../../domain/board-size';
import { success } from '../../../domain/result';
import { nameSchema, squareSchema, wholeNumber } from '../../schemas';
import { squareName } from '../../square-text';
import { clockText } from '../../words';
import {
  type Daily,
  endOf,
  type RecordKind,
  type Stored,
  type Summary,
  timeSchema,
} from '../record-kind';

const sideSchema = wholeNumber(1, MAX_SIDE);
/** The time spent so far, over all sittings. */
const ms = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const headerSchema = v.object({
  kind: v.literal('puzzle'),
  started: timeSchema,
  seed: v.optional(v.string()),
  /** The lines of its picture. Only its mode can read them, and tell whether marks solve it. */
  puzzle: v.array(v.string()),
  rows: sideSchema,
  columns: sideSchema,
  /** An imported puzzle has none. */
  grade: v.optional(nameSchema),
  /** Whether it was made with another fleet than its size's own. */
  custom: v.optional(v.boolean()),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  practice: v.optional(v.boolean()),
});
const squares = v.optional(v.pipe(v.array(squareSchema), v.readonly()));
const markSchema = v.object({
  mark: v.strictObject({ ship: squares, water: squares, open: squares }),
  ms,
});
const actSchema = v.object({ did: v.picklist(['undo', 'redo', 'hint', 'check', 'pause']), ms });
const endSchema = v.object({ finished: timeSchema, won: v.boolean(), ms });

export type PuzzleHeader = Readonly<v.InferOutput<typeof headerSchema>>;
export type PuzzleEntry = v.InferOutput<typeof markSchema | typeof actSchema | typeof endSchema>;
export type PuzzleRecord = Stored<PuzzleHeader, PuzzleEntry>;

interface PuzzleFigures extends Summary {
  /** A name that this puzzle alone has. */
  readonly puzzle: string;
  readonly size: string;
  readonly grade?: string;
  readonly custom?: boolean;
  readonly seconds: number;
  readonly hints: number;
  readonly daily?: Daily;
}

/** A solitaire puzzle. It is kept whole, so no change to the maker can alter a stored one. */
export const puzzleKind: RecordKind<PuzzleHeader, PuzzleEntry, PuzzleFigures> = {
  header: v.pipe(
    headerSchema,
    v.transform((header) => success(header)),
  ),
  headerJson: (header) => header,
  checker({ rows, columns }) {
    const size = new BoardSize(rows, columns);
    const entries: PuzzleEntry[] = [];
    return {
      schema: v.lazy((line) => {
        const has = (key: string): boolean => typeof line === 'object' && !!line && key in line;
        if (has('finished')) return endSchema;
        return has('mark') ? markSchema : actSchema;
      }),
      take(entry: PuzzleEntry): string | undefined {
        if (endOf({ entries })) return 'The puzzle is over.';
        if (entry.ms < (entries.at(-1)?.ms ?? 0)) return 'The time runs backwards.';
        const stray =
          'mark' in entry &&
          Object.values(entry.mark)
            .flat()
            .find((square) => !size.contains(square));
        if (stray) return `${squareName(stray)} is off the board.`;
        entries.push(entry);
        return undefined;
      },
      finish: () => entries,
    };
  },
  entryJson(entry) {
    if (!('mark' in entry)) return entry;
    const { ship, water, open } = entry.mark;
    const [ships, waters, opens] = [ship, water, open].map((list) => list?.map(squareName));
    return { mark: { ship: ships, water: waters, open: opens }, ms: entry.ms };
  },
  games: () => [],
  summary({ puzzle, rows, columns, grade, custom, daily: date, started, practice, entries }) {
    const [size, last] = [`${rows}x${columns}`, entries.at(-1)];
    return {
      title: `${grade ?? 'imported'} puzzle, ${size}`,
      won: !!last && 'won' in last && last.won,
      puzzle: seedFrom(streamFor('puzzle', ...puzzle)),
      size,
      grade,
      custom,
      seconds: Math.floor((last?.ms ?? 0) / 1000),
      hints: entries.filter((entry) => 'did' in entry && entry.did === 'hint').length,
      daily: date ? { date, started, practice } : undefined,
    };
  },
  row: ({ title, won, seconds, daily }) => ({
    result: won ? 'solved' : 'gave up',
    score: clockText(seconds),
    against: daily?.date ?? '-',
    progress: `${clockText(seconds)} spent on the ${title}${daily ? ` of ${daily.date}` : ''}`,
  }),
};

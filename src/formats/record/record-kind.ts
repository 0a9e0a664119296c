import * as v from 'valibot';
import type { LevelName } from '../../domain/level';
import { type Result, success } from '../../domain/result';

export type Schema<T> = v.GenericSchema<unknown, T>;

export const timeSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text)), 'Expected a time'),
);

/** The fields that the first line of every record has. */
export interface BaseHeader {
  readonly kind: string;
  /** When the game began, as an ISO 8601 time. */
  readonly started: string;
  readonly seed?: string;
}

/** A record is a header, which says how the game was set up, and an entry for each step since. */
export type Stored<H, E> = H & { readonly entries: E[] };

/** The interface that a mode's rules implement, so that games can be saved, resumed and checked. */
export interface Playable<E> {
  /** Applies one entry to the game, or returns the rule that the entry breaks. */
  apply(entry: E): string | undefined;
  /** The record's last entry, with `finished` as its time, or undefined if the game is not over. */
  endingEntry?(finished: string): E | undefined;
  /** False while so little has happened that the game should leave no save. */
  readonly isWorthSaving?: boolean;
}

/** The facts about a record that lists and statistics use. `stats --json` prints every field. */
export interface Summary {
  /** What was played, in words for the player. */
  readonly title: string;
  readonly won: boolean;
  readonly hints?: number;
  /** Games with the same `rules` can be compared. Without this field, the title is used. */
  readonly rules?: string;
  /** The CPU level played against. The main statistics count only games with this field. */
  readonly opponent?: { readonly level: LevelName };
  /** Set for a try at a daily fleet or daily puzzle, so that streaks can be counted. */
  readonly daily?: Readonly<{ date: string; started: string; practice?: boolean }>;
}

/** The texts that show a game's summary in lists and menus. */
export interface SummaryText {
  // `result`, `score` and `against` are cells in the table of finished games.
  readonly result: string;
  readonly score: string;
  readonly against: string;
  /** The line in the list of unfinished games. */
  readonly progress: string;
  /** A few words for the main menu. If they are missing, the menu shows the game's title. */
  readonly brief?: string;
  /** The full screen's wording, where it differs from plain mode's. */
  readonly onScreen?: Pick<SummaryText, 'against' | 'progress'>;
}

/** Statistics for one kind of record. `stats --json` prints `figures` under the key `name`. */
export interface StatisticsSection {
  readonly name: string;
  readonly figures: readonly object[];
}

export interface OpponentResults extends StatisticsSection {
  /** A line for each opponent, as in `Ann: won 3, lost 1`. */
  readonly lines: string[];
}

export interface StatisticsTable extends StatisticsSection {
  readonly title: string;
  readonly headings: string[];
  readonly rows: string[][];
}

/** Turns the lines after a record's header into entries, and checks each against the rules. */
export interface EntryReader<E, Line = unknown> {
  readonly lineSchema: Schema<Line>;
  /** Returns the rule that the line breaks, if any. */
  readLine(line: Line): string | undefined;
  finish(): E[];
}

/** How to read, write and summarise one kind of record. */
export interface RecordKind<H extends BaseHeader, E, S extends Summary, ShotGame = never> {
  /** Parses the header line. Its result is a failure if a well-formed header breaks the rules. */
  readonly header: Schema<Result<H>>;
  headerJson(header: H): object;
  entryReader(header: H): EntryReader<E>;
  entryJson(entry: E): object;
  /** The record's games with shots, oldest first, for previews, replays and reviews. */
  games(record: Stored<H, E>): ShotGame[];
  /** The ID of the network key file to delete when the game is finished or discarded. */
  networkKeyId?(header: H): string;

  summary(record: Stored<H, E>): S;
  summaryText(summary: S): SummaryText;
  /** Names any help that the player had other than hints, such as `sonar`. */
  helpBesidesHints?(summary: S): string | undefined;
  /** Identifies a fleet that can be played twice. Only the first try counts towards skill. */
  fleetId?(summary: S): string | undefined;
  /** The results against each opponent in this kind's finished games, which come oldest first. */
  opponents?(games: readonly S[]): OpponentResults;
  /** A table that sums up this kind's finished games, which come oldest first. */
  statisticsTable?(games: readonly S[]): StatisticsTable;
}

interface StepKindDefinition<H extends BaseHeader, E, S extends Summary> extends Omit<
  RecordKind<H, E, S>,
  'header' | 'headerJson' | 'entryReader' | 'games'
> {
  readonly header: Schema<H>;
  readonly entrySchema: Schema<E>;
  /** The game before its first entry. A record is checked by applying its entries to this game. */
  newPlayable(header: H): Playable<E>;
}

/** Makes a record kind with one entry on each line. If shots are fired, use `defineShotKind`. */
export function defineStepKind<H extends BaseHeader, E extends object, S extends Summary>(
  parts: StepKindDefinition<H, E, S>,
): RecordKind<H, E, S> {
  return {
    headerJson: (header) => header,
    games: () => [],
    ...parts,
    header: v.pipe(parts.header, v.transform(success<H>)),
    entryReader(header): EntryReader<E, E> {
      const rules = parts.newPlayable(header);
      const entries: E[] = [];
      return {
        lineSchema: parts.entrySchema,
        readLine(entry): string | undefined {
          const problem = rules.apply(entry);
          if (!problem) entries.push(entry);
          return problem;
        },
        finish: () => entriesWithEndingRestored({ ...header, entries }, rules),
      };
    },
  };
}

/** A record's entries, with an ending added if the game is over but its last line was lost. */
export function entriesWithEndingRestored<E extends object>(
  record: Stored<BaseHeader, E>,
  rules: Playable<E>,
): E[] {
  const ending = !endOf(record) && rules.endingEntry?.(record.started);
  return ending ? [...record.entries, ending] : record.entries;
}

/** The record's last entry if it has a `finished` time, or undefined if the game is not over. */
export function endOf({ entries }: Stored<unknown, object>): { finished: string } | undefined {
  const last = entries.at(-1);
  return last && 'finished' in last ? (last as { finished: string }) : undefined;
}

/** Whether a parsed but unchecked JSON line has this key. Callers use it to choose a schema. */
export function hasKey(line: unknown, key: string): boolean {
  return typeof line === 'object' && line !== null && key in line;
}

/** Sorts the keys, so that a new record and a reloaded record are written as the same text. */
export function sortedByKey(json: object): object {
  return Object.fromEntries(Object.entries(json).sort(([a], [b]) => (a < b ? -1 : 1)));
}

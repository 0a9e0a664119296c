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
  /** An ISO 8601 time. */
  readonly started: string;
  readonly seed?: string;
}

/** A record is a header, which says how the game was set up, and an entry for each step since. */
export type Stored<H, E> = H & { readonly entries: E[] };

/** What a mode's rules must offer for its games to be saved, resumed and checked. */
export interface Playable<E> {
  /** Takes one step, or returns the rule that the step breaks. */
  apply(entry: E): string | undefined;
  /** Once the rules have ended the game, gives the entry that closes its record at this time. */
  ending?(finished: string): E | undefined;
  /** False while so little has happened that the game should leave no save. */
  readonly isWorthSaving?: boolean;
}

/** What lists and statistics keep of a record. `stats --json` prints it whole. */
export interface Summary {
  /** What was played, as people read it. */
  readonly title: string;
  readonly won: boolean;
  readonly hints?: number;
  /** Games with the same `rules` can be compared. Without this field, the title is used. */
  readonly rules?: string;
  /** The CPU level that was played. Only games that have one count in the headline statistics. */
  readonly opponent?: { readonly level: LevelName };
  /** Set for a try at a game of the day, so that the try counts towards a streak. */
  readonly daily?: Readonly<{ date: string; started: string; practice?: boolean }>;
}

/** A summary in words. */
export interface SummaryText {
  // Three cells in the table of finished games.
  readonly result: string;
  readonly score: string;
  readonly against: string;
  /** The line in the list of unfinished games. */
  readonly progress: string;
  /** The few words that the main menu has room for. Without them, it shows the title. */
  readonly brief?: string;
  /** The full screen's wording, where it differs from the wording that scripts read. */
  readonly onScreen?: Pick<SummaryText, 'against' | 'progress'>;
}

/** A kind's own part of the statistics. `stats --json` prints the `figures` under the `name`. */
export interface Section {
  readonly name: string;
  readonly figures: readonly object[];
}

export interface OpponentResults extends Section {
  /** One for each opponent, as in `Ann: won 3, lost 1`. */
  readonly lines: string[];
}

export interface StatisticsTable extends Section {
  readonly title: string;
  readonly headings: string[];
  readonly rows: string[][];
}

/** Turns the lines after a record's first into entries, and checks each against the rules. */
export interface EntryReader<E, Line = unknown> {
  readonly schema: Schema<Line>;
  /** Returns the rule that the line breaks, if any. */
  take(line: Line): string | undefined;
  finish(): E[];
}

/** All that the reader, the writer, storage and statistics know of a kind of record. */
export interface RecordKind<H extends BaseHeader, E, S extends Summary, ShotGame = never> {
  /** A line of the right shape may still fail, with a problem that follows the file's name. */
  readonly header: Schema<Result<H>>;
  headerJson(header: H): object;
  entryReader(header: H): EntryReader<E>;
  entryJson(entry: E): object;
  /** The games of shots in the record, oldest first, for previews, replays and reviews. */
  games(record: Stored<H, E>): ShotGame[];
  /** Names the key file that is deleted when the record is finished or discarded. */
  keyFile?(header: H): string;

  summary(record: Stored<H, E>): S;
  row(summary: S): SummaryText;
  /** Names any help that the player had other than hints, such as `sonar`. */
  otherHelp?(summary: S): string | undefined;
  /** Identifies a fleet that can be played twice. Only the first try counts towards skill. */
  fleetId?(summary: S): string | undefined;
  /** The results against each opponent in this kind's finished games, which come oldest first. */
  opponents?(games: readonly S[]): OpponentResults;
  /** A table that sums up this kind's finished games, which come oldest first. */
  table?(games: readonly S[]): StatisticsTable;
}

interface StepKindParts<H extends BaseHeader, E, S extends Summary> extends Omit<
  RecordKind<H, E, S>,
  'header' | 'headerJson' | 'entryReader' | 'games'
> {
  readonly header: Schema<H>;
  readonly entry: Schema<E>;
  /** The rules before the first step. A record is checked by applying its entries to them. */
  start(header: H): Playable<E>;
}

/** Makes a kind in which each line is one entry. For a game of shots, see `shotKind`. */
export function stepKind<H extends BaseHeader, E extends object, S extends Summary>(
  parts: StepKindParts<H, E, S>,
): RecordKind<H, E, S> {
  return {
    headerJson: (header) => header,
    games: () => [],
    ...parts,
    header: v.pipe(parts.header, v.transform(success<H>)),
    entryReader(header): EntryReader<E, E> {
      const rules = parts.start(header);
      const entries: E[] = [];
      return {
        schema: parts.entry,
        take(entry): string | undefined {
          const problem = rules.apply(entry);
          if (!problem) entries.push(entry);
          return problem;
        },
        finish: () => withLostEnding({ ...header, entries }, rules),
      };
    },
  };
}

/** A record's entries, with an ending added if the game is over but its last line was lost. */
export function withLostEnding<E extends object>(
  record: Stored<BaseHeader, E>,
  rules: Playable<E>,
): E[] {
  const ending = !endOf(record) && rules.ending?.(record.started);
  return ending ? [...record.entries, ending] : record.entries;
}

/** A record of any kind is over once its last entry says when it `finished`. */
export function endOf({ entries }: Stored<unknown, object>): { finished: string } | undefined {
  const last = entries.at(-1);
  return last && 'finished' in last ? (last as { finished: string }) : undefined;
}

/** Whether a line of unchecked JSON has this key, which says what shape the line should have. */
export function hasKey(line: unknown, key: string): boolean {
  return typeof line === 'object' && line !== null && key in line;
}

/** Sorts the keys, so that a record has the same text whether it was played or read. */
export function sortedByKey(json: object): object {
  return Object.fromEntries(Object.entries(json).sort(([a], [b]) => (a < b ? -1 : 1)));
}

import * as v from 'valibot';
import type { Result } from '../../domain/result';

export type Schema<T> = v.GenericSchema<unknown, T>;

export const timeSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text)), 'Expected a time'),
);

export interface BaseHeader {
  readonly kind: string;
  /** An ISO 8601 time. */
  readonly started: string;
  readonly seed?: string;
}

/** A stored thing is a header and its entries. A game of shots is one case. */
export type Stored<H, E> = H & { readonly entries: E[] };

/** What lists and statistics keep of a record. `stats --json` prints it whole. */
export interface Summary {
  /** What was played, as people read it. */
  readonly title: string;
  readonly won: boolean;
}

export type Daily = Readonly<{ date: string; started: string; practice?: boolean }>;

/** A summary in words, for the table of finished games and the list of unfinished ones. */
export interface SummaryText {
  readonly result: string;
  readonly score: string;
  readonly against: string;
  readonly progress: string;
}

/** Builds a record's entries from the lines after its first. */
export interface Checker<E, Json = unknown> {
  readonly schema: Schema<Json>;
  /** Returns the rule that the line breaks, if any. */
  take(json: Json): string | undefined;
  finish(): E[];
}

/** All that the reader, the writer, storage and statistics know of a kind of record. */
export interface RecordKind<H extends BaseHeader, E, S extends Summary, Shown = never> {
  /** A line of the right shape may still fail, with a problem that follows the file's name. */
  readonly header: Schema<Result<H>>;
  headerJson(header: H): object;
  checker(header: H): Checker<E>;
  entryJson(entry: E): object;
  summary(record: Stored<H, E>): S;
  row(summary: S): SummaryText;
  /** The games of shots in it, oldest first, for previews, replays and reviews. */
  games(record: Stored<H, E>): Shown[];
  /** Names the key file that goes when the record is finished or discarded. */
  keyFile?(header: H): string;
}

/** A record of any kind is over once its last entry says when it `finished`. */
export function endOf({ entries }: Stored<unknown, object>): { finished: string } | undefined {
  const last = entries.at(-1);
  return last && 'finished' in last ? (last as { finished: string }) : undefined;
}

/** Of a try at a day's game: which day's, when it was begun, and whether as practice. */
export function dailyOf(game: Summary & { daily?: Daily }): Daily | undefined {
  return game.daily;
}

/** A fixed order, so that one game has one text however its record came to be. */
export function sortedByKey(json: object): object {
  return Object.fromEntries(Object.entries(json).sort(([a], [b]) => (a < b ? -1 : 1)));
}

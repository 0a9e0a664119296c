import type { Outcome } from '../../domain/game';
import type { BySide, Shot, Side, Volley } from '../../domain/shot';
import { PlayerNames } from '../player-names';
import type { Stored } from './record-kind';

export const HINTS = ['square', 'map'] as const;
export type Hint = (typeof HINTS)[number];

/** The games that each side has won in a run of rematches. */
export type Score = BySide<number>;

export interface GameEnd {
  /** An ISO 8601 time. */
  readonly finished: string;
  /** How play stopped. `winnerOf` says whether that counts as a win. */
  readonly outcome: Outcome;
}

export type Entry = Volley | { readonly hint: Hint; readonly side: Side } | GameEnd;

/** A game of shots as data: its header and its entries. */
export type Played<H = unknown> = Stored<H, Entry>;

/** What anyone may know about a game. No fleet is in it, nor a seed that would deal one again. */
export interface GameFacts {
  readonly players: PlayerNames;
  /** The sides that people play at this keyboard. */
  readonly people: readonly Side[];
  /** Who or what is played against: `against the Captain`, `Ann v Bob`, `a random ocean`. */
  readonly lineUp: string;
  /** What plain mode's lines say instead, since scripts read them. */
  readonly plain?: Partial<Pick<GameFacts, 'players' | 'lineUp'>>;
  readonly isLearning?: boolean;
  /** Why there are no hints and no odds map, in a game that has none. */
  readonly noHints?: string;
  /** What giving up costs, where that is more than the game. */
  readonly stake?: string;
}

export function plainFacts(facts: GameFacts): GameFacts {
  return { ...facts, ...facts.plain };
}

/** The facts of a game with one person in it. */
export function youAgainst(second: string, lineUp: string): GameFacts {
  return { players: new PlayerNames({ first: 'You', second }, 'first'), people: ['first'], lineUp };
}

export function versus({ names }: { readonly names: BySide<string> }): string {
  return `${names.first} v ${names.second}`;
}

/** The record with the fields of its last entry added, or undefined if the game is not over. */
export function asFinished<R extends Played>(record: R): (R & GameEnd) | undefined {
  const last = record.entries.at(-1);
  return last && 'finished' in last ? { ...record, ...last } : undefined;
}

export function volleysOf({ entries }: Played): Volley[] {
  return entries.filter((entry) => 'shots' in entry);
}

export function shotsOf(record: Played, side: Side): Shot[] {
  const shots: Shot[] = [];
  for (const volley of volleysOf(record)) if (volley.side === side) shots.push(...volley.shots);
  return shots;
}

export function hintsUsed({ entries }: Played, side: Side): number {
  return entries.filter((entry) => 'hint' in entry && entry.side === side).length;
}

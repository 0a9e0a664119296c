import type { Outcome } from '../../domain/game';
import type { LevelName } from '../../domain/level';
import type { BySide, Shot, Side, Volley } from '../../domain/shot';
import { PlayerNames } from '../player-names';
import type { Stored } from './record-kind';

export const HINT_KINDS = ['square', 'map'] as const;
export type HintKind = (typeof HINT_KINDS)[number];

/** The games that each side has won in a series of rematches. */
export type RematchScore = BySide<number>;

export interface GameEnd {
  /** When the game ended, as an ISO 8601 time. */
  readonly finished: string;
  /** How play stopped. Use `winnerOf` to learn whether that counts as a win. */
  readonly outcome: Outcome;
}

export type Entry = Volley | { readonly hint: HintKind; readonly side: Side } | GameEnd;

/** The header and entries of a game in which shots are fired, for any type of header. */
export type Played<H = unknown> = Stored<H, Entry>;

/** Facts about a game that are safe to show any player. They include no fleet and no seed. */
export interface GameFacts {
  readonly players: PlayerNames;
  /** The sides that people play at this keyboard. */
  readonly people: readonly Side[];
  /** The opponent or pairing in words: `against the Captain`, `Ann v Bob`, `a random ocean`. */
  readonly lineUp: string;
  /** The opponent's level, if the opponent is a CPU level. */
  readonly level?: LevelName;
  /** The title of a computer opponent that is not a CPU level, such as `Smuggler`. */
  readonly opponentTitle?: string;
  /** Whether the CPU aims using what it has learned from the player's past fleets. */
  readonly isLearning?: boolean;
  /** Why there are no hints and no odds map, in a game that has none. */
  readonly noHintsReason?: string;
  /** What else the player loses by resigning, such as a streak. Shown before they confirm. */
  readonly resignWarning?: string;
}

/** The facts of a game between the user and an opponent whose name is `second`. */
export function onePersonGameFacts(second: string, lineUp: string): GameFacts {
  return { players: new PlayerNames({ first: 'You', second }, 'first'), people: ['first'], lineUp };
}

export function versusText({ names }: { readonly names: BySide<string> }): string {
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

import { Battle } from '../../domain/battle';
import { Hunt } from '../../domain/hunt';
import type { LevelName } from '../../domain/level';
import type { Board } from '../../domain/ocean';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Layout } from '../../domain/ship';
import type { Side } from '../../domain/shot';
import type { Square } from '../../domain/square';

export const RECORD_FORMAT = 'battleship-record';
export const RECORD_VERSION = 1;

export const HINTS = ['square', 'map'] as const;
export type Hint = (typeof HINTS)[number];

interface Opening {
  readonly seed: string;
  /** An ISO 8601 time. */
  readonly started: string;
}

export interface BattleHeader extends Opening {
  readonly kind: 'battle';
  readonly level: LevelName;
  readonly fleets: Readonly<Record<Side, Fleet>>;
  /** The past fleets that a learning CPU fires by. They are kept so that resuming is exact. */
  readonly learned?: readonly Layout[];
}

export interface HuntHeader extends Opening {
  readonly kind: 'hunt';
  readonly board: Board;
  /** The file that the ocean came from. A random ocean has none. */
  readonly source?: string;
}

export type Header = BattleHeader | HuntHeader;

export type Entry =
  | { readonly by: Side; readonly fire: readonly Square[] }
  | { readonly hint: Hint }
  | { readonly finished: string };

/** A header, what has happened since, and the game that results from it. */
export type BattleRecord = BattleHeader & { readonly entries: Entry[]; readonly game: Battle };
export type HuntRecord = HuntHeader & { readonly entries: Entry[]; readonly game: Hunt };
export type GameRecord = BattleRecord | HuntRecord;

/** The part of a record that does not tell where hidden ships are. */
export type Public<R extends GameRecord> = Omit<R, 'fleets' | 'board'>;

export function openBattle(header: BattleHeader): BattleRecord {
  return { ...header, entries: [], game: new Battle(header.fleets.player, header.fleets.cpu) };
}

export function openHunt(header: HuntHeader): HuntRecord {
  return { ...header, entries: [], game: new Hunt(header.board) };
}

/** The record as it stood before the first move. */
export function openRecord(header: Header): GameRecord {
  return header.kind === 'battle' ? openBattle(header) : openHunt(header);
}

export function hintsUsed({ entries }: GameRecord): number {
  return entries.filter((entry) => 'hint' in entry).length;
}

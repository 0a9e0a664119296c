import type { LevelName } from '../../domain/level';
import type { Board } from '../../domain/ocean';
import type { Outcome } from '../../domain/outcome';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import type { Layout } from '../../domain/ship';
import {
  bySide,
  opponentOf,
  type BySide,
  type Shot,
  type Side,
  type Volley,
} from '../../domain/shot';

export const RECORD_FORMAT = 'battleship-record';
export const RECORD_VERSION = 3;

export const GAME_KINDS = [
  'battle',
  'bot',
  'hotseat',
  'network',
  'solo',
  'assist',
  'hunt',
] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const HINTS = ['square', 'map'] as const;
export type Hint = (typeof HINTS)[number];

/** The games that each side has won in a run of rematches. */
export type Score = BySide<number>;

interface Opening {
  /** An ISO 8601 time. */
  readonly started: string;
}

interface FleetOpening extends Opening {
  readonly rules: Rules;
  /** A fleet that is kept elsewhere is missing. */
  readonly fleets: Partial<BySide<Fleet>>;
  /** Of a game that chance had a part in. */
  readonly seed?: string;
}

interface TwoSidedOpening extends FleetOpening {
  /** Before this game, if it is a rematch. */
  readonly score?: Score;
}

export interface BattleHeader extends TwoSidedOpening {
  readonly kind: 'battle';
  readonly seed: string;
  readonly level: LevelName;
  /** The past fleets that a learning CPU fires by. They are kept so that resuming is exact. */
  readonly learned?: readonly Layout[];
}

export interface BotHeader extends TwoSidedOpening {
  readonly kind: 'bot';
  readonly seed: string;
  /** What the bot calls itself. Its command is never recorded. */
  readonly name: string;
}

export interface HotseatHeader extends TwoSidedOpening {
  readonly kind: 'hotseat';
  readonly seed: string;
  readonly names: BySide<string>;
}

export interface NetworkHeader extends TwoSidedOpening {
  readonly kind: 'network';
  readonly names: BySide<string>;
  /** The side that played on the machine which wrote the record. */
  readonly you: Side;
  /** Names the file, on that machine alone, that holds the address and the key. */
  readonly link: string;
}

export interface SoloHeader extends FleetOpening {
  readonly kind: 'solo';
  /** The date whose daily fleet it is, as `2026-01-31`. */
  readonly daily?: string;
  /** Whether a daily game began as a second try, on another day or in other hands. Version 2 did not say. */
  readonly practice?: boolean;
  /** Of a fleet that came as a friend's code. */
  readonly challenge?: { readonly from?: string };
}

export interface AssistHeader extends FleetOpening {
  readonly kind: 'assist';
}

export interface HuntHeader extends Opening {
  readonly kind: 'hunt';
  readonly seed: string;
  readonly board: Board;
  /** The file that the ocean came from. A random ocean has none. */
  readonly source?: string;
  /** Whether each miss told how far the nearest ship was. */
  readonly sonar?: boolean;
}

export type TwoSidedHeader = BattleHeader | BotHeader | HotseatHeader | NetworkHeader;
export type FleetHeader = TwoSidedHeader | SoloHeader | AssistHeader;
export type Header = FleetHeader | HuntHeader;

export interface Ending {
  /** An ISO 8601 time. */
  readonly finished: string;
  /** How play stopped. `winnerOf` says whether that counts as a win. */
  readonly outcome: Outcome;
  /** Why a friend's fleet could not be checked, if it could not. */
  readonly unchecked?: string;
  /** Whether a network game was closed without a result. */
  readonly abandoned?: boolean;
}

export type Entry = Volley | { readonly hint: Hint; readonly side: Side } | Ending;

/** A game as data: how it was set up, and what has happened since. */
export type GameRecord<H extends Header = Header> = H & { readonly entries: Entry[] };
export type FinishedRecord<H extends Header = Header> = GameRecord<H> & Ending;

export function isTwoSided<H extends Header>(header: H): header is H & TwoSidedHeader {
  return !['hunt', 'solo', 'assist'].includes(header.kind);
}

/** The record together with how it ended, if it has. */
export function asFinished<H extends Header>(record: GameRecord<H>): FinishedRecord<H> | undefined {
  const last = record.entries.at(-1);
  return last && 'finished' in last ? { ...record, ...last } : undefined;
}

/** Closes a network game with no winner. To the rules, the side that closes it stops playing. */
export function abandonment({ you }: NetworkHeader, finished: string): Ending {
  return { finished, outcome: { winner: opponentOf(you), by: 'resignation' }, abandoned: true };
}

/** Nobody wins an abandoned game, and a friend wins only with a fleet that has checked out. */
export function winnerOf(record: FinishedRecord): Side | undefined {
  const { winner } = record.outcome;
  if (record.kind !== 'network') return winner;
  return record.abandoned || (record.unchecked && winner !== record.you) ? undefined : winner;
}

export function volleysOf({ entries }: GameRecord): Volley[] {
  return entries.filter((entry) => 'shots' in entry);
}

export function shotsOf(record: GameRecord, side: Side): Shot[] {
  const shots: Shot[] = [];
  for (const volley of volleysOf(record)) if (volley.side === side) shots.push(...volley.shots);
  return shots;
}

export function hintsUsed({ entries }: GameRecord, side: Side): number {
  return entries.filter((entry) => 'hint' in entry && entry.side === side).length;
}

export function scoreAfter(record: FinishedRecord<TwoSidedHeader>): Score {
  return bySide((side) => (record.score?.[side] ?? 0) + Number(side === winnerOf(record)));
}

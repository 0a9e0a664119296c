import type { Ship } from './ship';
import type { Square } from './square';
import type { ToolUse } from './tools';

/** The first side fires first. In a one-player game, the second side never fires. */
export const SIDES = ['first', 'second'] as const;
export type Side = (typeof SIDES)[number];

export type BySide<T> = Readonly<Record<Side, T>>;

export function opponentOf(side: Side): Side {
  return side === 'first' ? 'second' : 'first';
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { first: valueFor('first'), second: valueFor('second') };
}

/** A shot and its answer. The shooter learns which ship was hit only when it sinks. */
export interface Shot {
  readonly square: Square;
  readonly hit: boolean;
  readonly sunk?: Ship;
  /** For a miss in a hunt with sonar: how far away the nearest unhit ship square is. */
  readonly distance?: number;
}

/** What a tool showed of a square without firing at it. */
export interface Sighting {
  readonly square: Square;
  readonly isShip: boolean;
}

/** Everything that a side learns from making a move. */
export interface MoveResult {
  readonly shots: readonly Shot[];
  readonly sightings?: readonly Sighting[];
  /** The squares that a campaign's refits revealed after the move. */
  readonly revealed?: readonly Sighting[];
}

/** A change that a move caused in a campaign's battle, such as hull lost or energy gained. */
export interface EncounterChange {
  /** The title of a refit, a rule or a system, a word such as `Sinking`, or empty. */
  readonly cause: string;
  readonly what:
    'hull' | 'energy' | 'spare shot' | 'enemy shot' | 'shield' | 'shown' | 'stopped' | 'blocked';
  readonly amount: number;
}

/** One move: a single shot, the shots of a salvo, or the use of a tool, which may fire no shot. */
export interface Volley extends MoveResult {
  readonly side: Side;
  readonly tool?: ToolUse;
  /** The square at which this move set off a mine. */
  readonly mine?: Square;
  /** In a campaign's battle: how many turns this move's smoke lasts, or its mine costs. */
  readonly turns?: number;
  readonly changes?: readonly EncounterChange[];
}

/** Exchanges the two sides' values. */
export function swapped<T>(pair: BySide<T>): BySide<T> {
  return bySide((side) => pair[opponentOf(side)]);
}

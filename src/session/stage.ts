import type { Work } from '../analysis/work';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import type { Result } from '../domain/result';
import type { Square } from '../domain/square';
import type { FleetConstraints, FleetFromFile } from '../formats/board/board-fleet';
import type { FinishedRecord, TwoSidedHeader } from '../formats/record/game-record';
import type { LayoutMemory } from './layout-memory';
import type { Services } from './ports';
import type { Session } from './session';

/** What the placement board starts with. Only `menu` restores a remembered layout automatically. */
export type PlacementStart =
  | { readonly from: 'menu' | 'nothing' | 'random' }
  | { readonly from: 'file'; readonly loaded: FleetFromFile }
  | { readonly from: 'last game'; readonly fleet: Fleet };

/** The start for the next fleet: "random" carries over, but a file is used for only one fleet. */
export function nextPlacementStart({ from }: PlacementStart): PlacementStart {
  return { from: from === 'random' ? 'random' : 'nothing' };
}

/** A request for the player to place one fleet. */
export interface PlacementRequest {
  readonly terms: FleetConstraints;
  /** Who plays whom, for the title bar. */
  readonly lineUp: string;
  /** The name of the fleet's owner, when two people share the keyboard and must take turns to look. */
  readonly owner?: string;
  /** Whether the fleet is only being designed, with no battle to follow. */
  readonly isForLater?: boolean;
  /** Where the opponent is known to fire first. The full screen shades these squares. */
  readonly searchedFirst?: readonly Square[];
  /** The title of the system that each ship carries, for the full screen's list of ships. */
  readonly carried?: readonly string[];
  readonly random: Random;
  readonly start: PlacementStart;
  readonly memory?: LayoutMemory;
}

/** The callback that receives a fleet once it is placed. */
export type OnFleetPlaced<T> = (fleet: Fleet) => Result<T> | Promise<Result<T>>;

/** The game that the player is in the middle of. */
export interface ActiveGame {
  /** What to tell a player who quits now, if anything. */
  readonly exitMessage: string | undefined;
  leave?(): void;
}

/**
 * What a flow of battles asks of the player. The full screen and plain mode each implement it.
 * When the player leaves, whatever the flow is waiting for throws `PlayerLeft`.
 */
export interface Stage {
  readonly services: Services;
  /** Whether the player returns to a menu, as on the full screen. Plain mode plays one game. */
  readonly hasMenu: boolean;
  /** Has the player place a fleet. If `launch` fails, the full screen lets the player try again. */
  place<T>(placing: PlacementRequest, launch: OnFleetPlaced<T>): Promise<T>;
  /** Runs a long calculation, and shows its progress. */
  work<T>(work: Work<T>): Promise<T>;
  /** Waits for something outside the game. `why` is shown meanwhile. */
  waitWithMessage<T>(why: string, waiting: Promise<T>): Promise<T>;
  playBattle<H extends TwoSidedHeader>(session: Session<H>): Promise<FinishedRecord<H>>;
  /** Shows the result, and offers a rematch or, if `next` names one, the next opponent. */
  showEnding(record: FinishedRecord<TwoSidedHeader>, next?: string): Promise<NextGameChoice>;
}

/** What the player chose after a battle: the same opponent again, or the next opponent. */
export type NextGameChoice = 'rematch' | 'next';

/** Thrown to end a flow when the player leaves it. */
export class PlayerLeft extends Error {}

/** Runs a flow until it ends or the player leaves. */
export async function runUntilPlayerLeaves(flow: () => Promise<void> | void): Promise<void> {
  try {
    await flow();
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
  }
}

/** Returns the answer, or throws `PlayerLeft` if there is none because the player has left. */
export function throwIfPlayerLeft<T>(answer: T | undefined): T {
  if (answer === undefined) throw new PlayerLeft();
  return answer;
}

import type { Work } from '../analysis/work';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import type { Result } from '../domain/result';
import type { FleetConstraints, LoadedFleet } from '../formats/board/board-fleet';
import type { FinishedRecord, TwoSidedHeader } from '../formats/record/game-record';
import type { LayoutMemory } from './layout-memory';
import type { Services } from './ports';
import type { Session } from './session';

/** What the board holds at first. Only from the menu does a remembered layout come back unasked. */
export type PlacementStart =
  | { readonly from: 'menu' | 'nothing' | 'random' }
  | { readonly from: 'file'; readonly loaded: LoadedFleet }
  | { readonly from: 'last game'; readonly fleet: Fleet };

/** For the fleet after this one: a file serves only once, but "random" deals every fleet. */
export function nextStart({ from }: PlacementStart): PlacementStart {
  return { from: from === 'random' ? 'random' : 'nothing' };
}

/** One fleet that is to be placed. */
export interface Placing {
  readonly terms: FleetConstraints;
  /** For the title bar. */
  readonly lineUp: string;
  /** Whose fleet it is, where two share the keyboard. The other never sees it. */
  readonly owner?: string;
  /** Whether no battle follows. */
  readonly isForLater?: boolean;
  readonly random: Random;
  readonly start: PlacementStart;
  readonly memory?: LayoutMemory;
}

/** What is done with a fleet once it is placed. */
export type Launch<T> = (fleet: Fleet) => Result<T> | Promise<Result<T>>;

/** What the player is in the middle of. */
export interface ActiveGame {
  /** What to tell a player who quits now, if anything. */
  readonly exitMessage: string | undefined;
  leave?(): void;
}

/**
 * What a flow of battles asks of the player. The full screen and plain mode each implement it.
 * When the player leaves, whatever the flow is waiting for throws `Left`.
 */
export interface Stage {
  readonly services: Services;
  /** Whether the player returns to a menu, as on the full screen. Plain mode plays one game. */
  readonly hasMenu: boolean;
  /** If `launch` fails, the full screen keeps the fleet on the board for another try. */
  place<T>(placing: Placing, launch: Launch<T>): Promise<T>;
  /** Does long work, with its progress in view. */
  work<T>(work: Work<T>): Promise<T>;
  /** Waits for something outside the game. `why` is shown meanwhile. */
  wait<T>(why: string, waiting: Promise<T>): Promise<T>;
  play<H extends TwoSidedHeader>(session: Session<H>): Promise<FinishedRecord<H>>;
  /** Offers a rematch and, if one is named, the `next` opponent. */
  ending(record: FinishedRecord<TwoSidedHeader>, next?: string): Promise<Sequel>;
}

export type Sequel = 'rematch' | 'next';

/** Unwinds a flow that the player has left. */
export class Left extends Error {}

/** Runs a flow to its end, or until it is left. */
export async function untilLeft(flow: () => Promise<void> | void): Promise<void> {
  try {
    await flow();
  } catch (error) {
    if (!(error instanceof Left)) throw error;
  }
}

/** For an answer that is missing only if the player has left. */
export function unlessLeft<T>(answer: T | undefined): T {
  if (answer === undefined) throw new Left();
  return answer;
}

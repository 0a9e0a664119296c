import type { Game } from '../domain/game';
import type { Move } from '../domain/tools';
import type { Player } from './player';

/** What a session needs of the full screen or of plain mode. Each wait ends when `signal` aborts. */
export interface FrontEnd<G extends Game> {
  /** A person's move, or undefined if the person has left. */
  aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined>;
  /** Comes before each move of a CPU, so that people can follow it. */
  pause(signal: AbortSignal): Promise<void>;
  /** Wraps each wait for a bot or a friend, so that the player can still type meanwhile. */
  attend?<T>(waiting: Promise<T>): Promise<T>;
}

/** Waits through the front end's `attend`, if it has one. */
export function attend<T>(
  frontEnd: Pick<FrontEnd<Game>, 'attend'>,
  waiting: Promise<T>,
): Promise<T> {
  return frontEnd.attend?.(waiting) ?? waiting;
}

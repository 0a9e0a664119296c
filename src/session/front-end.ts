import type { Game } from '../domain/game';
import type { Move } from '../domain/tools';
import type { Player } from './player';

/** What a session needs of the full screen or of plain mode. Both settle once `signal` aborts. */
export interface FrontEnd<G extends Game> {
  /** A person's move, or nothing if the person has left. */
  aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined>;
  /** Comes before each move of a CPU, so that people can follow it. */
  pause(signal: AbortSignal): Promise<void>;
  /** Is handed each wait for a seat outside this process, which may be long. */
  attend?<T>(waiting: Promise<T>): Promise<T>;
}

/** Hands a wait to the front end, if it has any use for it. */
export function attend<T>(
  frontEnd: Pick<FrontEnd<Game>, 'attend'>,
  waiting: Promise<T>,
): Promise<T> {
  return frontEnd.attend?.(waiting) ?? waiting;
}

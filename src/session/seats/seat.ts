import { failure, type Result } from '../../domain/result';
import type { Shot } from '../../domain/shot';
import type { Square } from '../../domain/square';
import type { TargetView } from '../../domain/target-view';

// A seat that cannot do what it is asked gives the reason as its problem, and forfeits. Once
// `signal` is aborted it must settle soon, and what it settles with is ignored.

export type Aim = Promise<Result<readonly Square[]>>;

export interface Attacker {
  aim(view: TargetView, count: number, signal: AbortSignal): Aim;
}

export interface Defender {
  answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<readonly Shot[]>>;
}

/** Whoever decides for one side. In a game for one, a side only attacks or only defends. */
export interface Seat {
  readonly attacker?: Attacker;
  readonly defender?: Defender;
}

/** What a seat settles with once nobody is waiting for it. */
export const CALLED_OFF: Result<never> = failure('It was called off.');

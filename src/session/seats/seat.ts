import { failure, type Result } from '../../domain/result';
import type { MoveResult, Shot } from '../../domain/shot';
import type { Square } from '../../domain/square';
import type { TargetView } from '../../domain/target-view';
import type { Move, ToolUse } from '../../domain/tools';

// A seat that cannot do what it is asked gives the reason as its problem, and forfeits. Once
// `signal` is aborted it must settle soon, and what it settles with is ignored.

export type Aim = Promise<Result<Move>>;

export interface Attacker {
  aim(view: TargetView, count: number, signal: AbortSignal): Aim;
}

export interface Defender {
  answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<readonly Shot[]>>;
  /** Only waters on this machine can have a tool used on them. */
  resolveTool?(tool: ToolUse, known: TargetView, reach: readonly Square[]): MoveResult;
}

/** Whoever decides for one side. In a game for one, a side only attacks or only defends. */
export interface Seat {
  readonly attacker?: Attacker;
  readonly defender?: Defender;
}

/** What a seat answers once its signal has aborted. The answer is ignored. */
export const CALLED_OFF: Result<never> = failure('It was called off.');

import type { Outcome } from '../../../domain/game';
import { type BySide, opponentOf } from '../../../domain/shot';

export interface End {
  readonly outcome: Outcome;
  /** How many moves count. */
  readonly moves: number;
}

/**
 * A resignation can cross a move, or the other side's resignation, on the line. So that both
 * machines keep the same end, the earliest stands, and a tie goes against the side that began.
 * `resignedAt` has the moves that each side had seen when it resigned, or else `Infinity`.
 */
export function agreedEnd(seen: End, resignedAt: BySide<number>): End {
  const loser = resignedAt.first <= resignedAt.second ? 'first' : 'second';
  const outcome: Outcome = { winner: opponentOf(loser), by: 'resignation' };
  // Only one move can be under way, so no claim takes back more.
  if (resignedAt[loser] < seen.moves) return { outcome, moves: seen.moves - 1 };
  return seen.outcome.by === 'resignation' ? { ...seen, outcome } : seen;
}

import type { Ship } from './ship';
import type { Square } from './square';

export const SIDES = ['player', 'cpu'] as const;
export type Side = (typeof SIDES)[number];

export function opponentOf(side: Side): Side {
  return side === 'player' ? 'cpu' : 'player';
}

/** All that a shooter is told. A hit names its ship only by sinking it. */
export interface Shot {
  readonly square: Square;
  readonly hit: boolean;
  readonly sunk?: Ship;
}

/** One move: a single shot, or the shots of a salvo. */
export interface Volley {
  readonly side: Side;
  readonly shots: readonly Shot[];
}

import type { Ship } from '../ship';
import type { Change, Volley } from '../shot';
import type { Square } from '../square';
import type { TargetView } from '../target-view';
import type { ToolName } from '../tools';

/** What a refit or a rule may know of a battle. "You" are the player. */
export interface Situation {
  /** Your turns so far, this one included. */
  readonly round: number;
  readonly energy: number;
  readonly hull: number;
  /** How many systems you have used this turn. */
  readonly uses: number;
  /** `first` gives what you know of the enemy's waters, and `second` what it knows of yours. */
  viewOf(side: 'first' | 'second'): TargetView;
}

/** What a refit or a rule may do. Each change is reported under its title. */
export interface Actor {
  readonly battle: Situation;
  /** How often it has done something in this battle. */
  times: number;
  /** Adding `stopped` ends your turn, even after a hit. */
  add(what: Change['what'], amount: number): void;
  /**
   * Shows these squares of the enemy's waters or, given none, a square of a hidden ship. It is only
   * for your own moves, since a review learns what was shown from those alone.
   */
  show(squares?: readonly Square[]): void;
}

/** The moments at which a refit or a rule can act, and what it is told of each. */
export interface Moments {
  start: undefined;
  turn: undefined;
  use: Volley;
  /** A single shot of yours that misses. */
  miss: Square;
  hit: Square;
  sinking: Ship;
  spareShotSpent: undefined;
  enemyTurn: undefined;
  blocked: undefined;
  hitTaken: Ship;
  shipLost: Ship;
  won: undefined;
}

/** The amounts that a refit or a rule can add to, and what each is asked about. */
export interface Amounts {
  cost: ToolName;
  /** The hull that a hit on a ship of yours costs. */
  damage: { readonly ship: Ship; readonly earlierHits: number };
  mostEnergy: undefined;
  /** How much of a system's cost 1 hull can pay for. */
  paysWithHull: undefined;
  // Each of the rest is true when it is above 0.
  hidesShot: undefined;
  savesSystems: undefined;
}

export type Numbers = Readonly<Record<string, number>>;

/** A refit, an opponent's rule or a hardship. Its hooks use the numbers that the battle was dealt. */
export interface EffectRow<N = Numbers> {
  readonly title: string;
  readonly numbers: N;
  text(numbers: N): string;
  readonly on?: { [M in keyof Moments]?: (act: Actor, numbers: N, what: Moments[M]) => void };
  readonly adds?: {
    [A in keyof Amounts]?: (battle: Situation, numbers: N, what: Amounts[A]) => number;
  };
}

/** Checks that a row's text and hooks name only its own numbers. */
export function row<N extends Numbers>(effect: EffectRow<N>): EffectRow {
  return effect as unknown as EffectRow;
}

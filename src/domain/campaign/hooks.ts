import type { Ship } from '../ship';
import type { EncounterChange, Volley } from '../shot';
import type { Square } from '../square';
import type { TargetView } from '../target-view';
import type { ToolName } from '../tools';

/** What a refit or a rule may know of a battle. In this file, "you" means the player. */
export interface BattleSituation {
  /** Your turns so far, this one included. */
  readonly round: number;
  readonly energy: number;
  readonly hull: number;
  readonly systemsUsedThisTurn: number;
  /** `first` is your view of the enemy's board, and `second` is the enemy's view of yours. */
  viewOf(side: 'first' | 'second'): TargetView;
}

/** What a refit or a rule may do. Each change is reported under that refit's or rule's title. */
export interface EffectActions {
  readonly battle: BattleSituation;
  /** How many times the refit or rule has changed something in this battle. */
  times: number;
  /** Adding `stopped` ends your turn, even after a hit. */
  add(what: EncounterChange['what'], amount: number): void;
  /**
   * Shows these squares of the enemy's waters or, given none, a square of a hidden ship. It is only
   * for your own moves, since a review learns what was shown from those alone.
   */
  show(squares?: readonly Square[]): void;
}

/** The events to which a refit or a rule can react, each with the value passed to its hook. */
export interface EffectTriggers {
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

/** The amounts that a refit or a rule can add to, each with the value passed to its hook. */
export interface AdjustableAmounts {
  cost: ToolName;
  /** The hull that a hit on a ship of yours costs. */
  damage: { readonly ship: Ship; readonly earlierHits: number };
  mostEnergy: undefined;
  /** How much of a system's energy cost can be paid with 1 hull. */
  paysWithHull: undefined;
  // Each amount below is a switch, which is on when the amount is above 0.
  hidesShot: undefined;
  savesSystems: undefined;
}

export type Numbers = Readonly<Record<string, number>>;

/** Defines a refit, an opponent's rule or a hardship. Hooks are given the battle's own numbers. */
export interface EffectRow<N = Numbers> {
  readonly title: string;
  readonly numbers: N;
  text(numbers: N): string;
  readonly on?: {
    [M in keyof EffectTriggers]?: (act: EffectActions, numbers: N, what: EffectTriggers[M]) => void;
  };
  readonly adds?: {
    [A in keyof AdjustableAmounts]?: (
      battle: BattleSituation,
      numbers: N,
      what: AdjustableAmounts[A],
    ) => number;
  };
}

/** Makes the compiler check that an effect's text and hooks use only its own `numbers`. */
export function defineEffect<N extends Numbers>(effect: EffectRow<N>): EffectRow {
  return effect as unknown as EffectRow;
}

import { failure, success, type Result } from './result';
import type { Side, Volley } from './shot';
import { includesSquare, type Square } from './square';
import { isFired, type TargetView } from './target-view';
import type { Waters } from './waters';

/** Hears of each move once it has been applied. It must not move during a notification. */
export interface GameObserver {
  onVolley?(volley: Volley): void;
  onGameOver?(winner: Side): void;
}

/** Why a move was not taken. A refused move changes nothing. */
export type Refusal =
  | { readonly kind: 'game over' }
  | { readonly kind: 'off the board' | 'repeated' | 'chosen twice'; readonly square: Square }
  | { readonly kind: 'wrong number of shots'; readonly wanted: number };

/** Applies moves, whether they come from keys, typed lines, the CPU or a record. */
export abstract class Game {
  private readonly history: Volley[] = [];
  private observers: readonly GameObserver[] = [];
  private notifying: boolean = false;

  abstract get turn(): Side;
  abstract get winner(): Side | undefined;
  /** How many squares the next move names. */
  abstract get volleySize(): number;
  /** The waters that the side on turn fires at. */
  protected abstract get target(): Waters;
  protected abstract conclude(volley: Volley): void;

  get volleys(): readonly Volley[] {
    return this.history;
  }

  /** What the side on turn knows. */
  get view(): TargetView {
    return this.target.view;
  }

  /** Returns a function that ends the subscription. */
  subscribe(observer: GameObserver): () => void {
    this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  /** Why the square cannot join those already `chosen` for the next move, if it cannot. */
  checkTarget(square: Square, chosen: readonly Square[] = []): Refusal | undefined {
    const { size, knowledge } = this.view;
    if (!size.contains(square)) return { kind: 'off the board', square };
    if (isFired(knowledge.at(square))) return { kind: 'repeated', square };
    return includesSquare(chosen, square) ? { kind: 'chosen twice', square } : undefined;
  }

  /** Fires for the side on turn. */
  fire(squares: readonly Square[]): Result<Volley, Refusal> {
    if (this.notifying) throw new Error('An observer moved during a notification.');
    const refusal = this.checkMove(squares);
    if (refusal) return failure(refusal);

    const { turn: side, target } = this;
    const volley = { side, shots: squares.map((square) => target.receive(square)) };
    this.history.push(volley);
    this.conclude(volley);
    this.notify(volley);
    return success(volley);
  }

  private checkMove(squares: readonly Square[]): Refusal | undefined {
    if (this.winner) return { kind: 'game over' };
    const wanted = this.volleySize;
    if (squares.length !== wanted) return { kind: 'wrong number of shots', wanted };
    for (const [index, square] of squares.entries()) {
      const refusal = this.checkTarget(square, squares.slice(0, index));
      if (refusal) return refusal;
    }
    return undefined;
  }

  private notify(volley: Volley): void {
    const { observers, winner } = this;
    this.notifying = true;
    try {
      for (const observer of observers) observer.onVolley?.(volley);
      if (winner) for (const observer of observers) observer.onGameOver?.(winner);
    } finally {
      this.notifying = false;
    }
  }
}

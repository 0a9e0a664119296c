import type { Game, Refusal } from '../domain/game';
import { failure, success, type Result } from '../domain/result';
import { includesSquare, sameSquare, type Square } from '../domain/square';

/** The squares that the player has named for the next move. Often a move takes only one. */
export class Salvo {
  private chosen: readonly Square[] = [];

  constructor(private readonly game: Game) {}

  get squares(): readonly Square[] {
    return this.chosen;
  }

  get missing(): number {
    return this.game.volleySize - this.chosen.length;
  }

  has(square: Square): boolean {
    return includesSquare(this.chosen, square);
  }

  /** Takes all of the squares, or none. */
  add(...squares: Square[]): Refusal | undefined {
    const { game } = this;
    if (squares.length > this.missing) {
      return { kind: 'wrong number of shots', wanted: game.volleySize };
    }
    const chosen = [...this.chosen];
    for (const square of squares) {
      const refusal = game.checkTarget(square, chosen);
      if (refusal) return refusal;
      chosen.push(square);
    }
    this.chosen = chosen;
    return undefined;
  }

  remove(square: Square): void {
    this.chosen = this.chosen.filter((other) => !sameSquare(other, square));
  }

  clear(): void {
    this.chosen = [];
  }

  /** Hands over the squares to be fired, and starts afresh, if they make a whole move. */
  take(): Result<readonly Square[], Refusal> {
    const { chosen } = this;
    const refusal = this.game.checkAim(chosen);
    if (refusal) return failure(refusal);
    this.chosen = [];
    return success(chosen);
  }
}

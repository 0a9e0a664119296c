import type { BoardSize } from '../../domain/board-size';
import type { Position } from '../../domain/ship';
import type { Square } from '../../domain/square';

/** How soon a player's past openings would have found a ship. */
export class Exposure {
  /** For each past game and square: 1 for its first shot, falling to 0 for its last or for none. */
  private readonly earliness: Float32Array[];

  /** Each of `openings` is the squares that the player fired at in one game, in order. */
  constructor(
    private readonly size: BoardSize,
    openings: readonly (readonly Square[])[],
  ) {
    this.earliness = openings.map((shots) => {
      const early = new Float32Array(size.area);
      shots.forEach((square, at) => (early[size.indexOf(square)] = 1 - at / shots.length));
      return early;
    });
  }

  /** Lower is safer. */
  of(ship: Position): number {
    const squares = ship.map((square) => this.size.indexOf(square));
    const soonest = (early: Float32Array): number =>
      squares.reduce((most, square) => Math.max(most, early[square]), 0);
    return this.earliness.reduce((sum, early) => sum + soonest(early), 0);
  }
}

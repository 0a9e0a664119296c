import type { BoardSize } from '../../domain/board-size';
import type { Layout } from '../../domain/ship';
import type { Square } from '../../domain/square';

/** How soon a player's past openings would have found the ships of a layout. */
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
  of(layout: Layout): number {
    let exposure = 0;
    for (const ship of layout) {
      const squares = ship.map((square) => this.size.indexOf(square));
      for (const early of this.earliness) {
        exposure += squares.reduce((most, square) => Math.max(most, early[square]), 0);
      }
    }
    return exposure;
  }
}

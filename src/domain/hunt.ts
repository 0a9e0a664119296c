import { Game } from './game';
import type { Board, FireResult } from './ocean';
import type { Side } from './shot';
import type { Square } from './square';
import { Waters } from './waters';

/** The solo game: the player fires at one ocean until it is empty. */
export class Hunt extends Game {
  readonly turn: Side = 'player';
  readonly volleySize: number = 1;
  protected readonly target: Waters;

  constructor(board: Board) {
    super();
    this.target = Waters.hidingShapes(board);
  }

  get winner(): Side | undefined {
    return this.target.ocean.fleetSunk() ? 'player' : undefined;
  }

  get squaresLeft(): number {
    return this.target.ocean.squaresLeft;
  }

  /** The ocean's answer for a square on the board. A repeated shot is answered but not counted. */
  shoot(square: Square): FireResult {
    const volley = this.fire([square]);
    if (volley.ok) return volley.value.shots[0].hit ? 'HIT' : 'MISS';
    return this.target.ocean.fire(square);
  }

  protected conclude(): void {
    // The turn never passes.
  }
}

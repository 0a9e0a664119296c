import { type Board, boardOf, Ocean } from './ocean';
import type { Fleet } from './placement/placement-validator';
import { distanceBetween, type Ship } from './ship';
import type { Shot } from './shot';
import { includesSquare, type Square } from './square';

/** An ocean under fire: the one boundary between where ships are and what the shooter is told. */
export class Waters {
  readonly #ocean: Ocean;
  readonly #ships: readonly Ship[];

  /** Ship squares that belong to none of `ships` are never announced as sunk. */
  constructor(
    board: Board,
    ships: readonly Ship[] = [],
    private readonly hasSonar: boolean = false,
  ) {
    this.#ocean = new Ocean(board);
    this.#ships = ships;
  }

  static hiding(fleet: Fleet): Waters {
    return new Waters(boardOf(fleet.rules.size, fleet.layout), fleet.ships);
  }

  get isEmpty(): boolean {
    return this.#ocean.fleetSunk();
  }

  /** The square must be on the board and not yet fired at. */
  answer(square: Square): Shot {
    const hit = this.#ocean.fire(square) === 'HIT';
    if (!hit && this.hasSonar) {
      return { square, hit, distance: sonarDistance(this.#ocean.board, square) };
    }
    const ship = hit && this.#ships.find(({ squares }) => includesSquare(squares, square));
    const sinks = ship && ship.squares.every((part) => this.#ocean.board.at(part) === 'H');
    return sinks ? { square, hit, sunk: ship } : { square, hit };
  }
}

/** King's moves from a square to the nearest ship square that is not yet hit. */
function sonarDistance(board: Board, from: Square): number {
  return board
    .where((mark) => mark === '#')
    .reduce((nearest, square) => Math.min(nearest, distanceBetween([square], [from])), Infinity);
}

import type { Game } from './game';
import { type Board, boardOf, Ocean } from './ocean';
import type { Fleet } from './placement/placement-validator';
import { distanceBetween, type Ship } from './ship';
import { type MoveResult, opponentOf, type Shot, type Side, type Sighting } from './shot';
import { includesSquare, type Square } from './square';
import { isClosedToShots, type TargetView } from './target-view';
import { reachOf, TOOLS, type ToolUse } from './tools';

/** Holds a hidden fleet and answers shots at it. A shooter learns of ships only through this. */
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

  /** Waters that hide the fleet, with any `shots` already fired at them. */
  static forFleet(fleet: Fleet, shots: readonly Shot[] = []): Waters {
    const waters = new Waters(boardOf(fleet.rules.size, fleet.layout), fleet.ships);
    for (const { square } of shots) waters.#ocean.fire(square);
    return waters;
  }

  get isFleetSunk(): boolean {
    return this.#ocean.fleetSunk();
  }

  /** The square must be on the board and not yet fired at. */
  answer(square: Square): Shot {
    const hit = this.#ocean.fire(square) === 'HIT';
    if (!hit && this.hasSonar) {
      return { square, hit, distance: sonarDistance(this.#ocean.board, square) };
    }
    if (!hit) return { square, hit };
    const ship = this.#ships.find(({ squares }) => includesSquare(squares, square));
    const sinks = ship?.squares.every((part) => this.#ocean.board.at(part) === 'H');
    return sinks ? { square, hit, sunk: ship } : { square, hit };
  }

  /** What a tool hits or reveals that its user did not know. The use must be legal. */
  resolveTool(
    use: ToolUse,
    view: TargetView,
    reach: readonly Square[] = reachOf(use, view),
  ): MoveResult {
    const { knowledge, openSquares } = view;
    const isShip = (square: Square): boolean => this.#ocean.board.at(square) === '#';
    const isUnknown = (square: Square): boolean => knowledge.at(square) === 'unknown';
    const sight = (squares: readonly Square[]): Sighting[] =>
      squares.filter(isUnknown).map((square) => ({ square, isShip: isShip(square) }));
    const open = reach.filter((square) => !isClosedToShots(knowledge.at(square)));
    switch (TOOLS[use.name].effect) {
      case 'shows':
        return { shots: [], sightings: sight(open) };
      case 'shows a ship': {
        // Prefers the shortest ship that is wholly hidden. `openSquares` varies which of its squares
        // is shown, and needs no random number, so a replay shows the same one.
        const shortestFirst = this.#ships.map(({ squares }) => squares).toReversed();
        const ship = shortestFirst.find((squares) => squares.every(isUnknown));
        const hidden = ship ?? shortestFirst.flat().filter(isUnknown);
        return { shots: [], sightings: sight([hidden[openSquares % hidden.length]]) };
      }
      case 'fires':
        return { shots: open.map((square) => this.answer(square)) };
      case 'fires until a hit': {
        const hitAt = open.findIndex(isShip);
        if (hitAt < 0) return { shots: [], sightings: sight(open) };
        return { shots: [this.answer(open[hitAt])], sightings: sight(open.slice(0, hitAt)) };
      }
      case 'traps':
      case 'blinds':
      case 'guards':
        return { shots: [] };
    }
  }
}

export type ShotAnswerer = Pick<Waters, 'answer' | 'resolveTool'>;

/** Answers shots at a side. If its ships can move, each answer uses their latest positions. */
export function answererFor(game: Game, side: Side, waters?: Waters): ShotAnswerer | undefined {
  const fleet = game.fleetNow(side);
  if (!fleet) return waters;
  const { shots } = game.viewOf(opponentOf(side));
  const currentWaters = (): Waters => Waters.forFleet(game.fleetNow(side) ?? fleet, shots);
  return {
    answer: (square) => currentWaters().answer(square),
    resolveTool: (...use) => currentWaters().resolveTool(...use),
  };
}

/** The steps, diagonal ones included, from a square to the nearest ship square not yet hit. */
function sonarDistance(board: Board, from: Square): number {
  return board
    .where((mark) => mark === '#')
    .reduce((nearest, square) => Math.min(nearest, distanceBetween([square], [from])), Infinity);
}

import { boardOf, Ocean, type Board } from './ocean';
import type { Fleet } from './placement/placement-validator';
import type { Ship } from './ship';
import type { Shot } from './shot';
import { includesSquare, type Square } from './square';
import { Tracker, type TargetView } from './target-view';

/** An ocean under fire: the one boundary between where ships are and what the shooter is told. */
export class Waters {
  private constructor(
    readonly ocean: Ocean,
    private readonly ships: readonly Ship[],
    private readonly tracker: Tracker,
  ) {}

  static hiding(fleet: Fleet): Waters {
    const ocean = new Ocean(boardOf(fleet.rules.size, fleet.layout));
    return new Waters(ocean, fleet.ships, new Tracker(fleet.rules));
  }

  /** Ship squares of any shape. They belong to no named ship, so nothing is announced as sunk. */
  static hidingShapes(board: Board): Waters {
    const briefing = { size: board.size, ships: [], touching: true };
    const damage = board.where((mark) => mark === 'H');
    return new Waters(new Ocean(board), [], new Tracker(briefing, damage));
  }

  get view(): TargetView {
    return this.tracker;
  }

  /** The square must be on the board and not yet fired at. */
  receive(square: Square): Shot {
    const hit = this.ocean.fire(square) === 'HIT';
    const ship = hit && this.ships.find(({ squares }) => includesSquare(squares, square));
    const sinks = ship && ship.squares.every((part) => this.ocean.board.at(part) === 'H');
    const shot = sinks ? { square, hit, sunk: ship } : { square, hit };
    this.tracker.record(shot);
    return shot;
  }
}

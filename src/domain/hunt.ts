import type { Contradiction } from './contradiction';
import { Game } from './game';
import type { Board, FireResult } from './ocean';
import type { Shot } from './shot';
import type { Square } from './square';
import { isClosedToShots, Tracker } from './target-view';

/** One side fires at ship squares in any shape. The squares form no named ship, so none sinks. */
export class Hunt extends Game {
  private readonly squaresToFind: number;

  /** Keeps only what the player may know of the board: the earlier hits, and how much is left. */
  constructor(board: Board) {
    const damage = board.where((mark) => mark === 'H');
    const tracker = new Tracker({ size: board.size, ships: [], touching: true, land: [] }, damage);
    super({ first: tracker, second: tracker });
    this.squaresToFind = board.values.filter((mark) => mark === '#').length;
  }

  get squaresLeft(): number {
    return this.squaresToFind - this.view.hits;
  }

  /** The answer if the square was fired at before. A repeated shot is not counted. */
  answerToRepeatedShot(square: Square): FireResult | undefined {
    const known = this.view.knowledge.at(square);
    if (!isClosedToShots(known)) return undefined;
    return known === 'miss' ? 'MISS' : 'HIT AGAIN';
  }

  protected override get hasSunkFleet(): boolean {
    return this.squaresLeft === 0;
  }

  protected override checkAnswers([{ square, sunk }]: readonly Shot[]): Contradiction | undefined {
    return sunk && { kind: 'contradiction', square, cause: 'no such ship afloat' };
  }
}

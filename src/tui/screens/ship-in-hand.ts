import type { FleetDraft } from '../../domain/placement/fleet-draft';
import { type Orientation, orientationOf, type Position, positionFrom } from '../../domain/ship';
import { sameSquare, type Square } from '../../domain/square';

/** The unplaced ship that the player is positioning, and its orientation. */
export class ShipInHand {
  private chosenIndex: number = 0;
  /** How many squares lie between the ship's bow and the cursor. */
  private offsetFromBow: number = 0;
  private chosenOrientation: Orientation = 'across';

  constructor(private readonly draft: FleetDraft) {}

  /** The held ship's index in the rules, or undefined once every ship is placed. */
  get index(): number | undefined {
    const { unplacedIndexes } = this.draft;
    return unplacedIndexes.includes(this.chosenIndex) ? this.chosenIndex : unplacedIndexes.at(0);
  }

  /** Which way the held ship lies. A ship that fits the board only one way always lies that way. */
  get orientation(): Orientation {
    const { size, lengths } = this.draft.rules;
    const length = lengths[this.index ?? 0];
    if (length > size.columns) return 'down';
    return length > size.rows ? 'across' : this.chosenOrientation;
  }

  chooseShip(index: number): void {
    this.chosenIndex = index;
    this.offsetFromBow = 0;
  }

  /** Picks up the ship on a square, holding the ship by that square. False if no ship is there. */
  pickUp(square: Square): boolean {
    const lifted = this.draft.removeShipAt(square);
    if (!lifted) return false;
    const { squares } = lifted.ship;
    this.chosenIndex = lifted.index;
    this.chosenOrientation = orientationOf(squares);
    this.offsetFromBow = squares.findIndex((part) => sameSquare(part, square));
    return true;
  }

  /** Holds the ship by its bow. Returns the cursor square that keeps the ship from moving. */
  holdByBow(cursor: Square): Square {
    const bow = this.positionAt(cursor)?.[0] ?? cursor;
    this.offsetFromBow = 0;
    return bow;
  }

  /**
   * The nearest square where the held ship can be placed. The ship is rotated only if it fits
   * nowhere as it lies.
   */
  nearestLegalSquare(from: Square): Square {
    const { draft, index = 0 } = this;
    const distance = ({ row, column }: Square): number =>
      Math.hypot(row - from.row, column - from.column);
    const squares = draft.rules.size.squares().sort((a, b) => distance(a) - distance(b));
    for (let turns = 0; turns < 2; turns++) {
      const legal = squares.find((square) => !draft.check(index, this.positionAt(square) ?? []));
      if (legal) return legal;
      this.rotate();
    }
    return from;
  }

  chooseNextShip(): void {
    const { unplacedIndexes } = this.draft;
    this.chosenIndex =
      unplacedIndexes.find((index) => index > (this.index ?? 0)) ?? unplacedIndexes.at(0) ?? 0;
  }

  rotate(): void {
    this.chosenOrientation = this.orientation === 'across' ? 'down' : 'across';
  }

  /**
   * The squares that the held ship would cover at the cursor, shifted if need be to stay on the
   * board.
   */
  positionAt({ row, column }: Square): Position | undefined {
    const { index, orientation, offsetFromBow } = this;
    if (index === undefined) return undefined;
    const { size, lengths } = this.draft.rules;
    const length = lengths[index];
    const within = (at: number, side: number): number =>
      Math.max(0, Math.min(at - offsetFromBow, side - length));
    const bow =
      orientation === 'across'
        ? { row, column: within(column, size.columns) }
        : { row: within(row, size.rows), column };
    return positionFrom(bow, orientation, length);
  }
}

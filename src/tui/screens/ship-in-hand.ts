import type { FleetDraft } from '../../domain/placement/fleet-draft';
import { positionFrom, type Orientation, type Position } from '../../domain/ship';
import type { Square } from '../../domain/square';

/** Which of a draft's unplaced ships the player holds, and which way round. */
export class ShipInHand {
  private wanted: number = 0;
  private turned: Orientation = 'across';

  constructor(private readonly draft: FleetDraft) {}

  /** The ship's index in the rules, or nothing when all are down. */
  get index(): number | undefined {
    const { unplaced } = this.draft;
    return unplaced.includes(this.wanted) ? this.wanted : unplaced.at(0);
  }

  /** A ship too long for the board one way can only lie the other. */
  get orientation(): Orientation {
    const { size, lengths } = this.draft.rules;
    const length = lengths[this.index ?? 0];
    if (length > size.columns) return 'down';
    return length > size.rows ? 'across' : this.turned;
  }

  take(index: number, orientation: Orientation = this.turned): void {
    this.wanted = index;
    this.turned = orientation;
  }

  takeNext(): void {
    const { unplaced } = this.draft;
    this.wanted = unplaced.find((index) => index > (this.index ?? 0)) ?? unplaced.at(0) ?? 0;
  }

  rotate(): void {
    this.turned = this.orientation === 'across' ? 'down' : 'across';
  }

  /** Its bow is at the cursor, unless that would put its stern off the board. */
  positionAt({ row, column }: Square): Position | undefined {
    const { index, orientation } = this;
    if (index === undefined) return undefined;
    const { size, lengths } = this.draft.rules;
    const length = lengths[index];
    const bow =
      orientation === 'across'
        ? { row, column: Math.min(column, size.columns - length) }
        : { row: Math.min(row, size.rows - length), column };
    return positionFrom(bow, orientation, length);
  }
}

import { remainingRumourClaims } from '../domain/rumours';
import { foundSquares, type Rumour, type TargetView } from '../domain/target-view';

/**
 * Is given a position's bow and stride (see `positionKey`), and how many found squares it covers.
 */
type PositionVisitor = (bow: number, stride: number, hits: number) => void;

// Flags for a square: a ship may lie across it, a ship may lie down it, a ship is known there.
const ACROSS = 1;
const DOWN = 2;
const HIT = 4;

/** Finds every position where one ship could lie, given what is known, ignoring other ships. */
export class PositionFinder {
  private readonly squareFlags: Uint8Array;
  private readonly rumour: Rumour | undefined;

  constructor(private readonly view: TargetView) {
    const { size, knowledge } = view;
    const { values } = knowledge;
    this.rumour = remainingRumourClaims(view);
    this.squareFlags = new Uint8Array(size.area);
    for (let index = 0; index < size.area; index++) {
      if (values[index] === 'unknown') this.squareFlags[index] = ACROSS | DOWN;
      else if (values[index] === 'hit') this.squareFlags[index] = ACROSS | DOWN | HIT;
    }
    for (const square of view.sighted) this.squareFlags[size.indexOf(square)] = ACROSS | DOWN | HIT;
    if (view.touching) return;
    // Ships may not touch, so a ship next to a hit is the hit ship, and lies in line with it.
    for (const hit of foundSquares(view)) {
      for (const near of size.perimeter([hit])) {
        if (near.row !== hit.row) this.squareFlags[size.indexOf(near)] &= ~ACROSS;
        if (near.column !== hit.column) this.squareFlags[size.indexOf(near)] &= ~DOWN;
      }
    }
  }

  /** Visits each position once. The time depends on the board's area, not the ship's length. */
  each(length: number, visitor: PositionVisitor): void {
    const { rows, columns } = this.view.size;
    const visit = this.rumour ? this.filteredByRumour(length, visitor) : visitor;
    for (let row = 0; row < rows; row++) this.scanLine(row * columns, 1, columns, length, visit);
    if (length === 1) return;
    for (let column = 0; column < columns; column++) {
      this.scanLine(column, columns, rows, length, visit);
    }
  }

  /** A bit for each claim of the rumour that a ship at this position would satisfy. */
  rumourClaimsMetAt(length: number, bow: number, stride: number): number {
    const { view, rumour = [] } = this;
    const ship = view.size.positionAt(length, bow, stride);
    return rumour.reduce((bits, claim, at) => bits | (Number(claim(ship, view)) << at), 0);
  }

  private filteredByRumour(length: number, visit: PositionVisitor): PositionVisitor {
    return (bow, stride, hits) => {
      if (this.rumourClaimsMetAt(length, bow, stride) !== 0) visit(bow, stride, hits);
    };
  }

  private scanLine(
    first: number,
    stride: number,
    count: number,
    length: number,
    visit: PositionVisitor,
  ): void {
    const { squareFlags } = this;
    const { touching } = this.view;
    const needed = stride === 1 ? ACROSS : DOWN;
    const last = first + (count - 1) * stride;
    let run = 0;
    let hits = 0;
    for (let stern = first; stern <= last; stern += stride) {
      if (!(squareFlags[stern] & needed)) {
        run = hits = 0;
        continue;
      }
      const bow = stern - (length - 1) * stride;
      if (squareFlags[stern] & HIT) hits++;
      if (++run > length && squareFlags[bow - stride] & HIT) hits--;
      if (run < length || (hits === length && this.wouldHaveSunk(bow, stern, stride))) continue;
      const abutsHit =
        (bow > first && squareFlags[bow - stride] & HIT) ||
        (stern < last && squareFlags[stern + stride] & HIT);
      if (touching || !abutsHit) visit(bow, stride, hits);
    }
  }

  private wouldHaveSunk(bow: number, stern: number, stride: number): boolean {
    const { values } = this.view.knowledge;
    for (let at = bow; at <= stern; at += stride) if (values[at] !== 'hit') return false;
    return true;
  }
}

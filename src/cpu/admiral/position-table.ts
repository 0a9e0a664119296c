import { countByLength, type LengthCount, type Position } from '../../domain/ship';
import { foundSquares, type TargetView } from '../../domain/target-view';
import { PositionFinder } from '../position-finder';

// The table's size grows with positions times squares, and with positions squared.
// These admit the classic fleet on up to 25×25.
const MAX_POSITIONS = 4800;
const MAX_POSITIONS_TIMES_AREA = 3_000_000;

export const WORD_BITS = 32;

/**
 * How much likelier than chance a ship is to lie at a position. See `positionKey` for the terms.
 */
export type Prior = (length: number, bow: number, stride: number) => number;

/** The ships of one length. Their positions take up the same range of words in every bit set. */
export interface LengthGroup extends LengthCount {
  readonly firstWord: number;
  readonly endWord: number;
}

/** Numbers every position where a ship afloat can lie, so that a set of them is a bit set. */
export class PositionTable {
  readonly lengthGroups: LengthGroup[] = [];
  readonly words: number;
  /** These four arrays have an entry for each position. Padding at a group's end has weight 0. */
  readonly bows: number[] = [];
  readonly strides: number[] = [];
  readonly lengths: number[] = [];
  readonly weights: number[] = [];
  /** The bit set that contains every position. */
  readonly allPositions: Int32Array;
  /** For each square in turn, the bit set of the positions that cover the square. */
  readonly covering: Int32Array;
  /** The indexes of the sighted squares, and of the hits on ships still afloat. */
  readonly hits: readonly number[];
  private cachedConflicts: Int32Array | undefined;

  constructor(
    readonly view: TargetView,
    prior?: Prior,
  ) {
    const finder = new PositionFinder(view);
    for (const { length, count } of countByLength(view.afloat)) {
      const firstWord = this.bows.length / WORD_BITS;
      finder.each(length, (bow, stride) => {
        this.addPosition(length, bow, stride, prior ? prior(length, bow, stride) : 1);
      });
      while (this.bows.length % WORD_BITS) this.addPosition(0, 0, 0, 0);
      this.lengthGroups.push({ length, count, firstWord, endWord: this.bows.length / WORD_BITS });
    }
    this.words = this.bows.length / WORD_BITS;
    this.hits = foundSquares(view).map((hit) => view.size.indexOf(hit));
    this.allPositions = new Int32Array(this.words);
    this.covering = new Int32Array(view.size.area * this.words);
    this.lengths.forEach((length, position) => {
      const [word, bit] = [position >> 5, 1 << position];
      if (length > 0) this.allPositions[word] |= bit;
      for (let along = 0; along < length; along++) {
        this.covering[(this.bows[position] + along * this.strides[position]) * this.words + word] |=
          bit;
      }
    });
  }

  /** Whether a table for this view is small enough to be worth building. */
  static isSmallEnoughFor(view: TargetView): boolean {
    const finder = new PositionFinder(view);
    const most = Math.min(MAX_POSITIONS, MAX_POSITIONS_TIMES_AREA / view.size.area);
    let positions = 0;
    for (const { length } of countByLength(view.afloat)) {
      if (positions <= most) finder.each(length, () => positions++);
    }
    return positions <= most;
  }

  /** For each position in turn, the bit set of the positions that another ship cannot then use. */
  get conflicts(): Int32Array {
    return (this.cachedConflicts ??= this.findConflicts());
  }

  positionAt(at: number): Position {
    return this.view.size.positionAt(this.lengths[at], this.bows[at], this.strides[at]);
  }

  covers(position: number, square: number): boolean {
    return (this.covering[square * this.words + (position >> 5)] & (1 << position)) !== 0;
  }

  /** Adds up, for each square, the values of the positions that cover it. */
  sumBySquare(values: Float64Array): Float64Array {
    const sums = new Float64Array(this.view.size.area);
    for (let position = 0; position < values.length; position++) {
      for (let along = 0; along < this.lengths[position]; along++) {
        sums[this.bows[position] + along * this.strides[position]] += values[position];
      }
    }
    return sums;
  }

  private addPosition(length: number, bow: number, stride: number, weight: number): void {
    this.lengths.push(length);
    this.bows.push(bow);
    this.strides.push(stride);
    this.weights.push(weight);
  }

  private findConflicts(): Int32Array {
    const { words, bows, strides, lengths } = this;
    const near = this.view.touching ? this.covering : this.positionsNearEachSquare();
    const conflicts = new Int32Array(bows.length * words);
    for (let position = 0; position < bows.length; position++) {
      for (let along = 0; along < lengths[position]; along++) {
        const square = bows[position] + along * strides[position];
        mergeBitsInto(conflicts, position * words, near, square * words, words);
      }
    }
    if (this.view.rumour) this.addRumourConflicts(conflicts);
    return conflicts;
  }

  /** The whole fleet meets one claim of a rumour, so positions with no claim in common conflict. */
  private addRumourConflicts(conflicts: Int32Array): void {
    const { words, bows, strides, lengths } = this;
    const finder = new PositionFinder(this.view);
    const claims = lengths.map(
      (length, at) => length && finder.rumourClaimsMetAt(length, bows[at], strides[at]),
    );
    claims.forEach((own, position) => {
      claims.forEach((others, other) => {
        if ((own & others) === 0) conflicts[position * words + (other >> 5)] |= 1 << other;
      });
    });
  }

  private positionsNearEachSquare(): Int32Array {
    const { words, covering } = this;
    const rowWords = this.view.size.columns * words;
    const beside = covering.slice();
    for (let row = 0; row < covering.length; row += rowWords) {
      mergeBitsInto(beside, row, covering, row + words, rowWords - words);
      mergeBitsInto(beside, row + words, covering, row, rowWords - words);
    }
    const around = beside.slice();
    mergeBitsInto(around, 0, beside, rowWords, covering.length - rowWords);
    mergeBitsInto(around, rowWords, beside, 0, covering.length - rowWords);
    return around;
  }
}

function mergeBitsInto(
  into: Int32Array,
  at: number,
  from: Int32Array,
  start: number,
  words: number,
): void {
  for (let word = 0; word < words; word++) into[at + word] |= from[start + word];
}

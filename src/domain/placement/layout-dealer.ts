import { randomIntegerBelow, fixedRandomSequence, pickAtRandom, type Random } from '../random';
import { failure, success } from '../result';
import type { Rules } from '../rules';
import { type Layout, longestFirst, orientationOf, type Position } from '../ship';
import { type Direction, DIRECTIONS, readingOrder, type Square, step } from '../square';
import { type NoLayout, Packing, type LayoutSearchResult } from './packing';
import { placeOnCrowdedBoard } from './tight-search';

// Each way of finding a layout gives up after visiting this many cells.
const UNIFORM_DRAW_WORK_LIMIT = 1_000_000;
const EXTENDED_DRAW_WORK_LIMIT = 8_000_000;
const SCATTER_WORK_LIMIT = 2_000_000;

const SCATTER_MOVES_PER_SHIP = 300;

/** Places ships at random. It always ends, because every step has a bound on its work. */
export class LayoutDealer {
  /** Cells visited by all calls of `deal` so far. */
  work: number = 0;

  constructor(
    readonly rules: Rules,
    private readonly random: Random,
  ) {}

  /**
   * Why the rules' fleet cannot be placed, if it cannot. The answer depends on no seed, and `deal`
   * falls back on the same search, so rules that pass here can be dealt under every seed.
   */
  static obstacleTo(rules: Rules): NoLayout | undefined {
    const packing = new Packing(rules);
    if (!packing.hasRoomFor(rules.lengths[0])) return 'impossible';
    const positions = placeOnCrowdedBoard(packing, rules.lengths, fixedRandomSequence());
    return positions.ok ? undefined : positions.problem;
  }

  /** Random positions for ships of these lengths, longest first, that avoid the `kept` ships. */
  deal(lengths: readonly number[] = this.rules.lengths, kept: Layout = []): LayoutSearchResult {
    const packing = new Packing(this.rules);
    for (const position of kept) packing.add(position);
    const positions = this.findPositions(packing, lengths);
    this.work += packing.work;
    if (!positions.ok) return positions;
    const layout = positions.value.toSorted(longestFirst);
    const canMirror = kept.length === 0 && this.rules.land.length === 0;
    return success(canMirror ? this.mirrorAtRandom(layout) : layout);
  }

  private findPositions(packing: Packing, lengths: readonly number[]): LayoutSearchResult {
    if (lengths.length === 0) return success([]);
    if (!packing.hasRoomFor(Math.max(...lengths))) return failure('impossible');
    const uniform = this.drawUniformly(packing, lengths);
    if (uniform) return success(uniform);
    let found = placeOnCrowdedBoard(packing, lengths, this.random);
    const gaveUp = !found.ok && found.problem === 'gave up';
    if (gaveUp) found = placeOnCrowdedBoard(packing, lengths, fixedRandomSequence());
    if (found.ok) this.scatter(packing, found.value);
    return found;
  }

  /** Starting afresh after any collision is what makes every legal layout equally likely. */
  private drawUniformly(packing: Packing, lengths: readonly number[]): Position[] | undefined {
    const placed: Position[] = [];
    let workLimit = UNIFORM_DRAW_WORK_LIMIT;
    while (placed.length < lengths.length) {
      const position = packing.tryRandomPosition(lengths[placed.length], this.random);
      if (position) {
        packing.add(position);
        placed.push(position);
        continue;
      }
      // If only the last ship failed to fit, more tries are likely to succeed.
      if (placed.length === lengths.length - 1) workLimit = EXTENDED_DRAW_WORK_LIMIT;
      for (let last = placed.pop(); last; last = placed.pop()) packing.remove(last);
      if (packing.work > workLimit) return undefined;
    }
    return placed;
  }

  /** The search packs ships into one corner, so random legal moves spread them out again. */
  private scatter(packing: Packing, positions: Position[]): void {
    const workLimit = packing.work + SCATTER_WORK_LIMIT;
    const mostMoves = SCATTER_MOVES_PER_SHIP * positions.length;
    for (let moves = mostMoves; moves > 0 && packing.work < workLimit; moves--) {
      const index = randomIntegerBelow(this.random, positions.length);
      const from = positions[index];
      packing.remove(from);
      // The moves alternate between a jump to anywhere and a step of one square.
      const to =
        moves % 2 === 1
          ? packing.tryRandomPosition(from.length, this.random)
          : shiftedIfFree(from, pickAtRandom(this.random, DIRECTIONS), packing);
      positions[index] = to ?? from;
      packing.add(positions[index]);
    }
  }

  /** The search favours its starting corner. Mirroring makes all four corners equally likely. */
  private mirrorAtRandom(layout: Layout): Position[] {
    const { rows, columns } = this.rules.size;
    const flipRows = randomIntegerBelow(this.random, 2) === 1;
    const flipColumns = randomIntegerBelow(this.random, 2) === 1;
    const mirrored = ({ row, column }: Square): Square => ({
      row: flipRows ? rows - 1 - row : row,
      column: flipColumns ? columns - 1 - column : column,
    });
    return layout.map((position) => position.map(mirrored).sort(readingOrder));
  }
}

/** The position one square further in that direction, if it is free. */
function shiftedIfFree(position: Position, way: Direction, packing: Packing): Position | undefined {
  const { row, column } = step(position[0], way);
  return packing.freeAt(row, column, orientationOf(position), position.length);
}

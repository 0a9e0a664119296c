import { WORD_BITS, type PositionTable } from './position-table';

/** The limit on bit-set words and positions visited. It always suffices for one last ship. */
const LISTING_WORK_LIMIT = 13_000;

/** Every fleet that agrees with what is known. */
export interface FleetList {
  /** Indexes into the `PositionTable`: one for each ship afloat, for one fleet after another. */
  readonly positions: readonly number[];
  /** For each fleet, how likely it is relative to the others. */
  readonly weights: readonly number[];
}

/** Lists every possible fleet. Late in a game there are few enough to do so. */
export class FleetLister {
  private readonly positions: number[] = [];
  private readonly weights: number[] = [];
  private readonly chosen: number[] = [];
  private readonly unplacedByGroup: number[];
  /** For each number of ships placed, the bit set of the positions that are still free. */
  private readonly free: Int32Array[];
  private work: number = 0;

  constructor(private readonly table: PositionTable) {
    this.unplacedByGroup = table.lengthGroups.map(({ count }) => count);
    this.free = table.view.afloat.map(() => table.allPositions.slice());
  }

  /** Every possible fleet, or undefined if there are too many to list. */
  list(): FleetList | undefined {
    this.placeShipsOverHits(1);
    const { positions, weights } = this;
    return this.work > LISTING_WORK_LIMIT ? undefined : { positions, weights };
  }

  private placeShipsOverHits(weight: number): void {
    const { table, chosen } = this;
    const hit = table.hits.find((open) => !chosen.some((position) => table.covers(position, open)));
    if (hit === undefined) return this.placeRemainingShips(weight, 0);
    table.lengthGroups.forEach(({ firstWord }, group) => {
      this.tryEachPosition(group, firstWord * WORD_BITS, hit, (at) =>
        this.placeShipsOverHits(weight * table.weights[at]),
      );
    });
  }

  /** Ships of one length are placed in order of position, so that each fleet is listed once. */
  private placeRemainingShips(weight: number, first: number): void {
    const group = this.unplacedByGroup.findIndex((count) => count > 0);
    if (group < 0) {
      this.work += this.chosen.length;
      for (const position of this.chosen) this.positions.push(position);
      this.weights.push(weight);
      return;
    }
    this.tryEachPosition(group, first, undefined, (at) =>
      this.placeRemainingShips(weight * this.table.weights[at], at + 1),
    );
  }

  /** Places a ship at each free position from `first` on, through the square `hit` if given. */
  private tryEachPosition(
    group: number,
    first: number,
    hit: number | undefined,
    then: (position: number) => void,
  ): void {
    if (this.unplacedByGroup[group] === 0) return;
    const { table, chosen, free } = this;
    const { firstWord, endWord } = table.lengthGroups[group];
    const [before, after] = [free[chosen.length], free.at(chosen.length + 1)];
    this.unplacedByGroup[group]--;
    for (let word = firstWord; word < endWord; word++) {
      const choices =
        before[word] & (hit === undefined ? -1 : table.covering[hit * table.words + word]);
      for (let rest = choices; rest !== 0 && this.work++ <= LISTING_WORK_LIMIT; rest &= rest - 1) {
        const position = word * WORD_BITS + 31 - Math.clz32(rest & -rest);
        if (position < first) continue;
        if (after) this.removeConflicts(before, position, after);
        chosen.push(position);
        then(position);
        chosen.pop();
      }
    }
    this.unplacedByGroup[group]++;
  }

  private removeConflicts(before: Int32Array, position: number, after: Int32Array): void {
    const { words, conflicts } = this.table;
    for (let word = 0; word < words; word++) {
      after[word] = before[word] & ~conflicts[position * words + word];
    }
    this.work += words;
  }
}

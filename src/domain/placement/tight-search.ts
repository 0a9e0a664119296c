import { failure, type Result, success } from '../result';
import { type Orientation, orientationsFor, type Position, positionFrom } from '../ship';
import type { NoLayout, Packing } from './packing';

/** A ship's length and orientation, which with a bow make a position. */
export interface Shape {
  readonly length: number;
  readonly orientation: Orientation;
}

/**
 * A complete search for crowded boards. It goes cell by cell, either starting a ship there or
 * leaving the cell empty, and turns back once it has left more empty than the board can spare.
 */
export class TightSearch {
  private readonly left: Map<number, number> = new Map();
  private readonly options: Shape[];
  private readonly placed: Position[] = [];
  private readonly deadline: number;

  /** `lengths` come longest first, and `arrange` decides the order in which options are tried. */
  constructor(
    private readonly packing: Packing,
    private readonly lengths: readonly number[],
    private readonly arrange: (options: readonly Shape[]) => readonly Shape[],
    work: number,
  ) {
    for (const length of lengths) this.left.set(length, (this.left.get(length) ?? 0) + 1);
    this.options = [...this.left.keys()].flatMap((length) =>
      orientationsFor(length).map((orientation) => ({ length, orientation })),
    );
    this.deadline = packing.work + work;
  }

  /** On success the ships stay in the packing, and otherwise it is left as it was. */
  run(): Result<Position[], NoLayout> {
    const free = this.packing.cells.reduce((sum, cell) => sum + 1 - cell, 0);
    const needed = this.lengths.reduce((sum, length) => sum + this.packing.footprint(length), 0);
    if (this.fillFrom(0, free - needed)) return success(this.placed);
    return failure(this.exhausted ? 'gave up' : 'impossible');
  }

  private get exhausted(): boolean {
    return this.packing.work > this.deadline;
  }

  private fillFrom(first: number, spare: number): boolean {
    if (this.placed.length === this.lengths.length) return true;
    const { packing, left } = this;
    const options = this.arrange(this.options.filter(({ length }) => left.get(length)));
    packing.work += this.options.length;
    for (let cell = first; cell < packing.cells.length && spare >= 0; cell++) {
      if (this.exhausted) return false;
      if (packing.cells[cell]) continue;
      const row = Math.trunc(cell / packing.width);
      const column = cell % packing.width;
      for (const { orientation, length } of options) {
        if (!packing.fitsAt(row, column, orientation, length)) continue;
        if (this.tryPosition(positionFrom({ row, column }, orientation, length), cell, spare)) {
          return true;
        }
      }
      spare--;
    }
    return false;
  }

  private tryPosition(position: Position, cell: number, spare: number): boolean {
    const count = this.left.get(position.length) ?? 0;
    this.packing.add(position);
    this.placed.push(position);
    this.left.set(position.length, count - 1);
    if (this.fillFrom(cell + 1, spare)) return true;
    this.left.set(position.length, count);
    this.placed.pop();
    this.packing.remove(position);
    return false;
  }
}

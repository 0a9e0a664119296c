import type { BoardSize } from '../board-size';
import { below, type Random } from '../random';
import { type Orientation, type Position, sternOf } from '../ship';
import type { Square } from '../square';

/** Why a search found no layout: `impossible` is proven, and `gave up` is not. */
export type NoLayout = 'impossible' | 'gave up';

/**
 * A board on which placing ships is packing rectangles. Where ships may not touch, each one also
 * claims the row below it and the column to its right, on a board one larger each way:
 * two ships then touch exactly when their rectangles overlap.
 */
export class Packing {
  readonly width: number;
  readonly cells: Uint8Array;
  /** Effort so far, in cells visited. Searches are limited by this count, not by time. */
  work: number = 0;
  private readonly margin: number;

  constructor(
    readonly size: BoardSize,
    touching: boolean,
    private readonly land: readonly Square[] = [],
  ) {
    this.margin = touching ? 0 : 1;
    this.width = size.columns + this.margin;
    this.cells = new Uint8Array(this.width * (size.rows + this.margin));
  }

  /** How many cells a ship takes up, with its margin. */
  footprint(length: number): number {
    return (length + this.margin) * (1 + this.margin);
  }

  /** Whether a ship with its bow there would lie on the board, clear of land and of other ships. */
  fitsAt(row: number, column: number, orientation: Orientation, length: number): boolean {
    const across = orientation === 'across';
    const bottom = row + (across ? 1 : length);
    const right = column + (across ? length : 1);
    this.work++;
    if (row < 0 || column < 0 || bottom > this.size.rows || right > this.size.columns) return false;
    // A ship may lie beside land, so only its own squares are checked here, not its margin.
    for (const dry of this.land) {
      if (dry.row >= row && dry.row < bottom && dry.column >= column && dry.column < right) {
        return false;
      }
    }
    for (let y = row; y < bottom + this.margin; y++) {
      for (let x = column; x < right + this.margin; x++) {
        this.work++;
        if (this.cells[y * this.width + x]) return false;
      }
    }
    return true;
  }

  add(position: Position): void {
    this.fill(position, 1);
  }

  remove(position: Position): void {
    this.fill(position, 0);
  }

  /** Draws any position on the board with equal chance, and returns it if it is free. */
  drawFree(length: number, random: Random): Position | undefined {
    const { rows, columns } = this.size;
    const perRow = Math.max(0, columns - length + 1);
    const acrossCount = rows * perRow;
    const downCount = length === 1 ? 0 : columns * Math.max(0, rows - length + 1);
    const choice = below(random, acrossCount + downCount);
    const across = choice < acrossCount;
    const index = across ? choice : choice - acrossCount;
    const width = across ? perRow : columns;
    const row = Math.trunc(index / width);
    const column = index % width;
    if (!this.fitsAt(row, column, across ? 'across' : 'down', length)) return undefined;
    return this.size.positionAt(length, row * columns + column, across ? 1 : columns);
  }

  private fill(position: Position, value: number): void {
    const { row, column } = position[0];
    const bottom = sternOf(position).row + 1 + this.margin;
    const right = sternOf(position).column + 1 + this.margin;
    for (let y = row; y < bottom; y++) {
      for (let x = column; x < right; x++) this.cells[y * this.width + x] = value;
    }
    this.work += this.footprint(position.length);
  }
}

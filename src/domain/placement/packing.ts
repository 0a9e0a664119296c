import { randomIntegerBelow, type Random } from '../random';
import type { Result } from '../result';
import type { Rules } from '../rules';
import { type Orientation, ORIENTATIONS, type Position, sternOf } from '../ship';

/** Why a search found no layout: it proved that there is none, or it reached its work limit. */
export type NoLayout = 'impossible' | 'gave up';
export type LayoutSearchResult = Result<Position[], NoLayout>;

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

  constructor(private readonly rules: Rules) {
    const { size, touching } = rules;
    this.margin = touching ? 0 : 1;
    this.width = size.columns + this.margin;
    this.cells = new Uint8Array(this.width * (size.rows + this.margin));
  }

  /** How many cells a ship takes up, with its margin. */
  cellsTakenBy(length: number): number {
    return (length + this.margin) * (1 + this.margin);
  }

  /** The position with its bow here, if it is on the board and clear of land and ships. */
  freeAt(row: number, column: number, way: Orientation, length: number): Position | undefined {
    const { size, land } = this.rules;
    const across = way === 'across';
    const bottom = row + (across ? 1 : length);
    const right = column + (across ? length : 1);
    this.work++;
    if (row < 0 || column < 0 || bottom > size.rows || right > size.columns) return undefined;
    // A ship may lie beside land, so only its own squares are checked here, not its margin.
    for (const dry of land) {
      if (dry.row >= row && dry.row < bottom && dry.column >= column && dry.column < right) {
        return undefined;
      }
    }
    for (let y = row; y < bottom + this.margin; y++) {
      for (let x = column; x < right + this.margin; x++) {
        this.work++;
        if (this.cells[y * this.width + x]) return undefined;
      }
    }
    return size.positionAt(length, row * size.columns + column, across ? 1 : size.columns);
  }

  hasRoomFor(length: number): boolean {
    for (let row = 0; row < this.rules.size.rows; row++) {
      for (let column = 0; column < this.rules.size.columns; column++) {
        if (ORIENTATIONS.some((way) => this.freeAt(row, column, way, length))) return true;
      }
    }
    return false;
  }

  add(position: Position): void {
    this.setCells(position, 1);
  }

  remove(position: Position): void {
    this.setCells(position, 0);
  }

  /** Picks a position on the board, each equally likely, and returns it only if it is free. */
  tryRandomPosition(length: number, random: Random): Position | undefined {
    const { rows, columns } = this.rules.size;
    const perRow = Math.max(0, columns - length + 1);
    const acrossCount = rows * perRow;
    const downCount = length === 1 ? 0 : columns * Math.max(0, rows - length + 1);
    const choice = randomIntegerBelow(random, acrossCount + downCount);
    const across = choice < acrossCount;
    const at = across ? choice : choice - acrossCount;
    const width = across ? perRow : columns;
    return this.freeAt(Math.trunc(at / width), at % width, across ? 'across' : 'down', length);
  }

  private setCells(position: Position, value: number): void {
    const { row, column } = position[0];
    const bottom = sternOf(position).row + 1 + this.margin;
    const right = sternOf(position).column + 1 + this.margin;
    for (let y = row; y < bottom; y++) {
      for (let x = column; x < right; x++) this.cells[y * this.width + x] = value;
    }
    this.work += this.cellsTakenBy(position.length);
  }
}

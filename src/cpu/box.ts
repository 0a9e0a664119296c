import type { BoardSize } from '../domain/board-size';
import { orientationsFor, positionFrom, type Position } from '../domain/ship';

/** A ship's position, or a part of the board, by its first and last rows and columns. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boxOf(position: Position): Box {
  const [bow, stern] = [position[0], position[position.length - 1]];
  return { top: bow.row, left: bow.column, bottom: stern.row, right: stern.column };
}

export function positionIn({ top, left, bottom, right }: Box): Position {
  const length = bottom - top + right - left + 1;
  return positionFrom({ row: top, column: left }, top === bottom ? 'across' : 'down', length);
}

/** Everywhere that a ship can lie on the empty board. */
export function boxesFor(length: number, { rows, columns }: BoardSize): Box[] {
  const boxes: Box[] = [];
  for (const orientation of orientationsFor(length)) {
    const [height, width] = orientation === 'across' ? [1, length] : [length, 1];
    for (let top = 0; top + height <= rows; top++) {
      for (let left = 0; left + width <= columns; left++) {
        boxes.push({ top, left, bottom: top + height - 1, right: left + width - 1 });
      }
    }
  }
  return boxes;
}

/** King's moves from one to the other: 0 when they overlap, 1 when they touch. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(0, a.top - b.bottom, b.top - a.bottom, a.left - b.right, b.left - a.right);
}

export function isWithin(inner: Box, outer: Box): boolean {
  const { top, left, bottom, right } = outer;
  return inner.top >= top && inner.left >= left && inner.bottom <= bottom && inner.right <= right;
}

/** Of two boxes that overlap. */
export function commonPart(a: Box, b: Box): Box {
  return {
    top: Math.max(a.top, b.top),
    left: Math.max(a.left, b.left),
    bottom: Math.min(a.bottom, b.bottom),
    right: Math.min(a.right, b.right),
  };
}

import type { BoardSize } from './board-size';
import { Grid, type ReadonlyGrid } from './grid';
import type { Layout } from './ship';
import type { Square } from './square';

/** `~` is water, `#` is an unhit ship square, and `H` is a ship square that has been hit. */
export type Mark = '~' | '#' | 'H';
export type Board = ReadonlyGrid<Mark>;

export type FireResult = 'HIT' | 'MISS' | 'HIT AGAIN';

export function boardOf(size: BoardSize, layout: Layout): Board {
  const board = Grid.filled<Mark>(size, '~');
  for (const position of layout) for (const square of position) board.set(square, '#');
  return board;
}

/** One side's board as it really is, ships included. The ship squares may form any shape. */
export class Ocean {
  private readonly marks: Grid<Mark>;
  private unhit: number;

  constructor(board: Board) {
    this.marks = board.copy();
    this.unhit = board.values.filter((mark) => mark === '#').length;
  }

  get board(): Board {
    return this.marks;
  }

  fire(square: Square): FireResult {
    const mark = this.marks.at(square);
    if (mark === '~') return 'MISS';
    if (mark === 'H') return 'HIT AGAIN';
    this.marks.set(square, 'H');
    this.unhit--;
    return 'HIT';
  }

  fleetSunk(): boolean {
    return this.unhit === 0;
  }
}

import type { BoardSize } from './board-size';
import { Grid, type ReadonlyGrid } from './grid';
import type { Layout } from './ship';
import type { Square } from './square';

/** `~` is water, `#` is an unhit ship square, and `H` is a ship square that has been hit. */
export type OceanMark = '~' | '#' | 'H';
export type Board = ReadonlyGrid<OceanMark>;

export type FireResult = 'HIT' | 'MISS' | 'HIT AGAIN';

export function boardOf(size: BoardSize, layout: Layout): Board {
  const board = Grid.filled<OceanMark>(size, '~');
  for (const position of layout) for (const square of position) board.set(square, '#');
  return board;
}

/** One side's board as it really is, ships included. The ship squares may form any shape. */
export class Ocean {
  private readonly marks: Grid<OceanMark>;
  private unhitSquareCount: number;

  constructor(board: Board) {
    this.marks = board.copy();
    this.unhitSquareCount = board.values.filter((mark) => mark === '#').length;
  }

  get board(): Board {
    return this.marks;
  }

  fire(square: Square): FireResult {
    const mark = this.marks.at(square);
    if (mark === '~') return 'MISS';
    if (mark === 'H') return 'HIT AGAIN';
    this.marks.set(square, 'H');
    this.unhitSquareCount--;
    return 'HIT';
  }

  fleetSunk(): boolean {
    return this.unhitSquareCount === 0;
  }
}

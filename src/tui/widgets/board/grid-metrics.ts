import type { BoardSize } from '../../../domain/board-size';
import { rowLabel } from '../../../formats/square-text';

const MAX_SQUARE_HEIGHT = 12;
/** The width of the number beside a puzzle's row: two digits and a sign. */
export const ROW_COUNT_WIDTH = 3;

/** The size of a board's square, in terminal cells. */
export class SquareSize {
  /** The position of the glyph within the square. */
  readonly middle: { readonly x: number; readonly y: number };

  /** The default width looks square, as cells are tall, and is odd so as to centre the glyph. */
  constructor(
    readonly height: number,
    readonly width: number = 2 * height + 1,
  ) {
    this.middle = { x: width >> 1, y: (height - 1) >> 1 };
  }
}

/** A board's measurements in terminal cells, including its labels and border. */
export class GridMetrics {
  readonly labelWidth: number;
  readonly headerRows: number;
  /** The width of the border, the labels, and a last column for the cursor's bracket. */
  readonly extraWidth: number;
  readonly extraHeight: number;
  readonly width: number;
  readonly height: number;

  constructor(
    size: BoardSize,
    readonly square: SquareSize = new SquareSize(1),
    hasCounts: boolean = false,
  ) {
    this.labelWidth = rowLabel(size.rows - 1).length + 1;
    // If squares are narrow, a column's number takes two rows, with the tens above the units.
    this.headerRows = square.width < 3 && size.columns > 9 ? 2 : 1;
    this.extraWidth = this.labelWidth + 3 + (hasCounts ? ROW_COUNT_WIDTH : 0);
    this.extraHeight = this.headerRows + 2 + Number(hasCounts);
    this.width = size.columns * square.width + this.extraWidth;
    this.height = size.rows * square.height + this.extraHeight;
  }

  /** Picks the largest squares at which the whole board fits, or else small squares that scroll. */
  static within(size: BoardSize, width: number, height: number, hasCounts?: boolean): GridMetrics {
    for (let tall = MAX_SQUARE_HEIGHT; tall > 0; tall--) {
      const metrics = new GridMetrics(size, new SquareSize(tall), hasCounts);
      if (metrics.width <= width && (metrics.height <= height || tall === 1)) return metrics;
    }
    return new GridMetrics(size, new SquareSize(1, 2), hasCounts);
  }
}

import type { BoardSize } from '../../../domain/board-size';
import { rowLabel } from '../../../formats/square-text';

const TALLEST_SQUARE = 12;
/** The width of a puzzle's row count: two digits and a sign. */
export const COUNT_WIDTH = 3;

/** How a board is drawn: the size of a square in cells, and what the labels and frame add. */
export class GridMetrics {
  readonly labelWidth: number;
  readonly headerRows: number;

  constructor(
    private readonly size: BoardSize,
    readonly squareWidth: number,
    readonly squareHeight: number,
    private readonly hasCounts: boolean = false,
  ) {
    this.labelWidth = rowLabel(size.rows - 1).length + 1;
    // If squares are narrow, a column's number takes two rows, with the tens above the units.
    this.headerRows = squareWidth < 3 && size.columns > 9 ? 2 : 1;
  }

  /** The largest squares at which the whole board fits, or else those that scroll best. */
  static within(size: BoardSize, width: number, height: number, hasCounts?: boolean): GridMetrics {
    // A cell is about twice as tall as it is wide, and an odd width has a middle.
    for (let tall = TALLEST_SQUARE; tall > 1; tall--) {
      const metrics = new GridMetrics(size, 2 * tall + 1, tall, hasCounts);
      if (metrics.width <= width && metrics.height <= height) return metrics;
    }
    const roomy = new GridMetrics(size, 3, 1, hasCounts);
    return roomy.width <= width ? roomy : new GridMetrics(size, 2, 1, hasCounts);
  }

  /**
   * The width besides the squares: the frame, the labels, and a last column for the cursor's
   * bracket.
   */
  get extraWidth(): number {
    return this.labelWidth + 3 + (this.hasCounts ? COUNT_WIDTH : 0);
  }

  get extraHeight(): number {
    return this.headerRows + 2 + Number(this.hasCounts);
  }

  get width(): number {
    return this.size.columns * this.squareWidth + this.extraWidth;
  }

  get height(): number {
    return this.size.rows * this.squareHeight + this.extraHeight;
  }

  /** Where a square's glyph goes within it. */
  get middle(): { x: number; y: number } {
    return { x: this.squareWidth >> 1, y: (this.squareHeight - 1) >> 1 };
  }
}

/** Squares kept in view beyond the focus, so that what lies ahead is seen before it is reached. */
const MARGIN = 2;

/** The part of a board's rows, or of its columns, that is in view. */
export class Viewport {
  /** The index of the first row or column in view, and how many are in view. */
  first: number = 0;
  shown: number;
  /** The index to keep in view, if any. */
  focus: number | undefined = 0;
  private cellsEach: number = 1;

  constructor(private readonly total: number) {
    this.shown = total;
  }

  /** The cells that the rows or columns in view take. */
  get cells(): number {
    return this.shown * this.cellsEach;
  }

  /** Sets how many rows or columns fit, and scrolls just enough to keep the focus in view. */
  fit(cells: number, cellsEach: number): void {
    this.cellsEach = cellsEach;
    const { focus, total } = this;
    this.shown = Math.max(0, Math.min(Math.floor(cells / cellsEach), total));
    if (focus !== undefined) {
      const margin = Math.min(MARGIN, Math.max(0, this.shown - 1) >> 1);
      this.first = Math.max(Math.min(this.first, focus - margin), focus + margin + 1 - this.shown);
    }
    this.first = Math.max(0, Math.min(this.first, total - this.shown));
  }

  scroll(by: number): void {
    this.focus = undefined;
    this.first += by;
  }

  page(by: number): void {
    this.scroll(by * Math.ceil(this.shown / 2));
  }

  /** Visits each row or column in view, with the cell at which it starts. */
  each(visit: (index: number, cell: number) => void): void {
    for (let at = 0; at < this.shown; at++) visit(this.first + at, at * this.cellsEach);
  }

  /** The cell at which a row or column starts, if it is in view. */
  cellOf(index: number): number | undefined {
    const at = index - this.first;
    return at >= 0 && at < this.shown ? at * this.cellsEach : undefined;
  }

  indexAt(cell: number): number {
    return this.first + Math.floor(cell / this.cellsEach);
  }

  /** As in `▲C-P▼ of Y`, with an arrow for each way in which there is more. Empty if all is shown. */
  describe(label: (index: number) => string, [before, after]: string): string {
    const { first, shown, total } = this;
    if (shown === total) return '';
    const range = `${label(first)}-${label(Math.max(0, first + shown - 1))}`;
    const back = first > 0 ? before : '';
    const onward = first + shown < total ? after : '';
    return `${back}${range}${onward} of ${label(total - 1)}`;
  }

  /** The cells of a scroll bar that its thumb covers; none if all is shown. */
  thumb(length: number): number[] {
    const { first, shown, total } = this;
    if (shown === total) return [];
    const size = Math.max(1, Math.round((length * shown) / total));
    const start = Math.round(((length - size) * first) / (total - shown));
    return Array.from({ length: size }, (_, at) => start + at);
  }
}

/** How many squares are kept in view on each side of the cursor. */
const MARGIN = 2;

/** The part of a board's rows, or of its columns, that is in view. */
export class Viewport {
  /** The index of the first row or column in view, and how many are in view. */
  first: number = 0;
  shown: number;
  /** The cursor's row or column. Undefined after the player scrolls without the cursor. */
  focus: number | undefined = 0;
  private cellsEach: number = 1;

  constructor(private readonly total: number) {
    this.shown = total;
  }

  /** How many terminal cells the visible rows or columns occupy. */
  get cells(): number {
    return this.shown * this.cellsEach;
  }

  /** Works out how many rows or columns fit, and scrolls just enough to show the cursor. */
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

  /** Text such as "▲C-P▼ of Y", whose arrows point to hidden squares. Empty if all are visible. */
  describe(label: (index: number) => string, [before, after]: string): string {
    const { first, shown, total } = this;
    if (shown === total) return '';
    const range = `${label(first)}-${label(Math.max(0, first + shown - 1))}`;
    const back = first > 0 ? before : '';
    const onward = first + shown < total ? after : '';
    return `${back}${range}${onward} of ${label(total - 1)}`;
  }

  /** The cells covered by a scroll bar's slider. Empty if the whole board is visible. */
  thumb(length: number): number[] {
    const { first, shown, total } = this;
    if (shown === total) return [];
    const size = Math.max(1, Math.round((length * shown) / total));
    const start = Math.round(((length - size) * first) / (total - shown));
    return Array.from({ length: size }, (_, at) => start + at);
  }
}

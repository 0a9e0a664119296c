/** How many squares are kept in view on each side of the cursor. */
const SCROLL_MARGIN = 2;

/** The part of a board's rows, or of its columns, that is in view. */
export class Viewport {
  /** The index of the first row or column in view, and how many are in view. */
  firstVisible: number = 0;
  visibleCount: number;
  /** The cursor's row or column. Undefined after the player scrolls without the cursor. */
  indexToKeepVisible: number | undefined = 0;
  private cellsPerSquare: number = 1;

  constructor(private readonly total: number) {
    this.visibleCount = total;
  }

  /** How many terminal cells the visible rows or columns occupy. */
  get lengthInCells(): number {
    return this.visibleCount * this.cellsPerSquare;
  }

  /** Works out how many rows or columns fit, and scrolls just enough to show the cursor. */
  fitToCells(cells: number, cellsEach: number): void {
    this.cellsPerSquare = cellsEach;
    const { indexToKeepVisible, total } = this;
    this.visibleCount = Math.max(0, Math.min(Math.floor(cells / cellsEach), total));
    if (indexToKeepVisible !== undefined) {
      const margin = Math.min(SCROLL_MARGIN, Math.max(0, this.visibleCount - 1) >> 1);
      this.firstVisible = Math.max(
        Math.min(this.firstVisible, indexToKeepVisible - margin),
        indexToKeepVisible + margin + 1 - this.visibleCount,
      );
    }
    this.firstVisible = Math.max(0, Math.min(this.firstVisible, total - this.visibleCount));
  }

  scroll(by: number): void {
    this.indexToKeepVisible = undefined;
    this.firstVisible += by;
  }

  scrollHalfPage(by: number): void {
    this.scroll(by * Math.ceil(this.visibleCount / 2));
  }

  /** Visits each row or column in view, with the cell at which it starts. */
  each(visit: (index: number, cell: number) => void): void {
    for (let at = 0; at < this.visibleCount; at++) {
      visit(this.firstVisible + at, at * this.cellsPerSquare);
    }
  }

  /** The cell at which a row or column starts, if it is in view. */
  startCellOf(index: number): number | undefined {
    const at = index - this.firstVisible;
    return at >= 0 && at < this.visibleCount ? at * this.cellsPerSquare : undefined;
  }

  indexAt(cell: number): number {
    return this.firstVisible + Math.floor(cell / this.cellsPerSquare);
  }

  /** Text such as "▲C-P▼ of Y", whose arrows point to hidden squares. Empty if all are visible. */
  visibleRangeText(label: (index: number) => string, [before, after]: string): string {
    const { firstVisible, visibleCount, total } = this;
    if (visibleCount === total) return '';
    const range = `${label(firstVisible)}-${label(Math.max(0, firstVisible + visibleCount - 1))}`;
    const back = firstVisible > 0 ? before : '';
    const onward = firstVisible + visibleCount < total ? after : '';
    return `${back}${range}${onward} of ${label(total - 1)}`;
  }

  /** The cells covered by a scroll bar's slider. Empty if the whole board is visible. */
  scrollThumbCells(length: number): number[] {
    const { firstVisible, visibleCount, total } = this;
    if (visibleCount === total) return [];
    const size = Math.max(1, Math.round((length * visibleCount) / total));
    const start = Math.round(((length - size) * firstVisible) / (total - visibleCount));
    return Array.from({ length: size }, (_, at) => start + at);
  }
}

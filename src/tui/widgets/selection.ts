import type { Surface } from '../paint/surface';

/** The chosen row of a list, and which of its rows are in view. */
export class Selection {
  private chosenIndex: number = 0;
  private first: number = 0;
  /** The rows on one page. Until `scrollIntoView` is called, the whole list counts as one page. */
  private pageSize: number = Infinity;

  constructor(private readonly count: () => number) {}

  get index(): number {
    return Math.max(0, Math.min(this.chosenIndex, this.count() - 1));
  }

  set index(index: number) {
    this.chosenIndex = Math.max(0, Math.min(index, this.count() - 1));
  }

  /** Moves the choice up or down, and wraps round at the ends of the list. */
  moveByRows(by: number): void {
    this.chosenIndex = (this.index + by + this.count()) % (this.count() || 1);
  }

  moveByPages(by: number): void {
    this.index += by * this.pageSize;
  }

  /** Scrolls to show the chosen row, and returns the indexes of the rows that fit in `lines`. */
  scrollIntoView(lines: number): number[] {
    const { index } = this;
    this.pageSize = Math.max(1, lines);
    this.first = Math.max(index - lines + 1, Math.min(this.first, index, this.count() - lines), 0);
    const shown = Math.min(lines, this.count() - this.first);
    return Array.from({ length: shown }, (_, at) => this.first + at);
  }

  /** Draws the rows in view. A click chooses a row, and a click on the chosen row opens it. */
  draw(surface: Surface, text: (index: number, y: number) => string, open?: () => void): void {
    this.scrollIntoView(surface.height).forEach((index, y) => {
      const isChosen = index === this.index;
      surface.row(y).drawListRow(text(index, y), isChosen);
      surface.row(y).onClick(() => (isChosen ? open?.() : (this.index = index)));
    });
  }
}

type ListAction = 'up' | 'down' | 'pageUp' | 'pageDown' | 'first' | 'last';

/** The actions for a list's arrow and paging keys. `current` gives the list with the focus. */
export function listActions(current: () => Selection): Record<ListAction, () => void> {
  return {
    up: () => current().moveByRows(-1),
    down: () => current().moveByRows(1),
    pageUp: () => current().moveByPages(-1),
    pageDown: () => current().moveByPages(1),
    first: () => (current().index = 0),
    last: () => (current().index = Infinity),
  };
}

import { columnWidths, alignColumns } from '../../formats/words';
import type { Surface } from '../paint/surface';
import type { Style, Theme } from '../paint/theme';
import { Selection } from './selection';

const MAX_COLUMN_GAP = 3;

interface TableOptions<T> {
  /**
   * A sample row with the widest possible cells, which keeps the columns still while the table
   * scrolls.
   */
  readonly widest?: readonly string[];
  /** The headings of the columns to drop, in this order, when the table is too wide. */
  readonly droppableColumns?: readonly string[];
  /** A column whose style depends on the row's item. */
  readonly tint?: { readonly heading: string; styleOf(item: T, theme: Theme): Style };
}

/** A table with a chosen row. Only the rows in view are ever laid out. */
export class TableWidget<T> {
  readonly selection: Selection = new Selection(() => this.items.length);

  constructor(
    private readonly headings: readonly string[],
    private readonly items: readonly T[],
    private readonly cellsOf: (item: T, index: number) => string[],
    private readonly options: TableOptions<T> = {},
  ) {}

  get chosenItem(): T | undefined {
    return this.items.at(this.selection.index);
  }

  /** Draws the table. The chosen row is highlighted only if `isActive` is true. */
  draw(surface: Surface, isActive: boolean, open?: () => void): void {
    const body = surface.part(0, 1);
    const indexes = this.selection.scrollIntoView(body.height);
    const cells = indexes.map((index) => this.cellsOf(this.items[index], index));
    const { widest = this.headings, tint } = this.options;
    const allWidths = columnWidths([this.headings, widest, ...cells]);
    const columns = this.columnsThatFit(surface.width, allWidths);
    const shown = <Cell>(row: readonly Cell[]): Cell[] => columns.map((column) => row[column]);
    const headings = shown(this.headings);
    const widths = shown(allWidths);
    const rows = cells.map(shown);
    const roomEach = Math.floor((surface.width - endOf(widths, 0)) / (columns.length - 1));
    const spacing = Math.max(1, Math.min(MAX_COLUMN_GAP, roomEach));
    // The sample row of widest cells only sets the column widths, and is not drawn.
    const [heading, , ...lines] = alignColumns([headings, shown(widest), ...rows], spacing);
    surface.write(1, 0, heading, surface.theme.dim);
    if (isActive) this.selection.draw(body, (_, y) => lines[y], open);
    else lines.forEach((line, y) => body.write(1, y, line));

    if (!tint) return;
    const column = headings.indexOf(tint.heading);
    const x = endOf(widths.slice(0, column), spacing);
    indexes.forEach((index, y) => {
      if (isActive && index === this.selection.index) return;
      body.write(x, y, rows[y][column], tint.styleOf(this.items[index], surface.theme));
    });
  }

  private columnsThatFit(room: number, widths: readonly number[]): number[] {
    let columns = [...this.headings.keys()];
    for (const heading of this.options.droppableColumns ?? []) {
      const shown = columns.map((column) => widths[column]);
      const needed = endOf(shown, 1) - 1;
      if (needed > room) columns = columns.filter((column) => this.headings[column] !== heading);
    }
    return columns;
  }
}

/** Where the column after the given columns starts. Cell 0 holds the chosen row's arrow. */
function endOf(widths: readonly number[], spacing: number): number {
  return widths.reduce((x, width) => x + width + spacing, 1);
}

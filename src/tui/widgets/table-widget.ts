import { columnWidths } from '../../formats/words';
import type { Surface } from '../paint/surface';
import type { Contrib } from '../terminal/contrib';
import { Selection } from './selection';

const WIDEST_SPACING = 3;

/** A blessed-contrib table with a chosen row. Only the rows in view are ever laid out. */
export class TableWidget<T> {
  readonly selection: Selection = new Selection(() => this.items.length);
  private laidOut: { readonly key: string; readonly lines: readonly string[] } | undefined;

  constructor(
    private readonly contrib: Contrib,
    private readonly headings: readonly string[],
    private readonly items: readonly T[],
    private readonly cellsOf: (item: T, index: number) => string[],
  ) {}

  get chosen(): T | undefined {
    return this.items.at(this.selection.index);
  }

  /** `isActive` says whether the chosen row is marked. */
  draw(surface: Surface, isActive: boolean, open?: () => void): void {
    const body = surface.part(0, 1);
    const indexes = this.selection.window(body.height);
    const rows = indexes.map((index) => this.cellsOf(this.items[index], index));
    const used = columnWidths([this.headings, ...rows]).reduce((sum, width) => sum + width, 1);
    const roomEach = Math.floor((surface.width - used) / (this.headings.length - 1));
    const spacing = Math.max(1, Math.min(WIDEST_SPACING, roomEach));
    const key = JSON.stringify([rows, spacing]);
    if (this.laidOut?.key !== key) {
      this.laidOut = { key, lines: this.contrib.table(this.headings, rows, spacing) };
    }
    const [heading, ...lines] = this.laidOut.lines;
    surface.write(1, 0, heading, surface.theme.dim);
    if (isActive) this.selection.draw(body, (_, y) => lines[y], open);
    else lines.forEach((line, y) => body.write(1, y, line));
  }
}

import type { ReadonlyGrid } from '../domain/grid';
import { boardOf } from '../domain/ocean';
import type { Rules } from '../domain/rules';
import type { Layout, Ship } from '../domain/ship';
import type { Knowledge, TargetView } from '../domain/target-view';
import { rowLabel } from './square-text';
import { twoDigitPercent } from './words';

export const KNOWLEDGE_MARKS: Readonly<Record<Knowledge, string>> = {
  unknown: '~',
  clear: '.',
  sighted: '!',
  swept: '-',
  land: '^',
  miss: 'o',
  hit: 'H',
  sunk: 'X',
};

/** Lines of text for a grid, with column numbers above and row letters beside. */
export function labelledPicture(grid: ReadonlyGrid<string>): string[] {
  const { rows, columns } = grid.size;
  const labelWidth = rowLabel(rows - 1).length;
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(labelWidth) + cells.map((cell) => cell.padStart(3)).join('');
  const numbers = Array.from({ length: columns }, (_, column) => String(column + 1));
  return [line('', numbers), ...grid.rows().map((cells, row) => line(rowLabel(row), cells))];
}

/** A picture of what a shooter knows, with the `shown` ships drawn in. */
export function viewPicture(view: TargetView, shown: readonly Ship[] = []): string[] {
  const marks = view.knowledge.map((knowledge) => KNOWLEDGE_MARKS[knowledge]);
  for (const square of shown.flatMap((ship) => ship.squares)) {
    if (view.knowledge.at(square) === 'unknown') marks.set(square, '#');
  }
  return labelledPicture(marks);
}

/** A picture of what a shooter knows, with the percent chance on squares that may hold a ship. */
export function oddsPicture(view: TargetView, chances: ReadonlyGrid<number>): string[] {
  const marks = view.knowledge.map((knowledge) => KNOWLEDGE_MARKS[knowledge]);
  for (const square of chances.where((chance) => chance > 0)) {
    marks.set(square, String(twoDigitPercent(chances.at(square))));
  }
  return labelledPicture(marks);
}

/** A picture of a fleet's ships and any land, before the first shot. */
export function layoutPicture({ size, land }: Rules, layout: Layout): string[] {
  const marks = boardOf(size, layout).map(String);
  for (const square of land) marks.set(square, KNOWLEDGE_MARKS.land);
  return labelledPicture(marks);
}

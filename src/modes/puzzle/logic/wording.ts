import { counted, listed } from '../../../formats/words';
import type { Cell, Chart, Place } from './chart';

/** `B5-B8`, or `B5`. */
export function spanName({ frame }: Chart, cells: readonly Cell[]): string {
  const ends = cells.length > 1 ? [cells[0], cells[cells.length - 1]] : cells;
  return ends.map((cell) => frame.nameOf(cell)).join('-');
}

/** `A1, B2-B6 and C3`: three or more squares in a line are named by their ends. */
export function squareList(chart: Chart, cells: readonly Cell[]): string {
  const rest = new Set(cells.toSorted((a, b) => a - b));
  const names: string[] = [];
  for (const cell of rest) {
    const spans = [1, chart.frame.down].map((along) =>
      chart.stretch(cell, along, (next) => rest.has(next)),
    );
    const span = spans.find(({ length }) => length > 2) ?? [cell];
    for (const named of span) rest.delete(named);
    names.push(spanName(chart, span));
  }
  return listed(names);
}

export function placeList(chart: Chart, places: readonly Place[], joint: 'and' | 'or'): string {
  const names = places.map(({ cells }) => spanName(chart, cells));
  return listed(names).replace(' and ', ` ${joint} `);
}

export function shipName(length: number): string {
  return `${length}-square ship`;
}

export function shipSquares(count: number | undefined): string {
  return counted(count ?? 0, 'ship square');
}

/** `the 4-square ship`, `the last 3-square ship` or `the two 2-square ships left`. */
export function shipsLeft(chart: Chart, length: number): string {
  const left = chart.left(length);
  const number = ['two', 'three', 'four', 'five'][left - 2] ?? left;
  if (left > 1) return `the ${number} ${shipName(length)}s left`;
  const isOnly = chart.frame.puzzle.lengths.filter((each) => each === length).length === 1;
  return `the ${isOnly ? '' : 'last '}${shipName(length)}`;
}

/** `B2 is a ship square and A1-A3 are water`. */
export function outcome(chart: Chart, ship: readonly Cell[], water: readonly Cell[]): string {
  const clause = (cells: readonly Cell[], one: string, many: string): string[] =>
    cells.length > 0 ? [`${squareList(chart, cells)} ${cells.length > 1 ? many : one}`] : [];
  return [
    ...clause(ship, 'is a ship square', 'are ship squares'),
    ...clause(water, 'is water', 'are water'),
  ].join(', and ');
}

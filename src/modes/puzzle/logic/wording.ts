import { positionName } from '../../../formats/square-text';
import { counted, joinWithAnd } from '../../../formats/words';
import type { CellId, CellMarks, ShipPlace, SolverGrid } from './solver-grid';

/** The most characters in a step's text. With the technique's name, a hint stays under 400. */
export const LONGEST_TEXT = 340;

/** Names a line of cells by its ends, as in `B5-B8`, or a single cell, as in `B5`. */
export function spanName({ geometry }: SolverGrid, cells: readonly CellId[]): string {
  return positionName(cells.map((cell) => geometry.squareOf(cell)));
}

/** Lists squares, as in `A1, B2-B6 and C3`. Three or more in a line are named by their ends. */
export function squareList(grid: SolverGrid, cells: readonly CellId[]): string {
  const rest = new Set(cells.toSorted((a, b) => a - b));
  const names: string[] = [];
  for (const cell of rest) {
    const spans = [1, grid.geometry.rowStep].map((along) =>
      grid.matchingCellsAlong(cell, along, (next) => rest.has(next)),
    );
    const span = spans.find(({ length }) => length > 2) ?? [cell];
    for (const named of span) rest.delete(named);
    names.push(spanName(grid, span));
  }
  return joinWithAnd(names);
}

/** A longer list of places is cut short in the text. The board still highlights every place. */
const MOST_PLACES_NAMED = 10;

export function placeList(grid: SolverGrid, places: readonly ShipPlace[], joint = 'and'): string {
  const names = places.map(({ cells }) => spanName(grid, cells));
  const more = `${names.length - MOST_PLACES_NAMED + 1} more places`;
  if (names.length > MOST_PLACES_NAMED) names.splice(MOST_PLACES_NAMED - 1, Infinity, more);
  return joinWithAnd(names).replace(' and ', ` ${joint} `);
}

/** Why a ship can no longer lie at a place, in words that can follow "it would". */
export function obstacleText(grid: SolverGrid, place: ShipPlace): string {
  const { cells, around, line } = place;
  switch (grid.obstacle(place)) {
    case 'water':
      return `cross water at ${grid.geometry.nameOf(cells.find(grid.isWater)!)}`;
    case 'count':
      return `put ${line.name} over its count of ${line.count}`;
    case 'ship':
      return `touch the ship at ${grid.geometry.nameOf(around.find(grid.isShip)!)}`;
    case 'found':
      return 'be a ship that is already counted';
    case 'middle':
      return 'end on the middle of a ship';
    case undefined:
      return 'lie in a place that an earlier hint ruled out';
  }
}

export function shipName(length: number): string {
  return `${length}-square ship`;
}

export function shipSquares(count: number | undefined): string {
  return counted(count ?? 0, 'ship square');
}

/** Names the unfound ships of a length, as in `the last 3-square ship` or `the 4-square ship`. */
export function shipsLeftName(grid: SolverGrid, length: number): string {
  const left = grid.shipsLeft(length);
  const number = ['two', 'three', 'four', 'five'][left - 2] ?? left;
  if (left > 1) return `the ${number} ${shipName(length)}s left`;
  const isOnly = grid.geometry.puzzle.lengths.filter((each) => each === length).length === 1;
  return `the ${isOnly ? '' : 'last '}${shipName(length)}`;
}

/** Describes marks, as in `B2 is a ship square, and A1-A3 are water`. */
export function decidedSquaresText(grid: SolverGrid, { ship, water }: CellMarks): string {
  const clause = (cells: readonly CellId[], one: string, many: string): string[] =>
    cells.length > 0 ? [`${squareList(grid, cells)} ${cells.length > 1 ? many : one}`] : [];
  return [
    ...clause(ship, 'is a ship square', 'are ship squares'),
    ...clause(water, 'is water', 'are water'),
  ].join(', and ');
}

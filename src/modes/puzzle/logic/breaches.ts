import { placesThrough } from './places';
import type { CellId, CountedLine, ShipPlace, SolverGrid } from './solver-grid';
import { type Argument, EACH, reasonIn, reasonAt, type Finder, type FinderUse } from './technique';
import { hiddenGroupText } from './techniques';
import { obstacleText, placeList, shipName, shipsLeftName, shipSquares, spanName } from './wording';

/** Explains a rule that the marks break. May mention what has changed since the grid `before`. */
export type Breach = (before?: SolverGrid) => Argument;

function brokenCount(grid: SolverGrid, line: CountedLine): Breach | undefined {
  if (grid.roomForShip(line) >= 0 && grid.roomForWater(line) >= 0) return undefined;
  const fault = grid.roomForShip(line) < 0 ? 'has more than' : 'has no room for';
  return () => reasonIn(line, `${line.name} ${fault} its ${shipSquares(line.count)}`);
}

function brokenHiddenGroup(grid: SolverGrid, line: CountedLine): Breach | undefined {
  if (grid.roomForShip(line) >= 0 && grid.roomForWater(line) >= 0) return undefined;
  const fault = grid.roomForShip(line) < 0 ? 'more are marked there' : 'they do not fit';
  return () => reasonIn(line, `${hiddenGroupText(grid, line)}, and ${fault}`);
}

function touching(grid: SolverGrid, cell: CellId): Breach | undefined {
  const { geometry } = grid;
  const other = geometry.corners(cell).find(grid.isShip);
  if (other === undefined || !grid.isShip(cell)) return undefined;
  const names = `${geometry.nameOf(cell)} and ${geometry.nameOf(other)}`;
  return () => ({ because: `ships touch at ${names}`, evidence: [cell, other] });
}

function brokenMiddle(grid: SolverGrid, cell: CellId): Breach | undefined {
  const [up, left, right, down] = grid.geometry.sides(cell).map(grid.isWater);
  if (grid.shapes.get(cell) !== 'middle' || !(up || down) || !(left || right)) return undefined;
  return () => reasonAt(grid, cell, `${grid.geometry.nameOf(cell)} cannot be the middle of a ship`);
}

function shipNotInFleet(grid: SolverGrid, cell: CellId): Breach | undefined {
  const run = grid.runFrom(cell);
  if (!run) return undefined;
  const { length } = run.cells;
  const isTooLong = length > grid.geometry.lengths[0];
  if (!isTooLong && (run.ends.length > 0 || grid.shipsLeft(length) >= 0)) return undefined;
  const fault = isTooLong ? 'longer than any ship' : `one ${shipName(length)} too many`;
  return () => reasonAt(grid, cell, `${spanName(grid, run.cells)} is ${fault}`, run.cells);
}

function noPlace(grid: SolverGrid, length: number): Breach | undefined {
  const wanted = grid.shipsLeft(length);
  if (wanted < 1) return undefined;
  let room = 0;
  // Places in one line that overlap or touch have room for only one ship in total.
  let last: ShipPlace | undefined;
  for (const place of grid.places(length)) {
    if (place.line === last?.line && place.cells[0] <= last.around[1]) continue;
    room++;
    if (room === wanted) return undefined;
    last = place;
  }
  return (before = grid) => {
    const places = grid.places(length);
    const lost = before.places(length).filter((place) => !places.includes(place));
    const crowded = places.length > room ? `, where only ${room} can lie without touching` : '';
    const rest = places.length > 0 ? `only ${placeList(grid, places)}${crowded}` : 'no place';
    const brief = (): string => `there is not room for ${shipsLeftName(grid, length)}`;
    const cause = lost.length > 0 ? `${lossText(grid, lost)}that leaves` : 'the board has';
    const because = `${brief()} (${cause} ${rest})`;
    const evidence = [...lost, ...places].flatMap(({ cells }) => cells);
    return { because, evidence, brief };
  };
}

/** With more distinct reasons than this, a hint lists the lost places without the reasons. */
const MOST_REASONS = 2;

/** Says why places were lost, as in `A1-A2 and B1-B2 would touch the ship at A3; `. */
function lossText(grid: SolverGrid, lost: readonly ShipPlace[]): string {
  const reasons = lost.map((place) => obstacleText(grid, place));
  const distinct = [...new Set(reasons)];
  if (distinct.length > MOST_REASONS) return `those marks block ${placeList(grid, lost)}; `;
  const lostBy = (reason: string): ShipPlace[] => lost.filter((_, at) => reasons[at] === reason);
  return distinct.map((reason) => `${placeList(grid, lostBy(reason))} would ${reason}; `).join('');
}

function strandedPart(grid: SolverGrid, cell: CellId): Breach | undefined {
  if (!grid.runFrom(cell)?.ends.length || placesThrough(grid, cell).length > 0) return undefined;
  const name = grid.geometry.nameOf(cell);
  return () => reasonAt(grid, cell, `no ship left has a place through ${name}`);
}

export const BROKEN_COUNT: Finder<Breach> = { subjects: EACH.line, find: brokenCount };

export const BREACHES: Finder<Breach>[] = [
  BROKEN_COUNT,
  { subjects: EACH.shipSquare, find: touching },
  { subjects: EACH.shape, find: brokenMiddle },
  { subjects: EACH.shipSquare, find: shipNotInFleet },
  { subjects: EACH.length, find: noPlace },
  { subjects: EACH.hiddenGroup, find: brokenHiddenGroup },
];

/** Used only to rule out places. Using this in `makePuzzle` would change every seed's puzzle. */
export const STRANDED_PART: Finder<Breach> = { subjects: EACH.shipSquare, find: strandedPart };

export function findBreach(grid: SolverGrid, finders = BREACHES): FinderUse<Breach> | undefined {
  for (const finder of finders) {
    for (const subject of finder.subjects(grid)) {
      if (finder.find(grid, subject)) return { finder, subject };
    }
  }
  return undefined;
}

import { placesCovering } from './places';
import type { CellId, CountedLine, ShipPlace, SolverGrid } from './solver-grid';
import {
  type Justification,
  EACH,
  reasonIn,
  reasonAt,
  type Finder,
  type FinderMatch,
} from './technique';
import { hiddenTotalText } from './techniques';
import { obstacleText, placeList, shipName, shipsLeftName, shipSquares, spanName } from './wording';

/** Explains a rule that the marks break. May mention what has changed since the grid `before`. */
export type Breach = (before?: SolverGrid) => Justification;

function findBrokenCount(grid: SolverGrid, line: CountedLine): Breach | undefined {
  if (grid.roomForShip(line) >= 0 && grid.roomForWater(line) >= 0) return undefined;
  const fault = grid.roomForShip(line) < 0 ? 'has more than' : 'has no room for';
  return () => reasonIn(line, `${line.name} ${fault} its ${shipSquares(line.count)}`);
}

function findBrokenHiddenTotal(grid: SolverGrid, line: CountedLine): Breach | undefined {
  if (grid.roomForShip(line) >= 0 && grid.roomForWater(line) >= 0) return undefined;
  const fault = grid.roomForShip(line) < 0 ? 'more are marked there' : 'they do not fit';
  return () => reasonIn(line, `${hiddenTotalText(grid, line)}, and ${fault}`);
}

function findTouchingShips(grid: SolverGrid, cell: CellId): Breach | undefined {
  const { geometry } = grid;
  const other = geometry.corners(cell).find(grid.isShip);
  if (other === undefined || !grid.isShip(cell)) return undefined;
  const names = `${geometry.nameOf(cell)} and ${geometry.nameOf(other)}`;
  return () => ({ because: `ships touch at ${names}`, evidence: [cell, other] });
}

function findImpossibleMiddle(grid: SolverGrid, cell: CellId): Breach | undefined {
  const [up, left, right, down] = grid.geometry.sides(cell).map(grid.isWater);
  if (grid.shapes.get(cell) !== 'middle' || !(up || down) || !(left || right)) return undefined;
  return () => reasonAt(grid, cell, `${grid.geometry.nameOf(cell)} cannot be the middle of a ship`);
}

function findShipNotInFleet(grid: SolverGrid, cell: CellId): Breach | undefined {
  const run = grid.runFrom(cell);
  if (!run) return undefined;
  const { length } = run.cells;
  const isTooLong = length > grid.geometry.distinctLengths[0];
  if (!isTooLong && (run.ends.length > 0 || grid.shipsLeft(length) >= 0)) return undefined;
  const fault = isTooLong ? 'longer than any ship' : `one ${shipName(length)} too many`;
  return () => reasonAt(grid, cell, `${spanName(grid, run.cells)} is ${fault}`, run.cells);
}

function findShipWithoutRoom(grid: SolverGrid, length: number): Breach | undefined {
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
    const cause = lost.length > 0 ? `${lostPlacesText(grid, lost)}that leaves` : 'the board has';
    const because = `${brief()} (${cause} ${rest})`;
    const evidence = [...lost, ...places].flatMap(({ cells }) => cells);
    return { because, evidence, brief };
  };
}

/** With more distinct reasons than this, a hint lists the lost places without the reasons. */
const MOST_REASONS_GIVEN = 2;

/** Says why places were lost, as in `A1-A2 and B1-B2 would touch the ship at A3; `. */
function lostPlacesText(grid: SolverGrid, lost: readonly ShipPlace[]): string {
  const reasons = lost.map((place) => obstacleText(grid, place));
  const distinct = [...new Set(reasons)];
  if (distinct.length > MOST_REASONS_GIVEN) return `those marks block ${placeList(grid, lost)}; `;
  const lostBy = (reason: string): ShipPlace[] => lost.filter((_, at) => reasons[at] === reason);
  return distinct.map((reason) => `${placeList(grid, lostBy(reason))} would ${reason}; `).join('');
}

function findUncompletableShip(grid: SolverGrid, cell: CellId): Breach | undefined {
  if (!grid.runFrom(cell)?.ends.length || placesCovering(grid, cell).length > 0) return undefined;
  const name = grid.geometry.nameOf(cell);
  return () => reasonAt(grid, cell, `no ship left has a place through ${name}`);
}

export const BROKEN_COUNT_FINDER: Finder<Breach> = { subjects: EACH.line, find: findBrokenCount };

export const BREACHES: Finder<Breach>[] = [
  BROKEN_COUNT_FINDER,
  { subjects: EACH.shipSquare, find: findTouchingShips },
  { subjects: EACH.shape, find: findImpossibleMiddle },
  { subjects: EACH.shipSquare, find: findShipNotInFleet },
  { subjects: EACH.length, find: findShipWithoutRoom },
  { subjects: EACH.hiddenGroup, find: findBrokenHiddenTotal },
];

/** Used only to rule out places. Using this in `makePuzzle` would change every seed's puzzle. */
export const STRANDED_PART: Finder<Breach> = {
  subjects: EACH.shipSquare,
  find: findUncompletableShip,
};

export function findBreach(grid: SolverGrid, finders = BREACHES): FinderMatch<Breach> | undefined {
  for (const finder of finders) {
    for (const subject of finder.subjects(grid)) {
      if (finder.find(grid, subject)) return { finder, subject };
    }
  }
  return undefined;
}

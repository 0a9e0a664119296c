import type { CellId, CountedLine, ShipPlace, SolverGrid } from './solver-grid';
import { type Explanation, inferenceIfNew, type MaybeInference, reasonAt } from './technique';
import { obstacleText, placeList, shipsLeftName, squareList } from './wording';

// The techniques that look at all the places where a ship can lie.

/** Infers the squares that are covered or touched, whichever `taken` of the places hold ships. */
function inferFromPlaces(
  grid: SolverGrid,
  places: readonly ShipPlace[],
  taken: number,
  tell: (list: string) => Omit<Explanation, 'evidence'>,
): MaybeInference {
  const unused = places.length - taken;
  if (taken < 1 || unused < 0) return undefined;
  const shared = (part: 'cells' | 'around'): CellId[] => {
    // Fewer than `taken` places may lack a square, so it must be in one of the first `taken`.
    const common: CellId[] = [];
    for (const first of places.slice(0, taken)) {
      for (const cell of first[part]) {
        if (!grid.isOpen(cell) || common.includes(cell)) continue;
        let lacking = 0;
        for (let at = 0; at < places.length && lacking < taken; at++) {
          if (!places[at][part].includes(cell)) lacking++;
        }
        if (lacking < taken) common.push(cell);
      }
    }
    return common;
  };
  const ship = shared('cells');
  const all = ship.length > 0 ? ship : shared('around');
  // With several ships and spare places, each square needs its own reason, so decide only one.
  const decided = taken > 1 && unused > 0 ? all.slice(0, 1) : all;
  return inferenceIfNew(grid, ship.length > 0 ? { ship: decided } : { water: decided }, () => {
    const { where, because } = tell(placeList(grid, places, unused > 0 ? 'or' : 'and'));
    const verb = ship.length > 0 ? 'covers' : 'touches';
    const which = taken > 1 ? `any ${taken} of these include one that` : 'each of these';
    const choice = `, and ${which} ${verb} ${squareList(grid, decided)}`;
    const forced = ship.length > 0 ? '' : ', and ships never touch';
    const evidence = places.flatMap(({ cells }) => cells);
    const brief = (squares: string): string =>
      `${because}, ${ship.length > 0 ? 'covering' : 'with water at'} ${squares}`;
    return { where, because: because + (unused > 0 ? choice : forced), evidence, brief };
  });
}

export function whereverItLies(
  grid: SolverGrid,
  length: number,
  places = grid.places(length),
): MaybeInference {
  return inferFromPlaces(grid, places, grid.shipsLeft(length), (list) => ({
    where: `the places for ${shipsLeftName(grid, length)}`,
    because: `${shipsLeftName(grid, length)} can only lie at ${list}`,
  }));
}

export function fillOnlyPlaces(grid: SolverGrid, length: number): MaybeInference {
  const left = grid.shipsLeft(length);
  return left > 0 && grid.places(length).length === left ? whereverItLies(grid, length) : undefined;
}

export function placesCovering(grid: SolverGrid, cell: CellId): ShipPlace[] {
  const through: ShipPlace[] = [];
  for (const length of grid.lengthsLeft) {
    for (const place of grid.places(length)) if (place.cells.includes(cell)) through.push(place);
  }
  return through;
}

export function inferFromPartialShip(grid: SolverGrid, cell: CellId): MaybeInference {
  if (!grid.runFrom(cell)?.ends.length) return undefined;
  return inferFromPlaces(grid, placesCovering(grid, cell), 1, (list) =>
    reasonAt(grid, cell, `the ship through ${grid.geometry.nameOf(cell)} can only lie at ${list}`),
  );
}

/** Why no remaining ship can cover a cell along its row (`way` 0) or its column (`way` 1). */
function whyNoShipFits(grid: SolverGrid, cell: CellId, way: number): string[] {
  const line = grid.geometry.linesAt[cell][way];
  const gap = grid.matchingCellsAlong(
    cell,
    way ? grid.geometry.rowStep : 1,
    (next) => !grid.isWater(next),
  );
  // A one-square ship counts as lying along its row.
  const lengths = grid.lengthsLeft.filter((length) => length > way).toReversed();
  if (lengths.length === 0) return [];
  if (gap.length < lengths[0]) return [`its gap in ${line.name} is too short`];
  if ((line.count ?? Infinity) < lengths[0]) {
    return [`${line.name} has a count of only ${line.count}`];
  }
  const obstacles = lengths
    .flatMap((length) => grid.geometry.allPlaces(length))
    .filter(({ cells }) => cells.includes(cell) && !cells.some(grid.isWater))
    .filter((place) => place.line === line)
    .map((place) => obstacleText(grid, place));
  return [`${way ? 'upright' : 'across'}, it would ${[...new Set(obstacles)].join(' or ')}`];
}

export function waterIfNoShipFits(grid: SolverGrid, cell: CellId): MaybeInference {
  const covers = (length: number): boolean =>
    grid.places(length).some(({ cells }) => cells.includes(cell));
  if (grid.lengthsLeft.toReversed().some(covers)) return undefined;
  return inferenceIfNew(grid, { water: [cell] }, () => {
    const none = `no ship left to find can cover ${grid.geometry.nameOf(cell)}`;
    const why = [0, 1].flatMap((way) => whyNoShipFits(grid, cell, way)).join('; ');
    return { ...reasonAt(grid, cell, `${none} (${why})`), brief: () => none };
  });
}

/** A row or column that could no longer reach its count if a ship lay at this place, if any. */
export function lineLeftShortBy(grid: SolverGrid, place: ShipPlace): CountedLine | undefined {
  const { cells, around, line } = place;
  const { lines, linesAt } = grid.geometry;
  const lost = new Array<number>(lines.length).fill(0);
  const way = linesAt[cells[0]][0] === line ? 0 : 1;
  const lose = (cell: CellId): void => {
    if (!grid.isOpen(cell)) return;
    lost[linesAt[cell][0].index]++;
    lost[linesAt[cell][1].index]++;
  };
  // If the ship completes a line's count, the line's other open squares become water too.
  const fill = (filled: CountedLine, first: CellId, last: CellId): void => {
    const along = filled.cells[1] - filled.cells[0];
    for (const cell of filled.cells) if (cell < first - along || cell > last + along) lose(cell);
  };
  let added = 0;
  for (const cell of around) lose(cell);
  for (const cell of cells) {
    if (!grid.isOpen(cell)) continue;
    added++;
    const crossing = linesAt[cell][1 - way];
    if (grid.roomForShip(crossing) === 1) fill(crossing, cell, cell);
  }
  if (grid.roomForShip(line) === added) fill(line, cells[0], cells[cells.length - 1]);
  return lines.find((each) => lost[each.index] > 0 && lost[each.index] > grid.roomForWater(each));
}

/** Infers squares from a ship's places, ignoring places that leave a line short of its count. */
export function inferFromViablePlaces(grid: SolverGrid, length: number): MaybeInference {
  if (grid.shipsLeft(length) < 1 || length < 2) return undefined;
  const kept = grid.places(length).filter((place) => !lineLeftShortBy(grid, place));
  return kept.length < grid.places(length).length ? whereverItLies(grid, length, kept) : undefined;
}

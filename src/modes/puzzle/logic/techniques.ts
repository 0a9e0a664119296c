import { counted } from '../../../formats/words';
import type { CellId, SolverGrid, CountedLine, ShipPlace } from './solver-grid';
import type { PuzzleGrade } from './puzzle';
import {
  infer,
  inLine,
  LENGTHS,
  LINES,
  nearCell,
  ONCE,
  OPEN_SQUARES,
  REMAINDERS,
  SHAPES,
  SHIP_SQUARES,
  type Inference,
  type Explanation,
  type Technique,
} from './technique';
import { placeList, shipName, shipsLeft, shipSquares, spanName, squareList } from './wording';

type MaybeInference = Inference | undefined;

function givenShape(grid: SolverGrid, cell: CellId): MaybeInference {
  const { frame } = grid;
  const shape = grid.shapes.get(cell);
  if (shape === 'middle') return undefined;
  const onward = ['bottom', 'right', 'left', 'top'].indexOf(shape ?? '');
  const water = [...frame.sides(cell), ...frame.corners(cell)];
  const ship = onward < 0 ? [] : water.splice(onward, 1);
  return infer(grid, { ship, water }, () => {
    const part = onward < 0 ? `a whole ${shipName(1)}` : `the ${shape} end of a ship`;
    return nearCell(grid, cell, `${frame.nameOf(cell)} is ${part} and no other ship may touch it`);
  });
}

function corners(grid: SolverGrid, cell: CellId): MaybeInference {
  if (!grid.isShip(cell)) return undefined;
  return infer(grid, { water: grid.frame.corners(cell) }, () => ({
    ...nearCell(grid, cell, `no ship may touch a corner of ${grid.frame.nameOf(cell)}`),
    brief: () => `${grid.frame.nameOf(cell)}'s corners are water`,
  }));
}

function fullLine(grid: SolverGrid, index: number): MaybeInference {
  const line = grid.frame.lines[index];
  if (grid.wanted(line) !== 0 || grid.spare(line) === 0) return undefined;
  return infer(grid, { water: line.cells }, () => {
    const has =
      line.count === 0 ? 'has a count of 0' : `already has its ${shipSquares(line.count)}`;
    return inLine(line, `${line.name} ${has}`, () => `${line.name} is full`);
  });
}

function justEnoughRoom(grid: SolverGrid, index: number): MaybeInference {
  const line = grid.frame.lines[index];
  if (grid.spare(line) !== 0 || grid.wanted(line) === 0) return undefined;
  return infer(grid, { ship: line.cells }, () =>
    inLine(
      line,
      `${line.name} needs ${counted(grid.wanted(line), 'more ship square')} and has only ${grid.wanted(line)} open`,
      (squares) => `${line.name} needs ${squares}`,
    ),
  );
}

/**
 * A technique for a given middle part: if `obstacle` rules out one orientation, it has the other.
 */
function middleTechnique(
  obstacle: (grid: SolverGrid, sides: CellId[], line: CountedLine) => string | undefined,
): Technique['find'] {
  return (grid, cell) => {
    if (grid.shapes.get(cell) !== 'middle') return undefined;
    const [up, left, right, down] = grid.frame.sides(cell);
    const [across, upright] = [
      [left, right],
      [up, down],
    ];
    for (const [way, water] of [across, upright].entries()) {
      const against = obstacle(grid, water, grid.frame.linesAt[cell][way]);
      if (!against) continue;
      return infer(grid, { ship: way ? across : upright, water }, () => {
        const part = `${grid.frame.nameOf(cell)} is the middle of a ship`;
        return nearCell(
          grid,
          cell,
          `${part} that cannot lie ${way ? 'upright' : 'across'} (${against})`,
        );
      });
    }
    return undefined;
  };
}

const blockedMiddle = middleTechnique(({ frame, isWater }, sides) => {
  const water = sides.find(isWater);
  if (water === undefined) return undefined;
  return frame.isInside(water) ? `${frame.nameOf(water)} is water` : 'the edge is in the way';
});

const crampedMiddle = middleTechnique((grid, sides, line) =>
  sides.filter(grid.isOpen).length > grid.wanted(line)
    ? `${line.name} would go over its count of ${line.count}`
    : undefined,
);

function singlesFound(grid: SolverGrid, cell: CellId): MaybeInference {
  if (grid.left(1) > 0 || !grid.frame.sides(cell).every(grid.isWater)) return undefined;
  return infer(grid, { water: [cell] }, () => {
    const only = `only a ${shipName(1)} would fit at ${grid.frame.nameOf(cell)}`;
    return nearCell(grid, cell, `${only} and none is left to find`);
  });
}

function fleetFound(grid: SolverGrid): MaybeInference {
  const { total, cells } = grid.frame;
  if (grid.ships.length !== total) return undefined;
  return infer(grid, { water: cells }, () => ({
    where: 'the fleet',
    because: `every ship square of the fleet is marked`,
    evidence: grid.ships,
  }));
}

function tooLong(grid: SolverGrid, cell: CellId): MaybeInference {
  for (const along of [1, grid.frame.down]) {
    if (!grid.isShip(cell - along) && !grid.isShip(cell + along)) continue;
    const run = grid.stretch(cell, along, grid.isShip);
    if (grid.lengthsLeft[0] >= run.length) continue;
    return infer(grid, { water: [cell] }, () => {
      const made = `a ship square at ${grid.frame.nameOf(cell)} would make ${spanName(grid, run)} one ship`;
      return nearCell(grid, cell, `${made}, longer than any left to find`, run);
    });
  }
  return undefined;
}

function mustGrow(grid: SolverGrid, cell: CellId): MaybeInference {
  const run = grid.runFrom(cell);
  if (run?.ends.length !== 1 || grid.left(run.cells.length) > 0) return undefined;
  return infer(grid, { ship: run.ends }, () => {
    const none = `no ${shipName(run.cells.length)} is left to find`;
    const grows = `the ship at ${spanName(grid, run.cells)} can grow only one way`;
    return nearCell(grid, cell, `${none} and ${grows}`, run.cells);
  });
}

function shortGap(grid: SolverGrid, cell: CellId): MaybeInference {
  if (grid.left(1) > 0) return undefined;
  const shortest = grid.lengthsLeft.at(-1) ?? 0;
  const gaps = [1, grid.frame.down].map((along) =>
    grid.stretch(cell, along, (next) => !grid.isWater(next)),
  );
  if (gaps.some(({ length }) => length >= shortest)) return undefined;
  return infer(grid, { water: [cell] }, () => {
    const gap = `the gap at ${grid.frame.nameOf(cell)} is too short for it both ways`;
    return nearCell(
      grid,
      cell,
      `the shortest ship left has ${shortest} squares and ${gap}`,
      gaps.flat(),
    );
  });
}

/** Given that `taken` of the places hold ships, finds squares covered or touched in every case. */
function commonToPlaces(
  grid: SolverGrid,
  places: readonly ShipPlace[],
  taken: number,
  tell: (list: string) => Omit<Explanation, 'evidence'>,
): MaybeInference {
  const missable = places.length - taken;
  if (taken < 1 || missable < 0) return undefined;
  const shared = (part: 'cells' | 'around'): CellId[] => {
    // A square that fewer than `taken` places lack is in one of the first `taken`.
    const common: CellId[] = [];
    for (const first of places.slice(0, taken)) {
      for (const cell of first[part]) {
        if (!grid.isOpen(cell) || common.includes(cell)) continue;
        let lacking = 0;
        if (places.every((place) => place[part].includes(cell) || ++lacking < taken)) {
          common.push(cell);
        }
      }
    }
    return common;
  };
  const ship = shared('cells');
  const all = ship.length > 0 ? ship : shared('around');
  // With several ships and a choice, each square has a reason of its own.
  const decided = taken > 1 && missable > 0 ? all.slice(0, 1) : all;
  return infer(grid, ship.length > 0 ? { ship: decided } : { water: decided }, () => {
    const { where, because } = tell(placeList(grid, places, missable > 0 ? 'or' : 'and'));
    const verb = ship.length > 0 ? 'covers' : 'touches';
    const which = taken > 1 ? `any ${taken} of these include one that` : 'each of these';
    const choice = `, and ${which} ${verb} ${squareList(grid, decided)}`;
    const forced = ship.length > 0 ? '' : ', and ships never touch';
    const evidence = places.flatMap(({ cells }) => cells);
    const brief = (squares: string): string =>
      `${because}, ${ship.length > 0 ? 'covering' : 'with water at'} ${squares}`;
    return { where, because: because + (missable > 0 ? choice : forced), evidence, brief };
  });
}

function placesOf(
  grid: SolverGrid,
  length: number,
  places: readonly ShipPlace[] = grid.places(length),
): MaybeInference {
  const left = grid.left(length);
  return commonToPlaces(grid, places, left, (list) => ({
    where: `the places for ${shipsLeft(grid, length)}`,
    because: `${shipsLeft(grid, length)} can only lie at ${list}`,
  }));
}

function justEnoughPlaces(grid: SolverGrid, length: number): MaybeInference {
  const left = grid.left(length);
  return left > 0 && grid.places(length).length === left ? placesOf(grid, length) : undefined;
}

export function placesThrough(grid: SolverGrid, cell: CellId): ShipPlace[] {
  const through: ShipPlace[] = [];
  for (const length of grid.lengthsLeft) {
    for (const place of grid.places(length)) if (place.cells.includes(cell)) through.push(place);
  }
  return through;
}

function partFound(grid: SolverGrid, cell: CellId): MaybeInference {
  if (!grid.runFrom(cell)?.ends.length) return undefined;
  return commonToPlaces(grid, placesThrough(grid, cell), 1, (list) =>
    nearCell(grid, cell, `the ship through ${grid.frame.nameOf(cell)} can only lie at ${list}`),
  );
}

function noShipFits(grid: SolverGrid, cell: CellId): MaybeInference {
  const covers = (length: number): boolean =>
    grid.places(length).some(({ cells }) => cells.includes(cell));
  if (grid.lengthsLeft.toReversed().some(covers)) return undefined;
  return infer(grid, { water: [cell] }, () => {
    const none = `no ship left to find can cover ${grid.frame.nameOf(cell)}`;
    const why = 'each place there is ruled out, crosses water, touches a ship or goes over a count';
    return nearCell(grid, cell, `${none} (${why})`);
  });
}

function sharedCorners(grid: SolverGrid, index: number): MaybeInference {
  const { frame } = grid;
  const line = frame.lines[index];
  if (grid.spare(line) !== 1) return undefined;
  const open = line.cells.filter(grid.isOpen);
  for (const first of open) {
    const second = first + 2 * (line.cells[1] - line.cells[0]);
    if (!open.includes(second)) continue;
    const water = frame.corners(first).filter((cell) => frame.corners(second).includes(cell));
    const found = infer(grid, { water }, () => {
      const either = `${frame.nameOf(first)} or ${frame.nameOf(second)}`;
      const needs = `${line.name} needs ${either} to reach its count of ${line.count}`;
      const brief = (squares: string): string =>
        `${line.name} needs ${either}, with water at ${squares}`;
      return inLine(line, `${needs}, and no ship may touch a corner that they share`, brief);
    });
    if (found) return found;
  }
  return undefined;
}

export function remainderText({ frame }: SolverGrid, { name, count }: CountedLine): string {
  return `the counts shown leave ${count} of the fleet's ${counted(frame.total, 'square')} for ${name}`;
}

function hiddenCount(grid: SolverGrid, index: number): MaybeInference {
  const line = grid.frame.remainders[index];
  const isFull = grid.wanted(line) === 0;
  if (!isFull && grid.spare(line) !== 0) return undefined;
  return infer(grid, isFull ? { water: line.cells } : { ship: line.cells }, () => {
    const state = isFull ? 'no more are needed there' : 'there is only just room';
    return inLine(line, `${remainderText(grid, line)}, and ${state}`);
  });
}

/** A line that could no longer reach its count if a ship lay at this place, if there is one. */
export function spoiledBy(
  grid: SolverGrid,
  { cells, around, line }: ShipPlace,
): CountedLine | undefined {
  const { lines, linesAt } = grid.frame;
  const lost = new Array<number>(lines.length).fill(0);
  const way = linesAt[cells[0]][0] === line ? 0 : 1;
  const lose = (cell: CellId): void => {
    if (!grid.isOpen(cell)) return;
    lost[linesAt[cell][0].index]++;
    lost[linesAt[cell][1].index]++;
  };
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
    if (grid.wanted(crossing) === 1) fill(crossing, cell, cell);
  }
  if (grid.wanted(line) === added) fill(line, cells[0], cells[cells.length - 1]);
  return lines.find((each) => lost[each.index] > 0 && lost[each.index] > grid.spare(each));
}

/** What follows once all the places that spoil a count are gone. Hints take them one at a time. */
export function spoiledCount(grid: SolverGrid, length: number): MaybeInference {
  if (grid.left(length) < 1 || length < 2) return undefined;
  const kept = grid.places(length).filter((place) => !spoiledBy(grid, place));
  return kept.length < grid.places(length).length ? placesOf(grid, length, kept) : undefined;
}

function graded(
  grade: PuzzleGrade,
  rows: [string, Technique['subjects'], Technique['find']][],
): Technique[] {
  return rows.map(([name, subjects, find]) => ({ name, grade, subjects, find }));
}

/** The techniques that suppose nothing, simplest first. */
export const DIRECT_TECHNIQUES: readonly Technique[] = [
  ...graded('easy', [
    ['given shape', SHAPES, givenShape],
    ['full line', LINES, fullLine],
    ['corners', SHIP_SQUARES, corners],
    ['just enough room', LINES, justEnoughRoom],
    ['blocked middle', SHAPES, blockedMiddle],
    ['fleet found', ONCE, fleetFound],
    ['singles found', OPEN_SQUARES, singlesFound],
  ]),
  ...graded('normal', [
    ['cramped middle', SHAPES, crampedMiddle],
    ['too long', OPEN_SQUARES, tooLong],
    ['must grow', SHIP_SQUARES, mustGrow],
    ['just enough places', LENGTHS, justEnoughPlaces],
    ['short gap', OPEN_SQUARES, shortGap],
  ]),
  ...graded('hard', [
    ['hidden count', REMAINDERS, hiddenCount],
    ['shared corners', LINES, sharedCorners],
    ['wherever it lies', LENGTHS, placesOf],
    ['part found', SHIP_SQUARES, partFound],
    ['no ship fits', OPEN_SQUARES, noShipFits],
    ['spoiled count', LENGTHS, spoiledCount],
  ]),
];

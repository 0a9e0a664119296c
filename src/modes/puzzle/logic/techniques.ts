import { counted } from '../../../formats/words';
import {
  fillOnlyPlaces,
  waterIfNoShipFits,
  inferFromPartialShip,
  whereverItLies,
  inferFromViablePlaces,
} from './places';
import { DIRECTION_INTO_SHIP, PUZZLE_GRADES, type PuzzleGrade } from './puzzle';
import type { CellId, CountedLine, SolverGrid } from './solver-grid';
import {
  EACH,
  inferenceIfNew,
  reasonIn,
  type MaybeInference,
  reasonAt,
  type Technique,
} from './technique';
import { shipName, shipSquares, spanName } from './wording';

function inferFromGivenShape(grid: SolverGrid, cell: CellId): MaybeInference {
  const { geometry } = grid;
  const shape = grid.shapes.get(cell);
  if (!shape || shape === 'middle') return undefined;
  const towardRest = DIRECTION_INTO_SHIP[shape];
  const ship = towardRest ? [cell + towardRest.rows * geometry.rowStep + towardRest.columns] : [];
  const water = [...geometry.sides(cell), ...geometry.corners(cell)].filter((at) => at !== ship[0]);
  return inferenceIfNew(grid, { ship, water }, () => {
    const part = towardRest ? `the ${shape} end of a ship` : `a whole ${shipName(1)}`;
    const because = `${geometry.nameOf(cell)} is ${part} and no other ship may touch it`;
    return reasonAt(grid, cell, because);
  });
}

function waterAtShipCorners(grid: SolverGrid, cell: CellId): MaybeInference {
  if (!grid.isShip(cell)) return undefined;
  return inferenceIfNew(grid, { water: grid.geometry.corners(cell) }, () => ({
    ...reasonAt(grid, cell, `no ship may touch a corner of ${grid.geometry.nameOf(cell)}`),
    brief: () => `${grid.geometry.nameOf(cell)}'s corners are water`,
  }));
}

function waterInFullLine(grid: SolverGrid, line: CountedLine): MaybeInference {
  if (grid.roomForShip(line) !== 0 || grid.roomForWater(line) === 0) return undefined;
  return inferenceIfNew(grid, { water: line.cells }, () => {
    const has =
      line.count === 0 ? 'has a count of 0' : `already has its ${shipSquares(line.count)}`;
    return reasonIn(line, `${line.name} ${has}`, () => `${line.name} is full`);
  });
}

function shipsToReachCount(grid: SolverGrid, line: CountedLine): MaybeInference {
  if (grid.roomForWater(line) !== 0 || grid.roomForShip(line) === 0) return undefined;
  return inferenceIfNew(grid, { ship: line.cells }, () => {
    const needs = `${line.name} needs ${counted(grid.roomForShip(line), 'more ship square')}`;
    const because = `${needs} and has only ${grid.roomForShip(line)} open`;
    return reasonIn(line, because, (squares) => `${line.name} needs ${squares}`);
  });
}

/** Makes a technique for a given middle: if one direction is blocked, the ship takes the other. */
function givenMiddleTechnique(
  obstacle: (grid: SolverGrid, sides: CellId[], line: CountedLine) => string | undefined,
): Technique['find'] {
  return (grid, cell: CellId) => {
    if (grid.shapes.get(cell) !== 'middle') return undefined;
    // Way 0 is across and way 1 is upright, as in `linesAt`.
    const sides = [1, grid.geometry.rowStep].map((along) => [cell - along, cell + along]);
    for (const [way, water] of sides.entries()) {
      const against = obstacle(grid, water, grid.geometry.linesAt[cell][way]);
      if (!against) continue;
      return inferenceIfNew(grid, { ship: sides[1 - way], water }, () => {
        const part = `${grid.geometry.nameOf(cell)} is the middle of a ship`;
        const because = `${part} that cannot lie ${way ? 'upright' : 'across'} (${against})`;
        return reasonAt(grid, cell, because);
      });
    }
    return undefined;
  };
}

const middleBesideWater = givenMiddleTechnique(({ geometry, isWater }, sides) => {
  const water = sides.find(isWater);
  if (water === undefined) return undefined;
  return geometry.isInside(water) ? `${geometry.nameOf(water)} is water` : 'the edge is in the way';
});

const middleLimitedByCount = givenMiddleTechnique((grid, sides, line) =>
  sides.filter(grid.isOpen).length > grid.roomForShip(line)
    ? `${line.name} would go over its count of ${line.count}`
    : undefined,
);

function waterInLoneSquare(grid: SolverGrid, cell: CellId): MaybeInference {
  if (grid.shipsLeft(1) > 0 || !grid.geometry.sides(cell).every(grid.isWater)) return undefined;
  return inferenceIfNew(grid, { water: [cell] }, () => {
    const only = `only a ${shipName(1)} would fit at ${grid.geometry.nameOf(cell)}`;
    return reasonAt(grid, cell, `${only} and none is left to find`);
  });
}

function waterIfFleetFound(grid: SolverGrid): MaybeInference {
  const { fleetSquares, cells } = grid.geometry;
  if (grid.ships.length !== fleetSquares) return undefined;
  return inferenceIfNew(grid, { water: cells }, () => ({
    where: 'the fleet',
    because: 'every ship square of the fleet is marked',
    evidence: grid.ships,
  }));
}

function waterIfShipTooLong(grid: SolverGrid, cell: CellId): MaybeInference {
  for (const along of [1, grid.geometry.rowStep]) {
    if (!grid.isShip(cell - along) && !grid.isShip(cell + along)) continue;
    const run = grid.matchingCellsAlong(cell, along, grid.isShip);
    if (grid.lengthsLeft[0] >= run.length) continue;
    return inferenceIfNew(grid, { water: [cell] }, () => {
      const made = `a ship square at ${grid.geometry.nameOf(cell)} would make ${spanName(grid, run)} one ship`;
      return reasonAt(grid, cell, `${made}, longer than any left to find`, run);
    });
  }
  return undefined;
}

function extendUnfinishedShip(grid: SolverGrid, cell: CellId): MaybeInference {
  const run = grid.runFrom(cell);
  if (run?.ends.length !== 1 || grid.shipsLeft(run.cells.length) > 0) return undefined;
  return inferenceIfNew(grid, { ship: run.ends }, () => {
    const none = `no ${shipName(run.cells.length)} is left to find`;
    const grows = `the ship at ${spanName(grid, run.cells)} can grow only one way`;
    return reasonAt(grid, cell, `${none} and ${grows}`, run.cells);
  });
}

function waterInShortGap(grid: SolverGrid, cell: CellId): MaybeInference {
  if (grid.shipsLeft(1) > 0) return undefined;
  const shortest = grid.lengthsLeft.at(-1) ?? 0;
  const gaps = [1, grid.geometry.rowStep].map((along) =>
    grid.matchingCellsAlong(cell, along, (next) => !grid.isWater(next)),
  );
  if (gaps.some(({ length }) => length >= shortest)) return undefined;
  return inferenceIfNew(grid, { water: [cell] }, () => {
    const gap = `the gap at ${grid.geometry.nameOf(cell)} is too short for it both ways`;
    const because = `the shortest ship left has ${shortest} squares and ${gap}`;
    return reasonAt(grid, cell, because, gaps.flat());
  });
}

function waterAtSharedCorners(grid: SolverGrid, line: CountedLine): MaybeInference {
  const { geometry } = grid;
  if (grid.roomForWater(line) !== 1) return undefined;
  const open = line.cells.filter(grid.isOpen);
  for (const first of open) {
    const second = first + 2 * (line.cells[1] - line.cells[0]);
    if (!open.includes(second)) continue;
    const water = geometry.corners(first).filter((cell) => geometry.corners(second).includes(cell));
    const found = inferenceIfNew(grid, { water }, () => {
      const either = `${geometry.nameOf(first)} or ${geometry.nameOf(second)}`;
      const needs = `${line.name} needs ${either} to reach its count of ${line.count}`;
      const brief = (squares: string): string =>
        `${line.name} needs ${either}, with water at ${squares}`;
      return reasonIn(line, `${needs}, and no ship may touch a corner that they share`, brief);
    });
    if (found) return found;
  }
  return undefined;
}

export function hiddenTotalText({ geometry }: SolverGrid, { name, count }: CountedLine): string {
  return `the counts shown leave ${count} of the fleet's ${counted(geometry.fleetSquares, 'square')} for ${name}`;
}

function inferFromHiddenTotal(grid: SolverGrid, line: CountedLine): MaybeInference {
  const isFull = grid.roomForShip(line) === 0;
  if (!isFull && grid.roomForWater(line) !== 0) return undefined;
  return inferenceIfNew(grid, isFull ? { water: line.cells } : { ship: line.cells }, () => {
    const state = isFull ? 'no more are needed there' : 'there is only just room';
    return reasonIn(line, `${hiddenTotalText(grid, line)}, and ${state}`);
  });
}

/** The techniques that suppose nothing, simplest first. */
export const DIRECT_TECHNIQUES: readonly Technique[] = [
  { name: 'given shape', grade: 'easy', subjects: EACH.shape, find: inferFromGivenShape },
  { name: 'full line', grade: 'easy', subjects: EACH.line, find: waterInFullLine },
  { name: 'corners', grade: 'easy', subjects: EACH.shipSquare, find: waterAtShipCorners },
  { name: 'just enough room', grade: 'easy', subjects: EACH.line, find: shipsToReachCount },
  { name: 'blocked middle', grade: 'easy', subjects: EACH.shape, find: middleBesideWater },
  { name: 'fleet found', grade: 'easy', subjects: EACH.board, find: waterIfFleetFound },
  { name: 'singles found', grade: 'easy', subjects: EACH.openSquare, find: waterInLoneSquare },
  { name: 'cramped middle', grade: 'normal', subjects: EACH.shape, find: middleLimitedByCount },
  { name: 'too long', grade: 'normal', subjects: EACH.openSquare, find: waterIfShipTooLong },
  { name: 'must grow', grade: 'normal', subjects: EACH.shipSquare, find: extendUnfinishedShip },
  { name: 'just enough places', grade: 'normal', subjects: EACH.length, find: fillOnlyPlaces },
  { name: 'short gap', grade: 'normal', subjects: EACH.openSquare, find: waterInShortGap },
  { name: 'hidden count', grade: 'hard', subjects: EACH.hiddenGroup, find: inferFromHiddenTotal },
  { name: 'shared corners', grade: 'hard', subjects: EACH.line, find: waterAtSharedCorners },
  { name: 'wherever it lies', grade: 'hard', subjects: EACH.length, find: whereverItLies },
  { name: 'part found', grade: 'hard', subjects: EACH.shipSquare, find: inferFromPartialShip },
  { name: 'no ship fits', grade: 'hard', subjects: EACH.openSquare, find: waterIfNoShipFits },
  { name: 'spoiled count', grade: 'hard', subjects: EACH.length, find: inferFromViablePlaces },
];

export function techniquesUpTo(hardest: PuzzleGrade): readonly Technique[] {
  const rank = PUZZLE_GRADES.indexOf(hardest);
  return DIRECT_TECHNIQUES.filter(({ grade }) => PUZZLE_GRADES.indexOf(grade) <= rank);
}

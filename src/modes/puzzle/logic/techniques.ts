import { counted } from '../../../formats/words';
import { justEnoughPlaces, noShipFits, partFound, whereverItLies, spoiledCount } from './places';
import { REST_OF_SHIP, PUZZLE_GRADES, type PuzzleGrade } from './puzzle';
import type { CellId, CountedLine, SolverGrid } from './solver-grid';
import { EACH, infer, reasonIn, type MaybeInference, reasonAt, type Technique } from './technique';
import { shipName, shipSquares, spanName } from './wording';

function givenShape(grid: SolverGrid, cell: CellId): MaybeInference {
  const { geometry } = grid;
  const shape = grid.shapes.get(cell);
  if (!shape || shape === 'middle') return undefined;
  const towardRest = REST_OF_SHIP[shape];
  const ship = towardRest ? [cell + towardRest.rows * geometry.rowStep + towardRest.columns] : [];
  const water = [...geometry.sides(cell), ...geometry.corners(cell)].filter((at) => at !== ship[0]);
  return infer(grid, { ship, water }, () => {
    const part = towardRest ? `the ${shape} end of a ship` : `a whole ${shipName(1)}`;
    const because = `${geometry.nameOf(cell)} is ${part} and no other ship may touch it`;
    return reasonAt(grid, cell, because);
  });
}

function corners(grid: SolverGrid, cell: CellId): MaybeInference {
  if (!grid.isShip(cell)) return undefined;
  return infer(grid, { water: grid.geometry.corners(cell) }, () => ({
    ...reasonAt(grid, cell, `no ship may touch a corner of ${grid.geometry.nameOf(cell)}`),
    brief: () => `${grid.geometry.nameOf(cell)}'s corners are water`,
  }));
}

function fullLine(grid: SolverGrid, line: CountedLine): MaybeInference {
  if (grid.roomForShip(line) !== 0 || grid.roomForWater(line) === 0) return undefined;
  return infer(grid, { water: line.cells }, () => {
    const has =
      line.count === 0 ? 'has a count of 0' : `already has its ${shipSquares(line.count)}`;
    return reasonIn(line, `${line.name} ${has}`, () => `${line.name} is full`);
  });
}

function justEnoughRoom(grid: SolverGrid, line: CountedLine): MaybeInference {
  if (grid.roomForWater(line) !== 0 || grid.roomForShip(line) === 0) return undefined;
  return infer(grid, { ship: line.cells }, () => {
    const needs = `${line.name} needs ${counted(grid.roomForShip(line), 'more ship square')}`;
    const because = `${needs} and has only ${grid.roomForShip(line)} open`;
    return reasonIn(line, because, (squares) => `${line.name} needs ${squares}`);
  });
}

/** Makes a technique for a given middle: if one direction is blocked, the ship takes the other. */
function middleTechnique(
  obstacle: (grid: SolverGrid, sides: CellId[], line: CountedLine) => string | undefined,
): Technique['find'] {
  return (grid, cell: CellId) => {
    if (grid.shapes.get(cell) !== 'middle') return undefined;
    // Way 0 is across and way 1 is upright, as in `linesAt`.
    const sides = [1, grid.geometry.rowStep].map((along) => [cell - along, cell + along]);
    for (const [way, water] of sides.entries()) {
      const against = obstacle(grid, water, grid.geometry.linesAt[cell][way]);
      if (!against) continue;
      return infer(grid, { ship: sides[1 - way], water }, () => {
        const part = `${grid.geometry.nameOf(cell)} is the middle of a ship`;
        const because = `${part} that cannot lie ${way ? 'upright' : 'across'} (${against})`;
        return reasonAt(grid, cell, because);
      });
    }
    return undefined;
  };
}

const blockedMiddle = middleTechnique(({ geometry, isWater }, sides) => {
  const water = sides.find(isWater);
  if (water === undefined) return undefined;
  return geometry.isInside(water) ? `${geometry.nameOf(water)} is water` : 'the edge is in the way';
});

const crampedMiddle = middleTechnique((grid, sides, line) =>
  sides.filter(grid.isOpen).length > grid.roomForShip(line)
    ? `${line.name} would go over its count of ${line.count}`
    : undefined,
);

function singlesFound(grid: SolverGrid, cell: CellId): MaybeInference {
  if (grid.shipsLeft(1) > 0 || !grid.geometry.sides(cell).every(grid.isWater)) return undefined;
  return infer(grid, { water: [cell] }, () => {
    const only = `only a ${shipName(1)} would fit at ${grid.geometry.nameOf(cell)}`;
    return reasonAt(grid, cell, `${only} and none is left to find`);
  });
}

function fleetFound(grid: SolverGrid): MaybeInference {
  const { fleetSquares, cells } = grid.geometry;
  if (grid.ships.length !== fleetSquares) return undefined;
  return infer(grid, { water: cells }, () => ({
    where: 'the fleet',
    because: 'every ship square of the fleet is marked',
    evidence: grid.ships,
  }));
}

function tooLong(grid: SolverGrid, cell: CellId): MaybeInference {
  for (const along of [1, grid.geometry.rowStep]) {
    if (!grid.isShip(cell - along) && !grid.isShip(cell + along)) continue;
    const run = grid.stretch(cell, along, grid.isShip);
    if (grid.lengthsLeft[0] >= run.length) continue;
    return infer(grid, { water: [cell] }, () => {
      const made = `a ship square at ${grid.geometry.nameOf(cell)} would make ${spanName(grid, run)} one ship`;
      return reasonAt(grid, cell, `${made}, longer than any left to find`, run);
    });
  }
  return undefined;
}

function mustGrow(grid: SolverGrid, cell: CellId): MaybeInference {
  const run = grid.runFrom(cell);
  if (run?.ends.length !== 1 || grid.shipsLeft(run.cells.length) > 0) return undefined;
  return infer(grid, { ship: run.ends }, () => {
    const none = `no ${shipName(run.cells.length)} is left to find`;
    const grows = `the ship at ${spanName(grid, run.cells)} can grow only one way`;
    return reasonAt(grid, cell, `${none} and ${grows}`, run.cells);
  });
}

function shortGap(grid: SolverGrid, cell: CellId): MaybeInference {
  if (grid.shipsLeft(1) > 0) return undefined;
  const shortest = grid.lengthsLeft.at(-1) ?? 0;
  const gaps = [1, grid.geometry.rowStep].map((along) =>
    grid.stretch(cell, along, (next) => !grid.isWater(next)),
  );
  if (gaps.some(({ length }) => length >= shortest)) return undefined;
  return infer(grid, { water: [cell] }, () => {
    const gap = `the gap at ${grid.geometry.nameOf(cell)} is too short for it both ways`;
    const because = `the shortest ship left has ${shortest} squares and ${gap}`;
    return reasonAt(grid, cell, because, gaps.flat());
  });
}

function sharedCorners(grid: SolverGrid, line: CountedLine): MaybeInference {
  const { geometry } = grid;
  if (grid.roomForWater(line) !== 1) return undefined;
  const open = line.cells.filter(grid.isOpen);
  for (const first of open) {
    const second = first + 2 * (line.cells[1] - line.cells[0]);
    if (!open.includes(second)) continue;
    const water = geometry.corners(first).filter((cell) => geometry.corners(second).includes(cell));
    const found = infer(grid, { water }, () => {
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

export function hiddenGroupText({ geometry }: SolverGrid, { name, count }: CountedLine): string {
  return `the counts shown leave ${count} of the fleet's ${counted(geometry.fleetSquares, 'square')} for ${name}`;
}

function hiddenCount(grid: SolverGrid, line: CountedLine): MaybeInference {
  const isFull = grid.roomForShip(line) === 0;
  if (!isFull && grid.roomForWater(line) !== 0) return undefined;
  return infer(grid, isFull ? { water: line.cells } : { ship: line.cells }, () => {
    const state = isFull ? 'no more are needed there' : 'there is only just room';
    return reasonIn(line, `${hiddenGroupText(grid, line)}, and ${state}`);
  });
}

/** The techniques that suppose nothing, simplest first. */
export const DIRECT_TECHNIQUES: readonly Technique[] = [
  { name: 'given shape', grade: 'easy', subjects: EACH.shape, find: givenShape },
  { name: 'full line', grade: 'easy', subjects: EACH.line, find: fullLine },
  { name: 'corners', grade: 'easy', subjects: EACH.shipSquare, find: corners },
  { name: 'just enough room', grade: 'easy', subjects: EACH.line, find: justEnoughRoom },
  { name: 'blocked middle', grade: 'easy', subjects: EACH.shape, find: blockedMiddle },
  { name: 'fleet found', grade: 'easy', subjects: EACH.board, find: fleetFound },
  { name: 'singles found', grade: 'easy', subjects: EACH.openSquare, find: singlesFound },
  { name: 'cramped middle', grade: 'normal', subjects: EACH.shape, find: crampedMiddle },
  { name: 'too long', grade: 'normal', subjects: EACH.openSquare, find: tooLong },
  { name: 'must grow', grade: 'normal', subjects: EACH.shipSquare, find: mustGrow },
  { name: 'just enough places', grade: 'normal', subjects: EACH.length, find: justEnoughPlaces },
  { name: 'short gap', grade: 'normal', subjects: EACH.openSquare, find: shortGap },
  { name: 'hidden count', grade: 'hard', subjects: EACH.hiddenGroup, find: hiddenCount },
  { name: 'shared corners', grade: 'hard', subjects: EACH.line, find: sharedCorners },
  { name: 'wherever it lies', grade: 'hard', subjects: EACH.length, find: whereverItLies },
  { name: 'part found', grade: 'hard', subjects: EACH.shipSquare, find: partFound },
  { name: 'no ship fits', grade: 'hard', subjects: EACH.openSquare, find: noShipFits },
  { name: 'spoiled count', grade: 'hard', subjects: EACH.length, find: spoiledCount },
];

export function techniquesUpTo(hardest: PuzzleGrade): readonly Technique[] {
  const rank = PUZZLE_GRADES.indexOf(hardest);
  return DIRECT_TECHNIQUES.filter(({ grade }) => PUZZLE_GRADES.indexOf(grade) <= rank);
}

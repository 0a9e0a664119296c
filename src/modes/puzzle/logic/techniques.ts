import { counted } from '../../../formats/words';
import { justEnoughPlaces, noShipFits, partFound, placesOf, spoiledCount } from './places';
import { PUZZLE_GRADES, type PuzzleGrade } from './puzzle';
import type { CellId, CountedLine, SolverGrid } from './solver-grid';
import { EACH, infer, inLine, type MaybeInference, nearCell, type Technique } from './technique';
import { shipName, shipSquares, spanName } from './wording';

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

function fullLine(grid: SolverGrid, line: CountedLine): MaybeInference {
  if (grid.wanted(line) !== 0 || grid.spare(line) === 0) return undefined;
  return infer(grid, { water: line.cells }, () => {
    const has =
      line.count === 0 ? 'has a count of 0' : `already has its ${shipSquares(line.count)}`;
    return inLine(line, `${line.name} ${has}`, () => `${line.name} is full`);
  });
}

function justEnoughRoom(grid: SolverGrid, line: CountedLine): MaybeInference {
  if (grid.spare(line) !== 0 || grid.wanted(line) === 0) return undefined;
  return infer(grid, { ship: line.cells }, () => {
    const needs = `${line.name} needs ${counted(grid.wanted(line), 'more ship square')}`;
    const because = `${needs} and has only ${grid.wanted(line)} open`;
    return inLine(line, because, (squares) => `${line.name} needs ${squares}`);
  });
}

/** A technique for a given middle part: if `obstacle` rules out one way, it lies the other. */
function middleTechnique(
  obstacle: (grid: SolverGrid, sides: CellId[], line: CountedLine) => string | undefined,
): Technique['find'] {
  return (grid, cell: CellId) => {
    if (grid.shapes.get(cell) !== 'middle') return undefined;
    const sides = [1, grid.frame.down].map((along) => [cell - along, cell + along]);
    for (const [way, water] of sides.entries()) {
      const against = obstacle(grid, water, grid.frame.linesAt[cell][way]);
      if (!against) continue;
      return infer(grid, { ship: sides[1 - way], water }, () => {
        const part = `${grid.frame.nameOf(cell)} is the middle of a ship`;
        const because = `${part} that cannot lie ${way ? 'upright' : 'across'} (${against})`;
        return nearCell(grid, cell, because);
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
    const because = `the shortest ship left has ${shortest} squares and ${gap}`;
    return nearCell(grid, cell, because, gaps.flat());
  });
}

function sharedCorners(grid: SolverGrid, line: CountedLine): MaybeInference {
  const { frame } = grid;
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

function hiddenCount(grid: SolverGrid, line: CountedLine): MaybeInference {
  const isFull = grid.wanted(line) === 0;
  if (!isFull && grid.spare(line) !== 0) return undefined;
  return infer(grid, isFull ? { water: line.cells } : { ship: line.cells }, () => {
    const state = isFull ? 'no more are needed there' : 'there is only just room';
    return inLine(line, `${remainderText(grid, line)}, and ${state}`);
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
  { name: 'hidden count', grade: 'hard', subjects: EACH.remainder, find: hiddenCount },
  { name: 'shared corners', grade: 'hard', subjects: EACH.line, find: sharedCorners },
  { name: 'wherever it lies', grade: 'hard', subjects: EACH.length, find: placesOf },
  { name: 'part found', grade: 'hard', subjects: EACH.shipSquare, find: partFound },
  { name: 'no ship fits', grade: 'hard', subjects: EACH.openSquare, find: noShipFits },
  { name: 'spoiled count', grade: 'hard', subjects: EACH.length, find: spoiledCount },
];

export function techniquesUpTo(hardest: PuzzleGrade): readonly Technique[] {
  const rank = PUZZLE_GRADES.indexOf(hardest);
  return DIRECT_TECHNIQUES.filter(({ grade }) => PUZZLE_GRADES.indexOf(grade) <= rank);
}

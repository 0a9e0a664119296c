import { placesThrough } from './places';
import type { CellId, CountedLine, ShipPlace, SolverGrid } from './solver-grid';
import { type Argument, EACH, inLine, nearCell, type Rule, type RuleUse } from './technique';
import { remainderText } from './techniques';
import { obstacleText, placeList, shipName, shipsLeft, shipSquares, spanName } from './wording';

/**
 * A rule of the puzzle that the marks break. Calling it gives the explanation, which may say what
 * has changed since the grid `before` a supposition.
 */
export type BrokenRule = (before?: SolverGrid) => Argument;

function brokenCount(grid: SolverGrid, line: CountedLine): BrokenRule | undefined {
  if (grid.wanted(line) >= 0 && grid.spare(line) >= 0) return undefined;
  const fault = grid.wanted(line) < 0 ? 'has more than' : 'has no room for';
  return () => inLine(line, `${line.name} ${fault} its ${shipSquares(line.count)}`);
}

function brokenRemainder(grid: SolverGrid, line: CountedLine): BrokenRule | undefined {
  if (grid.wanted(line) >= 0 && grid.spare(line) >= 0) return undefined;
  const fault = grid.wanted(line) < 0 ? 'more are marked there' : 'they do not fit';
  return () => inLine(line, `${remainderText(grid, line)}, and ${fault}`);
}

function touching(grid: SolverGrid, cell: CellId): BrokenRule | undefined {
  const { frame } = grid;
  const other = frame.corners(cell).find(grid.isShip);
  if (other === undefined || !grid.isShip(cell)) return undefined;
  const names = `${frame.nameOf(cell)} and ${frame.nameOf(other)}`;
  return () => ({ because: `ships touch at ${names}`, evidence: [cell, other] });
}

function brokenMiddle(grid: SolverGrid, cell: CellId): BrokenRule | undefined {
  const [up, left, right, down] = grid.frame.sides(cell).map(grid.isWater);
  if (grid.shapes.get(cell) !== 'middle' || !(up || down) || !(left || right)) return undefined;
  return () => nearCell(grid, cell, `${grid.frame.nameOf(cell)} cannot be the middle of a ship`);
}

function shipNotInFleet(grid: SolverGrid, cell: CellId): BrokenRule | undefined {
  const run = grid.runFrom(cell);
  if (!run) return undefined;
  const { length } = run.cells;
  const isTooLong = length > grid.frame.lengths[0];
  if (!isTooLong && (run.ends.length > 0 || grid.left(length) >= 0)) return undefined;
  const fault = isTooLong ? 'longer than any ship' : `one ${shipName(length)} too many`;
  return () => nearCell(grid, cell, `${spanName(grid, run.cells)} is ${fault}`, run.cells);
}

function noPlace(grid: SolverGrid, length: number): BrokenRule | undefined {
  let wanted = grid.left(length);
  if (wanted < 1) return undefined;
  // Places in one line that overlap or touch hold one ship between them.
  let last: ShipPlace | undefined;
  for (const place of grid.places(length)) {
    if (place.line === last?.line && place.cells[0] <= last.around[1]) continue;
    if (--wanted === 0) return undefined;
    last = place;
  }
  return (before = grid) => {
    const [ships, places] = [shipsLeft(grid, length), grid.places(length)];
    const lost = before.places(length).filter((place) => !places.includes(place));
    const room = grid.left(length) - wanted;
    const crowded = places.length > room ? `, where only ${room} can lie without touching` : '';
    const rest = places.length > 0 ? `only ${placeList(grid, places)}${crowded}` : 'no place';
    const brief = (): string => `there is not room for ${ships}`;
    const cause = lost.length > 0 ? `${lossText(grid, lost)}that leaves` : 'the board has';
    const because = `${brief()} (${cause} ${rest})`;
    const evidence = [...lost, ...places].flatMap(({ cells }) => cells);
    return { because, evidence, brief };
  };
}

/** With more reasons than this, lost places are only named, so that a hint stays short. */
const MOST_REASONS = 2;

/** `A1-A2 and B1-B2 would touch the ship at A3; `, and so on for each reason. */
function lossText(grid: SolverGrid, lost: readonly ShipPlace[]): string {
  const reasons = lost.map((place) => obstacleText(grid, place));
  const distinct = [...new Set(reasons)];
  if (distinct.length > MOST_REASONS) return `those marks block ${placeList(grid, lost)}; `;
  const lostBy = (reason: string): ShipPlace[] => lost.filter((_, at) => reasons[at] === reason);
  return distinct.map((reason) => `${placeList(grid, lostBy(reason))} would ${reason}; `).join('');
}

export const BROKEN_COUNT: Rule<BrokenRule> = { subjects: EACH.line, find: brokenCount };

export const BREACHES: Rule<BrokenRule>[] = [
  BROKEN_COUNT,
  { subjects: EACH.shipSquare, find: touching },
  { subjects: EACH.shape, find: brokenMiddle },
  { subjects: EACH.shipSquare, find: shipNotInFleet },
  { subjects: EACH.length, find: noPlace },
  { subjects: EACH.remainder, find: brokenRemainder },
];

function strandedPart(grid: SolverGrid, cell: CellId): BrokenRule | undefined {
  if (!grid.runFrom(cell)?.ends.length || placesThrough(grid, cell).length > 0) return undefined;
  return () => nearCell(grid, cell, `no ship left has a place through ${grid.frame.nameOf(cell)}`);
}

/** The maker does without the last of these, so that a seed's puzzle never changes. */
export const ALL_BREACHES = [...BREACHES, { subjects: EACH.shipSquare, find: strandedPart }];

export function breachOf(grid: SolverGrid, rules = BREACHES): RuleUse<BrokenRule> | undefined {
  for (const rule of rules) {
    for (const subject of rule.subjects(grid)) {
      if (rule.find(grid, subject)) return { rule, subject };
    }
  }
  return undefined;
}

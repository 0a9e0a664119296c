import type { Grid } from '../grid';
import type { Board } from '../ocean';
import { failure, success, type Result } from '../result';
import type { Rules } from '../rules';
import { countByLength, positionFrom, type Layout, type Position } from '../ship';
import { DIRECTIONS, readingOrder, step, type Square } from '../square';
import type { NoLayout } from './tight-search';

/** In squares visited. */
const WORK = 3_000_000;

export interface Cut {
  readonly layout: Layout;
  /** Whether another cut fits too. */
  readonly ambiguous: boolean;
}

/** Cuts a board's ship squares, which may touch, into exactly the rules' ships. */
export function exactCut(board: Board, rules: Rules): Result<Cut, NoLayout> {
  const squares = groupsOf(board).flat();
  if (squares.length !== rules.shipSquares) return failure('impossible');

  const uncut = board.map((mark) => mark !== '~');
  const kinds = countByLength(rules.ships).map((kind) => ({ ...kind }));
  const ships: Position[] = [];
  const cuts: Layout[] = [];
  let work = 0;

  // The first uncut square of a group can only be a bow.
  const cutFrom = (first: number): void => {
    while (first < squares.length && !uncut.at(squares[first])) first++;
    if (first === squares.length) {
      cuts.push([...ships]);
      return;
    }
    for (const kind of kinds) {
      for (const orientation of kind.length > 1 ? ORIENTATIONS : ORIENTATIONS.slice(0, 1)) {
        if (kind.count === 0 || cuts.length > 1 || work > WORK) break;
        const ship = positionFrom(squares[first], orientation, kind.length);
        work += ship.length;
        if (!ship.every((square) => holds(uncut, square))) continue;
        for (const square of ship) uncut.set(square, false);
        ships.push(ship);
        kind.count--;
        cutFrom(first + 1);
        kind.count++;
        ships.pop();
        for (const square of ship) uncut.set(square, true);
      }
    }
  };
  cutFrom(0);

  if (cuts.length === 0) return failure(work > WORK ? 'gave up' : 'impossible');
  return success({ layout: cuts[0], ambiguous: cuts.length > 1 });
}

const ORIENTATIONS = ['across', 'down'] as const;

function holds(grid: Grid<boolean>, square: Square): boolean {
  return grid.size.contains(square) && grid.at(square);
}

/** Connected ship squares in reading order. Small groups have the fewest cuts, so they go first. */
function groupsOf(board: Board): Square[][] {
  const unseen = board.map((mark) => mark !== '~');
  const groups: Square[][] = [];
  for (const first of unseen.where(Boolean)) {
    const group: Square[] = [];
    const visit = (square: Square): void => {
      if (!holds(unseen, square)) return;
      unseen.set(square, false);
      group.push(square);
    };
    visit(first);
    for (const square of group) for (const direction of DIRECTIONS) visit(step(square, direction));
    if (group.length > 0) groups.push(group.sort(readingOrder));
  }
  return groups.sort((a, b) => a.length - b.length);
}

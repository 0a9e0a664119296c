import type { Grid } from '../grid';
import type { Board } from '../ocean';
import { failure, type Result, success } from '../result';
import type { Rules } from '../rules';
import { countByLength, type Layout, orientationsFor, positionFrom, totalLength } from '../ship';
import { DIRECTIONS, DOWN, readingOrder, RIGHT, type Square, step } from '../square';
import type { NoLayout } from './packing';

/** The search gives up after visiting this many squares. */
const MAX_SQUARES_VISITED = 3_000_000;

interface SplitIntoShips {
  readonly layout: Layout;
  /** Whether the squares can also be split into ships in another way. */
  readonly ambiguous: boolean;
}

/** Splits a board's ship squares, which may touch, into exactly the rules' ships. */
export function splitIntoExactFleet(board: Board, rules: Rules): Result<SplitIntoShips, NoLayout> {
  /** The ship squares, in the order in which they are given to ships. */
  const squares = connectedShipSquares(board).flat();
  if (squares.length !== totalLength(rules.ships)) return failure('impossible');
  const uncut = board.map((mark) => mark !== '~');
  const shipsLeft = countByLength(rules.ships).map((group) => ({ ...group }));
  const cuts: Layout[] = [];
  /** The states of the search from which no way to split the squares was found. */
  const deadEnds = new Set<string>();
  let work = 0;

  /** Tries each ship with its bow on the first square that none of the `ships` has taken. */
  function cutFrom(start: number, ships: Layout): void {
    const rest = squares.slice(start).map((square) => Number(uncut.at(square)));
    if (!rest.includes(1)) {
      cuts.push(ships);
      return;
    }
    const first = start + rest.indexOf(1);
    const state = `${shipsLeft.map(({ count }) => count).join()} ${rest.slice(first - start).join('')}`;
    work += rest.length;
    if (deadEnds.has(state) || !hasRoom(first)) return;

    const cutsBefore = cuts.length;
    for (const group of shipsLeft) {
      for (const orientation of orientationsFor(group.length)) {
        if (group.count === 0 || cuts.length > 1 || work > MAX_SQUARES_VISITED) break;
        const ship = positionFrom(squares[first], orientation, group.length);
        if (!ship.every((square) => isTrueAt(uncut, square))) continue;
        for (const square of ship) uncut.set(square, false);
        group.count--;
        cutFrom(first + 1, [...ships, ship]);
        group.count++;
        for (const square of ship) uncut.set(square, true);
      }
    }
    if (cuts.length === cutsBefore) deadEnds.add(state);
  }

  /** Whether, for each length, the straight runs left could hold all ships at least that long. */
  function hasRoom(first: number): boolean {
    const runs: number[] = [];
    for (const square of squares.slice(first)) {
      for (const way of [RIGHT, DOWN]) {
        if (!uncut.at(square) || isTrueAt(uncut, step(square, way, -1))) continue;
        let run = 1;
        while (isTrueAt(uncut, step(square, way, run))) run++;
        runs.push(run);
      }
    }
    let ships = 0;
    return shipsLeft.every(({ length, count }) => {
      ships += count;
      return runs.reduce((room, run) => room + Math.floor(run / length), 0) >= ships;
    });
  }

  cutFrom(0, []);
  if (cuts.length > 0) return success({ layout: cuts[0], ambiguous: cuts.length > 1 });
  return failure(work > MAX_SQUARES_VISITED ? 'gave up' : 'impossible');
}

function isTrueAt(grid: Grid<boolean>, square: Square): boolean {
  return grid.size.contains(square) && grid.at(square);
}

/** Groups of connected ship squares. Small groups split in the fewest ways, so they go first. */
function connectedShipSquares(board: Board): Square[][] {
  const unseen = board.map((mark) => mark !== '~');
  const groups: Square[][] = [];
  for (const first of unseen.where(Boolean)) {
    const group: Square[] = [];
    const visit = (square: Square): void => {
      if (!isTrueAt(unseen, square)) return;
      unseen.set(square, false);
      group.push(square);
    };
    visit(first);
    for (const square of group) for (const direction of DIRECTIONS) visit(step(square, direction));
    if (group.length > 0) groups.push(group.sort(readingOrder));
  }
  return groups.sort((a, b) => a.length - b.length);
}

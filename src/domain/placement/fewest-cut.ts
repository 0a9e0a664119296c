import { reachedAfterMaximumMatching } from '../matching';
import type { Board } from '../ocean';
import { positionFrom, type Layout, type Position } from '../ship';

/**
 * Cuts a board's ship squares into the fewest straight ships, across before down.
 *
 * Each join between two neighbouring squares saves one ship, and a join across conflicts with a
 * join down when they share a square. The fewest ships is thus the largest set of joins without a
 * conflict: a maximum independent set of a bipartite graph.
 * A join is numbered by the index of its first square.
 */
export function splitIntoFewestShips(board: Board): Layout {
  const { columns, area } = board.size;
  const isShip = (index: number): boolean =>
    index >= 0 && index < area && board.values[index] !== '~';
  const joinsAcross = (index: number): boolean =>
    (index + 1) % columns !== 0 && isShip(index) && isShip(index + 1);
  const joinsDown = (index: number): boolean => isShip(index) && isShip(index + columns);

  const conflicts = board.values.map((_, top) =>
    joinsDown(top) ? [top - 1, top, top + columns - 1, top + columns].filter(joinsAcross) : [],
  );
  // Of all the largest sets of joins, the set built from `reach` has the fewest joins down.
  const reach = reachedAfterMaximumMatching(conflicts, area);
  const keptDown = (index: number): boolean => joinsDown(index) && reach.left[index] === 1;
  const keptAcross = (index: number): boolean => joinsAcross(index) && !reach.right[index];

  const layout: Position[] = [];
  for (let bow = 0; bow < area; bow++) {
    if (!isShip(bow) || keptAcross(bow - 1) || keptDown(bow - columns)) continue;
    const down = keptDown(bow);
    let length = 1;
    while (down ? keptDown(bow + (length - 1) * columns) : keptAcross(bow + length - 1)) length++;
    layout.push(positionFrom(board.size.squareAt(bow), down ? 'down' : 'across', length));
  }
  return layout;
}

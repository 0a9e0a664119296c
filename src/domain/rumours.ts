import { distanceBetween, orientationOf, type Position, positionsCovering } from './ship';
import type { Square } from './square';
import { type BoardSpec, foundSquares, type Rumour, type TargetView } from './target-view';

/** Each opponent's rumour, by the opponent's title. A record stores only the title. */
export const RUMOURS = {
  Smuggler: [(ship, { size }): boolean => size.gapToEdge(ship) === 0],
  Fisher: [(ship, { size }): boolean => ship[0].row >= (size.rows - 2) / 2],
  Keeper: [(ship, { land }): boolean => distanceToNearest(land, ship) === 1],
  Corsair: [
    (ship, { size }): boolean => ship.every(({ column }) => column < size.columns / 2),
    (ship, { size }): boolean => ship.every(({ column }) => column + 1 > size.columns / 2),
  ],
  Commodore: [(ship, { size }): boolean => size.gapToEdge(ship) > 0],
  Ghost: [(ship, spec): boolean => distanceToNearest(cornersOf(spec), ship) < spec.size.rows / 4],
  Sapper: [(ship, { size }): boolean => ship.every(({ row }) => row <= size.rows / 2)],
  Gunner: [(ship): boolean => orientationOf(ship) === 'down'],
  Whaler: [(ship, { land }): boolean => distanceToNearest(land, ship) > 1],
  Pilot: [(ship, spec): boolean => ship.some((square) => isOnDiagonal(square, spec))],
  Merchant: [
    (ship): boolean => (orientationOf(ship) === 'across' ? ship[0].row : ship[0].column) % 2 === 1,
  ],
  Kraken: [(ship, { size }): boolean => ship.every((square) => size.gapToEdge([square]) < 2)],
  Empress: [
    (ship): boolean => orientationOf(ship) === 'across',
    (ship): boolean => orientationOf(ship) === 'down',
  ],
  Admiral: [(ship): boolean => orientationOf(ship) === 'across'],
} satisfies Record<string, Rumour>;

/** The view's rumour, without any claim that a sunk ship, a hit or a sighting has ruled out. */
export function remainingRumourClaims(view: TargetView): Rumour | undefined {
  return view.rumour?.filter((claim) => {
    const allows = (ship: Position): boolean => claim(ship, view);
    const explains = (found: Square): boolean =>
      view.afloat.some(({ length }) => positionsCovering(found, length).some(allows));
    return view.sunk.every(({ squares }) => allows(squares)) && foundSquares(view).every(explains);
  });
}

export function distanceToNearest(squares: readonly Square[], ship: Position): number {
  return Math.min(...squares.map((square) => distanceBetween([square], ship)));
}

/** Whether the square is on a diagonal that starts at a corner of the board. */
export function isOnDiagonal({ row, column }: Square, { size }: BoardSpec): boolean {
  return Math.min(row, size.rows - 1 - row) === Math.min(column, size.columns - 1 - column);
}

function cornersOf({ size }: BoardSpec): Square[] {
  return [0, size.rows - 1].flatMap((row) =>
    [0, size.columns - 1].map((column) => ({ row, column })),
  );
}

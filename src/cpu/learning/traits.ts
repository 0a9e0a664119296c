import type { BoardSize } from '../../domain/board-size';
import { orientationOf, type Position, sternOf } from '../../domain/ship';

/** A way of sorting positions into categories, any of which a player might favour or shun. */
export type PositionTrait = (position: Position) => readonly number[];

/** Joins a category and a ship's length into one number. It is more than any ship's length. */
const CATEGORY_BASE = 100;

/** Every trait that the learner tries. It keeps only those that past fleets give evidence for. */
export function traitsFor(size: BoardSize): PositionTrait[] {
  const { rows, columns } = size;
  const isDown = (ship: Position): number => Number(orientationOf(ship) === 'down');
  const gaps = (ship: Position): number[] => [
    ship[0].row,
    ship[0].column,
    rows - 1 - sternOf(ship).row,
    columns - 1 - sternOf(ship).column,
  ];
  const rimGap = (ship: Position): number => size.gapToEdge(ship);
  const zone = (ship: Position, parts: number): number =>
    Math.floor(((ship[0].row + sternOf(ship).row + 1) * parts) / (2 * rows)) * parts +
    Math.floor(((ship[0].column + sternOf(ship).column + 1) * parts) / (2 * columns));
  const line = (ship: Position): number =>
    (isDown(ship) ? ship[0].column : ship[0].row) * 2 + isDown(ship);
  const perLength =
    (category: (ship: Position) => number) =>
    (ship: Position): number =>
      category(ship) * CATEGORY_BASE + ship.length;

  const categories: ((ship: Position) => number)[] = [
    isDown,
    rimGap,
    line,
    (ship): number => Number(rimGap(ship) === 0),
    (ship): number => gaps(ship).reduce((sides, gap) => sides * 2 + Number(gap === 0), 0),
    (ship): number => zone(ship, 2),
    (ship): number => zone(ship, 3),
    (ship): number => line(ship) % 4,
    (ship): number => (ship[0].row % 2) * 2 + (ship[0].column % 2),
    (ship): number => ship[0].row,
    (ship): number => ship[0].column,
    (ship): number => sternOf(ship).row,
    (ship): number => sternOf(ship).column,
    (ship): number => size.indexOf(ship[0]),
    perLength(isDown),
    perLength(rimGap),
    perLength((ship) => zone(ship, 3)),
    perLength(line),
    perLength((ship) => size.indexOf(ship[0]) * 2 + isDown(ship)),
  ];
  return [
    ...categories.map((category): PositionTrait => (ship) => [category(ship)]),
    (ship): number[] => ship.map((square) => size.indexOf(square)),
  ];
}

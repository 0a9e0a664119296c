import type { BoardSize } from '../../domain/board-size';
import { orientationOf, type Position, sternOf, totalLength } from '../../domain/ship';
import type { BoardSpec } from '../../domain/target-view';

/** How much a player favours a position: 0 for never used, and 1 for no preference. */
export type PositionWeight = (ship: Position) => number;

/** A way of placing a fleet, under given rules. */
export interface PlacingStyle {
  /**
   * A fleet follows one variant. The style `half`, say, has a variant for each half of the board.
   */
  readonly variants: readonly PositionWeight[];
  /** Whether a ship may lie this far from the nearest other ship, by `distanceBetween`. */
  readonly allowsGap?: (gap: number) => boolean;
}

/**
 * The top left quarter of a 10×10 board. Fleets weighed by the product of these over their squares
 * match the totals of 56,837 players' fleets (C. Liam Brown, cliambrown/battleship-data, MIT).
 */
const PEOPLE_WEIGHTS = [
  [1.94, 1.2, 1.04, 0.98, 1.06],
  [1.2, 1.07, 1.0, 1.01, 0.93],
  [1.04, 1.0, 0.95, 0.89, 0.87],
  [0.98, 1.01, 0.89, 0.88, 0.85],
  [1.06, 0.93, 0.87, 0.85, 0.89],
];

/** A huddled fleet's area is this many times the smallest area that the fleet could fit in. */
const HUDDLE_AREA_FACTOR = { touching: 2, apart: 1.35 };
/** A huddle lies at the start, the middle or the end of the board, both down and across. */
const HUDDLE_OFFSETS = [0, 0.5, 1];

const EQUAL_WEIGHT: PositionWeight = () => 1;

export const STYLES = {
  uniform: (): PlacingStyle => ({ variants: [EQUAL_WEIGHT] }),
  people: ({ size }): PlacingStyle => ({ variants: [(ship): number => peopleWeight(ship, size)] }),
  rim: ({ size }): PlacingStyle => styleAllowingOnly((ship) => liesAlongRing(ship, size, 0)),
  shore: ({ size }): PlacingStyle => styleAllowingOnly((ship) => size.gapToEdge(ship) === 0),
  inland: ({ size }): PlacingStyle => styleAllowingOnly((ship) => size.gapToEdge(ship) > 0),
  centre: ({ size }): PlacingStyle =>
    styleAllowingOnly((ship) => size.gapToEdge(ship) >= shorterBoardSide(size) / 5),
  ring: ({ size }): PlacingStyle => styleAllowingOnly((ship) => liesAlongRing(ship, size, 1)),
  corners: ({ size }): PlacingStyle =>
    styleAllowingOnly((ship) => gapToNearestCorner(ship, size) < shorterBoardSide(size) / 5),
  parallel: (): PlacingStyle =>
    styleAllowingOnly(
      (ship) => sternOf(ship).row === ship[0].row,
      (ship) => sternOf(ship).column === ship[0].column,
    ),
  half: ({ size: { rows, columns } }): PlacingStyle =>
    styleAllowingOnly(
      (ship) => sternOf(ship).row < rows / 2,
      ([bow]) => bow.row + 1 > rows / 2,
      (ship) => sternOf(ship).column < columns / 2,
      ([bow]) => bow.column + 1 > columns / 2,
    ),
  huddle: (spec): PlacingStyle => styleAllowingOnly(...huddleAreaTests(spec)),
  diagonal: ({ size }): PlacingStyle =>
    styleAllowingOnly(
      (ship) => Math.abs(middleOf(ship, size).down - middleOf(ship, size).across) < 1 / 4,
      (ship) => Math.abs(middleOf(ship, size).down + middleOf(ship, size).across - 1) < 1 / 4,
    ),
  stripes: (): PlacingStyle =>
    styleAllowingOnly(
      (ship) => rowOrColumnOf(ship) % 2 === 0,
      (ship) => rowOrColumnOf(ship) % 2 === 1,
    ),
  apart: (): PlacingStyle => ({ variants: [EQUAL_WEIGHT], allowsGap: (gap): boolean => gap > 1 }),
  scattered: (): PlacingStyle => ({
    variants: [EQUAL_WEIGHT],
    allowsGap: (gap): boolean => gap > 2,
  }),
  close: (spec): PlacingStyle => ({
    variants: [EQUAL_WEIGHT],
    allowsGap: (gap): boolean => gap === leastGap(spec),
  }),
} satisfies Record<string, (spec: BoardSpec) => PlacingStyle>;

export type StyleName = keyof typeof STYLES;

/** The least `distanceBetween` two ships that the rules allow. */
export function leastGap({ touching }: BoardSpec): number {
  return touching ? 1 : 2;
}

type PositionTest = (ship: Position) => boolean;

/** A style with one variant for each test. A variant uses only positions that pass its test. */
function styleAllowingOnly(...tests: PositionTest[]): PlacingStyle {
  return { variants: tests.map((passes) => (ship) => Number(passes(ship))) };
}

function peopleWeight(ship: Position, { rows, columns }: BoardSize): number {
  // On any board size, the edge uses the table's edge, and the rest is stretched to fit.
  const fold = (at: number, side: number): number =>
    Math.min(PEOPLE_WEIGHTS.length - 1, Math.ceil((Math.min(at, side - 1 - at) * 10) / side));
  return ship.reduce(
    (weight, { row, column }) => weight * PEOPLE_WEIGHTS[fold(row, rows)][fold(column, columns)],
    1,
  );
}

function shorterBoardSide({ rows, columns }: BoardSize): number {
  return Math.min(rows, columns);
}

/** The row of a ship that lies across, or the column of a ship that lies down. */
function rowOrColumnOf(ship: Position): number {
  return orientationOf(ship) === 'across' ? ship[0].row : ship[0].column;
}

function gapToNearestCorner(ship: Position, { rows, columns }: BoardSize): number {
  const [bow, stern] = [ship[0], sternOf(ship)];
  return Math.max(
    Math.min(bow.row, rows - 1 - stern.row),
    Math.min(bow.column, columns - 1 - stern.column),
  );
}

/** Whether the ship lies along a side of the ring that is `depth` squares in from the rim. */
function liesAlongRing(ship: Position, size: BoardSize, depth: number): boolean {
  const isAlong = (axis: 'row' | 'column', side: number): boolean =>
    ship[0][axis] === sternOf(ship)[axis] && [depth, side - 1 - depth].includes(ship[0][axis]);
  return (
    size.gapToEdge(ship) === depth && (isAlong('row', size.rows) || isAlong('column', size.columns))
  );
}

/** The ship's midpoint, as shares of the board's height and width. */
function middleOf(ship: Position, size: BoardSize): { down: number; across: number } {
  return {
    down: (ship[0].row + sternOf(ship).row + 1) / (2 * size.rows),
    across: (ship[0].column + sternOf(ship).column + 1) / (2 * size.columns),
  };
}

/**
 * A test for each part of the board that a fleet may huddle in. Each is at least a quarter of it.
 */
function huddleAreaTests({ size, ships, touching }: BoardSpec): PositionTest[] {
  // A ship that may not touch takes up a strip of water along one side and one end as well.
  const side = touching
    ? Math.sqrt(HUDDLE_AREA_FACTOR.touching * totalLength(ships))
    : Math.sqrt(HUDDLE_AREA_FACTOR.apart * 2 * (totalLength(ships) + ships.length)) - 1;
  const [height, width] = [size.rows, size.columns].map((whole) =>
    Math.min(whole, Math.round(Math.max(side, whole / 2, ships[0].length))),
  );
  return HUDDLE_OFFSETS.flatMap((down) =>
    HUDDLE_OFFSETS.map((across) => {
      const top = Math.floor(down * (size.rows - height));
      const left = Math.floor(across * (size.columns - width));
      return (ship: Position) =>
        ship[0].row >= top &&
        ship[0].column >= left &&
        sternOf(ship).row < top + height &&
        sternOf(ship).column < left + width;
    }),
  );
}

import type { BoardSize } from '../../domain/board-size';
import { totalLength } from '../../domain/ship';
import type { BoardSpec } from '../../domain/target-view';
import { isWithin, type Box } from '../box';

/** The weight that a player gives a position: 0 for never, and 1 for as much as chance. */
export type PositionWeight = (ship: Box) => number;

/** A way of placing a fleet, under given rules. */
export interface PlacingStyle {
  /** Each fleet follows one of these, as `half` keeps to one of four halves. */
  readonly variants: readonly PositionWeight[];
  /** Whether a ship may lie this many king's moves from the ship nearest to it. */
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

/** How many times the least room that it could take a huddled fleet is given. */
const HUDDLE_ROOM = { touching: 2, apart: 1.35 };
/** A huddle lies at the start, in the middle or at the end of each side. */
const HUDDLE_PLACES = [0, 0.5, 1];

const ANYWHERE: PositionWeight = () => 1;

export const STYLES = {
  uniform: (): PlacingStyle => ({ variants: [ANYWHERE] }),
  people: ({ size }): PlacingStyle => ({ variants: [(ship): number => peopleWeight(ship, size)] }),
  rim: ({ size }): PlacingStyle => only((ship) => liesAlongRing(ship, size, 0)),
  shore: ({ size }): PlacingStyle => only((ship) => rimGap(ship, size) === 0),
  inland: ({ size }): PlacingStyle => only((ship) => rimGap(ship, size) > 0),
  centre: ({ size }): PlacingStyle => only((ship) => rimGap(ship, size) >= shortSide(size) / 5),
  ring: ({ size }): PlacingStyle => only((ship) => liesAlongRing(ship, size, 1)),
  corners: ({ size }): PlacingStyle => only((ship) => cornerGap(ship, size) < shortSide(size) / 5),
  parallel: (): PlacingStyle =>
    only(
      ({ top, bottom }) => top === bottom,
      ({ left, right }) => left === right,
    ),
  half: ({ size: { rows, columns } }): PlacingStyle =>
    only(
      ({ bottom }) => bottom < rows / 2,
      ({ top }) => top + 1 > rows / 2,
      ({ right }) => right < columns / 2,
      ({ left }) => left + 1 > columns / 2,
    ),
  huddle: (spec): PlacingStyle =>
    only(
      ...huddles(spec).map(
        (area) =>
          (ship: Box): boolean =>
            isWithin(ship, area),
      ),
    ),
  diagonal: ({ size }): PlacingStyle =>
    only(
      (ship) => Math.abs(middleOf(ship, size).down - middleOf(ship, size).across) < 1 / 4,
      (ship) => Math.abs(middleOf(ship, size).down + middleOf(ship, size).across - 1) < 1 / 4,
    ),
  stripes: (): PlacingStyle =>
    only(
      ...[0, 1].map(
        (odd) => (ship: Box) => (ship.top === ship.bottom ? ship.top : ship.left) % 2 === odd,
      ),
    ),
  apart: (): PlacingStyle => ({ variants: [ANYWHERE], allowsGap: (gap): boolean => gap > 1 }),
  scattered: (): PlacingStyle => ({ variants: [ANYWHERE], allowsGap: (gap): boolean => gap > 2 }),
  close: (spec): PlacingStyle => ({
    variants: [ANYWHERE],
    allowsGap: (gap): boolean => gap === leastGap(spec),
  }),
} satisfies Record<string, (spec: BoardSpec) => PlacingStyle>;

export type StyleName = keyof typeof STYLES;

/** The nearest that the rules let two ships lie, in king's moves. */
export function leastGap({ touching }: BoardSpec): number {
  return touching ? 1 : 2;
}

function only(...variants: ((ship: Box) => boolean)[]): PlacingStyle {
  return {
    variants: variants.map(
      (suits): PositionWeight =>
        (ship) =>
          Number(suits(ship)),
    ),
  };
}

function peopleWeight({ top, left, bottom, right }: Box, { rows, columns }: BoardSize): number {
  // On other boards the rim stays the rim, and the table is stretched over the rest.
  const fold = (at: number, side: number): number =>
    Math.min(PEOPLE_WEIGHTS.length - 1, Math.ceil((Math.min(at, side - 1 - at) * 10) / side));
  let weight = 1;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      weight *= PEOPLE_WEIGHTS[fold(row, rows)][fold(column, columns)];
    }
  }
  return weight;
}

function shortSide({ rows, columns }: BoardSize): number {
  return Math.min(rows, columns);
}

function rimGap({ top, left, bottom, right }: Box, { rows, columns }: BoardSize): number {
  return Math.min(top, left, rows - 1 - bottom, columns - 1 - right);
}

function cornerGap({ top, left, bottom, right }: Box, { rows, columns }: BoardSize): number {
  return Math.max(Math.min(top, rows - 1 - bottom), Math.min(left, columns - 1 - right));
}

/** Whether every square of the ship is `depth` squares in from the rim. */
function liesAlongRing(ship: Box, size: BoardSize, depth: number): boolean {
  const { top, left, bottom, right } = ship;
  const isAlongRow = top === bottom && (top === depth || top === size.rows - 1 - depth);
  const isAlongColumn = left === right && (left === depth || left === size.columns - 1 - depth);
  return (isAlongRow || isAlongColumn) && rimGap(ship, size) === depth;
}

/** As shares of the board's height and width. */
function middleOf(ship: Box, size: BoardSize): { down: number; across: number } {
  return {
    down: (ship.top + ship.bottom + 1) / (2 * size.rows),
    across: (ship.left + ship.right + 1) / (2 * size.columns),
  };
}

/** Square parts of the board that hold the fleet with little to spare, and are at least a quarter. */
function huddles({ size, ships, touching }: BoardSpec): Box[] {
  // A ship that may not touch takes up a strip of water along one side and one end as well.
  const side = touching
    ? Math.sqrt(HUDDLE_ROOM.touching * totalLength(ships))
    : Math.sqrt(HUDDLE_ROOM.apart * 2 * (totalLength(ships) + ships.length)) - 1;
  const [height, width] = [size.rows, size.columns].map((whole) =>
    Math.min(whole, Math.round(Math.max(side, whole / 2, ships[0].length))),
  );
  return HUDDLE_PLACES.flatMap((down) =>
    HUDDLE_PLACES.map((across) => {
      const top = Math.floor(down * (size.rows - height));
      const left = Math.floor(across * (size.columns - width));
      return { top, left, bottom: top + height - 1, right: left + width - 1 };
    }),
  );
}

import { distanceBetween, orientationOf, type Position } from '../../domain/ship';
import type { Square } from '../../domain/square';
import type { Briefing, TargetView } from '../../domain/target-view';
import type { ToolName } from '../../domain/tools';

/** Whether a ship, or a single square, lies as an opponent likes. */
export type Liking = (ship: Position, sea: Briefing) => boolean;

export interface Opponent {
  /** As within a sentence: `the Smuggler`. */
  readonly title: string;
  /** Hints at `habit`, in the 58 columns that a battle has for it. */
  readonly rumour: string;
  /** Every ship of a fleet keeps to the same one of these. */
  readonly habit: readonly Liking[];
  /** Tells of `searches`. It starts with a verb, so that it can follow the title. */
  readonly manner: string;
  /** How much it likes a square, from 0 to 1, while it has no ship to finish. */
  readonly searches?: (square: Square, view: TargetView) => number;
  /** What it carries when armed, the first first. */
  readonly tools: readonly ToolName[];
}

const CAST = {
  smuggler: {
    title: 'the Smuggler',
    rumour: 'Every ship keeps a way out, at the edge of the chart.',
    habit: [(ship, sea): boolean => ship.some((square) => depthOf(square, sea) === 0)],
    manner: 'Searches the edges first.',
    searches: (square, view): number => Number(depthOf(square, view) === 0),
    tools: ['smoke', 'spy'],
  },
  fisher: {
    title: 'the Fisher',
    rumour: 'The boats follow the herring, and the herring went south.',
    habit: [(ship, { size }): boolean => ship[0].row >= (size.rows - 2) / 2],
    manner: 'Trawls row by row, from the top down.',
    searches: ({ row }, { size }): number => 1 - row / size.rows,
    tools: ['torpedo', 'sonar'],
  },
  keeper: {
    title: 'the Keeper',
    rumour: 'No ship ever moors more than a step from land.',
    habit: [(ship, { land }): boolean => distanceTo(land, ship) === 1],
    manner: 'Searches round the islands first.',
    searches: (square, { land }): number => Number(distanceTo(land, [square]) === 1),
    tools: ['sonar', 'spy'],
  },
  corsair: {
    title: 'the Corsair',
    rumour: 'The pack hunts together: all east, or all west.',
    habit: [
      (ship, { size }): boolean => ship.every(({ column }) => column < size.columns / 2),
      (ship, { size }): boolean => ship.every(({ column }) => column + 1 > size.columns / 2),
    ],
    manner: 'Fires close to the last shot, and circles a wreck.',
    searches: (square, { shots }): number =>
      1 /
      distanceTo(
        shots.slice(-1).map((shot) => shot.square),
        [square],
      ),
    tools: ['airstrike', 'torpedo'],
  },
  commodore: {
    title: 'the Commodore',
    rumour: 'Fell off the edge of a chart once. Never again.',
    habit: [(ship, sea): boolean => ship.every((square) => depthOf(square, sea) > 0)],
    manner: 'Searches the middle first.',
    searches: (square, view): number => Number(depthOf(square, view) > 1),
    tools: ['torpedo', 'airstrike'],
  },
  ghost: {
    title: 'the Ghost',
    rumour: 'Like any ghost, it haunts the corners.',
    habit: [(ship, sea): boolean => distanceTo(cornersOf(sea), ship) < sea.size.rows / 4],
    manner: 'Searches along the two diagonals first.',
    searches: ({ row, column }, { size }): number =>
      Number(
        Math.abs(row - Math.min(column, size.columns - 1 - column)) === 0 ||
          size.rows - 1 - row === Math.min(column, size.columns - 1 - column),
      ),
    tools: ['spy', 'smoke'],
  },
  admiral: {
    title: 'the Admiral',
    rumour: 'The fleet sails in line, every ship heading east.',
    habit: [(ship): boolean => orientationOf(ship) === 'across'],
    manner: 'Has no favourite waters, and fires wherever a ship is likeliest.',
    tools: ['airstrike', 'sonar', 'torpedo'],
  },
} satisfies Record<string, Opponent>;

export type OpponentId = keyof typeof CAST;
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = CAST;
export const OPPONENT_IDS = Object.keys(CAST) as readonly OpponentId[];

/** The title as a label: `Smuggler`. */
export function nameOf(id: OpponentId): string {
  return OPPONENTS[id].title.replace('the ', '');
}

/** Squares in from the rim. */
function depthOf({ row, column }: Square, { size }: Briefing): number {
  return Math.min(row, column, size.rows - 1 - row, size.columns - 1 - column);
}

function distanceTo(squares: readonly Square[], ship: Position): number {
  return Math.min(...squares.map((square) => distanceBetween([square], ship)));
}

function cornersOf({ size }: Briefing): Square[] {
  return [0, size.rows - 1].flatMap((row) =>
    [0, size.columns - 1].map((column) => ({ row, column })),
  );
}

import { distanceTo, RUMOURS } from '../../domain/rumours';
import type { Square } from '../../domain/square';
import type { Rumour, TargetView } from '../../domain/target-view';
import type { ToolName } from '../../domain/tools';

export interface Opponent {
  /** As within a sentence: `the Smuggler`. */
  readonly title: string;
  /** Hints at `habit`, in the 58 columns that a battle has for it. */
  readonly rumour: string;
  readonly habit: Rumour;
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
    habit: RUMOURS.Smuggler,
    manner: 'Searches the edges first.',
    searches: (square, view): number => Number(view.size.gapToEdge([square]) === 0),
    tools: ['smoke', 'spy'],
  },
  fisher: {
    title: 'the Fisher',
    rumour: 'The boats follow the herring, and the herring went south.',
    habit: RUMOURS.Fisher,
    manner: 'Trawls row by row, from the top down.',
    searches: ({ row }, { size }): number => 1 - row / size.rows,
    tools: ['torpedo', 'sonar'],
  },
  keeper: {
    title: 'the Keeper',
    rumour: 'No ship ever moors more than a step from land.',
    habit: RUMOURS.Keeper,
    manner: 'Searches round the islands first.',
    searches: (square, { land }): number => Number(distanceTo(land, [square]) === 1),
    tools: ['sonar', 'spy'],
  },
  corsair: {
    title: 'the Corsair',
    rumour: 'The pack hunts together: all east, or all west.',
    habit: RUMOURS.Corsair,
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
    habit: RUMOURS.Commodore,
    manner: 'Searches the middle first.',
    searches: (square, view): number => Number(view.size.gapToEdge([square]) > 1),
    tools: ['torpedo', 'airstrike'],
  },
  ghost: {
    title: 'the Ghost',
    rumour: 'Like any ghost, it haunts the corners.',
    habit: RUMOURS.Ghost,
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
    habit: RUMOURS.Admiral,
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

import type { EnemyRuleName } from '../../domain/campaign/enemy-rules';
import type { MapStop } from '../../domain/campaign/run';
import { distanceToNearest, isOnDiagonal, RUMOURS } from '../../domain/rumours';
import type { Square } from '../../domain/square';
import type { Rumour, TargetView } from '../../domain/target-view';

export interface Opponent {
  /** The opponent's name as written within a sentence, such as "the Smuggler". */
  readonly title: string;
  /** Tells the player where this opponent places its ships. Must fit in 58 columns. */
  readonly rumourText: string;
  readonly rumour: Rumour;
  /** Tells the player where this opponent searches. Starts with a verb, to follow the title. */
  readonly searchHabitText: string;
  /** How much the opponent favours a square, from 0 to 1, while it has no hit ship to finish. */
  readonly searchPreference?: (square: Square, view: TargetView) => number;
  readonly rule: EnemyRuleName;
  /** A flagship is met only in the last battle. */
  readonly isFlagship?: boolean;
}

const OPPONENT_DEFINITIONS = {
  smuggler: {
    title: 'the Smuggler',
    rumourText: 'Every ship keeps a way out, by touching an edge.',
    rumour: RUMOURS.Smuggler,
    searchHabitText: 'Searches the edges first.',
    searchPreference: (square, view): number => Number(view.size.gapToEdge([square]) === 0),
    rule: 'toll',
  },
  fisher: {
    title: 'the Fisher',
    rumourText: 'Every boat has followed the herring to the south.',
    rumour: RUMOURS.Fisher,
    searchHabitText: 'Trawls row by row, from the top down.',
    searchPreference: ({ row }, { size }): number => 1 - row / size.rows,
    rule: 'nets',
  },
  keeper: {
    title: 'the Keeper',
    rumourText: 'No ship ever moors more than a step from land.',
    rumour: RUMOURS.Keeper,
    searchHabitText: 'Searches round the islands first.',
    searchPreference: (square, { land }): number => Number(distanceToNearest(land, [square]) === 1),
    rule: 'nightfall',
  },
  corsair: {
    title: 'the Corsair',
    rumourText: 'The pack hunts together: all east, or all west.',
    rumour: RUMOURS.Corsair,
    searchHabitText: 'Fires close to the last shot, and circles a wreck.',
    searchPreference: (square, { shots }): number =>
      1 /
      distanceToNearest(
        shots.slice(-1).map((shot) => shot.square),
        [square],
      ),
    rule: 'boarders',
  },
  commodore: {
    title: 'the Commodore',
    rumourText: 'Afraid of falling off the chart, no ship touches its edge.',
    rumour: RUMOURS.Commodore,
    searchHabitText: 'Searches the middle first.',
    searchPreference: (square, view): number => Number(view.size.gapToEdge([square]) > 1),
    rule: 'armour',
  },
  ghost: {
    title: 'the Ghost',
    rumourText: 'Every ship haunts the water near a corner.',
    rumour: RUMOURS.Ghost,
    searchHabitText: 'Searches along the two diagonals first.',
    searchPreference: (square, view): number => Number(isOnDiagonal(square, view)),
    rule: 'fog',
  },
  sapper: {
    title: 'the Sapper',
    rumourText: 'The south is mined, so every ship stays in the north.',
    rumour: RUMOURS.Sapper,
    searchHabitText: 'Sweeps row by row, from the bottom up.',
    searchPreference: ({ row }, { size }): number => (row + 1) / size.rows,
    rule: 'minefield',
  },
  gunner: {
    title: 'the Gunner',
    rumourText: 'Every ship lies north to south, to fire broadside.',
    rumour: RUMOURS.Gunner,
    searchHabitText: 'Walks its fire from the left to the right.',
    searchPreference: ({ column }, { size }): number => 1 - column / size.columns,
    rule: 'twinGuns',
  },
  whaler: {
    title: 'the Whaler',
    rumourText: 'Whales like deep water. No ship lies next to land.',
    rumour: RUMOURS.Whaler,
    searchHabitText: 'Searches far from land first.',
    searchPreference: (square, { land }): number => Number(distanceToNearest(land, [square]) > 2),
    rule: 'heavyGuns',
  },
  pilot: {
    title: 'the Pilot',
    rumourText: 'Every ship has a square on one of the two diagonals.',
    rumour: RUMOURS.Pilot,
    searchHabitText: 'Searches from the right to the left.',
    searchPreference: ({ column }, { size }): number => (column + 1) / size.columns,
    rule: 'listeners',
  },
  merchant: {
    title: 'the Merchant',
    rumourText: 'Ships lie along B, D and so on, or down 2, 4 and so on.',
    rumour: RUMOURS.Merchant,
    searchHabitText: 'Searches rows B, D and so on first.',
    searchPreference: ({ row }): number => row % 2,
    rule: 'static',
  },
  admiral: {
    title: 'the Admiral',
    rumourText: 'The fleet sails in line: every ship lies across, never down.',
    rumour: RUMOURS.Admiral,
    searchHabitText: 'Has no favourite waters, and fires wherever a ship is likeliest.',
    rule: 'lastStand',
    isFlagship: true,
  },
  kraken: {
    title: 'the Kraken',
    rumourText: 'Its arms ring the sea, in the outer two rows and columns.',
    rumour: RUMOURS.Kraken,
    searchHabitText: 'Searches the edges first, and closes in.',
    searchPreference: (square, { size }): number => 1 / (1 + size.gapToEdge([square])),
    rule: 'siege',
    isFlagship: true,
  },
  empress: {
    title: 'the Empress',
    rumourText: 'The fleet is on parade: all across, or all down.',
    rumour: RUMOURS.Empress,
    searchHabitText: 'Searches the middle first, and works outwards.',
    searchPreference: (square, { size }): number => (2 * size.gapToEdge([square])) / size.rows,
    rule: 'broadside',
    isFlagship: true,
  },
} satisfies Record<string, Opponent>;

export type OpponentId = keyof typeof OPPONENT_DEFINITIONS;
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = OPPONENT_DEFINITIONS;
export const OPPONENT_IDS = Object.keys(OPPONENT_DEFINITIONS) as readonly OpponentId[];

export function isOpponentId(id: string): id is OpponentId {
  return Object.hasOwn(OPPONENT_DEFINITIONS, id);
}

/** The opponent at a stop. The cast is safe, as a saved run's opponents are checked on resuming. */
export function opponentAt({ opponent }: Pick<MapStop, 'opponent'>): Opponent {
  return OPPONENTS[opponent as OpponentId];
}

/** The opponent's title without "the", such as "Smuggler". */
export function opponentName(opponent: string): string {
  return opponentAt({ opponent }).title.replace('the ', '');
}

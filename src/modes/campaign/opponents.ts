import type { EnemyRuleName } from '../../domain/campaign/enemy-rules';
import type { Stop } from '../../domain/campaign/run';
import { distanceTo, isOnDiagonal, RUMOURS } from '../../domain/rumours';
import type { Square } from '../../domain/square';
import type { Rumour, TargetView } from '../../domain/target-view';

export interface Opponent {
  /** The opponent's name as written within a sentence, such as "the Smuggler". */
  readonly title: string;
  /** Tells the player where this opponent places its ships. Must fit in 58 columns. */
  readonly rumour: string;
  readonly habit: Rumour;
  /** Tells the player where this opponent searches. Starts with a verb, to follow the title. */
  readonly manner: string;
  /** How much the opponent favours a square, from 0 to 1, while it has no hit ship to finish. */
  readonly searches?: (square: Square, view: TargetView) => number;
  readonly rule: EnemyRuleName;
  /** A flagship is met only in the last battle. */
  readonly isFlagship?: boolean;
}

const CAST = {
  smuggler: {
    title: 'the Smuggler',
    rumour: 'Every ship keeps a way out, by touching an edge.',
    habit: RUMOURS.Smuggler,
    manner: 'Searches the edges first.',
    searches: (square, view): number => Number(view.size.gapToEdge([square]) === 0),
    rule: 'toll',
  },
  fisher: {
    title: 'the Fisher',
    rumour: 'Every boat has followed the herring to the south.',
    habit: RUMOURS.Fisher,
    manner: 'Trawls row by row, from the top down.',
    searches: ({ row }, { size }): number => 1 - row / size.rows,
    rule: 'nets',
  },
  keeper: {
    title: 'the Keeper',
    rumour: 'No ship ever moors more than a step from land.',
    habit: RUMOURS.Keeper,
    manner: 'Searches round the islands first.',
    searches: (square, { land }): number => Number(distanceTo(land, [square]) === 1),
    rule: 'nightfall',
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
    rule: 'boarders',
  },
  commodore: {
    title: 'the Commodore',
    rumour: 'Afraid of falling off the chart, no ship touches its edge.',
    habit: RUMOURS.Commodore,
    manner: 'Searches the middle first.',
    searches: (square, view): number => Number(view.size.gapToEdge([square]) > 1),
    rule: 'armour',
  },
  ghost: {
    title: 'the Ghost',
    rumour: 'Every ship haunts the water near a corner.',
    habit: RUMOURS.Ghost,
    manner: 'Searches along the two diagonals first.',
    searches: (square, view): number => Number(isOnDiagonal(square, view)),
    rule: 'fog',
  },
  sapper: {
    title: 'the Sapper',
    rumour: 'The south is mined, so every ship stays in the north.',
    habit: RUMOURS.Sapper,
    manner: 'Sweeps row by row, from the bottom up.',
    searches: ({ row }, { size }): number => (row + 1) / size.rows,
    rule: 'minefield',
  },
  gunner: {
    title: 'the Gunner',
    rumour: 'Every ship lies north to south, to fire broadside.',
    habit: RUMOURS.Gunner,
    manner: 'Walks its fire from the left to the right.',
    searches: ({ column }, { size }): number => 1 - column / size.columns,
    rule: 'twinGuns',
  },
  whaler: {
    title: 'the Whaler',
    rumour: 'Whales like deep water. No ship lies next to land.',
    habit: RUMOURS.Whaler,
    manner: 'Searches far from land first.',
    searches: (square, { land }): number => Number(distanceTo(land, [square]) > 2),
    rule: 'heavyGuns',
  },
  pilot: {
    title: 'the Pilot',
    rumour: 'Every ship has a square on one of the two diagonals.',
    habit: RUMOURS.Pilot,
    manner: 'Searches from the right to the left.',
    searches: ({ column }, { size }): number => (column + 1) / size.columns,
    rule: 'listeners',
  },
  merchant: {
    title: 'the Merchant',
    rumour: 'Ships lie along B, D and so on, or down 2, 4 and so on.',
    habit: RUMOURS.Merchant,
    manner: 'Searches rows B, D and so on first.',
    searches: ({ row }): number => row % 2,
    rule: 'static',
  },
  admiral: {
    title: 'the Admiral',
    rumour: 'The fleet sails in line: every ship lies across, never down.',
    habit: RUMOURS.Admiral,
    manner: 'Has no favourite waters, and fires wherever a ship is likeliest.',
    rule: 'lastStand',
    isFlagship: true,
  },
  kraken: {
    title: 'the Kraken',
    rumour: 'Its arms ring the sea, in the outer two rows and columns.',
    habit: RUMOURS.Kraken,
    manner: 'Searches the edges first, and closes in.',
    searches: (square, { size }): number => 1 / (1 + size.gapToEdge([square])),
    rule: 'siege',
    isFlagship: true,
  },
  empress: {
    title: 'the Empress',
    rumour: 'The fleet is on parade: all across, or all down.',
    habit: RUMOURS.Empress,
    manner: 'Searches the middle first, and works outwards.',
    searches: (square, { size }): number => (2 * size.gapToEdge([square])) / size.rows,
    rule: 'broadside',
    isFlagship: true,
  },
} satisfies Record<string, Opponent>;

export type OpponentId = keyof typeof CAST;
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = CAST;
export const OPPONENT_IDS = Object.keys(CAST) as readonly OpponentId[];

export function isOpponent(id: string): id is OpponentId {
  return Object.hasOwn(CAST, id);
}

/** The opponent at a stop. The cast is safe, as a saved run's opponents are checked on resuming. */
export function opponentAt({ opponent }: Pick<Stop, 'opponent'>): Opponent {
  return OPPONENTS[opponent as OpponentId];
}

/** The opponent's title without "the", such as "Smuggler". */
export function nameOf(opponent: string): string {
  return opponentAt({ opponent }).title.replace('the ', '');
}

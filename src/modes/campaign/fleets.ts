import type { ToolName } from '../../domain/tools';
import type { GameSummary } from '../../formats/record/kinds';

export interface StartingFleet {
  readonly name: string;
  readonly text: string;
  readonly hull: number;
  /** Each ship's length and system, longest ship first. */
  readonly ships: readonly (readonly [length: number, system: ToolName])[];
  /** Tells the player how to unlock the fleet. Missing if the fleet is never locked. */
  readonly howToEarn?: string;
  isEarnedIn?(run: GameSummary<'campaign'>): boolean;
}

export const FLEET_IDS = ['patrol', 'raiders', 'convoy'] as const;
export type FleetId = (typeof FLEET_IDS)[number];

export const FLEETS: Readonly<Record<FleetId, StartingFleet>> = {
  patrol: {
    name: 'Patrol',
    text: 'Two systems to defend, and two to search.',
    hull: 25,
    ships: [
      [4, 'shield'],
      [3, 'sonar'],
      [2, 'engines'],
      [2, 'torpedo'],
    ],
  },
  raiders: {
    name: 'Raiders',
    text: 'Small ships and a thin hull. Find the enemy first.',
    hull: 20,
    ships: [
      [3, 'airstrike'],
      [2, 'spy'],
      [2, 'torpedo'],
      [2, 'jammer'],
    ],
    howToEarn: 'Reach the last battle.',
    isEarnedIn: ({ stage, battles }) => stage === battles,
  },
  convoy: {
    name: 'Convoy',
    text: 'Large ships and a thick hull. Outlast the enemy.',
    hull: 30,
    ships: [
      [4, 'mine'],
      [3, 'smoke'],
      [3, 'shield'],
      [2, 'sonar'],
    ],
    howToEarn: 'Win a run.',
    isEarnedIn: ({ won }) => won,
  },
};

/** The ID of the fleet with this name, or the first fleet's ID if the name is unknown. */
export function fleetIdOrDefault(name: string | undefined): FleetId {
  return FLEET_IDS.find((id) => id === name) ?? FLEET_IDS[0];
}

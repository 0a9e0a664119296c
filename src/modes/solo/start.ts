import { streamFor } from '../../cpu/seeds';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { now, randomFleet, startSession } from '../../session/new-game';
import type { GameStore } from '../../session/ports';
import type { Session } from '../../session/session';
import type { Challenge } from './challenge-code';

/** Where a fleet came from, if not from the seed. */
type SoloOrigin = Pick<SoloHeader, 'seed' | 'daily' | 'practice' | 'challenge'>;

/** A random game, the daily fleet and a friend's challenge differ only in their fleet. */
export function startSolo(fleet: Fleet, origin: SoloOrigin, games: GameStore): Session<SoloHeader> {
  const header = { kind: 'solo', started: now(), rules: fleet.rules, ...origin } as const;
  return startSession<SoloHeader>({ ...header, fleets: { second: fleet } }, games);
}

export function startRandomSolo(rules: Rules, seed: string, games: GameStore): Session<SoloHeader> {
  return startSolo(randomFleet(rules, streamFor(seed, 'solo fleet')), { seed }, games);
}

export function startChallenge({ fleet, from }: Challenge, games: GameStore): Session<SoloHeader> {
  return startSolo(fleet, { challenge: { from } }, games);
}

import { parOf } from '../../analysis/par';
import type { Work } from '../../analysis/work';
import { streamFor } from '../../cpu/seeds';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import type { GameRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { now, randomFleet } from '../../session/new-game';
import type { GameStore, SaveFile } from '../../session/ports';
import { Session, startSession } from '../../session/session';
import type { Challenge } from './challenge-code';

export interface SoloGame {
  readonly session: Session<SoloHeader>;
  /** Not yet begun. A screen may be given it, since the fleet cannot be reached through it. */
  readonly par?: Work<number>;
}

/** Where a fleet came from, if not from the seed. */
type SoloOrigin = Pick<SoloHeader, 'seed' | 'daily' | 'practice' | 'challenge'>;

/** A random game, the daily fleet and a friend's challenge differ only in their fleet. */
export function startSolo(fleet: Fleet, origin: SoloOrigin, games: GameStore): SoloGame {
  const header = { kind: 'solo', started: now(), rules: fleet.rules, ...origin } as const;
  const session = startSession<SoloHeader>({ ...header, fleets: { second: fleet } }, games);
  return { session, par: parOf(fleet) };
}

export function resumeSolo(record: GameRecord<SoloHeader>, saveFile?: SaveFile): SoloGame {
  const fleet = record.fleets.second;
  return { session: new Session(record, saveFile), par: fleet && parOf(fleet) };
}

export function startRandomSolo(rules: Rules, seed: string, games: GameStore): SoloGame {
  return startSolo(randomFleet(rules, streamFor(seed, 'solo fleet')), { seed }, games);
}

export function startChallenge({ fleet, from }: Challenge, games: GameStore): SoloGame {
  return startSolo(fleet, { challenge: { from } }, games);
}

import { parOf } from '../../analysis/par';
import type { Work } from '../../analysis/work';
import { streamFor } from '../../cpu/seeds';
import type { Fleet } from '../../domain/placement/placement-validator';
import { type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { GameRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { nextDailyTry } from '../../session/dailies';
import { now, randomFleet } from '../../session/new-game';
import type { GameStore, SaveFile, Services } from '../../session/ports';
import { Session } from '../../session/session';
import type { Challenge } from './challenge-code';
import { dailyFleet } from './daily-fleet';
import { hiddenFleetOf } from './result';

export interface SoloGame {
  readonly session: Session<SoloHeader>;
  /** The calculation of par. Safe to give to a screen, as it does not expose the fleet. */
  readonly par: Work<number>;
  /** What the player should know before firing. */
  readonly notice?: string;
}

type FleetOrigin = Pick<SoloHeader, 'seed' | 'daily' | 'practice' | 'challenge'>;

/** A random game, the daily fleet and a friend's challenge differ only in their fleet. */
function startSolo(second: Fleet, origin: FleetOrigin, games: GameStore): SoloGame {
  const header = { kind: 'solo', started: now(), rules: second.rules, ...origin } as const;
  return resumeSolo({ ...header, fleets: { second }, entries: [] }, games.newSaveFile());
}

export function resumeSolo(record: GameRecord<SoloHeader>, saveFile?: SaveFile): SoloGame {
  return { session: new Session(record, saveFile), par: parOf(hiddenFleetOf(record)) };
}

export function startRandomSolo(rules: Rules, seed: string, games: GameStore): SoloGame {
  return startSolo(randomFleet(rules, streamFor(seed, 'solo fleet')), { seed }, games);
}

export function startChallenge({ fleet, from }: Challenge, games: GameStore): SoloGame {
  return startSolo(fleet, { challenge: { from } }, games);
}

export function* dailyGame(day: string, services: Services): Work<Result<SoloGame>> {
  const next = yield* nextDailyTry('solo', day, services, 'fleet');
  if (!next.ok) return next;
  const { save, practice, notice } = next.value;
  const game = save
    ? resumeSolo(save.record, save.saveFile)
    : startSolo(dailyFleet(day), { daily: day, practice }, services.games);
  return success({ ...game, notice });
}

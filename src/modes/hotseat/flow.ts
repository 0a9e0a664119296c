import { streamFor } from '../../cpu/seeds';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Random } from '../../domain/random';
import { swapped, type BySide, type Side } from '../../domain/shot';
import type { FleetTerms } from '../../formats/board/board-fleet';
import {
  type FinishedRecord,
  type HotseatHeader,
  type Score,
  type TwoSidedHeader,
} from '../../formats/record/game-record';
import { nextGame, now, startSession } from '../../session/new-game';
import type { GameStore } from '../../session/ports';
import type { Session } from '../../session/session';

/** All that is settled about a game for two at one keyboard before they place their ships. */
export interface HotseatPlan extends FleetTerms {
  readonly names: BySide<string>;
  readonly seed: string;
  readonly score?: Score;
}

/** Each side has a stream of its own, or both would be dealt one fleet. */
export function hotseatStream({ seed }: HotseatPlan, side: Side): Random {
  return streamFor(seed, 'hotseat fleet', side);
}

export function startHotseat(
  { names, seed, score }: HotseatPlan,
  fleets: BySide<Fleet>,
  games: GameStore,
): Session<TwoSidedHeader> {
  const { rules } = fleets.first;
  return startSession<TwoSidedHeader>(
    { kind: 'hotseat', started: now(), seed, rules, names, fleets, score },
    games,
  );
}

/** The two take turns at firing first. */
export function hotseatRematch(record: FinishedRecord<HotseatHeader>): HotseatPlan {
  const next = nextGame(record);
  return { ...next, names: swapped(record.names), score: swapped(next.score) };
}

import { basename } from 'node:path';
import { freshSeed, streamFor } from '../../cpu/seeds';
import { type Board, boardOf } from '../../domain/ocean';
import { huntRules } from '../../domain/rules';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { now, randomFleet } from '../../session/new-game';
import type { GameStore } from '../../session/ports';
import { type Session, startSession } from '../../session/session';

export interface HuntPlan {
  /** With no board, the classic fleet is hidden at random. */
  readonly board?: Board;
  /** The file that the board came from. */
  readonly source?: string;
  readonly sonar?: boolean;
  readonly seed?: string;
}

export function startHunt(plan: HuntPlan, games: GameStore): Session<HuntHeader> {
  const { seed = freshSeed() } = plan;
  const rules = huntRules();
  const board =
    plan.board ?? boardOf(rules.size, randomFleet(rules, streamFor(seed, 'ocean')).layout);
  // A record may be sent to others, so it names the file but not its folders.
  const source = plan.source && basename(plan.source);
  const sonar = plan.sonar || undefined;
  return startSession<HuntHeader>(
    { kind: 'hunt', started: now(), seed, board, source, sonar },
    games,
  );
}

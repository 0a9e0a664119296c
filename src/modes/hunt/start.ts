import { basename } from 'node:path';
import { streamFor } from '../../cpu/seeds';
import { type Board, boardOf } from '../../domain/ocean';
import { huntRules } from '../../domain/rules';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { now, randomFleet } from '../../session/new-game';
import type { GameStore } from '../../session/ports';
import { type Session, startSession } from '../../session/session';

export interface HuntOcean {
  readonly board: Board;
  readonly source: string;
}

/** With no `ocean`, the classic fleet is hidden at random. */
export function startHunt(
  seed: string,
  games: GameStore,
  ocean?: HuntOcean,
  sonar: boolean = false,
): Session<HuntHeader> {
  const rules = huntRules();
  const board =
    ocean?.board ?? boardOf(rules.size, randomFleet(rules, streamFor(seed, 'ocean')).layout);
  // A record may be sent to others, so it names the file but not its folders.
  const source = ocean && basename(ocean.source);
  return startSession<HuntHeader>(
    { kind: 'hunt', started: now(), seed, board, source, sonar: sonar || undefined },
    games,
  );
}

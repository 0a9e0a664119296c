import { type Work } from '../../analysis/work';
import { cpuFleet, GAMES_REMEMBERED } from '../../cpu/levels';
import type { LevelName } from '../../domain/level';
import type { Fleet } from '../../domain/placement/placement-validator';
import { type Rules } from '../../domain/rules';
import type { FleetTerms } from '../../formats/board/board-fleet';
import {
  shotsOf,
  type BattleHeader,
  type FinishedRecord,
  type GameRecord,
  type Score,
  type TwoSidedHeader,
} from '../../formats/record/game-record';
import { nextGame, now, startSession } from '../../session/new-game';
import type { GameStore } from '../../session/ports';
import type { Warnings } from '../../session/warnings';
import type { Session } from '../../session/session';

/** All that is settled about a battle before the player's ships are placed. */
export interface BattlePlan extends FleetTerms {
  readonly level: LevelName;
  readonly learn: boolean;
  readonly seed: string;
  readonly score?: Score;
}

export function rematchOf(record: FinishedRecord<BattleHeader>): BattlePlan {
  return { ...nextGame(record), level: record.level, learn: record.learned !== undefined };
}

/** The battle is fought under the fleet's rules, which a fleet file may have changed. */
export function* battleStart(
  { level, learn, seed, score }: BattlePlan,
  first: Fleet,
  games: GameStore,
  warnings: Warnings,
): Work<Session<TwoSidedHeader>> {
  const { rules } = first;
  const past = learn ? yield* pastBattles(rules, games, warnings) : [];
  const openings = past.map((record) => shotsOf(record, 'first').map(({ square }) => square));
  const second = cpuFleet(level, rules, seed, openings);
  const layouts = past.flatMap(({ fleets }) => (fleets.first ? [fleets.first.layout] : []));
  const [fleets, learned] = [{ first, second }, learn ? layouts : undefined];
  return startSession<TwoSidedHeader>(
    { kind: 'battle', started: now(), seed, rules, level, fleets, learned, score },
    games,
  );
}

function* pastBattles(
  rules: Rules,
  games: GameStore,
  warnings: Warnings,
): Work<GameRecord<BattleHeader>[]> {
  const history = yield* games.finished();
  if (!history.ok) {
    warnings.report('history', `${history.problem} The Admiral has nothing to learn from.`);
    return [];
  }
  const latest = history.value.games
    .filter(({ opponent }) => opponent?.rulesKey === rules.key)
    .slice(-GAMES_REMEMBERED);
  const records: GameRecord<BattleHeader>[] = [];
  for (const [done, { file }] of latest.entries()) {
    yield { doing: 'The Admiral studies your games', done, total: latest.length };
    const stored = games.open(file);
    if (stored.ok && stored.value.record.kind === 'battle') records.push(stored.value.record);
  }
  return records;
}

import type { Work } from '../../analysis/work';
import { cpuFleet, GAMES_REMEMBERED, gunnerFor } from '../../cpu/levels';
import type { LevelName } from '../../domain/level';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import type { FleetHeader, GameRecord } from '../../formats/record/game-record';
import type { BattleHeader } from '../../formats/record/kinds/battle';
import { type Score, shotsOf } from '../../formats/record/shots';
import { canonicalTitle } from '../../formats/rules-text';
import { now } from '../../session/new-game';
import type { GameStore, SaveFile, Warnings } from '../../session/ports';
import { attackerOf, withToolUse } from '../../session/seats';
import { Session } from '../../session/session';
import type { PlacementStart } from '../../session/stage';
import { type Extras, hasExtras, toolsUnder } from './extras';

/** All that is settled about a battle before the player's ships are placed. */
export interface BattlePlan extends FleetConstraints, Extras {
  readonly level: LevelName;
  readonly learn: boolean;
  readonly seed: string;
  readonly score?: Score;
}

export function levelSession(
  record: GameRecord<BattleHeader>,
  saveFile?: SaveFile,
): Session<BattleHeader> {
  const { level, rules, learned, seed } = record;
  return new Session(
    record,
    saveFile,
    withToolUse(attackerOf(() => gunnerFor(level, rules, learned), seed)),
  );
}

/** A rematch begins with the fleet of the game before. */
export function lastFleet({ fleets: { first } }: FleetHeader): PlacementStart {
  return first ? { from: 'last game', fleet: first } : { from: 'nothing' };
}

/** The battle is fought under the fleet's rules, which a fleet file may have changed. */
export function* battleStart(
  plan: BattlePlan,
  first: Fleet,
  games: GameStore,
  warnings: Warnings,
): Work<Session<BattleHeader>> {
  const { level, seed, score } = plan;
  const { rules } = first;
  const learn = plan.learn && !hasExtras(plan);
  const past = learn ? yield* pastBattles(rules, games, warnings) : [];
  const openings = past.map((record) => shotsOf(record, 'first').map(({ square }) => square));
  const second = cpuFleet(level, rules, seed, openings);
  const layouts = past.flatMap(({ fleets }) => (fleets.first ? [fleets.first.layout] : []));
  const [fleets, learned] = [{ first, second }, learn ? layouts : undefined];
  const header = {
    kind: 'battle',
    started: now(),
    seed,
    rules,
    level,
    fleets,
    learned,
    tools: plan.tools ? toolsUnder(rules) : undefined,
    score,
  } as const;
  return levelSession({ ...header, entries: [] }, games.newSaveFile());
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
  // The title, unlike the key, leaves out games with tools.
  const title = canonicalTitle(rules);
  const latest = history.value.games
    .filter((game) => game.kind === 'battle' && game.rules === title)
    .slice(-GAMES_REMEMBERED);
  const records: GameRecord<BattleHeader>[] = [];
  for (const [done, { file }] of latest.entries()) {
    yield { doing: 'The Admiral studies your games', done, total: latest.length };
    const stored = games.open(file);
    if (stored.ok && stored.value.record.kind === 'battle') records.push(stored.value.record);
  }
  return records;
}

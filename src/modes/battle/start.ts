import type { Work } from '../../analysis/work';
import { placeCpuFleet, GAMES_REMEMBERED, gunnerFor } from '../../cpu/levels';
import { streamFor } from '../../cpu/seeds';
import { withRandomIslands } from '../../domain/islands';
import { LEARNING_LEVEL, type LevelName } from '../../domain/level';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import { type BySide, bySide } from '../../domain/shot';
import type { ToolCharges } from '../../domain/tools';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import type { FleetHeader, GameRecord } from '../../formats/record/game-record';
import type { BattleHeader } from '../../formats/record/kinds/battle';
import { type RematchScore, shotsOf } from '../../formats/record/shots';
import { canonicalRulesTitle } from '../../formats/rules-text';
import type { Settings } from '../../formats/settings-file';
import { fixedTerms, now } from '../../session/new-game';
import type { SaveFile, Services } from '../../session/ports';
import { cpuAttacker, withToolUse } from '../../session/seats';
import { Session } from '../../session/session';
import type { PlacementStart } from '../../session/stage';

const SQUARES_PER_ISLAND = 30;
const MOST_ISLANDS = 20;

type IslandAndToolSettings = Pick<Settings, 'islands' | 'tools'>;

/** The choices for a battle that are made before the player places any ships. */
export interface BattlePlan extends FleetConstraints, IslandAndToolSettings {
  readonly level: LevelName;
  /** Whether the Admiral learns from past games. Ignored with other levels, islands or tools. */
  readonly learn?: boolean;
  readonly seed: string;
  readonly score?: RematchScore;
}

/** A session for the battle in `record`, with the record's CPU level as the second side. */
export function sessionAgainstLevel(
  record: GameRecord<BattleHeader>,
  saveFile?: SaveFile,
): Session<BattleHeader> {
  const { level, rules, learned, seed } = record;
  const attacker = cpuAttacker(() => gunnerFor(level, rules, learned), seed);
  return new Session(record, saveFile, withToolUse(attacker));
}

/** A rematch begins with the fleet of the game before. */
export function startFromLastFleet({ fleets: { first } }: FleetHeader): PlacementStart {
  return first ? { from: 'last game', fleet: first } : { from: 'nothing' };
}

/** The battle is fought under the fleet's rules, which a fleet file may have changed. */
export function* startBattle(
  plan: BattlePlan,
  playerFleet: Fleet,
  services: Services,
): Work<Session<BattleHeader>> {
  const { level, seed, score } = plan;
  const { rules } = playerFleet;
  const learns = plan.learn && level === LEARNING_LEVEL && !hasIslandsOrTools(plan);
  const past = learns ? yield* battlesToLearnFrom(rules, services) : [];
  const pastShots = past.map((record) => shotsOf(record, 'first').map(({ square }) => square));
  const pastLayouts = past.flatMap(({ fleets }) => (fleets.first ? [fleets.first.layout] : []));
  const record: GameRecord<BattleHeader> = {
    kind: 'battle',
    started: now(),
    seed,
    rules,
    level,
    fleets: { first: playerFleet, second: placeCpuFleet(level, rules, seed, pastShots) },
    learned: learns ? pastLayouts : undefined,
    tools: plan.tools ? toolsForRules(rules) : undefined,
    score,
    entries: [],
  };
  return sessionAgainstLevel(record, services.games.newSaveFile());
}

function* battlesToLearnFrom(
  rules: Rules,
  { games, warnings }: Services,
): Work<GameRecord<BattleHeader>[]> {
  const history = yield* games.finished();
  if (!history.ok) {
    warnings.reportOnce('history', `${history.problem} The Admiral has nothing to learn from.`);
    return [];
  }
  // A game with tools is listed under another rules title, so this title leaves those out.
  const title = canonicalRulesTitle(rules);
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

export function hasIslandsOrTools({ islands, tools }: IslandAndToolSettings): boolean {
  return !!(islands || tools);
}

/** The rules with new islands dealt from the seed. A fleet file cannot change these rules. */
export function constraintsWithIslands(rules: Rules, seed: string): FleetConstraints {
  const count = Math.min(MOST_ISLANDS, Math.ceil(rules.size.area / SQUARES_PER_ISLAND));
  return fixedTerms(withRandomIslands(rules, count, streamFor(seed, 'islands')));
}

/** Why islands cannot be added to these rules, if they cannot. */
export function islandsProblem(rules: Rules): string | undefined {
  if (rules.name === 'file') {
    return 'Islands need a board that is known before the fleet.\nChoose other rules.';
  }
  if (constraintsWithIslands(rules, '').rules.land.length > 0) return undefined;
  return 'This fleet leaves no room for islands.\nChoose a larger board or fewer ships.';
}

/** Equal tools for both sides. No mines, as the CPU lays none. Smoke needs `streak` turns. */
function toolsForRules({ turns }: Rules): BySide<ToolCharges> {
  const smoke = turns === 'streak' ? { smoke: 1 } : {};
  return bySide(() => ({ sonar: 1, spy: 1, torpedo: 1, airstrike: 1, ...smoke }));
}

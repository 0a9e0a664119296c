import { LEVEL_NAMES, type LevelName } from '../domain/level';
import { SAVED_KINDS, type GameSummary, kindOf } from '../formats/record/kinds';
import type { OpponentResults, StatisticsTable } from '../formats/record/record-kind';
import type { ShotCounts } from '../formats/record/shot-kind';

type CpuBattleSummary = Extract<GameSummary, { opponent: unknown }>;

export function isCpuBattle(game: GameSummary): game is CpuBattleSummary {
  return game.opponent !== undefined;
}

/** The name of a game's rules. Only games under the same rules are compared. */
export function rulesOf(game: GameSummary): string {
  return game.rules ?? game.title;
}

/** Sorts the game with fewer shots first. If the shots are equal, a game without hints is first. */
export function fewestShotsFirst(a: ShotCounts, b: ShotCounts): number {
  return a.shots - b.shots || Math.sign(a.hints) - Math.sign(b.hints);
}

interface BattleResults {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  /** Hits divided by shots, from 0 to 1. */
  readonly accuracy: number;
  /** How many of the games used a hint or the odds map. */
  readonly withHints: number;
  /** The win with the fewest shots. A tie goes to the win without hints, then to the earlier. */
  readonly bestGame: CpuBattleSummary | null;
}

/** The results against one CPU level under one set of rules. */
export interface LevelResults extends BattleResults {
  readonly level: LevelName;
  readonly rules: string;
}

export interface Statistics extends BattleResults {
  /** Positive for wins in a row, negative for losses. */
  readonly currentStreak: number;
  readonly longestWinStreak: number;
  /** How many shots each win took, oldest win first. */
  readonly shotsToWin: readonly number[];
  readonly byLevelAndRules: readonly LevelResults[];
}

/** Sums up the CPU battles among the finished `games`, which must be oldest first. */
export function statisticsOf(games: readonly GameSummary[]): Statistics {
  const battles = games.filter(isCpuBattle);
  let currentStreak = 0;
  let longestWinStreak = 0;
  for (const { won } of battles) {
    currentStreak = won ? Math.max(currentStreak, 0) + 1 : Math.min(currentStreak, 0) - 1;
    longestWinStreak = Math.max(longestWinStreak, currentStreak);
  }
  return {
    ...resultsOf(battles),
    currentStreak,
    longestWinStreak,
    shotsToWin: shotsToWin(battles),
    byLevelAndRules: LEVEL_NAMES.flatMap((level) => pairingsWith(level, battles)),
  };
}

/** The CPU battles, grouped by rules, since only games under the same rules are compared. */
export function cpuBattlesByRules(games: readonly GameSummary[]): Map<string, CpuBattleSummary[]> {
  return groupedByRules(games.filter(isCpuBattle));
}

export function groupedByRules<S extends GameSummary>(games: readonly S[]): Map<string, S[]> {
  const groups = new Map<string, S[]>();
  for (const game of games) {
    const group = groups.get(rulesOf(game));
    if (group) group.push(game);
    else groups.set(rulesOf(game), [game]);
  }
  return groups;
}

export function shotsToWin(battles: readonly CpuBattleSummary[]): number[] {
  return battles.filter(({ won }) => won).map(({ shots }) => shots);
}

function pairingsWith(level: LevelName, battles: readonly CpuBattleSummary[]): LevelResults[] {
  const byRules = cpuBattlesByRules(battles.filter(({ opponent }) => opponent.level === level));
  return [...byRules].map(([rules, group]) => ({ level, rules, ...resultsOf(group) }));
}

function resultsOf(battles: readonly CpuBattleSummary[]): BattleResults {
  const wins = battles.filter(({ won }) => won);
  const total = (part: 'hits' | 'shots'): number =>
    battles.reduce((sum, battle) => sum + battle[part], 0);
  return {
    played: battles.length,
    won: wins.length,
    lost: battles.length - wins.length,
    accuracy: total('hits') / (total('shots') || 1),
    withHints: battles.filter(({ hints }) => hints > 0).length,
    bestGame: wins.toSorted(fewestShotsFirst).at(0) ?? null,
  };
}

/** What each kind of record adds to the statistics, from its own finished games. */
export function statisticsFromRecordKinds(games: readonly GameSummary[]): {
  opponents: OpponentResults[];
  tables: StatisticsTable[];
} {
  const ownGames = (kind: string): GameSummary[] => games.filter((game) => game.kind === kind);
  return {
    opponents: SAVED_KINDS.flatMap((kind) => kindOf({ kind }).opponents?.(ownGames(kind)) ?? []),
    tables: SAVED_KINDS.flatMap((kind) => kindOf({ kind }).statisticsTable?.(ownGames(kind)) ?? []),
  };
}

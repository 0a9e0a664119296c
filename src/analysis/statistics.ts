import { LEVEL_NAMES, type LevelName } from '../domain/level';
import { byMerit, type GameSummary } from './game-summary';

export interface Score {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  /** Hits over shots, from 0 to 1. */
  readonly accuracy: number;
  /** How many of the games used a hint or the odds map. */
  readonly withHints: number;
  /** The win with the fewest shots. Of equals, one without hints comes first, and then the earlier. */
  readonly bestGame: GameSummary | null;
}

export interface Pairing extends Score {
  readonly level: LevelName;
  readonly rules: string;
}

export interface Statistics extends Score {
  /** Positive for wins in a row, negative for losses. */
  readonly currentStreak: number;
  readonly longestWinStreak: number;
  /** The shots of each win, oldest first. */
  readonly shotsToWin: readonly number[];
  readonly byLevelAndRules: readonly Pairing[];
}

/** Sums up the battles among finished games, which come oldest first. */
export function statisticsOf(games: readonly GameSummary[]): Statistics {
  const battles = games.filter(({ opponent }) => opponent);
  let currentStreak = 0;
  let longestWinStreak = 0;
  for (const { won } of battles) {
    currentStreak = won ? Math.max(currentStreak, 0) + 1 : Math.min(currentStreak, 0) - 1;
    longestWinStreak = Math.max(longestWinStreak, currentStreak);
  }
  return {
    ...scoreOf(battles),
    currentStreak,
    longestWinStreak,
    shotsToWin: shotsToWin(battles),
    byLevelAndRules: LEVEL_NAMES.flatMap((level) => pairingsWith(level, battles)),
  };
}

/** The battles against a level under each set of rules, since only those can be compared. */
export function battlesByRules(games: readonly GameSummary[]): Map<string, GameSummary[]> {
  return groupedByRules(games.filter(({ opponent }) => opponent));
}

export function groupedByRules(games: readonly GameSummary[]): Map<string, GameSummary[]> {
  const groups = new Map<string, GameSummary[]>();
  for (const game of games) {
    const { rules = game.title } = game;
    const group = groups.get(rules) ?? [];
    group.push(game);
    groups.set(rules, group);
  }
  return groups;
}

export function shotsToWin(battles: readonly GameSummary[]): number[] {
  return battles.filter(({ won }) => won).map(({ shots }) => shots);
}

function pairingsWith(level: LevelName, battles: readonly GameSummary[]): Pairing[] {
  const byRules = battlesByRules(battles.filter(({ opponent }) => opponent?.level === level));
  return [...byRules].map(([rules, group]) => ({ level, rules, ...scoreOf(group) }));
}

function scoreOf(battles: readonly GameSummary[]): Score {
  const wins = battles.filter(({ won }) => won);
  const total = (part: 'hits' | 'shots'): number =>
    battles.reduce((sum, battle) => sum + battle[part], 0);
  return {
    played: battles.length,
    won: wins.length,
    lost: battles.length - wins.length,
    accuracy: total('hits') / (total('shots') || 1),
    withHints: battles.filter(({ hints }) => hints > 0).length,
    bestGame:
      wins.length > 0 ? wins.reduce((best, win) => (byMerit(win, best) < 0 ? win : best)) : null,
  };
}

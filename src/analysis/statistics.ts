import { LEVEL_NAMES, type LevelName } from '../domain/level';
import type { GameSummary } from '../formats/record/kinds';
import type { ShotCounts } from '../formats/record/shot-kind';
import { counted } from '../formats/words';

/** A battle against a level. */
type BattleSummary = Extract<GameSummary, { opponent: unknown }>;

export function isAgainstLevel(game: GameSummary): game is BattleSummary {
  return 'opponent' in game;
}

/** What the games that can be compared with this one have in common. */
export function rulesOf(game: GameSummary): string {
  return 'rules' in game ? game.rules : game.title;
}

/** The fewest shots first and, of equals, a game without hints. */
export function byMerit(a: ShotCounts, b: ShotCounts): number {
  return a.shots - b.shots || Math.sign(a.hints) - Math.sign(b.hints);
}

interface Results {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  /** Hits over shots, from 0 to 1. */
  readonly accuracy: number;
  /** How many of the games used a hint or the odds map. */
  readonly withHints: number;
  /** The win with the fewest shots. Of equals, one without hints comes first, and then the earlier. */
  readonly bestGame: BattleSummary | null;
}

export interface Pairing extends Results {
  readonly level: LevelName;
  readonly rules: string;
}

export interface Statistics extends Results {
  /** Positive for wins in a row, negative for losses. */
  readonly currentStreak: number;
  readonly longestWinStreak: number;
  /** The shots of each win, oldest first. */
  readonly shotsToWin: readonly number[];
  readonly byLevelAndRules: readonly Pairing[];
}

/** Sums up the battles among finished games, which come oldest first. */
export function statisticsOf(games: readonly GameSummary[]): Statistics {
  const battles = games.filter(isAgainstLevel);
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

/** The battles against a level under each set of rules, since only those can be compared. */
export function battlesByRules(games: readonly GameSummary[]): Map<string, BattleSummary[]> {
  return groupedByRules(games.filter(isAgainstLevel));
}

export function groupedByRules<S extends GameSummary>(games: readonly S[]): Map<string, S[]> {
  const groups = new Map<string, S[]>();
  for (const game of games) {
    const rules = rulesOf(game);
    const group = groups.get(rules) ?? [];
    group.push(game);
    groups.set(rules, group);
  }
  return groups;
}

export function shotsToWin(battles: readonly BattleSummary[]): number[] {
  return battles.filter(({ won }) => won).map(({ shots }) => shots);
}

function pairingsWith(level: LevelName, battles: readonly BattleSummary[]): Pairing[] {
  const byRules = battlesByRules(battles.filter(({ opponent }) => opponent.level === level));
  return [...byRules].map(([rules, group]) => ({ level, rules, ...resultsOf(group) }));
}

function resultsOf(battles: readonly BattleSummary[]): Results {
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

/** Your games against one friend over a network. */
interface FriendRecord {
  readonly name: string;
  readonly won: number;
  readonly lost: number;
  /** Played out without a look at the friend's fleet. Your wins among them count, and theirs do not. */
  readonly unchecked: number;
  readonly abandoned: number;
}

/** Friends go by their names. The one played last comes first. */
export function friendRecords(games: readonly GameSummary[]): FriendRecord[] {
  const records = new Map<string, FriendRecord>();
  for (const { friend, won, undecided } of games.filter((game) => 'friend' in game).reverse()) {
    const key = friend.name.toLowerCase();
    const before = records.get(key) ?? {
      name: friend.name,
      won: 0,
      lost: 0,
      unchecked: 0,
      abandoned: 0,
    };
    const isAbandoned = undecided === 'abandoned';
    records.set(key, {
      name: before.name,
      won: before.won + Number(won),
      lost: before.lost + Number(!won && !undecided),
      unchecked: before.unchecked + Number(!friend.isChecked && !isAbandoned),
      abandoned: before.abandoned + Number(isAbandoned),
    });
  }
  return [...records.values()];
}

/** As in `Ann: won 3, lost 1`. */
export function friendText({ name, won, lost, unchecked, abandoned }: FriendRecord): string {
  const doubt = unchecked > 0 ? ` (${counted(unchecked, 'game')} not checked)` : '';
  const closed = abandoned > 0 ? `, abandoned ${abandoned}` : '';
  return `${name}: won ${won}, lost ${lost}${closed}${doubt}`;
}

type PuzzleSummary = Extract<GameSummary, { puzzle: unknown }>;

export interface PuzzleTimes {
  readonly size: string;
  /** `imported` for a puzzle from elsewhere. */
  readonly grade: string;
  readonly solved: number;
  readonly bestSeconds: number | null;
}

/**
 * The solved puzzles of each size and grade, the one played last first. A best time is from a first
 * look at a made puzzle with the usual fleet, without hints.
 */
export function puzzleTimes(games: readonly GameSummary[]): PuzzleTimes[] {
  const seen = new Set<string>();
  const times = new Map<string, PuzzleTimes>();
  for (const game of games.filter((one): one is PuzzleSummary => 'puzzle' in one)) {
    const { title, size, grade = 'imported', seconds } = game;
    const isFair = game.grade && !game.custom && game.hints === 0 && !seen.has(game.puzzle);
    seen.add(game.puzzle);
    if (!game.won) continue;
    const { solved = 0, bestSeconds: best = null } = times.get(title) ?? {};
    const bestSeconds = isFair ? Math.min(seconds, best ?? seconds) : best;
    times.delete(title);
    times.set(title, { size, grade, solved: solved + 1, bestSeconds });
  }
  return [...times.values()].reverse();
}

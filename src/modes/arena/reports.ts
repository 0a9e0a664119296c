import { SIDES } from '../../domain/shot';
import { rulesTitle } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted, percent, alignColumns } from '../../formats/words';
import type { Arena } from './arena';
import type { DuelGame, Duel, DuelStatistics } from './duel';
import type { Histogram } from './histogram';

const HISTOGRAM_BAR_WIDTH = 40;
const MOST_HISTOGRAM_BARS = 16;
const PROGRESS_WIDTH = 24;

export function arenaReport({ figures, shots, contestant }: Arena, seed: string): string[] {
  const { games, mean, standardError, median, best, worst, meanMoveMs, p99MoveMs } = figures;
  return [
    `${contestant.name} against ${counted(games, 'fleet')}, seed ${seed}`,
    `Shots: mean ${mean.toFixed(2)}, standard error ${standardError.toFixed(2)}, median ${median}, best ${best}, worst ${worst}`,
    `Move: mean ${meanMoveMs.toFixed(3)} ms, p99 ${p99MoveMs.toFixed(3)} ms`,
    '',
    ...histogramLines(shots, best, worst),
  ];
}

function histogramLines(shots: Histogram, least: number, most: number): string[] {
  const span = Math.ceil((most - least + 1) / MOST_HISTOGRAM_BARS);
  const bars = Array.from({ length: Math.ceil((most - least + 1) / span) }, (_, at) => {
    const from = least + at * span;
    const to = from + span - 1;
    return { label: span > 1 ? `${from}-${to}` : String(from), count: shots.between(from, to) };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  const labelWidth = bars[bars.length - 1].label.length;
  return bars.map(({ label, count }) => {
    const bar = '#'.repeat(Math.ceil((HISTOGRAM_BAR_WIDTH * count) / tallest));
    return `${label.padStart(labelWidth)} |${bar} ${count}`;
  });
}

/** `total` is the number of games, or Infinity if unknown. `shot` counts this game's shots. */
export function arenaProgressLine({ shots }: Arena, total: number, shot: number): string {
  const { count, mean } = shots;
  const done = Number.isFinite(total) ? progressBar(count, total) : counted(count, 'game');
  return `${done}${count > 0 ? `  mean ${mean.toFixed(2)}` : ''}  shot ${shot}`;
}

function progressBar(done: number, total: number): string {
  const bar = '#'.repeat(Math.floor((PROGRESS_WIDTH * done) / total)).padEnd(PROGRESS_WIDTH, '-');
  return `[${bar}] ${done}/${total}`;
}

/** A lead of this many standard errors happens by luck in about one duel in twenty. */
const SIGNIFICANT_STANDARD_ERRORS = 2;

export function contestantNames({ contestants: [a, b] }: Duel): [string, string] {
  return a.name === b.name ? [`${a.name} (A)`, `${b.name} (B)`] : [a.name, b.name];
}

export function duelReport(duel: Duel): string[] {
  const { statistics, rules, seed } = duel;
  const { games, wins, forfeits, score, standardError, elo, eloError } = statistics;
  const names = contestantNames(duel);
  const rating =
    elo === null || eloError === null
      ? 'none, as one side won every game'
      : `${elo > 0 ? '+' : ''}${Math.round(elo)}, standard error ${Math.round(eloError)}`;
  return [
    `${names.join(' against ')}, ${counted(games, 'game')}, rules ${rulesTitle(rules)}, seed ${seed}`,
    '',
    ...alignColumns([
      ['', 'Wins', 'Forfeits'],
      ...names.map((name, index) => [name, String(wins[index]), String(forfeits[index])]),
    ]),
    '',
    `Score of ${names[0]}: ${(100 * score).toFixed(1)}%, standard error ${(100 * standardError).toFixed(1)}`,
    `Elo difference: ${rating}`,
    duelConclusion(statistics, names),
  ];
}

function duelConclusion(
  { games, wins: [a, b], forfeits }: DuelStatistics,
  names: readonly string[],
): string {
  if (forfeits.some(Boolean)) return 'Forfeits count as losses, so this measures faults too.';
  // For equal contestants, the lead's standard error is the square root of the game count.
  return Math.abs(a - b) > SIGNIFICANT_STANDARD_ERRORS * Math.sqrt(games)
    ? `The stronger is ${names[a > b ? 0 : 1]}.`
    : 'Too close to call: play more games.';
}

export function duelProgress({ statistics: { games, wins, score } }: Duel, total: number): string {
  const standing = games > 0 ? `  ${wins.join('-')}  score ${percent(score)}` : '';
  return progressBar(games, total) + standing;
}

/** The `--log` entry of the game just played. Each pair lists contestant A and then B. */
export function duelLogEntry({ games }: Duel, game: DuelGame): object {
  const { contestantOn, fleets, battle, outcome } = game;
  const sides = SIDES.toSorted((a, b) => contestantOn[a] - contestantOn[b]);
  return {
    game: games,
    first: contestantOn.first,
    ...outcome,
    winner: contestantOn[outcome.winner],
    ships: sides.map((side) => fleets[side]?.layout.map((ship) => ship.map(squareName)) ?? null),
    shots: sides.map((side) => battle.viewOf(side).shots.map(({ square }) => squareName(square))),
  };
}

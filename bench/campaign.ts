import type { Encounter } from '../src/domain/campaign/encounter';
import { REFIT_NAMES, type RefitName } from '../src/domain/campaign/refits';
import { createEffect, type EncounterSetup, defaultSystem } from '../src/domain/campaign/setup';
import type { Side } from '../src/domain/shot';
import { isStrike, SYSTEM_NAMES } from '../src/domain/tools';
import { Run } from '../src/domain/campaign/run';
import { dealBattle, dealRun } from '../src/modes/campaign/dealer';
import { opponentAt } from '../src/modes/campaign/opponents';
import { TIERS } from '../src/modes/campaign/tiers';
import { fight, type Spending } from './campaign-player';
import { FLEET_IDS, type FleetId } from '../src/modes/campaign/fleets';
import { type Campaigner, type PlayedRun, playRun } from './campaign-runs';
import { median } from './report';

const RUNS = 1000;
const BATTLES = 1000;
/** For the figures that have no target. */
const FEWER_RUNS = 300;
const GOOD: Campaigner = { spending: 'by position', way: 'by state' };
/** Assumed, not measured: a move of yours, a shot of the enemy's, and choosing and placing. */
const SECONDS = { first: 7, second: 1.5, battle: 60 };

/** The refits that are meant to be worth more together than apart. */
const REFIT_PAIRS: readonly (readonly [RefitName, RefitName])[] = [
  ['autoloader', 'glassCannon'],
  ['deflector', 'riposte'],
  ['overload', 'salvageCrew'],
  ['lifeboats', 'salvageCrew'],
  ['fireControl', 'welders'],
  ['magazine', 'welders'],
  ['batteries', 'welders'],
];

/** `count` seeds. `BENCH_SHARE` scales every sample, for a quick look while tuning. */
function seeds(count: number): string[] {
  const { BENCH_SHARE = 1, BENCH_SEED = 'report' } = process.env;
  return Array.from({ length: count * Number(BENCH_SHARE) }, (_, at) => `${BENCH_SEED} ${at}`);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function errorOf(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/** The differences, seed by seed. */
function minus(values: readonly number[], others: readonly number[]): number[] {
  return values.map((value, at) => value - others[at]);
}

/** Prints a figure beside its target, if it has one. A miss makes the benchmark fail. */
function check(measure: string, figure: string, value: number, least: number, most: number): void {
  const isMet = value >= least && value <= most;
  if (!isMet) process.exitCode = 1;
  const limits = Object.entries({ least, most }).filter(([, limit]) => Number.isFinite(limit));
  const target = limits.map(([side, limit]) => `at ${side} ${Number(limit.toFixed(2))}`).join(', ');
  const verdict = target && (isMet ? 'ok' : 'MISS');
  console.log(`${verdict.padEnd(4)} ${measure.padEnd(50)} ${figure}  ${target}`);
}

function reportMean(measure: string, values: number[], least = -Infinity, most = Infinity): void {
  const figure = `${mean(values).toFixed(2)} ± ${errorOf(values).toFixed(2)} of ${values.length}`;
  check(measure, figure, mean(values), least, most);
}

/** A gain counts only if it is at least twice its standard error. */
function clearGain(gains: readonly number[]): number {
  return Math.max(2 * errorOf(gains), Number.MIN_VALUE);
}

function dealRuns(tier: number, count = RUNS, fleet?: FleetId): Run[] {
  return seeds(count).map((seed) => dealRun(seed, tier, fleet));
}

/** 100 for a run won, and 0 for a run lost. */
function winOf({ run }: PlayedRun): number {
  return 100 * Number(run.phase === 'won');
}

function wins(player: Campaigner, runs: readonly Run[]): number[] {
  return runs.map((start) => winOf(playRun(player, start)));
}

/** A kind of prize that is always taken, or never, is no real choice. */
function reportPrizes(played: readonly PlayedRun[]): void {
  for (const kind of ['repair', 'system']) {
    const taken = played
      .flatMap(({ prizes }) => prizes)
      .filter(({ offers }) => offers.some((offer) => offer.kind === kind))
      .map(({ taken }) => 100 * Number(taken.kind === kind));
    reportMean(`  % of the offers of a ${kind} that it takes`, taken);
  }
}

function minutesOf({ volleys }: Encounter): number {
  const sides: Side[] = volleys.map(({ side }) => side);
  return sides.reduce((sum, side) => sum + SECONDS[side], SECONDS.battle) / 60;
}

function shotsIn({ volleys }: Encounter): number {
  return volleys.filter(({ side, tool }) => side === 'first' && (!tool || isStrike(tool))).length;
}

function firstTier(): void {
  const runs = dealRuns(1);
  const byRote = wins({ spending: 'nothing', way: 'by rote' }, runs);
  reportMean('Tier 1: runs won %, no systems, choices by rote', byRote, -Infinity, 30);
  const played = runs.map((start) => playRun(GOOD, start));
  reportMean('Tier 1: runs won %, the good player', played.map(winOf), 75);
  reportPrizes(played);
  const shots = played.flatMap(({ battles }) => battles.map(shotsIn));
  check('  shots in its median battle', `${median(shots)}`, median(shots), -Infinity, 18);
  reportMean('  shots in its mean battle', shots);
  const minutes = played
    .filter(({ run }) => run.stage === run.battles)
    .map(({ battles }) => battles.reduce((sum, battle) => sum + minutesOf(battle), 0));
  reportMean('  minutes in a whole run', minutes, 20, 30);
}

/** Policies are compared at the top tier, since at tier 1 most of them win too often to differ. */
function topTier(): void {
  const tier = TIERS.length;
  const runs = dealRuns(tier);
  const played = runs.map((start) => playRun(GOOD, start));
  const good = played.map(winOf);
  reportMean(`Tier ${tier}: runs won %, the good player`, good, 15, 35);
  reportPrizes(played);
  for (const way of ['safest', 'richest'] as const) {
    const lost = minus(good, wins({ ...GOOD, way }, runs));
    reportMean(`  points lost by always the ${way} way`, lost, 10);
  }
  for (const spending of ['defence', 'search'] as const) {
    const lost = minus(good, wins({ ...GOOD, spending }, runs));
    reportMean(`  points lost by spending only on ${spending}`, lost, clearGain(lost));
  }
}

function otherStarts(): void {
  const learner = wins({ ...GOOD, way: 'by rote' }, dealRuns(1, FEWER_RUNS));
  reportMean('Tier 1: runs won %, systems, but choices by rote', learner);
  for (let tier = 2; tier < TIERS.length; tier++) {
    reportMean(`Tier ${tier}: runs won %, the good player`, wins(GOOD, dealRuns(tier, FEWER_RUNS)));
  }
  for (const fleet of FLEET_IDS.slice(1)) {
    reportMean(`Tier 4: the same with the ${fleet}`, wins(GOOD, dealRuns(4, FEWER_RUNS, fleet)));
  }
}

/** Gives the hull left after each of the same battles, from columns 3 to 6 of the top tier. */
function midRunBattles(): (
  change: (setup: EncounterSetup) => Partial<EncounterSetup>,
  spending?: Spending,
) => number[] {
  const battles = seeds(BATTLES).map((seed, at) => {
    const { tier, start } = dealRun(seed, TIERS.length);
    // With a deep hull that is not full, every hit and every repair counts.
    const midway = new Run(seed, tier, { ...start, stage: 3 + (at % 4), hull: 80, maxHull: 99 });
    const run = midway.afterEvent({ kind: 'route', lane: at % 3 });
    return { dealt: dealBattle(run), opponent: opponentAt(run.leg.stop) };
  });
  return (change, spending = 'by position') =>
    battles.map(({ dealt, opponent }) => {
      const setup = { ...dealt.setup, ...change(dealt.setup) };
      return fight({ ...dealt, setup }, spending, opponent).hull;
    });
}

function reportWorths(names: readonly string[], gains: number[][]): void {
  const worths = gains.map(mean).sort((a, b) => a - b);
  const middle = mean([worths[(worths.length - 1) >> 1], worths[worths.length >> 1]]);
  names.forEach((name, at) =>
    reportMean(`Hull saved in a battle by ${name}`, gains[at], clearGain(gains[at]), 3 * middle),
  );
}

function systems(): void {
  const hullLeft = midRunBattles();
  const without = hullLeft(() => ({}), 'nothing');
  const gains = SYSTEM_NAMES.map((name) => {
    const system = defaultSystem(name);
    const left = hullLeft(({ ships }) => ({ ships: ships.map((ship) => ({ ...ship, system })) }));
    return minus(left, without);
  });
  reportWorths(SYSTEM_NAMES, gains);
}

function refits(): void {
  const hullLeft = midRunBattles();
  const hullWith = (names: readonly RefitName[]): number[] =>
    hullLeft(({ effects }) => ({
      effects: [...names.map((name) => createEffect(name)), ...effects],
    }));
  const without = hullWith([]);
  const gains = REFIT_NAMES.map((name) => minus(hullWith([name]), without));
  reportWorths(REFIT_NAMES, gains);
  const combining = REFIT_PAIRS.filter((pair) => {
    const apart = pair.map((name) => gains[REFIT_NAMES.indexOf(name)]);
    const extra = apart.reduce(minus, minus(hullWith(pair), without));
    reportMean(`More together than apart: ${pair.join(', ')}`, extra);
    return mean(extra) >= clearGain(extra);
  }).length;
  check('Pairs that are clearly worth more together', `${combining}`, combining, 5, Infinity);
}

/** `BENCH_PART` names the one part to run. */
export function campaign(): void {
  const { BENCH_PART } = process.env;
  for (const [name, part] of Object.entries({ firstTier, topTier, otherStarts, systems, refits }))
    if (!BENCH_PART || BENCH_PART === name) part();
}

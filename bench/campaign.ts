import { CaptainGunner } from '../src/cpu/captain-gunner';
import type { Gunner } from '../src/cpu/gunner';
import { gunnerFor } from '../src/cpu/levels';
import { streamFor } from '../src/cpu/seeds';
import { targetPractice } from '../src/cpu/target-practice';
import { pick } from '../src/domain/random';
import { Rules } from '../src/domain/rules';
import { SIDES } from '../src/domain/shot';
import { Arsenal, TOOL_NAMES } from '../src/domain/tools';
import { fleetOf } from '../src/modes/campaign/enemy';
import { OPPONENT_IDS, OPPONENTS } from '../src/modes/campaign/opponents';
import { BATTLES, DANGERS, Encounter, Run, TIERS } from '../src/modes/campaign/run';
import { rulesOn, SEA_IDS, SEAS } from '../src/modes/campaign/seas';
import { AlertGunner, type Campaigner, fight, playRun, RandomGunner } from './campaign-player';

const RUNS = 400;
const ADMIRAL_RUNS = 200;
const TOOL_BATTLES = 900;
const HABIT_FLEETS = 300;

const captain = (): Gunner => new CaptainGunner();

/** `count` seeds. `BENCH_SHARE` scales every sample, for a quick look while tuning. */
function seeds(count: number): string[] {
  const { BENCH_SHARE = 1, BENCH_SEED = 'balance' } = process.env;
  return Array.from({ length: count * Number(BENCH_SHARE) }, (_, at) => `${BENCH_SEED} ${at}`);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function estimate(values: readonly number[]): string {
  const middle = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return `${middle.toFixed(1)} ± ${error.toFixed(1)} of ${values.length}`;
}

/** Prints a mean beside its target, if it has one. A miss makes the benchmark fail. */
function reportMean(measure: string, values: number[], least = -Infinity, most = Infinity): void {
  const isMet = mean(values) >= least && mean(values) <= most;
  if (!isMet) process.exitCode = 1;
  const limits = Object.entries({ least, most }).filter(([, limit]) => Number.isFinite(limit));
  const target = limits.map(([side, limit]) => `at ${side} ${limit.toFixed(1)}`).join(', ');
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${measure.padEnd(50)} ${estimate(values)}  ${target}`);
}

/** 100 for each run won, and 0 for each lost. */
function wins(player: Campaigner, tier: number, count: number = RUNS): number[] {
  return seeds(count).map((seed) => 100 * Number(playRun(player, seed, tier).run.phase === 'won'));
}

export function campaignRuns(): void {
  const [bare, armed] = [false, true].map((usesTools) => ({ gunner: captain, usesTools }));
  reportMean(
    'Runs won %, random shots',
    wins({ ...bare, gunner: () => new RandomGunner() }, 1),
    0,
    1,
  );
  const without = wins(bare, 1);
  reportMean('Runs won %, captain without tools', without, 30, 60);
  const played = seeds(RUNS).map((seed) => playRun(armed, seed, 1));
  const won = played.map(({ run }) => 100 * Number(run.phase === 'won'));
  reportMean('Runs won %, captain with tools', won, mean(without) + 20);
  reportMean(
    '  its battles in a run',
    played.map(({ battles }) => battles.length),
  );
  for (const side of SIDES) {
    const moves = played.map(
      ({ battles }) =>
        battles.flatMap(({ volleys }) => volleys).filter((move) => move.side === side).length,
    );
    reportMean(`  moves in a run, by the ${side} side`, moves);
  }
  for (let tier = 2; tier <= TIERS.length; tier++)
    reportMean(`  at tier ${tier}`, wins(armed, tier, RUNS / 2));
}

export function campaignAdmiral(): void {
  const admiral = {
    gunner: (rules: Rules): Gunner => gunnerFor('admiral', rules),
    usesTools: true,
  };
  reportMean(
    'Runs won %, Admiral with tools, highest tier',
    wins(admiral, TIERS.length, ADMIRAL_RUNS),
    25,
    45,
  );
}

/** A choice is only a choice if no kind of route is always right. */
export function campaignRoutes(): void {
  for (const danger of DANGERS) {
    const played = seeds(RUNS / 2).map((seed) =>
      playRun({ gunner: captain, usesTools: true, danger }, seed, 1),
    );
    reportMean(
      `Runs won %, always the ${danger} route`,
      played.map(({ run }) => 100 * Number(run.phase === 'won')),
    );
    const tries = played.flatMap(({ run }) => run.legs.slice(0, BATTLES - 1));
    reportMean(
      '  battles won at the first try %',
      tries.map(({ losses }) => 100 * Number(losses === 0)),
    );
  }
}

/** One of the middle battles, on a deadly route, against each opponent but the Admiral in turn. */
function encounterFor(seed: string, at: number): Encounter {
  const run = new Run(seed, 1);
  const opponent = OPPONENT_IDS.filter((id) => id !== 'admiral')[at % (OPPONENT_IDS.length - 1)];
  const sea = pick(
    streamFor(seed, 'sea'),
    SEA_IDS.filter((id) => SEAS[id].stage > 1 && SEAS[id].stage < BATTLES),
  );
  return run.after({ kind: 'route', route: { ...run.routes[2], opponent, sea } }).encounter();
}

/** A tool's worth is what one charge adds to the chance of winning the same battles. */
export function campaignTools(): void {
  const encounters = seeds(TOOL_BATTLES).map(encounterFor);
  const winsWith = (first: Arsenal): number[] =>
    encounters.map((encounter) => {
      const { outcome } = fight({ ...encounter, tools: { first, second: {} } }, captain(), 1);
      return 100 * Number(outcome?.winner === 'first');
    });
  const without = winsWith({});
  reportMean('Battles won % without a tool', without);
  const gains = TOOL_NAMES.map((name) =>
    winsWith({ [name]: 1 }).map((won, at) => won - without[at]),
  );
  const usual = mean(gains.flat());
  TOOL_NAMES.forEach((name, at) =>
    reportMean(`Points added by a charge of ${name}`, gains[at], usual / 2, usual * 2),
  );
}

export function campaignHabits(): void {
  for (const opponent of OPPONENT_IDS) {
    const seas = SEA_IDS.filter((id) => (SEAS[id].stage === BATTLES) === (opponent === 'admiral'));
    const saved = seeds(HABIT_FLEETS).map((seed, at) => {
      const random = streamFor(seed, opponent);
      const rules = rulesOn(seas[at % seas.length], random);
      const fleet = fleetOf(opponent, rules, random);
      const shotsOf = (gunner: Gunner): number => [...targetPractice(gunner, fleet, seed)].length;
      return shotsOf(captain()) - shotsOf(new AlertGunner(opponent, rules));
    });
    reportMean(`Shots saved by the habit of ${OPPONENTS[opponent].title}`, saved, 3);
  }
}

export function campaign(): void {
  for (const part of [campaignHabits, campaignTools, campaignRuns, campaignRoutes, campaignAdmiral])
    part();
}

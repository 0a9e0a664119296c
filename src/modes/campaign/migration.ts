// A run of record version 3 had five battles, lives, and charges of tools. This turns one that is
// unfinished into a run of today.
import { streamFor } from '../../cpu/seeds';
import { REFIT_NAMES } from '../../domain/campaign/refits';
import type { RunStart } from '../../domain/campaign/run';
import { createEffect, defaultSystem } from '../../domain/campaign/setup';
import { pickAtRandom, shuffled } from '../../domain/random';
import { type ToolCharges, TOOL_NAMES, type ToolName } from '../../domain/tools';
import { gameOf } from '../../formats/record/game-record';
import { battlesOf, type CampaignRecord } from '../../formats/record/kinds/campaign';
import { dealRun } from './dealer';
import { fleetIdOrDefault } from './fleets';

/** This many lives are worth a full hull. */
const LIVES_PER_FULL_HULL = 3;
/** The enemy's charges by tier and battle. A risky route added 1 to these, and a deadly route 2. */
const CALM_CHARGES = [
  [0, 0, 0, 0],
  [0, 1, 1, 2],
  [1, 2, 2, 2],
];
const CHARGES_PER_CHOSEN_TOOL = 2;
/** How many random numbers version 3 used to deal the routes, before it picked their prize. */
const RANDOM_DRAWS_BEFORE_PRIZE = 8;

interface Version3Progress {
  readonly wins: number;
  readonly lives: number;
  /** The player's tools, with each name repeated once for each charge. */
  readonly charges: readonly ToolName[];
}

/**
 * How the run goes on from its record so far. Lives become hull, the tools with the most charges
 * become systems, and each win brings a refit. A record with no battle starts afresh.
 */
export function startFromRecord(record: CampaignRecord): RunStart {
  const { seed, tier, fleet } = record;
  const { start } = dealRun(seed, tier, fleetIdOrDefault(fleet));
  if (battlesOf(record).length === 0) return start;
  const { wins, lives, charges } = version3ProgressIn(record);
  const count = (name: ToolName): number => charges.filter((held) => held === name).length;
  const held = [...new Set(charges)].sort((a, b) => count(b) - count(a));
  const usual = start.ships.map(({ system }) => system.name);
  const systems = [...new Set([...held, ...usual])];
  const hull = Math.round((start.maxHull * lives) / LIVES_PER_FULL_HULL);
  const refits = shuffled(streamFor(seed, 'refits'), REFIT_NAMES).slice(0, wins);
  return {
    ...start,
    stage: wins + 1,
    hull,
    maxHull: Math.max(hull, start.maxHull),
    ships: start.ships.map(({ length }, at) => ({ length, system: defaultSystem(systems[at]) })),
    refits: refits.map((name) => createEffect(name)),
  };
}

/** The wins, lives and charges so far. The latest prize is not stored, so it is worked out. */
function version3ProgressIn(record: CampaignRecord): Version3Progress {
  const { seed, tier, entries } = record;
  const battles = battlesOf(record);
  const games = battles.map((battle) => gameOf(battle));
  const winners = games.map(({ outcome }) => outcome?.winner);
  const wins = winners.filter((winner) => winner === 'first').length;
  const opening = entries.findLastIndex((entry) => 'battle' in entry);
  const [lives = 1] = entries.slice(opening).flatMap((one) => ('battle' in one && one.lives) || []);
  const charges = chargesIn(games[games.length - 1].toolChargesOf('first'));
  if (winners.at(-1) !== 'first') {
    return { wins, lives: lives - Number(winners.at(-1) === 'second'), charges };
  }

  // The enemy's charges show the route's danger, but it had them only on the first attempt.
  const firstTry = battles[winners.slice(0, -1).lastIndexOf('first') + 1];
  const danger = chargesIn(firstTry.tools?.second).length - CALM_CHARGES[tier - 1]?.[wins - 1];
  const random = streamFor(seed, 'routes', wins);
  for (let draw = 0; draw < RANDOM_DRAWS_BEFORE_PRIZE; draw++) random.next();
  if (danger > 0) charges.push(pickAtRandom(random, TOOL_NAMES));
  const picked = entries.slice(opening).find((entry) => 'chose' in entry);
  const tool = TOOL_NAMES.find((name) => name === picked?.name);
  if (tool) charges.push(...chargesIn({ [tool]: CHARGES_PER_CHOSEN_TOOL }));
  return { wins, lives: lives + Number(danger === 2), charges };
}

function chargesIn(tools: ToolCharges = {}): ToolName[] {
  return TOOL_NAMES.flatMap((name) => Array<ToolName>(tools[name] ?? 0).fill(name));
}

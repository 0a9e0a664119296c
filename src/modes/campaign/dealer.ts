import type { Gunner } from '../../cpu/gunner';
import { drawSeed, streamFor } from '../../cpu/seeds';
import { REFIT_NAMES } from '../../domain/campaign/refits';
import {
  type PrizeOffer,
  Run,
  type RunEvent,
  type MapStop,
  type StopKind,
} from '../../domain/campaign/run';
import {
  createEffect,
  ENERGY_RULES,
  improvedSystemOf,
  type EncounterSetup,
  defaultSystem,
} from '../../domain/campaign/setup';
import type { Fleet } from '../../domain/placement/placement-validator';
import { randomIntegerBelow, pickAtRandom, type Random, shuffled } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import { SYSTEM_NAMES } from '../../domain/tools';
import { placeOpponentFleet, opponentGunner, hasRoom } from './enemy';
import { type FleetId, FLEETS } from './fleets';
import { OPPONENT_IDS, opponentAt, type OpponentId, OPPONENTS } from './opponents';
import { rulesForSea, seaNamesOfSize } from './seas';
import { settingsOfTier } from './tiers';

interface BattleSpec {
  /** The rows of its seas. */
  readonly side: number;
  /** The lengths of the enemy's ships. */
  readonly ships: readonly number[];
  /** The hull that each enemy hit costs. It grows, to keep up with the player's refits. */
  readonly damage: number;
  readonly skill: number;
}

/** The map, from the first battle to the flagship. */
export const COLUMNS: readonly BattleSpec[] = [
  { side: 6, ships: [4, 3], damage: 1, skill: 0 },
  { side: 7, ships: [4, 3, 2], damage: 1, skill: 0.3 },
  { side: 7, ships: [3, 3, 2, 2], damage: 2, skill: 0.5 },
  { side: 8, ships: [4, 3, 2, 2], damage: 2, skill: 0.6 },
  { side: 8, ships: [3, 3, 2, 2, 2], damage: 3, skill: 0.6 },
  { side: 8, ships: [3, 2, 2, 2, 2], damage: 4, skill: 0.6 },
  { side: 8, ships: [4, 3, 2, 2, 2], damage: 5, skill: 1 },
];
/** For each column of the map, how its hard battle differs. Shorter ships are harder to find. */
export const HARD_BATTLES: readonly Partial<BattleSpec>[] = [
  { ships: [3, 3, 2], damage: 1, skill: 0.4 },
  { ships: [3, 3, 2, 2], damage: 1, skill: 0.7 },
  { ships: [3, 2, 2, 2], damage: 2, skill: 0.9 },
  { ships: [3, 2, 2, 2, 2], damage: 4, skill: 1 },
  { ships: [2, 2, 2, 2, 2], damage: 6, skill: 1 },
  { ships: [2, 2, 2, 2, 2], damage: 6, skill: 1 },
];
export const BATTLES_IN_A_RUN = COLUMNS.length;

const COLUMNS_WITHOUT_PORT = 2;
/** The chance that two lanes side by side are joined between one column and the next. */
const LANE_JOIN_CHANCE = 0.95;
const HARD_PICKS = 2;
/** The hull that a port repairs. */
export const PORT_REPAIR_HULL = 6;
const OWN_SYSTEM_CHANCE = 0.5;

/** The map depends only on the seed, so friends with other fleets can share it. */
export function dealRun(seed: string, tier: number, fleet: FleetId = 'patrol'): Run {
  const { hullShare, effects } = settingsOfTier(tier);
  const hull = Math.round(FLEETS[fleet].hull * hullShare);
  return new Run(seed, tier, {
    fleet,
    stage: 1,
    hull,
    maxHull: hull,
    ships: FLEETS[fleet].ships.map(([length, name]) => ({ length, system: defaultSystem(name) })),
    refits: [],
    hardships: effects,
    map: dealMap(streamFor(seed, 'map')),
  });
}

function dealMap(random: Random): MapStop[][] {
  const queue = shuffled(random, OPPONENT_IDS);
  return COLUMNS.map((usual, column) => {
    const kinds = kindsIn(column);
    const seas = shuffled(random, seaNamesOfSize(usual.side));
    const ways = dealNextLanes(random, kinds.length, kindsIn(column + 1).length);
    return shuffled(random, kinds).map((kind, lane) => {
      const { ships, damage, skill } = { ...usual, ...(kind === 'hard' && HARD_BATTLES[column]) };
      const rules = rulesForSea(seas[lane], ships, random);
      const opponent = takeSuitableOpponent(queue, kind, rules);
      const effects = [createEffect(OPPONENTS[opponent].rule)];
      if (damage > 1) effects.push(createEffect('largeShells', { hull: damage - 1 }));
      return { kind, opponent, sea: seas[lane], rules, effects, skill, next: ways[lane] };
    });
  });
}

/** The kinds of stop in a column, one for each lane. */
function kindsIn(column: number): StopKind[] {
  if (column === BATTLES_IN_A_RUN) return [];
  if (column === BATTLES_IN_A_RUN - 1) return ['flagship'];
  return ['battle', 'hard', column < COLUMNS_WITHOUT_PORT ? 'battle' : 'port'];
}

/** Takes the first opponent that suits the stop, and sends it to the back of the queue. */
function takeSuitableOpponent(queue: OpponentId[], kind: StopKind, rules: Rules): OpponentId {
  const at = queue.findIndex(
    (id) => !!OPPONENTS[id].isFlagship === (kind === 'flagship') && hasRoom(OPPONENTS[id], rules),
  );
  if (at < 0) throw new Error('No opponent has room on that sea.');
  queue.push(...queue.splice(at, 1));
  return queue[queue.length - 1];
}

/** For each lane, where it leads. Two lanes are joined one way only, so that no ways cross. */
function dealNextLanes(random: Random, lanes: number, nextLanes: number): number[][] {
  if (nextLanes < lanes) return Array.from({ length: lanes }, () => (nextLanes > 0 ? [0] : []));
  const ways = Array.from({ length: lanes }, (_, lane) => [lane]);
  for (let lane = 1; lane < lanes; lane++) {
    if (random.next() >= LANE_JOIN_CHANCE) continue;
    if (randomIntegerBelow(random, 2) === 0) ways[lane - 1].push(lane);
    else ways[lane].unshift(lane - 1);
  }
  return ways;
}

/** For a run in the phase `deal`. It offers nothing that the run already has, or cannot use. */
export function dealPrize(run: Run): Extract<RunEvent, { kind: 'deal' }> {
  const { lane, stop } = run.leg;
  const random = streamFor(run.seed, 'prize', run.stage, lane);
  const { choices } = settingsOfTier(run.tier);
  const held = [...run.refits, ...run.ships.map(({ system }) => system)].map(({ name }) => name);
  const hasShields = held.includes('shield') || held.includes('deflector');
  const refits = shuffled(random, REFIT_NAMES)
    .filter((name) => !held.includes(name))
    .filter((name) => name !== 'riposte' || hasShields)
    // Welders repair after a win, which is too late when only the flagship is left.
    .filter((name) => name !== 'welders' || run.stage + 1 < run.battles)
    .map((name): PrizeOffer => ({ kind: 'refit', refit: createEffect(name) }));
  if (stop.kind === 'port') {
    const first: PrizeOffer =
      run.hull < run.maxHull ? { kind: 'repair', hull: PORT_REPAIR_HULL } : refits[1];
    return { kind: 'deal', offers: [first, refits[0]], picks: 1 };
  }
  const picks = stop.kind === 'hard' ? HARD_PICKS : 1;
  // Each further pick brings one more choice.
  const count = choices + picks - 1;
  const systems = dealSystem(run, random);
  return { kind: 'deal', offers: [...refits.slice(0, count - systems.length), ...systems], picks };
}

/** An improved system, for a ship that has none yet. It is that ship's own, or one that all lack. */
function dealSystem({ ships }: Run, random: Random): PrizeOffer[] {
  const unimproved = [...ships.keys()].filter((ship) => !ships[ship].system.isImproved);
  if (unimproved.length === 0) return [];
  const ship = pickAtRandom(random, unimproved);
  const carried = ships.map(({ system }) => system.name);
  const lacking = SYSTEM_NAMES.filter((name) => !carried.includes(name));
  const name = random.next() < OWN_SYSTEM_CHANCE ? carried[ship] : pickAtRandom(random, lacking);
  return [{ kind: 'system', ship, system: improvedSystemOf(name) }];
}

export interface DealtBattle {
  /** For the enemy's aim. */
  readonly seed: string;
  readonly setup: EncounterSetup;
  readonly enemyFleet: Fleet;
  readonly gunner: Gunner;
}

/** For a run in the phase `battle`. */
export function dealBattle(run: Run): DealtBattle {
  const { lane, stop } = run.leg;
  const seed = drawSeed(streamFor(run.seed, 'battle', run.tier, run.stage, lane));
  return {
    seed,
    setup: { ...run.battleSetup, energy: ENERGY_RULES },
    enemyFleet: placeOpponentFleet(opponentAt(stop), stop.rules, streamFor(seed, 'cpu fleet')),
    gunner: opponentGunner(opponentAt(stop), stop.rules, stop.skill),
  };
}

import type { Gunner } from '../../cpu/gunner';
import { seedFrom, streamFor } from '../../cpu/seeds';
import { REFIT_NAMES } from '../../domain/campaign/refits';
import {
  type Offer,
  Run,
  type RunEvent,
  type Stop,
  type StopKind,
} from '../../domain/campaign/run';
import { type Effect, effectOf, ENERGY, type Setup, systemOf } from '../../domain/campaign/setup';
import type { Fleet } from '../../domain/placement/placement-validator';
import { below, pick, type Random, shuffled } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import { SYSTEM_NAMES } from '../../domain/tools';
import { fleetOf, gunnerOf, hasRoom } from './enemy';
import { type FleetId, FLEETS } from './fleets';
import { OPPONENT_IDS, opponentAt, type OpponentId, OPPONENTS } from './opponents';
import { rulesOn, seasOf } from './seas';
import { termsOf } from './tiers';

interface Column {
  /** The rows of its seas. */
  readonly side: number;
  /** The enemy's ships, in most battles and in a hard one. */
  readonly ships: readonly number[];
  readonly hardShips?: readonly number[];
  /** Rules that a hard battle or the flagship has, besides its opponent's own. */
  readonly hardRules?: readonly Effect[];
  readonly skill: number;
  /** One for each lane, in any order. */
  readonly kinds: readonly StopKind[];
}

const NO_PORT: readonly StopKind[] = ['battle', 'battle', 'hard'];
const WITH_PORT: readonly StopKind[] = ['battle', 'hard', 'port'];
const FIRESHIPS: readonly Effect[] = [effectOf('fireships')];
const GREAT_GUNS: readonly Effect[] = [effectOf('heavyGuns', { hull: 5 })];

/** The map, from the first battle to the last. */
export const COLUMNS: readonly Column[] = [
  { side: 6, ships: [3, 3], hardShips: [3, 3, 2], skill: 0, kinds: NO_PORT },
  { side: 6, ships: [3, 3], hardShips: [3, 2, 2], skill: 0.1, kinds: NO_PORT },
  { side: 7, ships: [3, 3, 2], hardShips: [3, 2, 2, 2], skill: 0.2, kinds: WITH_PORT },
  { side: 7, ships: [3, 2, 2], hardShips: [2, 2, 2, 2], skill: 0.4, kinds: WITH_PORT },
  {
    side: 8,
    ships: [3, 3, 2, 2],
    hardShips: [2, 2, 2, 2],
    skill: 0.6,
    kinds: WITH_PORT,
    hardRules: FIRESHIPS,
  },
  {
    side: 8,
    ships: [3, 2, 2, 2],
    hardShips: [2, 2, 2, 2],
    skill: 0.6,
    kinds: WITH_PORT,
    hardRules: FIRESHIPS,
  },
  { side: 7, ships: [3, 2, 2, 2], skill: 0.6, kinds: ['flagship'], hardRules: GREAT_GUNS },
];
export const BATTLES = COLUMNS.length;

/** Added to the opponent's skill in a hard battle. */
const HARD_SKILL = 0.4;
/** The chance that two lanes side by side are joined between one column and the next. */
const JOINING = 0.95;
const HARD_PICKS = 2;

/** The map depends only on the seed and the tier, so friends with other fleets can share it. */
export function dealRun(seed: string, tier: number, fleet: FleetId = 'patrol'): Run {
  const { lostHull, effects } = termsOf(tier);
  const hull = FLEETS[fleet].hull - lostHull;
  return new Run(seed, tier, {
    fleet,
    stage: 1,
    hull,
    maxHull: hull,
    ships: FLEETS[fleet].ships.map(([length, name]) => ({ length, system: systemOf(name) })),
    refits: [],
    hardships: effects,
    map: dealMap(streamFor(seed, 'map'), termsOf(tier).skill),
  });
}

function dealMap(random: Random, tierSkill: number): Stop[][] {
  const queue = shuffled(random, OPPONENT_IDS);
  return COLUMNS.map(({ side, ships, hardShips = ships, hardRules = [], skill, kinds }, column) => {
    const seas = shuffled(random, seasOf(side));
    const ways = dealWays(random, kinds.length, COLUMNS[column + 1]?.kinds.length ?? 0);
    return shuffled(random, kinds).map((kind, lane) => {
      const isHard = kind === 'hard';
      const rules = rulesOn(seas[lane], isHard ? hardShips : ships, random);
      const opponent = nextIn(queue, kind, rules);
      return {
        kind,
        opponent,
        sea: seas[lane],
        rules,
        effects: [
          effectOf(OPPONENTS[opponent].rule),
          ...(isHard || kind === 'flagship' ? hardRules : []),
        ],
        skill: Math.min(1, Number((skill + tierSkill + (isHard ? HARD_SKILL : 0)).toFixed(2))),
        next: ways[lane],
      };
    });
  });
}

/** Takes the first opponent that suits the stop, and sends it to the back of the queue. */
function nextIn(queue: OpponentId[], kind: StopKind, rules: Rules): OpponentId {
  const at = queue.findIndex(
    (id) => !!OPPONENTS[id].isFlagship === (kind === 'flagship') && hasRoom(OPPONENTS[id], rules),
  );
  if (at < 0) throw new Error('No opponent has room on that sea.');
  queue.push(...queue.splice(at, 1));
  return queue[queue.length - 1];
}

/** For each lane, where it leads. Two lanes are joined one way only, so that no ways cross. */
function dealWays(random: Random, lanes: number, nextLanes: number): number[][] {
  if (nextLanes < lanes) return Array.from({ length: lanes }, () => (nextLanes > 0 ? [0] : []));
  const ways = Array.from({ length: lanes }, (_, lane) => [lane]);
  for (let lane = 1; lane < lanes; lane++) {
    if (random.next() >= JOINING) continue;
    if (below(random, 2) === 0) ways[lane - 1].push(lane);
    else ways[lane].unshift(lane - 1);
  }
  return ways;
}

/** For a run in the phase `deal`. It offers nothing that the run already has, or cannot use. */
export function dealPrize(run: Run): Extract<RunEvent, { kind: 'deal' }> {
  const { lane, stop } = run.leg;
  const random = streamFor(run.seed, 'prize', run.stage, lane);
  const { choices, repair } = termsOf(run.tier);
  const held = [...run.refits, ...run.ships.map(({ system }) => system)].map(({ name }) => name);
  const hasShields = held.includes('shield') || held.includes('deflector');
  const refits = shuffled(random, REFIT_NAMES)
    .filter((name) => !held.includes(name))
    .filter((name) => name !== 'riposte' || hasShields)
    // Welders repair after a win, which is too late when only the flagship is left.
    .filter((name) => name !== 'welders' || run.stage + 1 < run.battles)
    .map((name): Offer => ({ kind: 'refit', refit: effectOf(name) }));
  if (stop.kind === 'port') {
    const first: Offer = run.hull < run.maxHull ? { kind: 'repair', hull: repair } : refits[1];
    return { kind: 'deal', offers: [first, refits[0]], picks: 1 };
  }
  const lacking = SYSTEM_NAMES.filter((name) => !held.includes(name));
  const system = systemOf(pick(random, lacking));
  const change: Offer = { kind: 'system', ship: below(random, run.ships.length), system };
  const picks = stop.kind === 'hard' ? HARD_PICKS : 1;
  // Each further pick brings one more choice, and the last choice is the change of system.
  const count = choices + picks - 1;
  return { kind: 'deal', offers: [...refits.slice(0, count - 1), change], picks };
}

export interface DealtBattle {
  /** For the enemy's aim. */
  readonly seed: string;
  readonly setup: Setup;
  readonly enemyFleet: Fleet;
  readonly gunner: Gunner;
}

/** For a run in the phase `battle`. */
export function dealBattle(run: Run): DealtBattle {
  const { lane, stop } = run.leg;
  const seed = seedFrom(streamFor(run.seed, 'battle', run.tier, run.stage, lane));
  return {
    seed,
    setup: { ...run.setup, energy: ENERGY },
    enemyFleet: fleetOf(opponentAt(stop), stop.rules, streamFor(seed, 'cpu fleet')),
    gunner: gunnerOf(opponentAt(stop), stop.rules, stop.skill),
  };
}

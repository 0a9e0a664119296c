// A simulated player's choices between battles.
import type { Encounter } from '../src/domain/campaign/encounter';
import type { Offer, Run, Stop, StopKind } from '../src/domain/campaign/run';
import type { EffectName } from '../src/domain/campaign/setup';
import { dealBattle, dealPrize } from '../src/modes/campaign/dealer';
import { opponentAt } from '../src/modes/campaign/opponents';
import { termsOf } from '../src/modes/campaign/tiers';
import { fight, type Spending } from './campaign-player';

export interface Campaigner {
  readonly spending: Spending;
  /** By rote, a player takes the first route and the first prize, and ignores the rumours. */
  readonly way: 'by state' | 'safest' | 'richest' | 'by rote';
}

/** The hull that a refit saves in a battle, roughly, as a player would learn it over some runs. */
const REFIT_WORTH: Partial<Record<EffectName, number>> = {
  deflector: 1.9,
  batteries: 1.6,
  vengeance: 1.3,
  glassCannon: 0.8,
  autoloader: 0.9,
  overload: 1.2,
  ironclad: 1.1,
  spotter: 0.7,
  prisoners: 0.7,
  dynamo: 0.6,
  fireControl: 0.2,
  magazine: 0.3,
  coveringFire: 0.5,
  riposte: 0.3,
};
const USUAL_WORTH = 0.9;
/** The hull that each enemy ship costs a fleet with no refits, times its length: short ones hide best. */
const COST: Readonly<Record<StopKind, number>> = { battle: 4, port: 4, hard: 4, flagship: 20 };
/** The share of that cost which each refit leaves. */
const SHARE_LEFT = 0.74;
const PICKS: Readonly<Record<StopKind, number>> = { battle: 1, port: 1, hard: 2, flagship: 0 };

/** The flagship costs about as much as this many more battles. */
const FLAGSHIP_EXTRA = 1;

function worthOfRefit(name: EffectName): number {
  return REFIT_WORTH[name] ?? USUAL_WORTH;
}

export function playRun(
  { spending, way }: Campaigner,
  start: Run,
): { run: Run; battles: Encounter[] } {
  const battles: Encounter[] = [];
  const isByRote = way === 'by rote';
  let run = start;
  while (!run.isOver) {
    if (run.phase === 'route') {
      run = run.after({ kind: 'route', lane: isByRote ? run.lanes[0] : chooseLane(run, way) });
    } else if (run.phase === 'deal') {
      run = run.after(dealPrize(run));
    } else if (run.phase === 'prize') {
      run = run.after({ kind: 'prize', offer: isByRote ? 0 : choosePrize(run) });
    } else {
      const rumour = isByRote ? undefined : opponentAt(run.leg.stop).habit;
      const battle = fight(dealBattle(run), spending, rumour);
      battles.push(battle);
      const won = battle.outcome?.winner === 'first';
      run = run.after({ kind: 'battle', won, hull: battle.hull });
    }
  }
  return { run, battles };
}

/** Every way looks ahead to the flagship. They differ only in what they want from a route. */
function chooseLane(run: Run, way: Campaigner['way']): number {
  const strength = run.refits.reduce((sum, { name }) => sum + worthOfRefit(name), 0);
  const worthOf = (route: readonly Stop[]): number => {
    if (way === 'by state') return chanceOn(route, run, run.hull, strength);
    const count = (wanted: StopKind): number => route.filter(({ kind }) => kind === wanted).length;
    return way === 'safest' ? count('port') - 2 * count('hard') : 2 * count('hard') - count('port');
  };
  const worths = run.lanes.map((lane) =>
    Math.max(...routesFrom(run, run.stage - 1, lane).map(worthOf)),
  );
  return run.lanes[worths.indexOf(Math.max(...worths))];
}

function routesFrom(run: Run, column: number, lane: number): Stop[][] {
  const stop = run.map[column][lane];
  if (stop.next.length === 0) return [[stop]];
  return stop.next.flatMap((to) => routesFrom(run, column + 1, to)).map((rest) => [stop, ...rest]);
}

/** A rough chance of lasting a route, from this hull and refits worth this many usual ones. */
function chanceOn(
  [stop, ...rest]: readonly Stop[],
  run: Run,
  hull: number,
  refits: number,
): number {
  if (!stop) return 1;
  const { kind, rules, effects } = stop;
  const fires = effects.some(({ name }) => name === 'fireships') ? rules.lengths.length / 2 : 0;
  const cost =
    rules.lengths.reduce((sum, length) => sum + COST[kind] / length, 0) * SHARE_LEFT ** refits +
    fires;
  const lasting = 1 / (1 + Math.exp((cost - hull) / (1 + cost / 4)));
  const left = Math.max(1, hull - cost);
  const refitted = chanceOn(rest, run, left, refits + PICKS[kind]);
  if (kind !== 'port') return lasting * refitted;
  const repaired = Math.min(run.maxHull, left + termsOf(run.tier).repair);
  return lasting * Math.max(refitted, chanceOn(rest, run, repaired, refits));
}

/** Takes what saves most hull over the rest of the run. It keeps the systems that it began with. */
function choosePrize(run: Run): number | undefined {
  const worthOf = (offer: Offer): number => {
    if (offer.kind === 'system') return 0;
    if (offer.kind === 'repair') return Math.min(offer.hull, run.maxHull - run.hull);
    return worthOfRefit(offer.refit.name) * (run.battles - run.stage + FLAGSHIP_EXTRA);
  };
  const worths = run.offers.map(worthOf);
  const most = Math.max(...worths);
  return most > 0 ? worths.indexOf(most) : undefined;
}

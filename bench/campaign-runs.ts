// A simulated player's choices between battles.
import type { Encounter } from '../src/domain/campaign/encounter';
import type { PrizeOffer, Run, MapStop, StopKind } from '../src/domain/campaign/run';
import { type EffectName } from '../src/domain/campaign/setup';
import type { ToolName } from '../src/domain/tools';
import { dealBattle, dealPrize, PORT_REPAIR_HULL } from '../src/modes/campaign/dealer';
import { opponentAt } from '../src/modes/campaign/opponents';
import { hitCostAt } from '../src/modes/campaign/panels';
import { TIERS } from '../src/modes/campaign/tiers';
import { fight, type Spending } from './campaign-player';

export interface Campaigner {
  readonly spending: Spending;
  /** By rote, a player takes the first route and the first prize, and reads nothing about the opponents. */
  readonly way: 'by state' | 'safest' | 'richest' | 'by rote';
}

export interface PlayedRun {
  readonly run: Run;
  readonly battles: Encounter[];
  readonly prizes: { offers: readonly PrizeOffer[]; taken: PrizeOffer }[];
}

// The figures below are what a player would learn over some runs. They were fitted to 1,500 runs.

/** The share of a battle's cost in hull that is left once the fleet has this refit or improved system. */
const SHARE_LEFT: Partial<Record<EffectName | ToolName, number>> = {
  salvageCrew: 0.51,
  deflector: 0.63,
  batteries: 0.67,
  spotter: 0.71,
  autoloader: 0.74,
  welders: 0.76,
  overload: 0.8,
  fireControl: 0.8,
  shield: 0.71,
  torpedo: 0.71,
  jammer: 0.77,
};
/** The same for any other refit or improved system. */
const USUAL_SHARE_LEFT = 0.88;
/** The same for the best offer of a prize. */
const PICKED_SHARE_LEFT = 0.74;
/** The same for giving up the shield. */
const SHARE_WITHOUT_SHIELD = 1.13;
/** At the top tier, and with no refits: what any battle costs, and what a ship of length 1 adds. */
const COST = { battle: 3.3, ship: 2.05 };
/** How many times that cost is paid against the opponents that are far from the usual. */
const DANGER: Readonly<Record<string, number>> = {
  keeper: 0.77,
  sapper: 0.85,
  smuggler: 1.17,
  corsair: 1.33,
  kraken: 1.4,
  admiral: 2.05,
};
const PICKS: Readonly<Record<StopKind, number>> = { battle: 1, port: 1, hard: 2, flagship: 0 };

/** What a player expects to have on reaching a stop. */
interface Forecast {
  readonly hull: number;
  /** The variance of that hull. */
  readonly doubt: number;
  /** What its refits and systems leave of a battle's cost. */
  readonly share: number;
}

export function playRun({ spending, way }: Campaigner, start: Run): PlayedRun {
  const battles: Encounter[] = [];
  const prizes: PlayedRun['prizes'] = [];
  const isByRote = way === 'by rote';
  let run = start;
  while (!run.isOver) {
    if (run.phase === 'route') {
      run = run.afterEvent({ kind: 'route', lane: isByRote ? run.lanes[0] : chooseLane(run, way) });
    } else if (run.phase === 'deal') {
      run = run.afterEvent(dealPrize(run));
    } else if (run.phase === 'prize') {
      const offer = isByRote ? 0 : choosePrize(run);
      prizes.push({ offers: run.offers, taken: run.offers[offer] });
      run = run.afterEvent({ kind: 'prize', offer });
    } else {
      const opponent = isByRote ? undefined : opponentAt(run.leg.stop);
      const battle = fight(dealBattle(run), spending, opponent);
      battles.push(battle);
      const won = battle.outcome?.winner === 'first';
      run = run.afterEvent({ kind: 'battle', won, hull: battle.hull });
    }
  }
  return { run, battles, prizes };
}

/** Every way looks ahead to the flagship. They differ only in what they want from a route. */
function chooseLane(run: Run, way: Campaigner['way']): number {
  const worthOf = (route: readonly MapStop[]): number => {
    if (way === 'by state') return chanceOn(route, run, forecastOf(run));
    const count = (wanted: StopKind): number => route.filter(({ kind }) => kind === wanted).length;
    return way === 'safest' ? count('port') - 2 * count('hard') : 2 * count('hard') - count('port');
  };
  const worths = run.lanes.map((lane) =>
    Math.max(...routesFrom(run, run.stage - 1, lane).map(worthOf)),
  );
  return run.lanes[worths.indexOf(Math.max(...worths))];
}

/** Takes the offer that gives the best chance of lasting the run. */
function choosePrize(run: Run): number {
  const routes = run.leg.stop.next.flatMap((lane) => routesFrom(run, run.stage, lane));
  const chances = run.offers.map((_, offer) => {
    const forecast = forecastOf(run.afterEvent({ kind: 'prize', offer }));
    return Math.max(...routes.map((route) => chanceOn(route, run, forecast)));
  });
  return chances.indexOf(Math.max(...chances));
}

function routesFrom(run: Run, column: number, lane: number): MapStop[][] {
  const stop = run.map[column][lane];
  if (stop.next.length === 0) return [[stop]];
  return stop.next.flatMap((to) => routesFrom(run, column + 1, to)).map((rest) => [stop, ...rest]);
}

function shareLeftBy({ name }: { name: EffectName | ToolName }): number {
  return SHARE_LEFT[name] ?? USUAL_SHARE_LEFT;
}

function forecastOf({ hull, tier, refits, ships }: Run): Forecast {
  const shares = [
    (tier + 1) / (TIERS.length + 1),
    ...refits.map(shareLeftBy),
    ...ships.map(({ system }) => (system.isImproved ? shareLeftBy(system) : 1)),
    ships.some(({ system }) => system.name === 'shield') ? 1 : SHARE_WITHOUT_SHIELD,
  ];
  return { hull, doubt: 0, share: shares.reduce((product, share) => product * share) };
}

/** A rough chance of lasting a route: that of getting past its most dangerous stop. */
function chanceOn([stop, ...rest]: readonly MapStop[], run: Run, before: Forecast): number {
  if (!stop) return 1;
  const { kind, opponent, rules } = stop;
  // Short ships hide best, and so fire longest.
  const hits = rules.lengths.reduce((sum, length) => sum + COST.ship / length, 0);
  const cost = (COST.battle + hitCostAt(stop) * hits) * before.share * (DANGER[opponent] ?? 1);
  const hull = before.hull - cost;
  const doubt = before.doubt + (2 + 0.7 * cost) ** 2;
  const lasting = 1 / (1 + Math.exp((-1.7 * hull) / Math.sqrt(doubt)));
  const refitted = { hull, doubt, share: before.share * PICKED_SHARE_LEFT ** PICKS[kind] };
  const repaired = {
    hull: Math.min(run.maxHull, hull + PORT_REPAIR_HULL),
    doubt,
    share: before.share,
  };
  const choices = kind === 'port' ? [refitted, repaired] : [refitted];
  return Math.min(lasting, Math.max(...choices.map((after) => chanceOn(rest, run, after))));
}

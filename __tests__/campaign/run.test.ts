import { streamFor } from '../../src/cpu/seeds';
import { REFIT_NAMES } from '../../src/domain/campaign/refits';
import { Run } from '../../src/domain/campaign/run';
import { improvedSystemOf, ownRules, defaultSystem } from '../../src/domain/campaign/setup';
import { LayoutDealer } from '../../src/domain/placement/layout-dealer';
import { pickAtRandom } from '../../src/domain/random';
import { readRecord } from '../../src/formats/record/record-reader';
import { RecordWriter } from '../../src/formats/record/record-writer';
import {
  COLUMNS,
  dealBattle,
  dealPrize,
  dealRun,
  PORT_REPAIR_HULL,
} from '../../src/modes/campaign/dealer';
import { placeOpponentFleet } from '../../src/modes/campaign/enemy';
import { FLEET_IDS, FLEETS } from '../../src/modes/campaign/fleets';
import { OPPONENT_IDS, opponentAt } from '../../src/modes/campaign/opponents';
import { rulesForSea, seaNamesOfSize } from '../../src/modes/campaign/seas';
import { TIERS } from '../../src/modes/campaign/tiers';
import { runs } from '../support/thorough';

const SEEDS = Array.from({ length: runs(25, 60) }, (_, at) => `seed${at}`);

/** A run that is about to fight at the first stop of that kind, with 10 hull. */
function at(kind) {
  const { start } = dealRun('a', 1);
  const column = start.map.findIndex((stops) => stops.some((stop) => stop.kind === kind));
  const lane = start.map[column].findIndex((stop) => stop.kind === kind);
  return new Run('a', 1, { ...start, stage: column + 1, hull: 10 }).afterEvent({
    kind: 'route',
    lane,
  });
}
const fought = (run, won, hull = 7) => run.afterEvent({ kind: 'battle', won, hull });
const dealt = (run) => run.afterEvent(dealPrize(run));

describe('a map', () => {
  it('has three lanes that never cross, and ends at one flagship', () => {
    for (const seed of SEEDS) {
      const { map } = dealRun(seed, 1);
      expect(map.map((stops) => stops.length)).toEqual([3, 3, 3, 3, 3, 3, 1]);
      expect(map.flat().filter((stop) => opponentAt(stop).isFlagship)).toEqual(map[6]);
      for (const [column, stops] of map.slice(0, -1).entries()) {
        const ways = stops.flatMap(({ next }) => next);
        expect(ways).toEqual(ways.toSorted());
        expect([...new Set(ways)]).toEqual([...map[column + 1].keys()]);
      }
    }
  });

  it('has a fleet for the enemy at every stop, and nobody twice in a column', () => {
    for (const stops of SEEDS.flatMap((seed) => dealRun(seed, 1).map)) {
      const fleets = stops.map((stop) =>
        placeOpponentFleet(opponentAt(stop), stop.rules, streamFor('a')),
      );
      expect(fleets.map(({ layout }) => layout.length)).toEqual(
        stops.map(({ rules }) => rules.ships.length),
      );
      expect(new Set(stops.map(({ opponent }) => opponent)).size).toBe(stops.length);
    }
  });

  it('is the same for a seed, whatever the fleet, and differs between seeds', () => {
    expect(dealRun('a', 2, 'convoy').map).toEqual(dealRun('a', 2).map);
    expect(dealRun('b', 2).map).not.toEqual(dealRun('a', 2).map);
  });

  it.each(FLEET_IDS)('has room for the %s on every sea', (fleet) => {
    const seas = [...new Set(COLUMNS.flatMap(({ side }) => seaNamesOfSize(side)))];
    const isFull = (sea) =>
      LayoutDealer.obstacleTo(
        ownRules(rulesForSea(sea, [2], streamFor(sea)), dealRun('a', 1, fleet)),
      );
    expect(seas.filter(isFull)).toEqual([]);
    const lengths = FLEETS[fleet].ships.map(([length]) => length);
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  });

  it.each(TIERS.map((_, at) => at + 1))('is read as it was written, at tier %i', (tier) => {
    const header = { kind: 'campaign', started: '2026-01-01T00:00:00Z', seed: 'a', battles: 7 };
    const { start } = dealRun('a', tier, FLEET_IDS[tier % FLEET_IDS.length]);
    const record = { ...header, tier, entries: [{ start }] };
    const text = new RecordWriter(record).lines.join('');
    expect(readRecord([Buffer.from(text)])).toEqual({ ok: true, value: record });
  });
});

describe('after a battle', () => {
  it.each([
    ['battle', true, 7, 'deal'],
    ['battle', false, 7, 'route'],
    ['port', false, 7, 'deal'],
    ['port', false, 0, 'lost'],
    ['flagship', true, 1, 'won'],
    ['flagship', false, 7, 'lost'],
  ])('a %s with won %s and %i hull leads to: %s', (kind, won, hull, phase) => {
    expect(fought(at(kind), won, hull)).toMatchObject({ phase, hull, leg: { damage: 10 - hull } });
  });

  it('a hard battle pays two prizes, and either may be declined', () => {
    const run = dealt(fought(at('hard'), true));
    const first = run.afterEvent({ kind: 'prize', offer: 0 });
    expect(first).toMatchObject({ phase: 'prize', picks: 1, offers: run.offers.slice(1) });
    expect(first.afterEvent({ kind: 'prize', offer: 0 }).refits).toHaveLength(2);
    expect(first.afterEvent({ kind: 'prize' })).toMatchObject({
      phase: 'route',
      stage: run.stage + 1,
    });
  });

  it('a new system takes the place of one, and goes into the next battle', () => {
    const run = dealt(fought(at('battle'), true));
    const offer = run.offers.findIndex(({ kind }) => kind === 'system');
    const { ship, system } = run.offers[offer];
    const next = run.afterEvent({ kind: 'prize', offer });
    const { setup } = dealBattle(next.afterEvent({ kind: 'route', lane: next.lanes[0] }));
    expect(setup.hull).toBe(7);
    expect(setup.ships).toEqual(run.ships.with(ship, { ...run.ships[ship], system }));
  });

  it('a system on offer is an improved one, and never takes the place of another such', () => {
    const offersTo = (isImproved) =>
      SEEDS.flatMap((seed) => {
        const { start } = dealRun(seed, 1);
        const ships = start.ships.map((ship, at) =>
          isImproved(at) ? { ...ship, system: improvedSystemOf(ship.system.name) } : ship,
        );
        const run = new Run(seed, 1, { ...start, ships }).afterEvent({ kind: 'route', lane: 0 });
        return dealt(fought(run, true)).offers.filter(({ kind }) => kind === 'system');
      });
    const offers = offersTo((at) => at !== 1);
    expect(offers).toHaveLength(SEEDS.length);
    for (const { ship, system } of offers) {
      const usual = defaultSystem(system.name);
      expect([ship, system.isImproved]).toEqual([1, true]);
      expect(system.cost < usual.cost || system.power > usual.power).toBe(true);
    }
    expect(offers.map(({ system }) => system.name)).toEqual(
      expect.arrayContaining(['sonar', 'mine']),
    );
    expect(offersTo(() => true)).toEqual([]);
  });

  it('a fleet with no shield is never offered the Riposte', () => {
    const offered = (fleet) =>
      SEEDS.flatMap((seed) => {
        const run = dealRun(seed, 1, fleet).afterEvent({ kind: 'route', lane: 0 });
        return dealt(fought(run, true)).offers.map(({ refit }) => refit?.name);
      });
    expect(offered('patrol')).toContain('riposte');
    expect(offered('raiders')).not.toContain('riposte');
  });

  it('the Welders are not offered when only the flagship is left', () => {
    const offeredAfter = (stage) =>
      SEEDS.flatMap((seed) => {
        const run = new Run(seed, 1, { ...dealRun(seed, 1).start, stage });
        const { offers } = dealt(fought(run.afterEvent({ kind: 'route', lane: 0 }), true));
        return offers.map(({ refit }) => refit?.name);
      });
    expect(offeredAfter(5)).toContain('welders');
    expect(offeredAfter(6)).not.toContain('welders');
  });

  it('a port repairs or refits, and never past a full hull', () => {
    const port = (hull) => dealt(fought(at('port'), true, hull));
    const { maxHull } = port(1);
    const repaired = { phase: 'route', hull: 1 + PORT_REPAIR_HULL, refits: [] };
    expect(port(1).afterEvent({ kind: 'prize', offer: 0 })).toMatchObject(repaired);
    expect(port(1).afterEvent({ kind: 'prize', offer: 1 })).toMatchObject({
      phase: 'route',
      hull: 1,
    });
    expect(port(maxHull - 1).afterEvent({ kind: 'prize', offer: 0 }).hull).toBe(maxHull);
    expect(port(maxHull).offers.map(({ kind }) => kind)).toEqual(['refit', 'refit']);
  });
});

test('runs meet every opponent and offer every refit, and nothing is held twice', () => {
  const [met, offered] = [new Set(), new Set()];
  for (const seed of SEEDS) {
    const random = streamFor(seed);
    let run = dealRun(seed, 1);
    while (!run.isOver) {
      if (run.phase === 'route')
        run = run.afterEvent({ kind: 'route', lane: pickAtRandom(random, run.lanes) });
      else if (run.phase === 'battle') run = fought(run, true);
      else if (run.phase === 'deal') run = dealt(run);
      else
        run = run.afterEvent({
          kind: 'prize',
          offer: pickAtRandom(random, [...run.offers.keys()]),
        });
      for (const { refit } of run.offers) if (refit) offered.add(refit.name);
    }
    for (const { stop } of run.legs) met.add(stop.opponent);
    const held = [...run.refits, ...run.ships.map(({ system }) => system)].map(({ name }) => name);
    expect([run.phase, new Set(held).size]).toEqual(['won', held.length]);
  }
  expect([met, offered]).toEqual([new Set(OPPONENT_IDS), new Set(REFIT_NAMES)]);
});

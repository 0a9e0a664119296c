import { CaptainGunner } from '../../src/cpu/captain-gunner';
import { streamFor } from '../../src/cpu/seeds';
import { Encounter } from '../../src/domain/campaign/encounter';
import { EFFECT_NAMES, EFFECTS, ownRules } from '../../src/domain/campaign/setup';
import { SYSTEMS } from '../../src/domain/campaign/systems';
import { pickAtRandom, shuffled } from '../../src/domain/random';
import { isClosedToShots, Tracker } from '../../src/domain/target-view';
import { SYSTEM_NAMES, TOOLS } from '../../src/domain/tools';
import { Waters } from '../../src/domain/waters';
import { gameOf } from '../../src/formats/record/game-record';
import { encounterKind } from '../../src/formats/record/kinds/encounter';
import { checked } from '../../src/formats/schemas';
import { campaignEnemy } from '../../src/modes/campaign/enemy';
import { Session } from '../../src/session/session';
import { headerOf, SEA } from '../support/encounters';
import { randomFleet, range, squares, valueOf } from '../support/pictures';
import { runs } from '../support/thorough';

const RULES = SEA.with({ land: squares('A4 E3') });
const gunner = new CaptainGunner();

function dealt(seed) {
  const random = streamFor(seed, 'deal');
  const systems = shuffled(random, ['engines', ...shuffled(random, SYSTEM_NAMES).slice(0, 3)]);
  const effects = shuffled(random, EFFECT_NAMES).slice(0, 5);
  const header = headerOf({
    systems,
    effects: Object.fromEntries(effects.map((name) => [name, {}])),
  });
  const first = randomFleet(ownRules(RULES, header.setup), `${seed} own`);
  return { ...header, seed, rules: RULES, fleets: { first, second: randomFleet(RULES, seed) } };
}

/** A legal move, which follows from the seed and the number of moves so far. */
function anyMove(battle, seed) {
  const random = streamFor(seed, 'move', battle.volleys.length);
  const { name } = pickAtRandom(random, battle.systems);
  const target =
    TOOLS[name].aimedAt === 'nothing' ? undefined : pickAtRandom(random, RULES.size.squares());
  const use =
    name === 'engines'
      ? (battle.evasion ?? pickAtRandom(random, battle.engineMoves))
      : { name, target };
  if (use && !battle.checkTool(use)) return use;
  return [
    battle.certainHit ??
      pickAtRandom(
        random,
        battle.view.knowledge.where((known) => !isClosedToShots(known)),
      ),
  ];
}

const stateOf = (battle) => {
  const { hull, energy, shields, turn, round, jammedShots, systems, outcome } = battle;
  const held = [
    battle.spareShots,
    battle.hindrancesOf('second'),
    battle.viewOf('first').knowledge.values,
  ];
  return JSON.stringify({
    hull,
    energy,
    shields,
    turn,
    round,
    jammedShots,
    systems,
    outcome,
    held,
  });
};

/** Plays a record on to its end in a real session, and notes how things stand after each move. */
async function playOn(record) {
  const session = new Session(record, undefined, campaignEnemy(gunner, record.seed));
  const battle = session.game as Encounter;
  const steps = [];
  let [shown, sure] = [battle.shownShot, battle.certainHit];
  battle.subscribe({
    onVolley(volley) {
      steps.push({ volley, shown, sure, state: stateOf(battle), fleet: battle.fleet });
      [shown, sure] = [battle.shownShot, battle.certainHit];
    },
  });
  await session.play({
    aim: async () => anyMove(battle, record.seed),
    pauseBeforeCpuMove: async () => {},
  });
  return { record, steps };
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Writes a record's first moves as lines, and reads them back. */
function reread({ entries, ...header }, moves) {
  const read = valueOf(
    valueOf(checked(encounterKind.header, asJson(encounterKind.headerJson(header)))),
  );
  const reader = encounterKind.entryReader(read);
  for (const entry of entries.slice(0, moves)) {
    const line = valueOf(checked(reader.lineSchema, asJson(encounterKind.entryJson(entry))));
    expect(reader.readLine(line)).toBeUndefined();
  }
  return { ...read, entries: reader.finish() };
}

let games;
beforeAll(async () => {
  games = await Promise.all(range(40).map((seed) => playOn({ ...dealt(`${seed}`), entries: [] })));
});
const allSteps = () => games.flatMap(({ steps }) => steps);

test('the battles use every system, and none ends in a forfeit', () => {
  const used = new Set(allSteps().flatMap(({ volley }) => volley.tool?.name ?? []));
  expect(used).toEqual(new Set(SYSTEM_NAMES));
  for (const { record } of games) expect(record.entries.at(-1).outcome.by).toBe('sinking');
});

test('the shown shot is the one fired, and hits and costs as was said', () => {
  const foretold = allSteps().filter(({ volley, shown }) => volley.side === 'second' && shown);
  expect(foretold.length).toBeGreaterThan(300);
  for (const { volley, shown } of foretold) {
    expect(volley.shots).toMatchObject([{ square: shown.square, hit: !!shown.ship }]);
  }
  const survived = foretold.filter(({ state }) => JSON.parse(state).hull > 0);
  const costs = survived.map(({ volley }) => volley.changes.find(({ cause }) => cause === 'Hit'));
  expect(costs.map((cost) => Math.abs(cost?.amount ?? 0))).toEqual(
    survived.map(({ shown }) => shown.hullCost),
  );
  expect(new Set(survived.map(({ shown }) => shown.hullCost)).size).toBeGreaterThan(3);
});

test('a certain hit hits', () => {
  const taken = allSteps().filter(
    ({ volley, sure }) => volley.side === 'first' && !volley.tool && sure,
  );
  expect(taken.length).toBeGreaterThan(30);
  expect(taken.filter(({ volley }) => !volley.shots[0].hit)).toEqual([]);
});

test('after the engines, the fleet gives every earlier answer again', () => {
  for (const { steps } of games) {
    const shots = [];
    for (const { volley, fleet } of steps) {
      if (volley.side === 'second') shots.push(...volley.shots);
      if (volley.tool?.name !== 'engines') continue;
      const waters = Waters.forFleet(fleet);
      expect(shots.map(({ square }) => waters.answer(square))).toEqual(shots);
    }
  }
});

test('the enemy aims by its own shots alone, whatever the rules and wherever the ships are', () => {
  for (const { record, steps } of games) {
    const told = new Tracker(record.fleets.first.rules);
    let wasJammed = false;
    for (const { volley, state } of steps) {
      if (volley.side === 'second') {
        if (!wasJammed) expect([volley.shots[0].square]).toEqual(gunner.aim(told, 1, record.seed));
        told.record(volley.shots[0]);
      }
      wasJammed = JSON.parse(state).jammedShots > 0;
    }
  }
});

test('a record cut at any line resumes to the same state, and goes on to the same end', async () => {
  for (const { record, steps } of games.slice(0, runs(3, 6))) {
    for (const [at, { state }] of steps.entries()) {
      expect(stateOf(gameOf(reread(record, at + 1)))).toBe(state);
    }
    const resumed = await playOn(reread(record, steps.length >> 1));
    expect(resumed.steps.at(-1).state).toBe(steps.at(-1).state);
  }
});

test('changing every number in the tables changes no saved battle', () => {
  const tables = [
    ...Object.values(EFFECTS).map(({ numbers }) => numbers),
    ...Object.values(SYSTEMS),
  ];
  for (const table of tables) {
    for (const [key, value] of Object.entries(table)) {
      if (typeof value === 'number') jest.replaceProperty(table, key, value + 2);
    }
  }
  const states = games.map(({ record }) => stateOf(gameOf(reread(record, Infinity))));
  jest.restoreAllMocks();
  expect(states).toEqual(games.map(({ steps }) => steps.at(-1).state));
});

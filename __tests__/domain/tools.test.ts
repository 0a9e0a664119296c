import { streamFor } from '../../src/cpu/seeds';
import { withRandomIslands } from '../../src/domain/islands';
import { LayoutDealer } from '../../src/domain/placement/layout-dealer';
import { Rules } from '../../src/domain/rules';
import { bySide, opponentOf } from '../../src/domain/shot';
import { DIRECTIONS, includesSquare, step } from '../../src/domain/square';
import { isClosedToShots } from '../../src/domain/target-view';
import { isStrike, TOOLS } from '../../src/domain/tools';
import { gameOf } from '../../src/formats/record/game-record';
import { readRecord } from '../../src/formats/record/record-reader';
import { finishedLines, RecordWriter } from '../../src/formats/record/record-writer';
import { armedBattle, islandBattle, recordOf } from '../support/armed-battles';
import { fleet, names, randomFleet, range, rulesOf, square, valueOf } from '../support/pictures';

const stateOf = (battle) =>
  JSON.stringify([
    battle.turn,
    battle.round,
    battle.outcome,
    battle.volleys,
    bySide((side) => [battle.toolChargesOf(side), battle.hindrancesOf(side), battle.viewOf(side)]),
  ]);

describe('islands', () => {
  test.each(['classic', 'standard', 'seabattle8'])('under %s leave room to spare', (name) => {
    for (const seed of range(10)) {
      const rules = withRandomIslands(new Rules(name), 3, streamFor(String(seed)));
      const { land, lengths } = rules;
      expect(land.length).toBeGreaterThanOrEqual(2);
      expect(new Set(names(land).split(' ')).size).toBe(land.length);
      for (const dry of land) {
        expect(DIRECTIONS.some((way) => includesSquare(land, step(dry, way)))).toBe(true);
      }
      const larger = rules.with({ lengths: [lengths[0], ...lengths] });
      expect(LayoutDealer.obstacleTo(larger)).toBeUndefined();
      const ships = randomFleet(rules, seed).layout.flat();
      expect(ships.filter((part) => includesSquare(land, part))).toEqual([]);
    }
  });

  test('are left out of a sea that is full', () => {
    expect(withRandomIslands(rulesOf(3, 3, [3, 3]), 2, streamFor('full')).land).toEqual([]);
  });
});

describe.each([
  ['streak', false],
  ['single', true],
  ['salvo', false],
])('a random %s battle with tools', (turns, touching) => {
  const tables = () =>
    range(5).map((seed) => islandBattle(rulesOf(7, 7, [3, 2, 2, 1], { turns, touching }), seed));

  test('shows only the truth, and charges once for each tool', () => {
    for (const { battle, fleets, make, anyMove } of tables()) {
      while (!battle.outcome) {
        const { turn, view } = battle;
        const before = battle.toolChargesOf(turn);
        const { tool } = make(anyMove());
        const spent = tool && { [tool.name]: before[tool.name] - 1 };
        expect(battle.toolChargesOf(turn)).toEqual({ ...before, ...spent });
        if (tool && !isStrike(tool)) expect(battle.turn).toBe(turn);

        const ships = fleets[opponentOf(turn)].layout.flat();
        const isShip = (at) => includesSquare(ships, at);
        const empty = view.knowledge.where((known) => ['swept', 'land', 'clear'].includes(known));
        expect(empty.filter(isShip)).toEqual([]);
        const sighted = view.knowledge.where((known) => known === 'sighted');
        expect(view.sighted.filter(isShip)).toHaveLength(sighted.length);
        expect(view.openSquares).toBe(
          view.knowledge.where((known) => !isClosedToShots(known)).length,
        );
      }
    }
  });

  test('loses nothing by a refused move', () => {
    const kinds = new Set();
    for (const { battle, make, anyMove, anyTool } of tables()) {
      for (; !battle.outcome; make(anyMove())) {
        const before = stateOf(battle);
        const wrong = [{ name: 'sonar' }, { name: 'airstrike', target: square('K11') }, anyTool()];
        for (const tool of wrong.filter((use) => battle.checkTool(use))) {
          kinds.add(battle.useTool(tool, { shots: [] }).problem.kind);
        }
        for (const at of battle.view.knowledge.where(isClosedToShots)) {
          const shots = range(battle.volleySize).map(() => ({ square: at, hit: false }));
          kinds.add(battle.play(shots).problem.kind);
        }
        expect(stateOf(battle)).toBe(before);
      }
    }
    expect([...kinds].sort().join()).toBe(
      'land,no charge,no use,off the board,repeated,swept,wrong target',
    );
  });

  test('is the same once written, read and played again', () => {
    for (const table of tables()) {
      while (!table.battle.outcome) table.make(table.anyMove());
      const lines = finishedLines(recordOf(table));
      const read = valueOf(readRecord([Buffer.from(lines.join(''))]));
      expect(new RecordWriter(read).lines).toEqual(lines);
      expect(stateOf(gameOf(read))).toBe(stateOf(table.battle));
    }
  });
});

describe('a tool', () => {
  const table = (changes) => armedBattle(bySide(() => fleet('A1-A5 C4-C6', changes)));
  const water = (at) => [{ row: 9 - Math.floor(at / 10), column: at % 10 }];

  test('that is a torpedo sweeps its row up to the first ship, and fires again', () => {
    const { battle, make } = table();
    const { shots, sightings } = make({ name: 'torpedo', target: square('C1') });
    expect(shots).toEqual([{ square: square('C4'), hit: true }]);
    expect(names(sightings.map((seen) => seen.square))).toBe('C1 C2 C3');
    expect(battle.turn).toBe('first');
    expect(make({ name: 'torpedo', target: square('E1') }).shots).toEqual([]);
    expect(battle.turn).toBe('second');
  });

  test('that is a mine ends the turn even on a hit, and costs more turns', () => {
    const { battle, make } = table();
    make({ name: 'mine', target: square('A1') });
    make(water(0));
    expect(make([square('A1')]).mine).toEqual(square('A1'));
    let misses = 0;
    while (battle.turn === 'first') make(water(++misses));
    expect(misses).toBe(1 + TOOLS.mine.turns);
  });

  test('sets off every mine under a salvo', () => {
    const { battle, make } = table({ turns: 'salvo' });
    for (const name of ['E1', 'E2']) make({ name: 'mine', target: square(name) });
    make([...water(0), ...water(1)]);
    make([square('E1'), square('E2')]);
    expect(battle.hindrancesOf('second')).toMatchObject({
      mines: [],
      lostTurns: 2 * TOOLS.mine.turns,
    });
  });

  test('that is smoke lets no hit fire again until it clears', () => {
    const { battle, make } = table();
    make({ name: 'smoke' });
    make(water(0));
    for (const turn of range(TOOLS.smoke.turns)) {
      make(turn === 0 ? [square('A1')] : water(turn));
      expect(battle.turn).toBe('first');
      make(water(turn + 1));
    }
    make([square('A2')]);
    expect(battle.turn).toBe('second');
  });
});

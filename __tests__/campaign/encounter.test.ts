import {
  createEffect,
  effectText,
  EFFECT_NAMES,
  ENERGY_RULES,
} from '../../src/domain/campaign/setup';
import { SYSTEMS } from '../../src/domain/campaign/systems';
import { positionName } from '../../src/formats/square-text';
import { staged } from '../support/encounters';
import { names, square } from '../support/pictures';

// Your ships: A1-A4 (engines), C1-C3 (shield), E1-E2 (sonar), G6-G7 (torpedo).
// The enemy's: B2-B4, D5-D6, G1-G2. Both sides miss in column 7, from A7 to F7.

/** Both sides miss, for this many rounds. */
const misses = (rounds) => [...'ABCDEF'].slice(0, rounds).flatMap((row) => [`${row}7`, `${row}7`]);
const WIN = ['B2', 'B3', 'B4', 'A7', 'D5', 'D6', 'B7', 'G1', 'G2'];

describe('hull and energy', () => {
  test('each hit costs 1 hull, and the battle is lost with the last', () => {
    const { battle, play } = staged({ hull: 2 });
    play('A7', 'A1');
    expect([battle.hull, battle.outcome]).toEqual([1, undefined]);
    play('A2');
    expect([battle.hull, battle.outcome?.winner]).toEqual([0, 'second']);
  });

  test('turns and sinkings give energy, up to the most', () => {
    const { battle, play } = staged();
    play('D5', 'D6');
    expect(battle.energy).toBe(5);
    play('F7', ...misses(1));
    expect(battle.energy).toBe(6);
  });

  test('a sinking ends the turn of either side, and spends no spare shot', () => {
    const { battle, play } = staged({ effects: { autoloader: { shots: 1 } } });
    play('D5', 'D6');
    expect([battle.turn, battle.spareShots.first]).toEqual(['second', 1]);
    play('E1', 'E2');
    expect(battle.turn).toBe('first');
  });

  test('resigning costs a hull for each unhit square', () => {
    const { battle, play } = staged();
    play('A7', 'A1');
    battle.resign('first');
    expect(battle.hull).toBe(20 - 11);
  });
});

describe('systems', () => {
  test('one is used in a turn, if it is carried, paid for and afloat', () => {
    const { play, refusalOf } = staged({ energy: { start: 2 } });
    expect(refusalOf('spy')).toBe('no charge');
    play('sonar F4');
    expect(refusalOf('shield')).toBe('no more systems');
    play('A7', 'A7');
    expect(refusalOf('shield')).toBe('no energy');
    play('B7', 'E1', 'E2');
    expect([refusalOf('sonar B2'), refusalOf('shield')]).toEqual(['system sunk', undefined]);
  });

  test('a system sinks with its own ship, and not with one of the same length', () => {
    const { battle, play } = staged();
    play('engines G6 F6-G6', 'A7', 'F6', 'G6');
    expect(battle.systems.map(({ isAfloat }) => isAfloat)).toEqual([true, true, true, false]);
  });

  test('the enemy has none', () => {
    const { play, refusalOf } = staged();
    play('A7');
    expect(refusalOf('shield')).toBe('no charge');
  });

  test('the engines move no hit ship, and none onto a miss or next to another', () => {
    const { play, refusalOf } = staged();
    play('A7', 'F6', 'B7', 'A1', 'B7');
    const moves = ['A1 A2-A5', 'G6 F6-F7', 'E1 D1-D2', 'E1 E4-E5', 'E1 F1-F2', 'E1 E2-F2'];
    const isLegal = (move) => !refusalOf(`engines ${move}`);
    expect(moves.filter(isLegal)).toEqual(['E1 F1-F2', 'E1 E2-F2']);
  });

  test('the evasion takes the ship out of the shown shot', () => {
    const { battle } = staged();
    battle.enemyAim = () => square('G7')!;
    expect(positionName(battle.shownShot!.ship!.squares)).toBe('G6-G7');
    battle.makeMove(battle.evasion!);
    expect(battle.shownShot).toEqual({ square: square('G7'), ship: undefined, hullCost: 0 });
  });

  test.each([
    ['shield', 20, 2],
    ['smoke', 19, 2],
    ['mine A1', 19, 4],
  ])('after %s, a hit ends the turn with %i hull, and round %i follows', (use, hull, round) => {
    const { battle, play } = staged({ systems: ['engines', 'shield', 'smoke', 'mine'] });
    play(use, 'A7', 'A1');
    expect([battle.turn, battle.hull]).toEqual(['first', hull]);
    while (battle.turn === 'first') play(`${'ABCD'[battle.round - 1]}7`);
    expect(battle.round).toBe(round);
  });

  test('no mine is paid for by the energy of the turns that it wins', () => {
    const { mine } = SYSTEMS;
    for (const { cost, power } of [mine, { ...mine, ...mine.improved }]) {
      expect(cost).toBeGreaterThan((power + 1) * ENERGY_RULES.perTurn);
    }
  });

  test('a sinking uses up one of the turns that the enemy has lost', () => {
    const { battle, play } = staged({ systems: ['engines', 'shield', 'smoke', 'mine'] });
    play('mine A7', 'A7', 'A7', 'D5');
    expect(battle.wasTurnLost).toBe(false);
    play('D6');
    expect([battle.turn, battle.wasTurnLost]).toEqual(['first', true]);
  });

  test('the jammer changes the shown shot, for as many shots as its power', () => {
    const { battle, play } = staged({ systems: ['jammer', 'shield', 'sonar', 'spy'] });
    battle.enemyAim = (_, isJammed) => square(isJammed ? 'F4' : 'A1')!;
    const shown = () => names([battle.shownShot!.square]);
    expect(shown()).toBe('A1');
    play('jammer', ...misses(1));
    expect(shown()).toBe('F4');
    play('B7', 'B7');
    expect(shown()).toBe('A1');
  });

  test('a pattern has as many squares as its power', () => {
    const { battle } = staged({ systems: ['airstrike', 'shield', 'sonar', 'spy'] });
    const reach = (name) => names(battle.reachOf({ name, target: square('C3') }));
    expect([reach('sonar'), reach('airstrike')]).toEqual(['B3 C2 C3 C4 D3', 'B2 C3 D4']);
  });
});

test('a shot is certain only where the hit ship must go on', () => {
  const { battle, play } = staged();
  play('B2', 'B3');
  expect(battle.certainHit).toBeUndefined();
  play('B1');
  expect(battle.certainHit).toEqual(square('B4'));
});

const stateOf = (battle) => ({
  hull: battle.hull,
  energy: battle.energy,
  turn: battle.turn,
  spare: battle.spareShots.first,
  enemySpare: battle.spareShots.second,
  shields: battle.shields,
  sighted: battle.viewOf('first').sighted.length,
  isShown: !!battle.shownShot || !!battle.outcome,
  sonar: battle.toolChargesOf('first').sonar,
  costs: battle.systems.map(({ cost }) => cost).join(''),
});

/** For each effect: its numbers, some moves, and what it then makes different. */
const CASES = {
  autoloader: [{ shots: 1, energy: 2 }, ['A7'], { turn: 'first', energy: 5 }],
  glassCannon: [{ shots: 1, hull: 1 }, ['B2'], { spare: 1 }],
  vengeance: [{ shots: 2 }, ['A7', 'E1', 'E2'], { spare: 2 }],
  lifeboats: [{ energy: 2 }, ['A7', 'E1', 'E2'], { energy: 6, sonar: 1 }],
  dynamo: [{ energy: 1 }, ['A7', 'A1', 'A2'], { energy: 5 }],
  ironclad: [{ hits: 2 }, ['A7', 'A1', 'A2', 'A3', 'C1'], { hull: 18 }],
  deflector: [{ shields: 1, turn: 3 }, misses(2), { shields: 2 }],
  riposte: [{ shots: 1 }, ['shield', 'A7', 'A1'], { spare: 1 }],
  batteries: [{ start: 2, most: 3 }, misses(5), { energy: 9 }],
  welders: [{ energy: 3 }, WIN, { hull: 22 }],
  overload: [{ energy: 3 }, ['shield', ...misses(1), 'shield', 'B7', 'B7'], { sonar: 1 }],
  salvageCrew: [{ hull: 1 }, ['D5', 'D6', 'A7', 'shield', 'G1', 'G2'], { hull: 21 }],
  fireControl: [{ energy: 2 }, ['torpedo B1'], { energy: 3 }],
  coveringFire: [{ shots: 1 }, ['torpedo A1'], { turn: 'first' }],
  magazine: [{ hits: 3, energy: 2 }, ['B2', 'B3', 'D5', 'G1'], { energy: 5 }],
  spotter: [{ times: 1 }, ['B3'], { sighted: 2 }],
  prisoners: [{ times: 1 }, ['B2', 'B3', 'B4'], { sighted: 1 }],
  hydrophone: [{ times: 1 }, ['D4', 'A7', 'G3'], { sighted: 1 }],
  twinGuns: [{ every: 2 }, misses(2), { turn: 'second' }],
  broadside: [{ every: 1 }, ['A7'], { enemySpare: 1 }],
  static: [{ energy: 1 }, [], { costs: '2233' }],
  nets: [{ energy: 1 }, [], { costs: '3322' }],
  fog: [{ every: 2 }, misses(1), { isShown: false }],
  minefield: [{ energy: 1 }, ['A7', 'A7', 'F4'], { energy: 3 }],
  heavyGuns: [{ hull: 1 }, ['A7', 'A1', 'A2', 'C1'], { hull: 15 }],
  largeShells: [{ hull: 2 }, ['A7', 'A1', 'A2'], { hull: 14 }],
  armour: [{ ships: 1 }, ['D5'], { turn: 'second' }],
  boarders: [{ energy: 1 }, ['A7', 'A1'], { energy: 2 }],
  revenge: [{ shots: 2 }, ['D5', 'D6', 'E1', 'E2', 'G1', 'G2'], { enemySpare: 2 }],
  nightfall: [{ turn: 2, hull: 1 }, ['A7', 'A1', 'A7', 'B7', 'A2'], { hull: 17 }],
  fireships: [{ hull: 1 }, ['D5', 'D6', 'A7', 'shield', 'G1', 'G2'], { hull: 19 }],
  ambush: [{ energy: 3 }, [], { energy: 0 }],
  listeners: [{ shots: 1 }, ['sonar F4'], { enemySpare: 1 }],
  toll: [{ keep: 2 }, ['A7'], { energy: 2 }],
  lastStand: [{ ships: 1 }, ['D5', 'D6', 'A7', 'G1', 'G2'], { enemySpare: 1 }],
  siege: [{ every: 2, hull: 1 }, misses(3), { hull: 19 }],
};

describe.each(EFFECT_NAMES)('%s', (name) => {
  test('does what it says', () => {
    const [numbers, moves, wanted] = CASES[name];
    const [withIt, without] = [{ [name]: numbers }, {}].map((effects) => {
      const { battle, play } = staged({ effects });
      play(...moves);
      return stateOf(battle);
    });
    expect(withIt).toMatchObject(wanted);
    expect(without).not.toMatchObject(wanted);
  });

  test('says it in one line', () => {
    expect(effectText(createEffect(name))).toMatch(/^.{10,68}$/);
  });
});

test('with the overload, 1 hull pays for what the energy lacks, but never the last hull', () => {
  const options = { effects: { overload: { energy: 3 } }, energy: { start: 1 } };
  const { battle, play } = staged(options);
  play('shield');
  expect([battle.hull, battle.energy]).toEqual([19, 0]);
  expect(staged({ ...options, hull: 1 }).refusalOf('shield')).toBe('no energy');
});

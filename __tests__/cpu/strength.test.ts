import { EarlyHitRisk } from '../../src/cpu/admiral/hiding-placer';
import { PlacementHabits } from '../../src/cpu/learning/habits';
import { placerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { LEVEL_NAMES } from '../../src/domain/level';
import { Rules } from '../../src/domain/rules';
import { distanceBetween, orientationOf } from '../../src/domain/ship';
import { Tracker } from '../../src/domain/target-view';
import { Arena, fleetsPlacedBy } from '../../src/modes/arena/arena';
import { allPositions } from '../support/brute-force';
import { layout, mean, randomFleet, range, square, valueOf } from '../support/pictures';
import { runs } from '../support/thorough';

// Any change in how a level plays changes these few seeded games. Before updating their shots,
// measure the change with: npm run bench -- strength

const rules = new Rules();

async function shotsNeeded(level, fleets, learns = false) {
  const arena = new Arena(level, 'strength', learns);
  const shots = [];
  for await (const fleet of fleets) shots.push(valueOf(await arena.sinkFleet(fleet)).length);
  return shots;
}

test('each level needs the shots that it did when its strength was measured', async () => {
  const shots = {};
  for (const level of LEVEL_NAMES) {
    const needed = await shotsNeeded(level, fleetsPlacedBy('classic', rules, 'uniform', 6));
    shots[level] = needed.join(' ');
  }
  expect(shots).toMatchInlineSnapshot(`
   {
     "admiral": "40 45 39 45 45 38",
     "cadet": "63 67 85 85 79 80",
     "captain": "40 45 52 45 51 44",
     "classic": "53 50 56 52 44 50",
   }
  `);
});

test('the Admiral hides its fleets as it did when its strength was measured', async () => {
  const shots = await shotsNeeded('captain', fleetsPlacedBy('admiral', rules, 'hidden', 6));
  expect(shots.join(' ')).toMatchInlineSnapshot(`"48 53 52 54 52 47"`);
});

test("each of the Admiral's ships lies as far from the edge as in a random fleet", () => {
  const gapsIn = (placer, seed) =>
    placer.place(rules, streamFor(`${seed}`)).layout.map((ship) => rules.size.gapToEdge(ship));
  const hiders = [placerFor('admiral'), placerFor('admiral', [rules.size.squares().slice(0, 50)])];
  for (const seed of range(3)) {
    const random = gapsIn(placerFor('classic'), seed);
    for (const hider of hiders) expect(gapsIn(hider, seed)).toEqual(random);
  }
});

describe('learning', () => {
  /** Random fleets that happen to have the habit. */
  function fleetsThat(hasHabit, count, under = rules) {
    const fleets = [];
    for (let seed = 0; fleets.length < count; seed++) {
      const fleet = randomFleet(under, seed);
      if (fleet.layout.every(hasHabit)) fleets.push(fleet);
    }
    return fleets;
  }

  function weightsAfter(fleets, under = rules) {
    const prior = PlacementHabits.learn(
      under,
      fleets.map(({ layout }) => layout),
    ).priorFor(new Tracker(under));
    return (ship) =>
      prior(ship.length, under.size.indexOf(ship[0]), orientationOf(ship) === 'across' ? 1 : 10);
  }

  const standard = new Rules('standard');
  const isOffRim = (ship) =>
    ship.every(({ row, column }) => Math.min(row, column) > 0 && Math.max(row, column) < 9);

  test.each([
    ['all across', (ship) => orientationOf(ship) === 'across'],
    ['never on the rim', isOffRim],
    ['keeping to the left', (ship) => ship.at(-1).column < 6],
    ['the carrier always down', (ship) => ship.length < 5 || orientationOf(ship) === 'down'],
  ])('it notices a habit: %s', (_, hasHabit) => {
    const weightOf = weightsAfter(fleetsThat(hasHabit, 25, standard), standard);
    const positions = allPositions(standard.size, 5);
    const meanWeight = (wanted) =>
      mean(positions.filter((ship) => hasHabit(ship) === wanted).map(weightOf));
    expect(meanWeight(true)).toBeGreaterThan(4 * meanWeight(false));
  });

  test('it notices ships that huddle, once one of them is sunk', () => {
    const huddles = (ship, _, ships) => ships.some((other) => distanceBetween(ship, other) === 1);
    const habits = PlacementHabits.learn(
      standard,
      fleetsThat(huddles, 30, standard).map(({ layout }) => layout),
    );
    const [sunk] = layout('E3-E7');
    const view = Tracker.afterShots(standard, [
      { square: sunk[0], hit: true, sunk: { name: 'carrier', length: 5, squares: sunk } },
    ]);
    const weightAt = (bow) => habits.priorFor(view)(3, standard.size.indexOf(square(bow)), 1);
    expect(weightAt('F4')).toBeGreaterThan(2 * weightAt('I4'));
  });

  test('it sees no habit in random fleets', () => {
    const layouts = fleetsThat(() => true, 50).map(({ layout }) => layout);
    expect(PlacementHabits.learn(rules, layouts)).toBeUndefined();
  });

  test('a reused fleet is soon sunk with hardly a miss, and a change does not throw it', async () => {
    const shots = await shotsNeeded(
      'admiral',
      [...Array(8).fill(randomFleet(rules, 1)), randomFleet(rules, 2)],
      true,
    );
    expect(shots[7]).toBeLessThan(26);
    expect(shots[8]).toBeLessThan(65);
  });

  test('it hides away from where the player fires first', () => {
    const topHalf = rules.size.squares().slice(0, 50);
    const exposure = new EarlyHitRisk(rules.size, [topHalf]);
    const exposureWith = (openings) => {
      const fleets = range(runs(5, 12)).map((seed) =>
        placerFor('admiral', openings).place(rules, streamFor(`${seed}`)),
      );
      return mean(fleets.flatMap(({ layout }) => layout.map((ship) => exposure.of(ship))));
    };
    expect(exposureWith([topHalf, topHalf])).toBeLessThan(0.8 * exposureWith([]));
  });
});

import { Exposure } from '../../src/cpu/admiral/hiding-placer';
import { PlacementHabits } from '../../src/cpu/learning/habits';
import { placerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { Rules } from '../../src/domain/rules';
import { distanceBetween, orientationOf } from '../../src/domain/ship';
import { Tracker } from '../../src/domain/target-view';
import { Arena, fleetsPlacedBy } from '../../src/modes/arena/arena';
import { allPositions } from '../support/brute-force';
import { layout, mean, randomFleet, range, square, valueOf } from '../support/pictures';

// These are seeded and small: they catch a broken level. The arena measures strength.

const rules = new Rules();

async function shotsNeeded(level, fleets, learns = false) {
  const arena = new Arena(level, 'strength', learns);
  const shots = [];
  for await (const fleet of fleets) shots.push(valueOf(await arena.attempt(fleet)).length);
  return shots;
}

test.each([
  ['cadet', 300, 68, 73],
  ['classic', 300, 51.5, 54.5],
  ['captain', 300, 43.3, 45.3],
  ['admiral', 40, 41, 45],
])('%s needs the shots that its method should', async (level, games, least, most) => {
  const shots = mean(await shotsNeeded(level, fleetsPlacedBy('classic', rules, 'uniform', games)));
  expect(shots).toBeGreaterThan(least);
  expect(shots).toBeLessThan(most);
});

test("the Admiral's fleets cost the captain more", async () => {
  expect(
    mean(await shotsNeeded('captain', fleetsPlacedBy('admiral', rules, 'hidden', 60))),
  ).toBeGreaterThan(47);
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
    const view = Tracker.after(standard, [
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
    const exposure = new Exposure(rules.size, [topHalf]);
    const exposureWith = (openings) => {
      const fleets = range(12).map((seed) =>
        placerFor('admiral', openings).place(rules, streamFor(`${seed}`)),
      );
      return mean(fleets.flatMap(({ layout }) => layout.map((ship) => exposure.of(ship))));
    };
    expect(exposureWith([topHalf, topHalf])).toBeLessThan(0.8 * exposureWith([]));
  });
});

import { gunnerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { shuffled } from '../../src/domain/random';
import { Rules } from '../../src/domain/rules';
import { distanceBetween } from '../../src/domain/ship';
import { includesSquare } from '../../src/domain/square';
import { Tracker } from '../../src/domain/target-view';
import { Waters } from '../../src/domain/waters';
import { agreesWith, allLayouts, allPositions } from '../support/brute-force';
import { randomFleet, range, rulesOf, square } from '../support/pictures';

const RULES = {
  classic: new Rules(),
  standard: new Rules('standard'),
  salvo: new Rules('salvo'),
  russian: new Rules('russian'),
};

const aim = (view, seed, count = 1) => gunnerFor('captain', view).aim(view, count, `${seed}`);

/** What it knew before each shot of a game. Random shots leave gaps between hits, as salvos do. */
function* views(rules, seed) {
  const fleet = randomFleet(rules, seed);
  const waters = Waters.forFleet(fleet);
  const games = [
    simulateShotsAtFleet(gunnerFor('captain', rules), fleet, `${seed}`),
    shuffled(streamFor(`${seed}`), rules.size.squares()).map((target) => waters.answer(target)),
  ];
  for (const shots of games) {
    const view = new Tracker(rules);
    for (const shot of shots) {
      if (view.openHits.length > 0) yield view;
      view.record(shot);
    }
  }
}

/** The squares that some hit's ship must cover, and those that go on from two hits, by trying all. */
function leadsByBruteForce(view, positions) {
  const isHit = (at) => view.knowledge.at(at) === 'hit';
  const possible = positions.filter(
    (ship) =>
      ship.some(isHit) &&
      !ship.every(isHit) &&
      ship.every((at) => isHit(at) || view.knowledge.at(at) === 'unknown') &&
      view.afloat.some(({ length }) => length === ship.length) &&
      (view.afloat.length > 1 || view.openHits.every((hit) => includesSquare(ship, hit))) &&
      (view.touching || view.openHits.every((hit) => distanceBetween(ship, [hit]) !== 1)),
  );
  const certain = view.openHits.flatMap((hit) => {
    const through = possible.filter((ship) => includesSquare(ship, hit));
    return through[0].filter(
      (at) => !isHit(at) && through.every((ship) => includesSquare(ship, at)),
    );
  });
  const inLine = possible
    .flatMap((ship) => range(Math.max(0, ship.length - 2)).map((at) => ship.slice(at, at + 3)))
    .filter((three) => three.filter(isHit).length === 2)
    .map((three) => three.find((at) => !isHit(at)));
  return { certain, inLine };
}

describe.each(Object.keys(RULES))('%s', (name) => {
  const rules = RULES[name];

  test('with J7, J9 and J10 hit it fires at J8, first of all in a salvo', () => {
    const hits = ['J7', 'J9', 'J10'].map((at) => ({ square: square(at), hit: true }));
    const view = Tracker.afterShots(rules, hits);
    for (const seed of range(10)) {
      expect(aim(view, seed)).toEqual([square('J8')]);
      expect(aim(view, seed, 3)[0]).toEqual(square('J8'));
    }
  });

  test('it takes a certain square if there is one, and otherwise follows a line', () => {
    const positions = [...new Set(rules.lengths)].flatMap((length) =>
      allPositions(rules.size, length),
    );
    const seen = { certain: 0, inLine: 0 };
    for (const seed of range(5)) {
      for (const view of views(rules, `${name} ${seed}`)) {
        const leads = leadsByBruteForce(view, positions);
        const kind = ['certain', 'inLine'].find((kind) => leads[kind].length > 0);
        if (!kind) continue;
        seen[kind]++;
        expect(leads[kind]).toContainEqual(aim(view, seed)[0]);
      }
    }
    expect(Math.min(seen.certain, seen.inLine)).toBeGreaterThan(10);
  });

  test('it leaves no gap after a hit', () => {
    const view = Tracker.afterShots(rules, [
      { square: square('J7'), hit: true },
      ...['I7', 'J6'].map((at) => ({ square: square(at), hit: false })),
    ]);
    for (const seed of range(10)) expect(aim(view, seed)).toEqual([square('J8')]);
  });
});

test.each([false, true])(
  'it never misses the last ship when all layouts agree on a square (touching: %s)',
  (touching) => {
    const rules = rulesOf(5, 5, [4, 3], { touching });
    const layouts = allLayouts(rules);
    let checked = 0;
    for (const seed of range(12)) {
      for (const view of views(rules, seed)) {
        if (view.afloat.length > 1) continue;
        const possible = layouts.filter((ships) => agreesWith(ships, view.shots));
        const certain = view.knowledge
          .where((known) => known === 'unknown')
          .filter((at) => possible.every((ships) => includesSquare(ships.flat(), at)));
        if (certain.length === 0) continue;
        checked++;
        expect(certain).toContainEqual(aim(view, seed)[0]);
      }
    }
    expect(checked).toBeGreaterThan(20);
  },
);

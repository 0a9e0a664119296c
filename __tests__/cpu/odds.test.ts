import { AdmiralGunner, searchPatternSquares } from '../../src/cpu/admiral/admiral-gunner';
import { fleetOdds } from '../../src/cpu/admiral/fleet-odds';
import { gunnerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { BoardSize } from '../../src/domain/board-size';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { Rules } from '../../src/domain/rules';
import { isClosedToShots, Tracker } from '../../src/domain/target-view';
import { agreesWith, allLayouts } from '../support/brute-force';
import { mean, randomFleet, range, rulesOf, square } from '../support/pictures';

const worstError = (got, wanted) =>
  Math.max(...wanted.map((chance, at) => Math.abs(chance - got[at])));

/** The top left quarter of the empty classic board, from counting all its layouts exactly. */
const EXACT = [
  [0.211, 0.2369, 0.2898, 0.3037, 0.2995],
  [0.2369, 0.1734, 0.1966, 0.1829, 0.1724],
  [0.2898, 0.1966, 0.2379, 0.2294, 0.2249],
  [0.3037, 0.1829, 0.2294, 0.2162, 0.2131],
  [0.2995, 0.1724, 0.2249, 0.2131, 0.2129],
];

test('the empty classic board matches the exact table', () => {
  const rules = new Rules();
  const { chances } = fleetOdds(new Tracker(rules), streamFor('table'), 60_000_000);
  const exact = rules.size
    .squares()
    .map(({ row, column }) => EXACT[Math.min(row, 9 - row)][Math.min(column, 9 - column)]);
  expect(worstError(chances, exact)).toBeLessThan(0.005);
});

test.each([
  ['5×5, touching', rulesOf(5, 5, [4, 3, 2], { touching: true }), 9024],
  ['6×6, apart', rulesOf(6, 6, [3, 2, 2]), 17_008],
  ['4×4, touching', rulesOf(4, 4, [3, 2], { touching: true }), 264],
])('mid-game odds match brute force: %s', (name, rules, layoutCount) => {
  const layouts = allLayouts(rules);
  expect(layouts).toHaveLength(layoutCount);
  let withOpenHits = 0;
  for (const seed of range(4)) {
    const shots = [
      ...simulateShotsAtFleet(gunnerFor('cadet', rules), randomFleet(rules, seed), `${seed}`),
    ];
    for (const count of [3, 6, 9, 12].filter((count) => count < shots.length)) {
      const view = Tracker.afterShots(rules, shots.slice(0, count));
      const possible = layouts.filter((ships) => agreesWith(ships, view.shots));
      const exact = Array(rules.size.area).fill(0);
      for (const at of possible.flat(2)) {
        if (!isClosedToShots(view.knowledge.at(at)))
          exact[rules.size.indexOf(at)] += 1 / possible.length;
      }
      expect(worstError(fleetOdds(view, streamFor(name), 3_000_000).chances, exact)).toBeLessThan(
        0.015,
      );
      withOpenHits += Number(view.openHits.length > 0);
    }
  }
  expect(withOpenHits).toBeGreaterThan(3);
});

test('on a board too large to sample, the estimate still adds up and follows a hit', () => {
  const view = new Tracker(new Rules('classic', { size: new BoardSize(99) }));
  const oddsNow = () => fleetOdds(view, streamFor('large'), 1000);
  expect(oddsNow().positions).toBeUndefined();
  expect(oddsNow().chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(23);
  view.record({ square: square('A1'), hit: true });
  view.record({ square: square('B1'), hit: false });
  expect(oddsNow().chances[1]).toBe(1);
  expect(oddsNow().chances[view.size.indexOf(square('B2'))]).toBe(0);
});

test('looking ahead needs fewer shots over all fleets than firing at the likeliest square', () => {
  const rules = rulesOf(7, 7, [3]);
  const fleets = allLayouts(rules).map((ships) =>
    new PlacementValidator(rules).validateOrThrow(ships),
  );
  const shotsBy = (gunner, seed) =>
    mean(fleets.map((fleet) => [...simulateShotsAtFleet(gunner, fleet, seed)].length));
  // Without styles, since every fleet counts equally here.
  expect(shotsBy(new AdmiralGunner(), 'same')).toBeLessThan(
    mean(range(10).map((seed) => shotsBy(gunnerFor('captain', rules), `${seed}`))),
  );
});

test('the search cover is the smaller half of the chessboard', () => {
  expect(searchPatternSquares(new Tracker(rulesOf(3, 3, [2])))).toEqual([1, 3, 5, 7]);
  expect(searchPatternSquares(new Tracker(rulesOf(3, 3, [3])))).toEqual([]);
});

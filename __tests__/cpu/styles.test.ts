import { fleetOdds, NO_SAMPLING } from '../../src/cpu/admiral/fleet-odds';
import { gunnerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { StyleMixture } from '../../src/cpu/styles/style-mixture';
import { STYLE_NAMES, StylePlacer } from '../../src/cpu/styles/style-placer';
import { STYLES } from '../../src/cpu/styles/styles';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { BoardSize } from '../../src/domain/board-size';
import { Rules } from '../../src/domain/rules';
import { distanceBetween, orientationOf } from '../../src/domain/ship';
import { Tracker } from '../../src/domain/target-view';
import { allLayouts } from '../support/brute-force';
import { layout, mean, range, rulesOf } from '../support/pictures';
import { runs } from '../support/thorough';

const standard = new Rules('standard');

function fleetsIn(style, rules, count) {
  const [placer, random] = [new StylePlacer(style, rules), streamFor(style)];
  return range(count).map(() => placer.place(rules, random));
}

const ringOf = ({ row, column }) => Math.min(row, column, 9 - row, 9 - column);

describe('drawing fleets', () => {
  const gaps = (ships) =>
    ships.map((ship, at) =>
      Math.min(...ships.toSpliced(at, 1).map((other) => distanceBetween(ship, other))),
    );
  const spans = (ships) =>
    ['row', 'column'].map((axis) => {
      const lines = ships.flat().map((square) => square[axis]);
      return Math.max(...lines) - Math.min(...lines) + 1;
    });

  test.each([
    ['rim', (ships) => ships.flat().every((square) => ringOf(square) === 0)],
    ['shore', (ships) => ships.every((ship) => ship.some((square) => ringOf(square) === 0))],
    ['inland', (ships) => ships.flat().every((square) => ringOf(square) > 0)],
    ['centre', (ships) => ships.flat().every((square) => ringOf(square) > 1)],
    ['ring', (ships) => ships.flat().every((square) => ringOf(square) === 1)],
    ['parallel', (ships) => new Set(ships.map(orientationOf)).size === 1],
    ['half', (ships) => Math.min(...spans(ships)) <= 5],
    ['huddle', (ships) => Math.max(...spans(ships)) <= 6],
    ['apart', (ships) => Math.min(...gaps(ships)) > 1],
    ['scattered', (ships) => Math.min(...gaps(ships)) > 2],
    ['close', (ships) => Math.max(...gaps(ships)) === 1],
  ])('%s is what it says', (style, holds) => {
    expect(fleetsIn(style, standard, 20).filter(({ layout }) => !holds(layout))).toEqual([]);
  });

  test.each(STYLE_NAMES)('%s can be drawn on an oblong board', (style) => {
    const rules = standard.with({ size: new BoardSize(13, 30) });
    expect(new StylePlacer(style, rules).whyCannotPlace()).toBeUndefined();
    expect(fleetsIn(style, rules, 1)[0].layout).toHaveLength(5);
  });

  test('people put 40% of their ship squares on the rim', () => {
    const squares = fleetsIn('people', standard, 3000).flatMap(({ layout }) => layout.flat());
    expect(mean(squares.map((square) => Number(ringOf(square) === 0)))).toBeCloseTo(0.4, 1.7);
  });

  test('each layout is drawn as often as its weight says', () => {
    const rules = rulesOf(3, 4, [3, 2]);
    const [weightOf] = STYLES.people(rules).variants;
    const layouts = allLayouts(rules);
    const weights = layouts.map(([long, short]) => weightOf(long) * weightOf(short));
    const drawn = fleetsIn('people', rules, 10_000).map(({ layout }) => JSON.stringify(layout));
    layouts.forEach((ships, at) => {
      const key = JSON.stringify(ships);
      const expected = (drawn.length * weights[at]) / (mean(weights) * weights.length);
      const seen = drawn.filter((other) => other === key).length;
      expect(Math.abs(seen - expected)).toBeLessThan(4 * Math.sqrt(expected));
    });
  });

  test('a style that does not fit is refused with the reason', () => {
    expect(new StylePlacer('inland', rulesOf(5, 5, [4])).whyCannotPlace()).toMatch(
      /inland: a ship is too long/,
    );
    expect(new StylePlacer('inland', rulesOf(4, 4, [2, 2])).whyCannotPlace()).toMatch(
      /inland: .* too rare/,
    );
  });
});

describe('the mixture', () => {
  const afterSinking = (ships) =>
    Tracker.afterShots(
      standard,
      layout(ships.join(' ')).flatMap((squares, order) =>
        squares.map((square, at) => ({
          square,
          hit: true,
          sunk: at === squares.length - 1 ? { ...standard.ships[order], squares } : undefined,
        })),
      ),
    );
  /** How much likelier a two-square ship is along the bottom rim than across the middle. */
  const rimOdds = (view, mixture = StyleMixture.ifSuitedTo(standard)) => {
    const prior = mixture.priorFor(view);
    return prior(2, 94, 1) / prior(2, 54, 1);
  };
  const onRim = afterSinking(['A2-A6', 'C1-F1', 'D10-F10']);
  const inland = afterSinking(['B2-B6', 'D2-G2', 'D8-F8']);

  test('ships found on the rim make the rim likelier, and ships found inland do not', () => {
    const atFirst = rimOdds(new Tracker(standard));
    expect(rimOdds(onRim)).toBeGreaterThan(2 * atFirst);
    expect(rimOdds(inland)).toBeLessThan(atFirst);
  });

  test('it gives the same weights whatever it was asked before', () => {
    const used = StyleMixture.ifSuitedTo(standard);
    for (const view of [afterSinking(['A2-A6']), onRim, inland, new Tracker(standard), onRim]) {
      expect(rimOdds(view, used)).toBe(rimOdds(view));
    }
  });

  test('the Admiral still fires at a new square when lies have left a ship no place', () => {
    const misses = standard.size.squares().filter(({ row, column }) => (row + column) % 5 === 0);
    const view = Tracker.afterShots(
      standard,
      misses.map((square) => ({ square, hit: false })),
    );
    expect(StyleMixture.ifSuitedTo(standard).priorFor(view)(2, 1, 1)).toBe(1);
    expect(view.knowledge.at(gunnerFor('admiral', standard).aim(view, 1, 'lies')[0])).toBe(
      'unknown',
    );
  });

  test.each([
    ['standard', standard, 36],
    ['classic', new Rules(), 36],
    ['16×16', standard.with({ size: new BoardSize(16) }), 70],
  ])('a fleet on the rim is soon sunk: %s', (name, rules, most) => {
    const shots = fleetsIn('rim', rules, runs(3, 6)).map(
      (fleet) => [...simulateShotsAtFleet(gunnerFor('admiral', rules), fleet, name)].length,
    );
    expect(mean(shots)).toBeLessThan(most);
  });
});

test('where ships may touch, odds without sampling are close to the sampled ones', () => {
  const [quick, sampled] = [NO_SAMPLING, 20_000_000].map(
    (work) => fleetOdds(new Tracker(standard), streamFor('overlaps'), work).chances,
  );
  expect(Math.max(...quick.map((chance, at) => Math.abs(chance - sampled[at])))).toBeLessThan(
    0.007,
  );
});

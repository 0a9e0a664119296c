import { provenOdds } from '../../src/modes/assist/proven-odds';
import { interpretReport } from '../../src/modes/assist/reports';
import { fleetOdds } from '../../src/cpu/admiral/fleet-odds';
import { FleetSearch } from '../../src/cpu/fleet-search';
import { streamFor } from '../../src/cpu/seeds';
import { BoardSize } from '../../src/domain/board-size';
import { pickAtRandom } from '../../src/domain/random';
import { Rules } from '../../src/domain/rules';
import { Solo } from '../../src/domain/solo';
import { includesSquare } from '../../src/domain/square';
import { isClosedToShots, Tracker } from '../../src/domain/target-view';
import { parseSquare, positionName } from '../../src/formats/square-text';
import { agreesWith, allLayouts } from '../support/brute-force';

const small = (rows, columns, lengths, touching) =>
  new Rules('classic', { size: new BoardSize(rows, columns), lengths, touching });

/** What a layout would answer next: `miss`, `hit` or the ends of the ship that sinks. */
function answerOf(layout, square, { shots }) {
  const fired = [square, ...shots.map((shot) => shot.square)];
  const ship = layout.find((position) => includesSquare(position, square));
  if (!ship) return 'miss';
  return ship.every((part) => includesSquare(fired, part)) ? positionName(ship) : 'hit';
}

const nameOf = ({ hit, sunk }) => (sunk ? positionName(sunk.squares) : hit ? 'hit' : 'miss');

test.each([
  ['apart', small(5, 5, [3, 3, 2, 2], false)],
  ['apart, with single squares', small(4, 5, [3, 2, 1, 1], false)],
  ['touching', small(4, 4, [3, 3, 2, 2], true)],
  ['touching, with a single square', small(3, 4, [3, 2, 2, 1], true)],
])('reports, odds and the best square agree with brute force: %s', (name, rules) => {
  const everyLayout = allLayouts(rules);
  for (let round = 0; round < 3; round++) {
    const [game, random] = [new Solo(rules), streamFor(name, 'reports', round)];
    for (let layouts = everyLayout; !game.outcome;) {
      const { view } = game;
      const [counted, odds] = [new FleetSearch(view, Infinity).exactChances(), provenOdds(view)];
      const choices = view.knowledge
        .where((known) => !isClosedToShots(known))
        .map((square) => {
          const answers = layouts.map((layout) => answerOf(layout, square, view));
          const shots = ['miss', 'hit', 'sunk'].flatMap(
            (answer) => interpretReport({ square, answer }, game).value ?? [],
          );
          expect(shots.map(nameOf).sort()).toEqual([...new Set(answers)].sort());
          const chance = answers.filter((answer) => answer !== 'miss').length / layouts.length;
          expect(counted[view.size.indexOf(square)]).toBeCloseTo(chance, 9);
          expect(odds.chances.at(square) > 0).toBe(chance > 0);
          return shots;
        });
      expect(counted[view.size.indexOf(odds.best.square)]).toBeGreaterThan(0);
      // Each possible answer is as likely as any other here, so unlikely positions are common.
      expect(game.play([pickAtRandom(random, choices.flat())]).ok).toBe(true);
      layouts = layouts.filter((layout) => agreesWith(layout, game.view.shots));
    }
  }
});

test('a search that runs out of work says so', () => {
  const view = new Tracker(new Rules('seabattle9'));
  expect(new FleetSearch(view, 1500).findFleet()).toBe('gave up');
  expect(new FleetSearch(view, 1500).exactChances()).toBeUndefined();
  expect(new FleetSearch(view, 100_000).findFleet()).toHaveLength(27);
});

test('where the sampler finds too few fleets, the odds are counted', () => {
  const misses = 'G9 A7 I3 C1 I8 A2 D9 H1 H2 G3 F1 F2'.split(' ').map(parseSquare);
  const shots = misses.map((square) => ({ square, hit: false }));
  const view = Tracker.afterShots(new Rules('seabattle9'), shots);
  const sampled = fleetOdds(view, streamFor('', 'advice', shots.length), 1_500_000);
  expect(sampled.positions).toBeUndefined();
  const { chances, best } = provenOdds(view);
  expect(best.chance).toBeCloseTo(31 / 38, 9);
  expect(chances.values.reduce((sum, chance) => sum + chance)).toBeCloseTo(27, 9);
});

test('a fleet that cannot be is refused on the largest board too', () => {
  const game = new Solo(small(99, 99, [5, 3, 2], false));
  const report = (name) => interpretReport({ square: parseSquare(name), answer: 'hit' }, game);
  for (const name of ['B2', 'B3', 'B4', 'M2', 'M3']) game.play(report(name).value);
  expect(report('M4').problem).toContain('could not fit and cover every hit');
});

import { bySquares, counting } from '../../bench/league/aiming';
import { AimForecast } from '../../src/cpu/learning/aim-forecast';
import { FleetForecast } from '../../src/cpu/learning/fleet-forecast';
import { PastFinds } from '../../src/cpu/learning/past-finds';
import { Placer } from '../../src/cpu/placer';
import { streamFor } from '../../src/cpu/seeds';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { BoardSize } from '../../src/domain/board-size';
import { Rules } from '../../src/domain/rules';
import { Tracker } from '../../src/domain/target-view';

const rules = new Rules('standard', { size: new BoardSize(8), lengths: [4, 3, 2] });
const randomFleet = (game) => new Placer().place(rules, streamFor('fleet', game));

test('fleets outlast random ones against a shooter that aims where it has hit before', () => {
  const meanShots = (isLearning) => {
    const [forecast, past] = [new AimForecast(rules), []];
    let total = 0;
    for (let game = 0; game < 24; game++) {
      const fleet = isLearning ? forecast.place(rules, streamFor(game)) : randomFleet(game);
      const shots = [
        ...simulateShotsAtFleet(counting(bySquares(1))(past, rules), fleet, `${game}`),
      ];
      const squares = shots.map(({ square }) => square);
      if (isLearning) forecast.study(fleet, squares);
      past.push({ hits: fleet.layout.flat(), sunk: fleet.layout, weight: 1 });
      total += shots.length;
    }
    return total / 24;
  };
  expect(meanShots(true)).toBeGreaterThan(meanShots(false) + 4);
});

test('an opponent that learns edges is expected to look where it has sunk each length of ship', () => {
  const finds = new PastFinds(rules);
  const inCorner = [
    { row: 0, column: 0 },
    { row: 0, column: 1 },
  ];
  const view = new Tracker(rules);
  view.record({
    square: inCorner[0],
    hit: true,
    sunk: { name: 'destroyer', length: 2, squares: inCorner },
  });
  for (let game = 0; game < 30; game++) finds.add(view);
  const farEdgeOverMiddle = (length) => {
    const odds = finds.logOdds(new Tracker(rules.with({ lengths: [length] })));
    return odds.map((logs) => Math.sign(logs[7 * 8 + 4] - logs[4 * 8 + 4]));
  };
  expect(farEdgeOverMiddle(2)).toEqual([-1, -1, 1]);
  expect(farEdgeOverMiddle(3)).toEqual([-1, -1, -1]);
});

test('a habit is trusted only while it predicts the new fleets', () => {
  const forecast = FleetForecast.forBoard(rules);
  const trustAfter = (games, fleetIn) => {
    for (let game = 0; game < games; game++) forecast.study(fleetIn(game).layout, []);
    return forecast.trustedPredictor !== undefined;
  };
  expect(trustAfter(10, randomFleet)).toBe(false);
  expect(trustAfter(6, () => randomFleet('reused'))).toBe(true);
  expect(trustAfter(40, (game) => randomFleet(100 + game))).toBe(false);
});

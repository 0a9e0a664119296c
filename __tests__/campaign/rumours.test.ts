import { Advice } from '../../src/analysis/advice';
import { Review } from '../../src/analysis/review';
import { roomsAt } from '../../src/analysis/room';
import { completed } from '../../src/domain/steps';
import { streamFor } from '../../src/cpu/seeds';
import { distanceBetween } from '../../src/domain/ship';
import { includesSquare } from '../../src/domain/square';
import { Waters } from '../../src/domain/waters';
import { newGame } from '../../src/formats/record/game-record';
import { dealRun } from '../../src/modes/campaign/dealer';
import { placeOpponentFleet, allShipPositions } from '../../src/modes/campaign/enemy';
import { opponentName, OPPONENT_IDS, OPPONENTS } from '../../src/modes/campaign/opponents';
import { rulesForSea } from '../../src/modes/campaign/seas';
import { GIVING_UP } from '../support/campaigner';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';

/** Its first route meets the Fisher, whose ships lie in the south. */
const SEED = Array.from({ length: 200 }, (_, at) => `s${at}`).find(
  (seed) => dealRun(seed, 1).map[0][0].opponent === 'fisher',
);
const FISHER = `campaign --seed ${SEED} --brief --save`;
const SOUTHERN_HINT = /Hint: [C-H]\d is the best square/;

function battleAgainst(opponent, title = opponentName(opponent)) {
  const rules = rulesForSea('Cape Sorrow', [3, 3, 2], streamFor('sea', opponent));
  const fleet = placeOpponentFleet(OPPONENTS[opponent], rules, streamFor('fleet', opponent));
  const fleets = { first: fleet, second: fleet };
  const tools = { first: { sonar: 1 }, second: {} };
  return { kind: 'encounter', seed: 's', title, rules, fleets, tools };
}

/** Every fleet of three ships that keeps to one claim of the rumour, found without the code under test. */
function fleetsOf(opponent, rules) {
  return OPPONENTS[opponent].rumour.flatMap((claim) =>
    rules.lengths.reduce(
      (fleets, length) => {
        const ships = allShipPositions(rules, length).filter((ship) => claim(ship, rules));
        return fleets.flatMap((fleet) =>
          ships
            .filter((ship) => fleet.every((other) => distanceBetween(ship, other) > 1))
            .map((ship) => [...fleet, ship]),
        );
      },
      [[]],
    ),
  );
}

test.each(OPPONENT_IDS)('the odds and the review count the fleets of the %s', (opponent) => {
  const header = battleAgainst(opponent);
  const { size } = header.rules;
  const [game, waters] = [newGame(header), Waters.forFleet(header.fleets.second)];
  let fleets = fleetsOf(opponent, header.rules).map((fleet) => fleet.flat());
  const keep = (square, isShip) =>
    (fleets = fleets.filter((fleet) => includesSquare(fleet, square) === isShip));
  const expectTrueOdds = () => {
    const { knowledge } = game.viewOf('first');
    const advice = new Advice(game.viewOf('first'));
    const counts = Array(size.area).fill(0);
    for (const fleet of fleets) for (const square of fleet) counts[size.indexOf(square)]++;
    const errors = counts.map((count, at) =>
      knowledge.values[at] === 'hit' ? 0 : advice.chances.values[at] - count / fleets.length,
    );
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.01);
    return advice;
  };
  expectTrueOdds();
  const sonar = { name: 'sonar', target: { row: 3, column: 0 } };
  const findings = waters.resolveTool(sonar, game.view);
  game.useTool(sonar, findings);
  for (const { square, isShip } of findings.sightings) keep(square, isShip);
  const hint = expectTrueOdds().bestTarget();
  game.play([waters.answer(hint.square)]);

  const review = new Review({ ...header, entries: [...game.volleys] }, 'first');
  completed(review.steps());
  expect(review.shots).toMatchObject([{ grade: 'best', chance: expect.closeTo(hint.chance, 1) }]);
});

test.each(OPPONENT_IDS)('the coach counts only the places of the %s', (opponent) => {
  const view = newGame(battleAgainst(opponent)).viewOf('first');
  for (const square of view.size.squares().filter((at) => !includesSquare(view.land, at))) {
    for (const { ship, places } of roomsAt(view, square)) {
      const allowed = allShipPositions(view, ship.length).filter(
        (place) =>
          includesSquare(place, square) &&
          OPPONENTS[opponent].rumour.some((claim) => claim(place, view)),
      );
      expect(places).toHaveLength(allowed.length);
    }
  }
});

test('one hit on the Corsair rules out the other side', () => {
  const header = battleAgainst('corsair');
  const [game, { layout }] = [newGame(header), header.fleets.second];
  const hit = layout.flat().find(({ column }) => column !== 3);
  game.play([{ square: hit, hit: true }]);
  const possible = new Advice(game.viewOf('first')).likeliestSquares(49);
  expect(possible.length).toBeGreaterThan(10);
  expect(possible.filter(({ column }) => (column - 3) * (hit.column - 3) < 0)).toEqual([]);
});

test.each(['Fisher', 'constructor'])('a record retitled %s has no rumour', (title) => {
  expect(newGame(battleAgainst('ghost', title)).viewOf('first').rumour).toBeUndefined();
});

test('the enemy is told no rumour', () => {
  expect(newGame(battleAgainst('fisher')).viewOf('second').rumour).toBeUndefined();
});

test('a hint keeps to the rumour, before and after a resume, and so does the replay', async () => {
  const home = scratchFolder();
  const first = await battleship(FISHER, { home, stdin: typed(['1', 'random', 'hint']) });
  expect(first.stdout).toMatch(SOUTHERN_HINT);
  const game = await EmulatedGame.start('resume --delay 0', { home });
  await game.press('t');
  expect(game.text).toMatch(SOUTHERN_HINT);
  await game.press('q');
  await battleship('resume', { home, stdin: typed(['A4', ...GIVING_UP]) });
  const { stdout } = await battleship('replay', { home });
  expect(stdout).toMatch(/1 +A4 +wasted +0% +[C-H]\d/);
  expect(stdout).toContain('A4 was wasted: the rumour allows no ship here.');
  expect(stdout).toContain('Habit: ignoring the rumour');
});

test.each([
  [[], []],
  [['hint'], ['With 1 hint']],
  [['map'], ['With 1 hint']],
  [['hint', 'A4', 'map'], ['With 2 hints']],
])('after %j and a resume, the result to share adds %j', async (moves, added) => {
  const home = scratchFolder();
  await battleship(FISHER, { home, stdin: typed(['1', 'random', ...moves]) });
  const { lines } = await battleship('resume', { home, stdin: typed(GIVING_UP) });
  expect(lines.slice(lines.indexOf('Battleship campaign, tier 1') + 2, -3)).toEqual(added);
});

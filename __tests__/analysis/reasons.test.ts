// The review's words are read back and judged by counts that share no code with it.
import { REVIEW_WORK_PER_SHOT } from '../../src/analysis/advice';
import { Review } from '../../src/analysis/review';
import { gunnerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { shuffled } from '../../src/domain/random';
import { Rules } from '../../src/domain/rules';
import { shortShipName } from '../../src/formats/game-text';
import { squareName } from '../../src/formats/square-text';
import { Quiz } from '../../src/modes/train/quiz';
import { allPositions } from '../support/brute-force';
import { randomFleet, range, rulesOf, square, squares, target } from '../support/pictures';
import { runs } from '../support/thorough';

const NAMED = ['classic', 'standard', 'salvo', 'russian', 'seabattle8', 'seabattle9'];
const CHEAP_WORK = 100_000;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Every place on the board, as the names of its squares and of those that it keeps to itself. */
function placesUnder({ size, lengths, touching }) {
  return [...new Set(lengths)].flatMap((length) =>
    allPositions(size, length).map((ship) => ({
      parts: ship.map(squareName),
      around: touching ? [] : size.perimeter(ship).map(squareName),
    })),
  );
}

/** `holds` says whether a remark is true, and favours `best` over `played`. */
function judgeOf({ view, advice }, allPlaces) {
  const hits = new Set(view.openHits.map(squareName));
  const struck = new Set(
    view.shots.filter(({ hit }) => hit).map((shot) => squareName(shot.square)),
  );
  const fired = new Set(view.shots.map((shot) => squareName(shot.square)));
  const left = allPlaces.filter(
    ({ parts, around }) =>
      view.afloat.some(({ length }) => length === parts.length) &&
      parts.every((at) => hits.has(at) || !fired.has(at)) &&
      !parts.every((at) => hits.has(at)) &&
      !around.some((at) => struck.has(at)),
  );
  const through = new Map(view.size.squares().map((at) => [squareName(at), []]));
  for (const place of left) for (const at of place.parts) through.get(at).push(place);
  const over = (...names) =>
    (names.length > 0 ? through.get(names[0]) : left).filter(({ parts }) =>
      names.every((at) => parts.includes(at)),
    );
  const room = (length, ...names) =>
    over(...names).filter(({ parts }) => parts.length === length).length;
  const ways = (at) => Math.max(0, ...[...hits].map((hit) => over(at, hit).length));
  const chance = (at) => advice.chances.at(square(at));
  // A square's chance is the sum of its places' chances, and a place's is the room that it leaves.
  const placesAt = (at) => sum(view.afloat.map(({ length }) => room(length, at)));
  const roomLeft = (at) => chance(at) / placesAt(at);
  const depth = (at) => {
    const { row, column } = square(at);
    return Math.min(row, column, view.size.rows - 1 - row, view.size.columns - 1 - column);
  };

  const holds = (remark, played, best) => {
    const text = remark.split(': ')[1];
    const named = text.match(/[A-Z]\d+/g) ?? [];
    const [count, total] = (text.match(/\b\d+/g) ?? []).map(Number);
    const length = view.afloat.find(({ name }) =>
      new RegExp(`(for|leaves?|^) ?the ${shortShipName(name)}`).test(text),
    )?.length;
    const isRoomier = () => room(length, best) > room(length, played);
    const carriesOn = (at) => {
      const steps = (hit) =>
        sum(['row', 'column'].map((axis) => Math.abs(square(hit)[axis] - square(at)[axis])));
      return over(at, ...named).length > 0 && named.some((hit) => steps(hit) === 1);
    };
    const isBetween = (at) =>
      ['row', 'column'].every(
        (axis) => sum(named.map((hit) => square(hit)[axis] - square(at)[axis])) === 0,
      );
    const crowds = () => view.afloat.length > 1 && roomLeft(best) > roomLeft(played);
    const claims = [
      [/never touch|no layout/, () => chance(played) === 0],
      [/no room here/, () => over(played).length === 0],
      [/no room for/, () => room(length, played) === 0 && isRoomier()],
      [/only \d+ places? here/, () => room(length, played) === count && isRoomier()],
      [/between/, () => named.length === 2 && isBetween(best) && !isBetween(played)],
      [
        /this square is in/,
        () => {
          const at = remark.match(/[A-Z]\d+/)[0];
          const [some, all] = [over(at, ...named).length, over(...named).length];
          const isCounted = text.includes('every') ? some === all : some === count && all === total;
          return isCounted && (at === best ? some > ways(played) : some < ways(best));
        },
      ],
      [/it lies in/, () => room(length, best) === count && room(length) === total && isRoomier()],
      [/avoids it/, () => room(length, best) === room(length) && isRoomier()],
      [/carr(y|ies) on.* with/, () => count > ways(played)],
      [/carr(y|ies) on/, () => carriesOn(best) && !carriesOn(played)],
      [/off the line/, () => !carriesOn(played) && ways(best) > 0],
      [/cannot reach/, () => ways(played) === 0 && over(best, ...named).length > 0],
      [/leaps ahead/, () => over(played, ...named).length > 0 && ways(best) > 0],
      [/sure hit/, () => chance(best) > 0.999],
      [/can all fit/, () => chance(played) === 0 && chance(best) > 0],
      [/middle/, () => !view.touching && depth(best) === 0 && depth(played) > 1 && crowds()],
      [/may not touch/, () => !view.touching && crowds()],
      [/the others/, crowds],
    ];
    return chance(best) > chance(played) && claims.find(([words]) => words.test(text))[1]();
  };
  return { holds, placesAt };
}

test.each([
  ...NAMED.map((name) => [name, new Rules(name)]),
  ['a board too empty to sample', rulesOf(10, 10, [4, 3, 2])],
])('%s: each reason is true, and favours the better square', (name, rules) => {
  const allPlaces = placesUnder(rules);
  const wrong = [];
  let positions = 0;
  for (let game = 0; positions < runs(100, 300); game++) {
    const fleet = randomFleet(rules, game);
    const random = streamFor('reasons', name, game);
    const aimed = [...simulateShotsAtFleet(gunnerFor('classic', rules), fleet, `${game}`)];
    // Shots at random leave several ships wounded at once, as salvos do.
    const order =
      game % 2
        ? shuffled(random, rules.size.squares()).slice(0, 30)
        : aimed.map((shot) => shot.square);
    for (const known of order.keys()) {
      positions++;
      const fired = order.slice(0, known);
      const quiz = new Quiz({ fleet, fired }, CHEAP_WORK);
      const { holds, placesAt } = judgeOf(quiz, allPlaces);
      // A right answer's reason must hold against a wrong square: in a search, the roomiest.
      const [best] = quiz.advice.likeliestSquares(1);
      const worse = quiz.view.knowledge
        .where((known) => known === 'unknown' || known === 'clear')
        .filter((at) => !quiz.isRight(at))
        .map(squareName);
      const places = worse.map((at) => (quiz.view.openHits.length > 0 ? 0 : placesAt(at)));
      const most = Math.max(...places);
      const rivals = worse.filter((_, at) => places[at] === most);
      const [praise] = quiz.gradeAnswer(best).remarks;
      if (rivals.length > 0 && !rivals.some((at) => holds(praise.text, at, squareName(best)))) {
        wrong.push(`game ${game}, shot ${known + 1}, a right answer: ${praise.text}`);
      }

      const nearMiss = shuffled(random, quiz.advice.likeliestSquares(6))[0];
      for (const played of [order[known], nearMiss]) {
        const { isRight, remarks } = quiz.gradeAnswer(played);
        for (const { text } of isRight ? [] : remarks) {
          if (holds(text, squareName(played), squareName(best))) continue;
          wrong.push(`game ${game}, shot ${known + 1} at ${squareName(played)}: ${text}`);
        }
      }
    }
  }
  expect(wrong).toEqual([]);
});

test('the empty classic board is explained by crowding, to a wrong answer and a right one', () => {
  const quiz = new Quiz({ fleet: randomFleet(new Rules(), 0), fired: [] });
  const [wrong, right] = squares('E5 A4').map((at) => quiz.gradeAnswer(at).remarks.at(-1).text);
  for (const text of [wrong, right]) expect(text).toContain('crowd each other out of the middle');
});

test('a shot that is no mistake names no habit, and in practice it is right', () => {
  const quiz = new Quiz({ fleet: randomFleet(new Rules(), 0), fired: [] });
  const [inTraining, inPractice] = [false, true].map((is) => quiz.gradeAnswer(square('E5'), is));
  expect([inTraining.isRight, inPractice.isRight]).toEqual([false, true]);
  expect([inTraining.fault, inPractice.fault]).toEqual([undefined, undefined]);
  expect(inPractice.remarks[0].text).toMatch(/^E5 had 2\d%, which is no mistake/);
});

test.each(NAMED)('%s: mirror images on an empty board are never ranked', (name) => {
  const fleet = randomFleet(new Rules(name), 0);
  const quiz = new Quiz({ fleet, fired: [] }, REVIEW_WORK_PER_SHOT);
  const [{ row, column }] = quiz.advice.likeliestSquares(1);
  const last = fleet.rules.size.rows - 1;
  const images = range(8).map((turn) => {
    const [a, b] = [turn & 1 ? last - row : row, turn & 2 ? last - column : column];
    return turn & 4 ? { row: a, column: b } : { row: b, column: a };
  });
  for (const image of images) {
    const entries = [{ side: 'first', shots: [target(fleet).receive(image)] }];
    const review = new Review({ kind: 'solo', rules: fleet.rules, fleets: {}, entries }, 'first');
    review.steps().next();
    expect(review.shots).toMatchObject([{ grade: 'best', best: image }]);
    expect(quiz.isRight(image)).toBe(true);
  }
  expect(quiz.isRight(square('B2'))).toBe(false);
});

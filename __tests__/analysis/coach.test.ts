import { Coach, choiceOf } from '../../src/analysis/coach';
import { coachFindings, faultText } from '../../src/analysis/coach-text';
import { ratePlacement } from '../../src/analysis/placement-rating';
import { isMistake, Review } from '../../src/analysis/review';
import { completed } from '../../src/analysis/work';
import { streamFor } from '../../src/cpu/seeds';
import { shuffled } from '../../src/domain/random';
import { Rules } from '../../src/domain/rules';
import { distanceBetween } from '../../src/domain/ship';
import { includesSquare } from '../../src/domain/square';
import { agreesWith, allLayouts, allPositions } from '../support/brute-force';
import { mean, pictured, randomFleet, range, rulesOf, squares, target } from '../support/pictures';

function coachOf(fleet, volleys) {
  const { receive } = target(fleet);
  const entries = volleys.map((volley) => ({ side: 'first', shots: volley.map(receive) }));
  const record = { kind: 'solo', rules: fleet.rules, fleets: {}, entries };
  const coach = new Coach(new Review(record, 'first'), ratePlacement);
  completed(coach.steps());
  return coach;
}

const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
const isInLine = (...three) =>
  ['row', 'column'].some((axis) => three.every((at) => at[axis] === three[0][axis]));

/** What each sentence claims, judged by the list of every fleet that agrees with the shots. */
function claims(rules, layouts, before, volley, { square, best }) {
  const { size } = rules;
  const sunk = before.flatMap((shot) => (shot.sunk ? [shot.sunk.squares] : []));
  const hits = before.filter(({ hit }) => hit).map((shot) => shot.square);
  const open = hits.filter((hit) => !includesSquare(sunk.flat(), hit));
  const fired = before.map((shot) => shot.square);
  const lengths = [...rules.lengths];
  for (const { length } of sunk) lengths.splice(lengths.indexOf(length), 1);

  const shipsOn = (at) => layouts.flat().filter((ship) => includesSquare(ship, at));
  const isWounded = (ship) => open.some((hit) => includesSquare(ship, hit));
  const isNextToHit = (at) => open.some((hit) => steps(hit, at) === 1);
  const pairs = open.flatMap((a) => open.filter((b) => steps(a, b) === 1).map((b) => [a, b]));
  const extendsLine = (at) => pairs.some(([a, b]) => steps(a, at) === 1 && isInLine(a, b, at));
  const isClearOf = (ship, other) => distanceBetween(ship, other) >= (rules.touching ? 1 : 2);
  const fits = (length) =>
    allPositions(size, length).some(
      (ship) =>
        includesSquare(ship, square) &&
        ship.every((part) => includesSquare(open, part) || !includesSquare(fired, part)) &&
        sunk.every((other) => isClearOf(ship, other)) &&
        open.every((hit) => includesSquare(ship, hit) || isClearOf(ship, [hit])),
    );
  const isEdge = ({ row, column }) =>
    row % (size.rows - 1) === 0 || column % (size.columns - 1) === 0;
  const richness = (onEdge) =>
    mean(
      size
        .squares()
        .filter((at) => isEdge(at) === onEdge && !includesSquare(fired, at))
        .map((at) => shipsOn(at).length)
        .filter(Boolean),
    );
  const isEmpty = () => shipsOn(square).length === 0;
  return {
    'off the line': () =>
      pairs.some(([a, b]) => steps(a, square) === 1 && !isInLine(a, b, square)) &&
      extendsLine(best),
    'beside a ship': () => isEmpty() && hits.some((hit) => distanceBetween([hit], [square]) === 1),
    gap: () => isEmpty() && !lengths.some(fits),
    wounded: () => open.length > 0 && !volley.flatMap(shipsOn).some(isWounded),
    'no fleet': () => isEmpty() && lengths.some(fits),
    leap: () => isNextToHit(best) && !isNextToHit(square),
    'open line': () => extendsLine(best) && !volley.some(extendsLine),
    'sure hit': () => shipsOn(best).length === layouts.length && !includesSquare(volley, best),
    'edge is richer': () => !isEdge(square) && richness(true) > richness(false),
    'middle is richer': () => isEdge(square) && richness(false) > richness(true),
    narrow: () => !fits(lengths[0]),
    'long odds': () => shipsOn(square).length < shipsOn(best).length,
  };
}

test('every reason is true by brute force, with and without touching and salvos', () => {
  const seen = new Set();
  const untrue = [];
  for (const [touching, lengths] of [
    [false, [3, 2, 1]],
    [false, [4, 2]],
    [true, [3, 2]],
  ]) {
    const rules = rulesOf(4, 5, lengths, { touching });
    const all = allLayouts(rules);
    for (const game of range(60)) {
      const fleet = randomFleet(rules, game);
      const order = shuffled(streamFor('coach', game), rules.size.squares());
      order.length = 1 + order.findLastIndex((at) => includesSquare(fleet.layout.flat(), at));
      const each = 1 + (game % 3);
      const volleys = range(Math.ceil(order.length / each)).map((at) =>
        order.slice(at * each, (at + 1) * each),
      );
      const coach = coachOf(fleet, volleys);
      let layouts = all;
      for (const shot of coach.review.shots.filter(isMistake)) {
        const before = coach.review.fired.slice(0, shot.known);
        layouts = layouts.filter((layout) => agreesWith(layout, before));
        const [fault, choice] = [coach.faultIn(shot), choiceOf(shot)];
        seen.add(fault);
        const isTrue = claims(rules, layouts, before, volleys[shot.known / each], choice)[fault]();
        if (!isTrue) untrue.push(`${rules.key}, game ${game}: ${faultText(choice, fault)}`);
      }
    }
  }
  expect(untrue).toEqual([]);
  expect(seen.size).toBe(12);
});

test('the habit is the one that cost most, not the first or the last', () => {
  const volleys = squares('A1 E5 A2 B1 B2 B3 C5').map((at) => [at]);
  const coach = coachOf(pictured('##~~~ ~~~~~ ~~~~~ ~~~~~ ###~~'), volleys);
  expect(coach.habit).toEqual({ fault: 'beside a ship', shots: 3, cost: expect.closeTo(3 / 7) });
  expect(coachFindings(coach)).toEqual([
    ['Habit', 'firing beside ships cost most: 3 shots, 43 points of skill'],
  ]);
});

test('a ship where every search begins is easy to find, and one in a corner is not', () => {
  const [middle, corner] = ['~~~~~ ~~~~~ ~###~ ~~~~~ ~~~~~', '###~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~'].map(
    (picture) => completed(ratePlacement(pictured(picture))),
  );
  expect(middle.grade).toBe('easy to find');
  expect(middle.usual).toEqual(corner.usual);
  expect(corner.captain).toBeGreaterThan(corner.usual);
});

test('the usual cost is within a shot of what the arena measures', () => {
  const { usual } = completed(ratePlacement(randomFleet(new Rules('standard'), 0)));
  expect(Math.abs(usual - 44.73)).toBeLessThan(1);
});

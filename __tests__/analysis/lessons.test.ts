import { Lessons } from '../../src/analysis/lessons';
import { plainLessonFindings } from '../../src/analysis/review-text';
import { HABIT_NAMES } from '../../src/analysis/bad-habits';
import { ratePlacement } from '../../src/analysis/par';
import { isMistake, Review } from '../../src/analysis/review';
import { completed } from '../../src/domain/steps';
import { streamFor } from '../../src/cpu/seeds';
import { shuffled } from '../../src/domain/random';
import { Rules } from '../../src/domain/rules';
import { distanceBetween } from '../../src/domain/ship';
import { includesSquare } from '../../src/domain/square';
import { gunnerFor } from '../../src/cpu/levels';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { shortShipName } from '../../src/formats/game-text';
import { squareName } from '../../src/formats/square-text';
import { agreesWith, allLayouts, allPositions } from '../support/brute-force';
import { pictured, randomFleet, range, rulesOf, squares, target } from '../support/pictures';
import { runs } from '../support/thorough';

function lessonsOf(fleet, volleys) {
  const { receive } = target(fleet);
  const entries = volleys.map((volley) => ({ side: 'first', shots: volley.map(receive) }));
  const record = { kind: 'solo', rules: fleet.rules, fleets: {}, entries };
  const lessons = new Lessons(new Review(record, 'first'), ratePlacement);
  completed(lessons.completeInSteps());
  return lessons;
}

const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
const isInLine = (...three) =>
  ['row', 'column'].some((axis) => three.every((at) => at[axis] === three[0][axis]));

const namedIn = (text) => (text.match(/[A-Z]\d+/g) ?? []).flatMap(squares);
const numbersIn = (text) => text.match(/\b\d+/g).map(Number);
const namesOf = (list) => [...new Set(list.map(squareName))].sort().join();

/** What each clause claims, read back from its words and judged by brute force. */
function claims(rules, layouts, before, volley, square, best) {
  const sunk = before.flatMap((shot) => shot.sunk ?? []);
  const misses = before.filter(({ hit }) => !hit).map((shot) => shot.square);
  const wreckage = sunk.flatMap((ship) => ship.squares);
  const open = before.flatMap((shot) =>
    shot.hit && !includesSquare(wreckage, shot.square) ? shot.square : [],
  );
  const afloat = rules.ships.filter(({ name }) => !sunk.some((ship) => ship.name === name));
  const lengths = [...new Set(afloat.map(({ length }) => length))];
  const known = { misses, sunk, open };

  const isClearOf = (ship, other) => distanceBetween(ship, other) >= (rules.touching ? 1 : 2);
  const places = (length, facts = known) =>
    allPositions(rules.size, length).filter(
      (ship) =>
        !ship.some((part) => includesSquare(facts.misses, part)) &&
        !ship.every((part) => includesSquare(facts.open, part)) &&
        facts.sunk.every((other) => isClearOf(ship, other.squares)) &&
        facts.open.every((hit) => includesSquare(ship, hit) || isClearOf(ship, [hit])),
    );
  const over = (ships, ...all) =>
    ships.filter((ship) => all.every((at) => includesSquare(ship, at)));
  const ways = (...all) =>
    over(
      lengths.flatMap((length) => places(length)),
      ...all,
    );
  const fleetsOn = (at) => over(layouts.flat(), at).length;
  const shipsIn = (text, ships) =>
    ships.filter(({ name }) => new RegExp(`\\b${shortShipName(name)}\\b`).test(text));
  const areHits = (list) => list.length > 0 && list.every((at) => includesSquare(open, at));
  const isPair = (pair) => areHits(pair) && steps(...pair) === 1;
  const isGap = (pair, at) => isInLine(...pair, at) && pair.every((hit) => steps(hit, at) === 1);
  const extendsPair = (pair, at) =>
    isInLine(...pair, at) && pair.some((hit) => steps(hit, at) === 1);

  /** The causes that are named are enough by themselves, and are what is lit. */
  const leaves = (count, text, lit) => {
    const [causes, effect] = text.split(/ leaves? /);
    const [{ length }] = shipsIn(effect, afloat);
    const cited = (list) => list.filter((at) => includesSquare(lit, at));
    const facts = { misses: cited(misses), sunk: shipsIn(causes, sunk), open: cited(open) };
    return (
      [known, facts].every((some) => over(places(length, some), square).length === count) &&
      namedIn(causes).every((at) => includesSquare([...facts.misses, ...facts.open], at)) &&
      facts.sunk.every((ship) => cited(ship.squares).length === ship.length) &&
      causes.includes('the edge') ===
        over(allPositions(rules.size, length), square).length < (length > 1 ? 2 * length : 1)
    );
  };
  const hasWays = (at, text, lit) => {
    const found = ways(at, ...namedIn(text));
    const all = ways(...namedIn(text)).length;
    return (
      areHits(namedIn(text)) &&
      (text.includes('every')
        ? found.length === all
        : `${numbersIn(text)}` === `${found.length},${all}`) &&
      namesOf(found.flat()) === namesOf(lit)
    );
  };
  const cramped = (text, lit) => leaves(numbersIn(text.split(' only ')[1])[0], text, lit);
  const ofHits = (claim) => (text, lit) =>
    areHits(lit) && namesOf(lit) === namesOf(namedIn(text)) && claim(lit);
  const layoutsPerPlace = (at) =>
    fleetsOn(at) / afloat.flatMap(({ length }) => over(places(length), at)).length;
  const leavesMoreRoom = () => afloat.length > 1 && layoutsPerPlace(best) > layoutsPerPlace(square);
  return {
    'off the line': ofHits((pair) => isPair(pair) && !isInLine(...pair, square)),
    'beside a ship': (text, lit) =>
      !rules.touching &&
      fleetsOn(square) === 0 &&
      namesOf(lit) === namesOf(shipsIn(text, sunk)[0]?.squares ?? namedIn(text)) &&
      lit.some((at) => distanceBetween([at], [square]) === 1),
    gap: (text, lit) => ways(square).length === 0 && leaves(0, text, lit),
    wounded: ofHits(([hit]) => ways(hit, square).length === 0),
    leap: ofHits(([hit]) => isInLine(hit, square) && steps(hit, square) > 1),
    'open line': ofHits((pair) => (isPair(pair) ? !extendsPair(pair, square) : isGap(pair, best))),
    'short side': (text, lit) =>
      hasWays(square, text, lit) && ways(best, ...namedIn(text)).length > 0,
    'other hit': (text, lit) =>
      hasWays(square, text, lit) && ways(best, ...namedIn(text)).length === 0,
    'no fleet': () => fleetsOn(square) === 0,
    narrow: (text, lit) => leaves(0, text, lit),
    edge: cramped,
    cramped,
    'sure hit': () => fleetsOn(best) === layouts.length && !includesSquare(volley, best),
    'long odds': leavesMoreRoom,
    merit: (text, lit) => {
      const pair = namedIn(text);
      if (text.includes('between')) return areHits(pair) && isGap(pair, best);
      if (text.includes('carries on')) return isPair(pair) && extendsPair(pair, best);
      if (text.includes('can all fit')) return fleetsOn(best) > 0 && fleetsOn(square) === 0;
      if (/more room|crowd/.test(text)) return leavesMoreRoom();
      if (text.includes('ship hit at')) return hasWays(best, text, lit);
      const all = places(shipsIn(text, afloat)[0].length);
      const counts = text.includes('avoids') ? [all.length, all.length] : numbersIn(text);
      const found = over(all, best);
      return (
        `${counts}` === `${found.length},${all.length}` && namesOf(found.flat()) === namesOf(lit)
      );
    },
  };
}

test('every reason is true by brute force, with and without touching and salvos', () => {
  const seen = new Set();
  const untrue = [];
  for (const [touching, lengths] of [
    [false, [3, 2, 1]],
    [false, [4, 2]],
    [true, [3, 2]],
    [true, [3]],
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
      const lessons = lessonsOf(fleet, volleys);
      const cards = lessons.costliest.map((shot) => lessons.lessonOf(shot).fault);
      const counts = cards.map((card) => lessons.habits.find(({ fault }) => fault === card).shots);
      expect(cards).toEqual([...new Set(cards)]);
      expect(counts).toEqual(counts.toSorted((a, b) => b - a));
      let layouts = all;
      for (const shot of lessons.review.shots.filter(isMistake)) {
        const before = lessons.review.aimedShots.slice(0, shot.known);
        layouts = layouts.filter((layout) => agreesWith(layout, before));
        const { fault, remarks } = lessons.lessonOf(shot);
        seen.add(fault);
        const volley = volleys[shot.known / each];
        const judges = claims(rules, layouts, before, volley, shot.shot.square, shot.best);
        expect(remarks[0].text.includes(' hit, but ')).toBe(shot.shot.hit);
        for (const [at, { text, squares: lit }] of remarks.entries()) {
          const isTrue = judges[at === 0 ? fault : 'merit'](text.split(': ')[1], lit);
          if (!isTrue || lit.length === 0) untrue.push(`${rules.key}, game ${game}: ${text}`);
        }
      }
    }
  }
  expect(untrue).toEqual([]);
  // Only a campaign has a rumour, and its tests show that fault.
  expect([...seen, 'rumour'].sort()).toEqual(Object.keys(HABIT_NAMES).sort());
});

test("where ships may touch, under a tenth of the classic level's mistakes are put down to crowding", () => {
  const rules = new Rules('standard');
  const faults = range(runs(2, 4)).flatMap((game) => {
    const fleet = randomFleet(rules, game);
    const shots = [...simulateShotsAtFleet(gunnerFor('classic', rules), fleet, `coach ${game}`)];
    const lessons = lessonsOf(
      fleet,
      shots.map(({ square }) => [square]),
    );
    return lessons.review.shots.filter(isMistake).map((shot) => lessons.lessonOf(shot).fault);
  });
  expect(faults.filter((fault) => fault === 'long odds').length).toBeLessThan(faults.length / 10);
});

test('the habit is the one that cost most, not the first or the last', () => {
  const volleys = squares('A1 E5 A2 B1 B2 B3 C5').map((at) => [at]);
  const lessons = lessonsOf(pictured('##~~~ ~~~~~ ~~~~~ ~~~~~ ###~~'), volleys);
  expect(lessons.habits[0]).toEqual({
    fault: 'beside a ship',
    shots: 3,
    cost: expect.closeTo(3 / 7),
  });
  expect(plainLessonFindings(lessons)).toEqual([
    [
      'Habit',
      expect.stringMatching(/^firing beside ships \(3 shots\) cut skill from \d+% to \d+%$/),
    ],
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

import { Advice } from '../../src/analysis/advice';
import { Lessons, remarksText } from '../../src/analysis/lessons';
import { isMistake, Review } from '../../src/analysis/review';
import { plainLessonFindings, plainReviewFindings } from '../../src/analysis/review-text';
import { countPlacesOnBoard, roomsAt } from '../../src/analysis/room';
import { completed } from '../../src/domain/steps';
import { FleetSampler } from '../../src/cpu/admiral/fleet-sampler';
import { PositionTable } from '../../src/cpu/admiral/position-table';
import { FleetSearch } from '../../src/cpu/fleet-search';
import { gunnerFor } from '../../src/cpu/levels';
import { oddsIgnoringCrowding } from '../../src/cpu/lone-ship-odds';
import { streamFor } from '../../src/cpu/seeds';
import { chooseTool } from '../../src/cpu/tactics';
import { LEVEL_NAMES } from '../../src/domain/level';
import { Rules } from '../../src/domain/rules';
import { includesSquare } from '../../src/domain/square';
import { isClosedToShots } from '../../src/domain/target-view';
import { TOOL_NAMES } from '../../src/domain/tools';
import { islandBattle, recordOf } from '../support/armed-battles';
import { agreesWith, allLayouts } from '../support/brute-force';
import { range, rulesOf } from '../support/pictures';

test.each([false, true])('the odds are those of brute force, with touching %s', (touching) => {
  const openSea = rulesOf(5, 5, [3, 2, 1], { touching });
  const all = allLayouts(openSea).map((layout) => ({ layout, parts: layout.flat() }));
  let sightings = 0;
  for (const seed of range(6)) {
    const { battle, make, anyMove } = islandBattle(openSea, seed);
    const view = battle.viewOf('first');
    let fleets = all;
    for (; !battle.outcome; make(anyMove())) {
      if (battle.turn !== 'first') continue;
      const empty = view.knowledge.where((known) => known === 'land' || known === 'swept');
      fleets = fleets.filter(
        ({ layout, parts }) =>
          !empty.some((at) => includesSquare(parts, at)) &&
          view.sighted.every((at) => includesSquare(parts, at)) &&
          agreesWith(layout, view.shots),
      );
      const truth = new Array(view.size.area).fill(0);
      for (const at of fleets.flatMap(({ parts }) => parts)) {
        if (!isClosedToShots(view.knowledge.at(at)))
          truth[view.size.indexOf(at)] += 1 / fleets.length;
      }
      const errorOf = (odds) => Math.max(...truth.map((chance, at) => Math.abs(chance - odds[at])));
      expect(errorOf(new Advice(view, 200_000).chances.values)).toBeLessThan(0.02);
      expect(errorOf(new FleetSearch(view, 1e8).exactChances())).toBeLessThan(1e-9);
      const rough = oddsIgnoringCrowding(view);
      expect(truth.filter((chance, at) => chance > 0 && rough[at] === 0)).toEqual([]);
      if (view.sighted.length === 0) continue;

      sightings++;
      const table = new PositionTable(view);
      const sampled = table.sumBySquare(
        completed(new FleetSampler(table, streamFor('s')).estimateChances(8000)),
      );
      for (const hit of view.openHits) sampled[view.size.indexOf(hit)] = 0;
      expect(errorOf(sampled)).toBeLessThan(0.03);
    }
  }
  expect(sightings).toBeGreaterThan(10);
});

test.each(LEVEL_NAMES)('the %s fires at sighted ships first, and only where it may', (level) => {
  let sightings = 0;
  for (const [seed, turns] of ['streak', 'salvo', 'single', 'salvo'].entries()) {
    const sea = rulesOf(7, 7, [4, 3, 2], { turns, touching: seed > 1 });
    const { battle, rules, make, anyMove } = islandBattle(sea, seed);
    const gunner = gunnerFor(level, rules);
    while (!battle.outcome) {
      const { view, volleySize } = battle;
      const [move, aim] = [anyMove(), gunner.aim(view, volleySize, 'seed')];
      expect(aim).toEqual(expect.arrayContaining(view.sighted.slice(0, volleySize)));
      sightings += view.sighted.length;
      make('name' in move ? move : aim);
    }
  }
  expect(sightings).toBeGreaterThan(0);
});

describe('the choice of tools', () => {
  const ONE_EACH = Object.fromEntries(TOOL_NAMES.map((name) => [name, 1]));
  const usedBy = (tactics) =>
    range(4).flatMap((seed) => {
      const { battle, rules, make } = islandBattle(new Rules(), seed, ONE_EACH);
      const gunner = gunnerFor('captain', rules);
      while (!battle.outcome) make(chooseTool(battle, tactics) ?? gunner.aim(battle.view, 1, 's'));
      return battle.volleys.flatMap(({ tool }) => tool?.name ?? []);
    });

  test('finds a use for each, but lays mines only if asked', () => {
    expect(new Set(usedBy({ laysMines: true }))).toEqual(new Set(TOOL_NAMES));
    expect(usedBy({})).not.toContain('mine');
  });

  test('spends as freely as it is told', () => {
    const [none, some, all] = [0, 0.3, 1].map((spending) => usedBy({ spending }).length);
    expect(none).toBe(0);
    expect(some).toBeGreaterThan(0);
    expect(some).toBeLessThan(all);
  });
});

test('a review grades only chosen shots, by all that was known, and gives true reasons', () => {
  const remarks = [];
  for (const seed of range(6)) {
    const table = islandBattle(rulesOf(7, 7, [4, 3, 2]), seed);
    const { battle } = table;
    const views = [];
    while (!battle.outcome) {
      const move = table.anyMove();
      if (battle.turn === 'first' && !('name' in move))
        views.push([...battle.view.knowledge.values]);
      table.make(move);
    }
    const review = new Review(recordOf(table), 'first');
    const rate = jest.fn();
    const lessons = new Lessons(review, rate);
    completed(lessons.completeInSteps());
    expect(review.shots.map((shot) => review.viewBefore(shot).knowledge.values)).toEqual(views);
    expect(review.shipsAfloat).toBe(battle.viewOf('first').afloat.length);
    expect(rate).not.toHaveBeenCalled();
    const labels = [...plainReviewFindings(review), ...plainLessonFindings(lessons)].map(
      ([label]) => label,
    );
    expect(labels).toEqual(['Skill', 'Luck', 'Wasted', 'Tools', 'Habit']);
    remarks.push(
      ...review.shots.filter(isMistake).map((shot) => remarksText(lessons.lessonOf(shot).remarks)),
    );

    // The review's count of a ship's places agrees with the CPU's.
    const view = review.viewBefore(review.shots.find((shot) => shot.known > 2));
    const open = view.knowledge.where((known) => !isClosedToShots(known));
    const places = open.flatMap((at) =>
      roomsAt(view, at)[0].places.map((place) => JSON.stringify(place)),
    );
    expect(new Set(places).size).toBe(countPlacesOnBoard(view, view.afloat[0]));
  }
  for (const cause of ['the land at', 'the swept water at', 'passed over the sighting at']) {
    expect(remarks.join('\n')).toContain(cause);
  }
  expect(remarks.filter((text) => /undefined|: +leave|at [.,]/.test(text))).toEqual([]);
});

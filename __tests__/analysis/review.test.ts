import { Advice } from '../../src/analysis/advice';
import { Review } from '../../src/analysis/review';
import {
  briefFindings,
  plainReviewFindings,
  reviewRow,
  gradeCountsText,
} from '../../src/analysis/review-text';
import { statisticsOf } from '../../src/analysis/statistics';
import {
  gameRow,
  assistedMarkLegend,
  unfinishedGameLine,
} from '../../src/analysis/statistics-text';
import { completed } from '../../src/domain/steps';
import { BoardSize } from '../../src/domain/board-size';
import { summarise } from '../../src/formats/record/kinds';
import { Histogram } from '../../src/modes/arena/histogram';
import { battleOf, names, pictured, squares, valueOf } from '../support/pictures';

function reviewOf(picture, moves, changes = {}, header = {}) {
  const fleet = pictured(picture, changes);
  const battle = battleOf(fleet, fleet);
  const entries = moves.map((move) => valueOf(battle.fire(squares(move))));
  const fleets = { first: fleet, second: fleet };
  const review = new Review(
    { kind: 'battle', seed: 's', rules: fleet.rules, fleets, entries, ...header },
    'first',
  );
  completed(review.steps());
  return review;
}

// A two-square ship has 12 positions on 3×3: 2 through a corner, 3 through an edge, 4 through the middle.
const CORNER = '##~ ~~~ ~~~';

test('each shot is set beside the best that was on the board', () => {
  const review = reviewOf(CORNER, ['A1', 'C3', 'C3', 'A2']);
  expect(review.shots.map(({ chance, bestChance, grade }) => [chance, bestChance, grade])).toEqual([
    [expect.closeTo(2 / 12), expect.closeTo(4 / 12), 'fair'],
    [0, 0.5, 'wasted'],
    [0.5, 0.5, 'best'],
  ]);
  expect(names([review.shots[0].best])).toBe('B2');
  // The corner has half the middle's chance, and is worth a little more against people's styles.
  expect(review.skill).toBeCloseTo((0.6 + 0 + 1) / 3);
  expect(review.luck).toBeCloseTo(2 - 2 / 12 - 0.5);
  // The Admiral expects ships in corners too, so it may need no more than the ship has squares.
  expect(review.admiralShots).toBeGreaterThanOrEqual(2);
  expect(review.admiralShots).toBeLessThanOrEqual(7);
  expect(new Advice(review.viewBefore(review.shots[1])).bestChance).toBe(0.5);
});

test('skill does not depend on how a shot turned out', () => {
  const [lucky, unlucky] = [reviewOf(CORNER, ['A1']), reviewOf('~~~ ~~~ ~##', ['A1'])];
  expect(lucky.skill).toBe(unlucky.skill);
  expect(lucky.luck - unlucky.luck).toBeCloseTo(1);
});

test("a salvo's shots are all judged on what was known before it", () => {
  const review = reviewOf('##~~ ~~~~ ~~## ~~~~', ['A1 A2'], { turns: 'salvo' });
  expect(review.shots.map(({ known }) => known)).toEqual([0, 0]);
  expect(review.shots[0].best).not.toEqual(review.shots[1].best);
});

test('a shot that a salvo forces counts neither for nor against skill', () => {
  // By the last salvo, only A3 can hold the second ship.
  const picture = '#~# ~~~ ~~~';
  const moves = ['A1 B3', 'B1', 'C1 C2', 'B2', 'C3 B2', 'B3', 'A3 A2'];
  const review = reviewOf(picture, moves, { turns: 'salvo' });
  const last = review.shots.at(-1);
  expect(reviewRow(last, 7)).toEqual(['8', 'A2', 'forced', '-', '-', 'miss']);
  const shares = review.shots.slice(0, -1).map(({ credit }) => credit);
  expect(review.skill).toBeCloseTo(shares.reduce((a, b) => a + b) / 7, 9);
  expect(gradeCountsText(review)).toMatch(/ wasted and 1 forced$/);
});

test('only a fleet that was sunk has its shots set beside the Admiral', () => {
  const [sunk, left] = [reviewOf(CORNER, ['A1', 'A2']), reviewOf(CORNER, ['A1'])];
  expect(plainReviewFindings(sunk).join()).toMatch(/you fired 2$/);
  expect(plainReviewFindings(left).join()).toMatch(/you left 1 ship afloat after 1$/);
  expect([briefFindings(sunk)[2], briefFindings(left)[2]]).toEqual([
    ['Shots', '2'],
    ['Afloat', '1'],
  ]);
});

test('of two shots, the one that keeps to the search pattern earns more for its chance', () => {
  // Four shots at the edges' middles are sure to find the ship, and a corner is no part of that.
  const [corner, edge] = ['A1', 'A2'].map((move) => reviewOf(CORNER, [move]).shots[0]);
  expect(edge.credit / edge.chance).toBeGreaterThan(corner.credit / corner.chance);
  expect(edge.credit).toBeGreaterThanOrEqual((3 / 12 + 0.05) / (4 / 12));
});

test('between two at one keyboard, the findings name the player', () => {
  const header = { kind: 'hotseat', names: { first: 'Ann', second: 'Bob' } };
  expect(plainReviewFindings(reviewOf(CORNER, ['A1'], {}, header)).join()).toMatch(
    /Ann left 1 ship afloat after 1$/,
  );
});

test('a hinted win never outranks an equal clean one, whichever came first', () => {
  const win = (hints) => ({
    won: true,
    shots: 40,
    hits: 23,
    hints,
    opponent: { level: 'classic' },
  });
  for (const games of [
    [win(2), win(0)],
    [win(0), win(2)],
  ]) {
    const best = { bestGame: { hints: 0 } };
    expect(statisticsOf(games)).toMatchObject({ ...best, byLevelAndRules: [best] });
  }
});

test('a hunt with sonar is marked as assisted', () => {
  const hunt = {
    kind: 'hunt',
    started: '2026-01-01',
    board: { size: new BoardSize(25) },
    entries: [],
  };
  const [assisted, plain] = [{ ...hunt, sonar: true }, hunt].map((game) => summarise(game, ''));
  expect(gameRow(assisted).join()).toMatch(/0\*.*assisted hunt/);
  expect(unfinishedGameLine(assisted)).toContain('assisted hunt');
  expect([assistedMarkLegend([assisted]), assistedMarkLegend([plain])]).toEqual([
    '* played with hints or sonar',
    undefined,
  ]);
});

test('statistics count battles, not hunts', () => {
  const game = (result, shots, level = 'classic', hints = 0) => ({
    won: result === 'won',
    shots,
    hits: 20,
    hints,
    title: 'classic',
    ...(level === 'hunt' ? {} : { opponent: { level } }),
  });
  const statistics = statisticsOf([
    game('won', 50),
    game('won', 40, 'admiral', 2),
    game('won', 5, 'hunt'),
    game('lost', 30),
    game('lost', 40),
  ]);
  expect(statistics).toMatchObject({
    played: 4,
    won: 2,
    lost: 2,
    accuracy: 0.5,
    withHints: 1,
    currentStreak: -2,
    longestWinStreak: 2,
    shotsToWin: [50, 40],
    bestGame: { shots: 40 },
    byLevelAndRules: [
      { level: 'classic', won: 1, lost: 2 },
      { level: 'admiral', won: 1, lost: 0 },
    ],
  });
});

test('a histogram gives the usual figures', () => {
  const histogram = new Histogram();
  for (const value of [9, 2, 4, 4, 5, 7, 4, 5]) histogram.add(value);
  expect([histogram.mean, histogram.median, histogram.quantile(0), histogram.quantile(1)]).toEqual([
    5, 4.5, 2, 9,
  ]);
  expect(histogram.standardError).toBeCloseTo(Math.sqrt(32 / 7 / 8));
});

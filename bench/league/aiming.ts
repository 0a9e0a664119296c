import { rewardCover } from '../../src/cpu/admiral/admiral-gunner';
import { CaptainGunner } from '../../src/cpu/captain-gunner';
import type { Gunner } from '../../src/cpu/gunner';
import { PositionFinder } from '../../src/cpu/position-finder';
import { positionKey } from '../../src/domain/board-size';
import type { Rules } from '../../src/domain/rules';
import { totalLength, type Layout, type Position } from '../../src/domain/ship';
import type { Square } from '../../src/domain/square';
import { Tracker, type TargetView } from '../../src/domain/target-view';

/** Before any game, a learner counts as having seen this many fleets with no habit. */
const DOUBT = 6;
/** The same for whole positions, of which each is seen far more rarely than a square is. */
const POSITION_DOUBT = 100;
/** How much likelier a position is for each open hit that it covers. */
const HIT_FACTOR = 50;

/** What a shooter found in one game. */
export interface Findings {
  readonly hits: readonly Square[];
  readonly sunk: Layout;
  /** How much the game still counts: 1 at first, and less as it is forgotten. */
  readonly weight: number;
}

/** How likely a shooter thinks each position is, compared with others of its length. */
type Belief = (ship: Position) => number;
export type Learner = (past: readonly Findings[], rules: Rules) => Belief;
export type Aiming = (past: readonly Findings[], rules: Rules) => Gunner;

/** Goes by how often it has hit each square. With a `trust` of 1, it multiplies those rates. */
export function bySquares(trust: number): Learner {
  return (past, { size, ships }) => {
    const found = new Float64Array(size.area).fill((DOUBT * totalLength(ships)) / size.area);
    for (const { hits, weight } of past) for (const hit of hits) found[size.indexOf(hit)] += weight;
    return (ship) =>
      ship.reduce((all, square) => all * found[size.indexOf(square)], 1) **
      (ship.length ** (trust - 1));
  };
}

/** Goes by how often it has sunk a ship in exactly that position. */
export const byPositions: Learner = (past, rules) =>
  byCategory(past, rules, POSITION_DOUBT, (ship) => rules.size.keyOf(ship));

/** Goes by how far from the edge each length of ship has lain, and whether along the edge. */
export const byEdgeDistance: Learner = (past, rules) =>
  byCategory(past, rules, DOUBT, (ship) => {
    const gaps = ship.map((square) => rules.size.gapToEdge([square]));
    return 2 * Math.min(...gaps) + Number(gaps.every((gap) => gap === gaps[0]));
  });

/** Multiplies what several learners believe, each to the given power. */
export function byAll(learners: readonly Learner[], power: number): Learner {
  return (past, rules) => {
    const beliefs = learners.map((learn) => learn(past, rules));
    return (ship) => beliefs.reduce((all, belief) => all * belief(ship), 1) ** power;
  };
}

function byCategory(
  past: readonly Findings[],
  rules: Rules,
  doubt: number,
  categoryOf: (ship: Position) => number,
): Belief {
  const keyOf = (ship: Position): string => `${ship.length} ${categoryOf(ship)}`;
  const [seen, shares] = [new Map<string, number>(), new Map<string, number>()];
  const add = (counts: Map<string, number>, ship: Position, amount: number): void =>
    void counts.set(keyOf(ship), (counts.get(keyOf(ship)) ?? 0) + amount);
  for (const { sunk, weight } of past) for (const ship of sunk) add(seen, ship, weight);
  for (const length of rules.lengths) {
    const positions = positionsOf(length, rules);
    for (const ship of positions) add(shares, ship, 1 / positions.length);
  }
  return (ship) => doubt + (seen.get(keyOf(ship)) ?? 0) / (shares.get(keyOf(ship)) ?? 1);
}

function positionsOf(length: number, rules: Rules): Position[] {
  const positions: Position[] = [];
  new PositionFinder(new Tracker(rules)).each(length, (bow, stride) => {
    positions.push(rules.size.positionAt(length, bow, stride));
  });
  return positions;
}

/** Counts positions, weighted by what it has learned, both to find a ship and to finish it. */
export function counting(learn: Learner): Aiming {
  return (past, rules) => new WeighingGunner(learn(past, rules), rules, false);
}

/** Searches likewise, but keeps to the Admiral's pattern and finishes a ship as the captain does. */
export function patterned(learn: Learner): Aiming {
  return (past, rules) => new WeighingGunner(learn(past, rules), rules, true);
}

class WeighingGunner extends CaptainGunner {
  /** By length and position key. */
  private readonly weights: Float64Array[] = [];

  constructor(
    belief: Belief,
    rules: Rules,
    private readonly isPatterned: boolean,
  ) {
    super();
    const { size } = rules;
    for (const length of new Set(rules.lengths)) {
      const weights = (this.weights[length] = new Float64Array(2 * size.area));
      for (const ship of positionsOf(length, rules)) weights[size.keyOf(ship)] = belief(ship);
    }
  }

  protected override scoreSquares(view: TargetView): Float64Array {
    if (this.isPatterned && view.openHits.length > 0) return super.scoreSquares(view);
    const scores = new Float64Array(view.size.area);
    const finder = new PositionFinder(view);
    for (const { length } of view.afloat) {
      const own = new Float64Array(view.size.area);
      let total = 0;
      finder.each(length, (bow, stride, hits) => {
        const weight = this.weights[length][positionKey(bow, stride)];
        for (let along = 0; along < length; along++) {
          own[bow + along * stride] += weight * HIT_FACTOR ** hits;
        }
        total += weight;
      });
      own.forEach((weight, at) => (scores[at] += weight / total));
    }
    return this.isPatterned ? rewardCover(scores, view) : scores;
  }
}

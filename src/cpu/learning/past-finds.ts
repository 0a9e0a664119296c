import { positionKey } from '../../domain/board-size';
import type { Rules } from '../../domain/rules';
import { countByLength, type Layout, type Position } from '../../domain/ship';
import type { TargetView } from '../../domain/target-view';
import { PositionFinder } from '../position-finder';

/** Before any game, an opponent is taken to have seen this many ships that had no habit. */
const UNBIASED_SHIPS = 5;
/** Keeps the logarithm finite where no ship fits. */
const LEAST_CHANCE = 0.005;

/** How much an opponent expects each position, by the ship's length and the position's key. */
type Weights = Float64Array[];

/** What an opponent has found of our fleets, and where that may lead it to look. */
export class PastFinds {
  /** By square index: one more than the number of games in which a ship was hit there. */
  private readonly hits: number[];
  private sunk: Layout = [];
  /** For an opponent that learns nothing, one that learns squares, and one that learns edges. */
  private weights: Weights[];

  constructor(private readonly rules: Rules) {
    this.hits = new Array<number>(rules.size.area).fill(1);
    this.weights = this.allWeights();
  }

  /** `view` is what the opponent knew at the end of a game. */
  add({ shots, sunk, size }: TargetView): void {
    for (const { square, hit } of shots) this.hits[size.indexOf(square)] += Number(hit);
    this.sunk = [...this.sunk, ...sunk.map(({ squares }) => squares)];
    this.weights = this.allWeights();
  }

  /** For each kind of opponent, the logarithm of the chance that it gives each square. */
  logOdds(view: TargetView): number[][] {
    const finder = new PositionFinder(view);
    const odds = this.weights.map(() => new Array<number>(view.size.area).fill(LEAST_CHANCE));
    for (const { length, count } of countByLength(view.afloat)) {
      this.weights.forEach((byLength, kind) => {
        const weights = byLength[length];
        const chances = odds[kind];
        let total = 0;
        finder.each(length, (bow, stride) => (total += weights[positionKey(bow, stride)]));
        finder.each(length, (bow, stride) => {
          const chance = (count * weights[positionKey(bow, stride)]) / total;
          for (let along = 0; along < length; along++) chances[bow + along * stride] += chance;
        });
      });
    }
    return odds.map((chances) => chances.map(Math.log));
  }

  private allWeights(): Weights[] {
    const { size } = this.rules;
    const bySquares = (ship: Position): number =>
      ship.reduce((product, square) => product * this.hits[size.indexOf(square)], 1);
    return [
      this.weightsFrom((positions) => positions.map(() => 1)),
      this.weightsFrom((positions) => positions.map(bySquares)),
      this.weightsFrom((positions) => this.weighByEdges(positions)),
    ];
  }

  /** `weigh` is given all the positions for one length of ship. */
  private weightsFrom(weigh: (positions: Position[]) => number[]): Weights {
    const { size, lengths } = this.rules;
    const weights: Weights = [];
    for (const length of new Set(lengths)) {
      const positions = size.positionsOfLength(length);
      weights[length] = new Float64Array(2 * size.area);
      weigh(positions).forEach(
        (weight, at) => (weights[length][size.keyOf(positions[at])] = weight),
      );
    }
    return weights;
  }

  /** Positions are alike if they are as far from the edge, and both lie along it or neither does. */
  private weighByEdges(positions: readonly Position[]): number[] {
    const { size } = this.rules;
    const groupOf = (ship: Position): number => {
      const gap = size.gapToEdge(ship);
      return 2 * gap + Number(ship.every((square) => size.gapToEdge([square]) === gap));
    };
    const groups = positions.map(groupOf);
    const groupSizes = tally(groups);
    const seen = tally(
      this.sunk.filter((ship) => ship.length === positions[0].length).map(groupOf),
    );
    return groups.map(
      (group) => UNBIASED_SHIPS + ((seen[group] ?? 0) * positions.length) / groupSizes[group],
    );
  }
}

/** How often each whole number occurs. */
function tally(numbers: readonly number[]): number[] {
  const counts: number[] = [];
  for (const number of numbers) counts[number] = (counts[number] ?? 0) + 1;
  return counts;
}

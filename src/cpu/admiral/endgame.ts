import type { FleetList } from './fleet-lister';
import type { PositionTable } from './position-table';

const MAX_ENDGAME_FLEETS = 800;
/** Looking ahead stops after visiting this many squares. */
const MAX_SQUARES_VISITED = 600_000;

interface PossibleFleet {
  readonly weight: number;
  /** The fleet's unhit squares. `ships` has, for each, its ship's index in the `PositionTable`. */
  readonly squares: readonly number[];
  readonly ships: readonly number[];
}

/**
 * Looks ahead once few fleets remain. It plays a shot out against all of them, going on each time
 * with the likeliest square, and so finds where a shot that is not the likeliest pays later.
 */
export class Endgame {
  private readonly fleets: PossibleFleet[];
  private readonly fired: Uint8Array;
  private readonly squareWeights: Float64Array;
  private squaresVisited: number = 0;

  private constructor(table: PositionTable, { positions, weights }: FleetList) {
    const { size, afloat } = table.view;
    this.fired = new Uint8Array(size.area);
    this.squareWeights = new Float64Array(size.area);
    this.fleets = weights.map((weight, fleet) => {
      const [squares, ships]: number[][] = [[], []];
      for (const ship of positions.slice(fleet * afloat.length, (fleet + 1) * afloat.length)) {
        for (let along = 0; along < table.lengths[ship]; along++) {
          const square = table.bows[ship] + along * table.strides[ship];
          if (table.hits.includes(square)) continue;
          squares.push(square);
          ships.push(ship);
        }
      }
      return { weight, squares, ships };
    });
  }

  static ifFewFleets(table: PositionTable, list: FleetList): Endgame | undefined {
    return list.weights.length <= MAX_ENDGAME_FLEETS ? new Endgame(table, list) : undefined;
  }

  /** The square that leads to the fewest misses, of those tried within the work limit. */
  chooseBestSquare(squares: readonly number[]): number {
    let [best, fewest] = [squares[0], Infinity];
    for (const square of squares) {
      const misses = this.missesAfter(square, this.fleets);
      if (this.squaresVisited > MAX_SQUARES_VISITED) break;
      // Sums that differ only by rounding are equal.
      if (misses < fewest * (1 - 1e-9)) [best, fewest] = [square, misses];
    }
    return best;
  }

  /** The misses needed to sink each fleet, starting at `square`, summed by the fleets' weights. */
  private missesAfter(square: number, fleets: readonly PossibleFleet[]): number {
    const [missed, hit]: PossibleFleet[][] = [[], []];
    const sunk = new Map<number, PossibleFleet[]>();
    let misses = 0;
    this.fired[square] = 1;
    for (const fleet of fleets) {
      const at = fleet.squares.indexOf(square);
      if (at < 0) {
        missed.push(fleet);
        misses += fleet.weight;
      } else if (this.isAfloat(fleet, fleet.ships[at])) hit.push(fleet);
      else if (!sunk.get(fleet.ships[at])?.push(fleet)) sunk.set(fleet.ships[at], [fleet]);
    }
    for (const group of [missed, hit, ...sunk.values()]) {
      // Once only one fleet is possible, it can be sunk without a miss.
      if (group.length > 1 && this.squaresVisited <= MAX_SQUARES_VISITED) {
        misses += this.missesAfter(this.likeliestSquare(group), group);
      }
    }
    this.fired[square] = 0;
    return misses;
  }

  private isAfloat({ squares, ships }: PossibleFleet, ship: number): boolean {
    return squares.some((square, at) => ships[at] === ship && !this.fired[square]);
  }

  private likeliestSquare(fleets: readonly PossibleFleet[]): number {
    const { squareWeights, fired } = this;
    let [best, most] = [0, 0];
    squareWeights.fill(0);
    for (const { squares, weight } of fleets) {
      this.squaresVisited += squares.length;
      for (const square of squares) {
        if (fired[square] || (squareWeights[square] += weight) <= most) continue;
        best = square;
        most = squareWeights[square];
      }
    }
    return best;
  }
}

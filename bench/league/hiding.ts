import { Placer } from '../../src/cpu/placer';
import { streamFor } from '../../src/cpu/seeds';
import { LayoutDealer } from '../../src/domain/placement/layout-dealer';
import type { Rules } from '../../src/domain/rules';
import { totalLength, type Layout, type Position } from '../../src/domain/ship';
import type { Square } from '../../src/domain/square';
import { PlacementValidator, type Fleet } from '../../src/domain/placement/placement-validator';
import type { Random } from '../../src/domain/random';

const EVEN_FLEETS = 3000;
const EVENING_ROUNDS = 40;

/** The enemy's shots in one game. */
export interface Search {
  readonly enemyShots: readonly Square[];
  /** How much the game still counts: 1 at first, and less as it is forgotten. */
  readonly weight: number;
}

export type Hiding = (past: readonly Search[], rules: Rules) => Placer;

/** Offers each ship some other positions, and takes the one that past searches reached last. */
export function whereShotsComeLate(offers: number): Hiding {
  return (past, { size }) => {
    const games = past.map(({ enemyShots, weight }) => {
      const earliness = new Float64Array(size.area);
      enemyShots.forEach((square, at, { length }) => {
        earliness[size.indexOf(square)] = weight * (1 - at / length);
      });
      return earliness;
    });
    return new LeastRiskPlacer(offers, (ship) => {
      const squares = ship.map((square) => size.indexOf(square));
      return games.reduce((sum, early) => sum + Math.max(...squares.map((at) => early[at])), 0);
    });
  };
}

/** Likewise, but takes the position whose squares have been fired at least often. */
export function whereShotsAreFew(offers: number): Hiding {
  return (past, { size }) => {
    const shots = new Float64Array(size.area);
    for (const { enemyShots, weight } of past) {
      for (const square of enemyShots) shots[size.indexOf(square)] += weight;
    }
    return new LeastRiskPlacer(offers, (ship) =>
      ship.reduce((sum, square) => sum + shots[size.indexOf(square)], 0),
    );
  };
}

/** Tends to put its shortest ships on the edge, and the others away from it. */
export const smallShipsOnTheEdge: Hiding = (_past, { size, lengths }) =>
  new LeastRiskPlacer(6, (ship) =>
    Number((size.gapToEdge(ship) === 0) !== (ship.length === Math.min(...lengths))),
  );

/** Offers each ship some other positions, and keeps the one with the least risk. */
export class LeastRiskPlacer extends Placer {
  constructor(
    private readonly offers: number,
    private readonly risk: (ship: Position) => number,
  ) {
    super();
  }

  protected override improveLayout(first: Layout, dealer: LayoutDealer): Layout {
    const layout = [...first];
    for (let offer = 0; offer < this.offers * layout.length; offer++) {
      const at = offer % layout.length;
      const other = dealer.deal([layout[at].length], layout.toSpliced(at, 1));
      if (other.ok && this.risk(other.value[0]) < this.risk(layout[at])) {
        layout[at] = other.value[0];
      }
    }
    return layout;
  }
}

/** Draws from many random fleets, weighted so that every square is about as likely to hold a ship. */
export class EvenPlacer extends Placer {
  private readonly layouts: Layout[] = [];
  private readonly chances: number[];

  constructor(rules: Rules) {
    super();
    const { size, ships } = rules;
    const dealer = new LayoutDealer(rules, streamFor('even'));
    while (this.layouts.length < EVEN_FLEETS) {
      const layout = dealer.deal();
      if (layout.ok) this.layouts.push(layout.value);
    }
    const fleets = this.layouts.map((layout) => layout.flat().map((at) => size.indexOf(at)));
    let chances = fleets.map(() => 1 / fleets.length);
    for (let round = 0; round < EVENING_ROUNDS; round++) {
      const use = new Float64Array(size.area);
      fleets.forEach((squares, fleet) => squares.forEach((at) => (use[at] += chances[fleet])));
      // A fleet on much-used squares loses weight. The root keeps each step small.
      const weights = fleets.map((squares, fleet) =>
        squares.reduce((all, at) => all / use[at] ** (2 / totalLength(ships)), chances[fleet]),
      );
      const total = weights.reduce((sum, weight) => sum + weight);
      chances = weights.map((weight) => weight / total);
    }
    this.chances = chances;
  }

  override place(rules: Rules, random: Random): Fleet {
    let left = random.next();
    const layout = this.layouts[this.chances.findIndex((chance) => (left -= chance) < 0)];
    return new PlacementValidator(rules).validateOrThrow(layout);
  }
}

import { failure, type Result, success } from '../result';
import type { Rules } from '../rules';
import { distanceBetween, isStraight, type Layout, longestFirst, type Ship } from '../ship';
import { includesSquare, readingOrder } from '../square';

export type Violation =
  | { readonly kind: 'off the board' | 'not straight' | 'aground'; readonly ship: Ship }
  | { readonly kind: 'overlap' | 'touching'; readonly ship: Ship; readonly other: Ship }
  | { readonly kind: 'wrong ships'; readonly missing: Rules['ships']; readonly extra: Ship[] };

/** Ships that obey the rules, in the rules' order. Only `PlacementValidator` can make one. */
class Fleet {
  constructor(
    readonly rules: Rules,
    private readonly checked: readonly Ship[],
  ) {}

  get ships(): readonly Ship[] {
    return this.checked;
  }

  get layout(): Layout {
    return this.checked.map((ship) => ship.squares);
  }
}
export type { Fleet };

/** Checks a layout, wherever it came from. This is the only way to get a `Fleet`. */
export class PlacementValidator {
  constructor(private readonly rules: Rules) {}

  validate(layout: Layout): Result<Fleet, Violation[]> {
    const missing = [...this.rules.ships];
    const extra: Ship[] = [];
    // Each position gets the name of the next of the rules' ships that has its length.
    const ships = layout.toSorted(longestFirst).map((position) => {
      const { length } = position;
      const index = missing.findIndex((wanted) => wanted.length === length);
      const [shipClass] =
        index >= 0 ? missing.splice(index, 1) : this.rules.with({ lengths: [length] }).ships;
      const ship = { ...shipClass, squares: position.toSorted(readingOrder) };
      if (index < 0) extra.push(ship);
      return ship;
    });

    const violations: Violation[] = [];
    const straightShips: Ship[] = [];
    for (const ship of ships) {
      const violation = this.check(ship, straightShips);
      if (violation) violations.push(violation);
      if (violation?.kind !== 'not straight') straightShips.push(ship);
    }
    if (missing.length + extra.length > 0) violations.push({ kind: 'wrong ships', missing, extra });
    return violations.length > 0 ? failure(violations) : success(new Fleet(this.rules, ships));
  }

  /** For layouts that the program made itself, where a violation is a bug. */
  validateOrThrow(layout: Layout): Fleet {
    const fleet = this.validate(layout);
    if (!fleet.ok) throw new Error(`An illegal layout was made: ${fleet.problem[0].kind}.`);
    return fleet.value;
  }

  /** Why `ship` cannot join the ships already `placed`, if it cannot. */
  check(ship: Ship, placed: readonly Ship[]): Violation | undefined {
    if (!isStraight(ship.squares)) return { kind: 'not straight', ship };
    if (!ship.squares.every((square) => this.rules.size.contains(square))) {
      return { kind: 'off the board', ship };
    }
    if (this.rules.land.some((dry) => includesSquare(ship.squares, dry))) {
      return { kind: 'aground', ship };
    }
    const at = (distance: number): Ship | undefined =>
      placed.find((other) => distanceBetween(ship.squares, other.squares) === distance);
    const overlapped = at(0);
    const other = overlapped ?? (this.rules.touching ? undefined : at(1));
    return other && { kind: overlapped ? 'overlap' : 'touching', ship, other };
  }
}

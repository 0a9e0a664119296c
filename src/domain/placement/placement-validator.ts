import { failure, type Result, success } from '../result';
import type { Rules } from '../rules';
import {
  distanceBetween,
  isStraight,
  type Layout,
  longestFirst,
  type Ship,
  type ShipClass,
} from '../ship';
import { includesSquare, readingOrder } from '../square';

export type PlacementViolation =
  | { readonly kind: 'off the board' | 'not straight' | 'aground'; readonly ship: Ship }
  | { readonly kind: 'overlap' | 'touching'; readonly ship: Ship; readonly other: Ship }
  | { readonly kind: 'wrong ships'; readonly missing: ShipClass[]; readonly extra: Ship[] };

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

  validate(layout: Layout): Result<Fleet, PlacementViolation[]> {
    const { ships, missing, extra } = this.nameShips(layout);
    const violations: PlacementViolation[] = [];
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
  check(ship: Ship, placed: readonly Ship[]): PlacementViolation | undefined {
    if (!isStraight(ship.squares)) return { kind: 'not straight', ship };
    if (!ship.squares.every((square) => this.rules.size.contains(square))) {
      return { kind: 'off the board', ship };
    }
    if (this.rules.land.some((dry) => includesSquare(ship.squares, dry))) {
      return { kind: 'aground', ship };
    }
    const shipAt = (distance: number): Ship | undefined =>
      placed.find((other) => distanceBetween(ship.squares, other.squares) === distance);
    const overlapped = shipAt(0);
    if (overlapped) return { kind: 'overlap', ship, other: overlapped };
    const touched = this.rules.touching ? undefined : shipAt(1);
    return touched && { kind: 'touching', ship, other: touched };
  }

  /** Matches each position with the next of the rules' ships that has its length. */
  private nameShips(layout: Layout): { ships: Ship[]; missing: ShipClass[]; extra: Ship[] } {
    const missing = [...this.rules.ships];
    const extra: Ship[] = [];
    const ships = layout.toSorted(longestFirst).map((position) => {
      const squares = position.toSorted(readingOrder);
      const index = missing.findIndex(({ length }) => length === squares.length);
      if (index >= 0) {
        const [shipClass] = missing.splice(index, 1);
        return { ...shipClass, squares };
      }
      // An extra ship needs a name too, for the message that refuses it.
      const ship = { ...this.rules.with({ lengths: [squares.length] }).ships[0], squares };
      extra.push(ship);
      return ship;
    });
    return { ships, missing, extra };
  }
}

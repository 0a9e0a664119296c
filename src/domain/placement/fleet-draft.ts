import type { Random } from '../random';
import type { Rules } from '../rules';
import type { Layout, Position, Ship } from '../ship';
import { includesSquare, type Square } from '../square';
import { LayoutDealer } from './layout-dealer';
import type { NoLayout } from './packing';
import { type Fleet, PlacementValidator, type Violation } from './placement-validator';

interface PlacedShip {
  readonly ship: Ship;
  /** Placed at random, so the next deal may move it. */
  readonly dealt: boolean;
}

interface DraftState {
  readonly rules: Rules;
  /** One slot for each of the rules' ships, so a draft can never hold an extra ship. */
  readonly slots: readonly (PlacedShip | undefined)[];
}

/** A fleet that is being placed. Ships are referred to by their index in the rules. */
export class FleetDraft {
  private state: DraftState;
  private readonly past: DraftState[] = [];

  constructor(rules: Rules) {
    this.state = { rules, slots: rules.ships.map(() => undefined) };
  }

  get rules(): Rules {
    return this.state.rules;
  }

  get ships(): Ship[] {
    return this.state.slots.flatMap((slot) => slot?.ship ?? []);
  }

  get layout(): Layout {
    return this.ships.map((ship) => ship.squares);
  }

  get unplaced(): number[] {
    return this.state.slots.flatMap((slot, index) => (slot ? [] : index));
  }

  /** The finished fleet, once the last ship is down. */
  get fleet(): Fleet | undefined {
    if (this.unplaced.length > 0) return undefined;
    return new PlacementValidator(this.rules).validateOrThrow(this.layout);
  }

  positionOf(index: number): Position | undefined {
    return this.state.slots[index]?.ship.squares;
  }

  check(index: number, position: Position): Violation | undefined {
    const others = this.state.slots.flatMap((slot, at) => (slot && at !== index ? slot.ship : []));
    return new PlacementValidator(this.rules).check(this.shipFor(index, position), others);
  }

  place(index: number, position: Position): Violation | undefined {
    const violation = this.check(index, position);
    const placed = { ship: this.shipFor(index, position), dealt: false };
    if (!violation) this.change(this.state.slots.with(index, placed));
    return violation;
  }

  /** Removes the ship on that square, if there is one, and returns it. */
  lift(square: Square): { index: number; ship: Ship } | undefined {
    const { slots } = this.state;
    const index = slots.findIndex((slot) => slot && includesSquare(slot.ship.squares, square));
    const ship = slots[index]?.ship;
    if (!ship) return undefined;
    this.change(slots.with(index, undefined));
    return { index, ship };
  }

  /** Places at random every ship that the player has not placed. */
  dealRest(random: Random): NoLayout | undefined {
    const kept = this.state.slots.map((slot) => (slot?.dealt ? undefined : slot));
    const layout = new LayoutDealer(this.rules, random).deal(
      this.rules.lengths.filter((_, index) => !kept[index]),
      kept.flatMap((slot) => (slot ? [slot.ship.squares] : [])),
    );
    if (!layout.ok) return layout.problem;
    let next = 0;
    const deal = (index: number): PlacedShip => ({
      ship: this.shipFor(index, layout.value[next++]),
      dealt: true,
    });
    if (layout.value.length > 0) this.change(kept.map((slot, index) => slot ?? deal(index)));
    return undefined;
  }

  /** Replaces everything, as one step to undo. Positions that the rules refuse are left out. */
  load(rules: Rules, layout: Layout, origin: 'chosen' | 'dealt'): void {
    const draft = new FleetDraft(rules);
    for (const position of layout) {
      const index = draft.unplaced.find((at) => rules.lengths[at] === position.length);
      if (index !== undefined) draft.place(index, position);
    }
    const dealt = origin === 'dealt';
    this.change(
      draft.state.slots.map((slot) => slot && { ...slot, dealt }),
      rules,
    );
  }

  clear(): void {
    if (this.ships.length > 0) this.change(this.state.slots.map(() => undefined));
  }

  /** Returns false when there is nothing to undo. */
  undo(): boolean {
    const previous = this.past.pop();
    this.state = previous ?? this.state;
    return previous !== undefined;
  }

  private shipFor(index: number, squares: Position): Ship {
    return { ...this.rules.ships[index], squares };
  }

  private change(slots: DraftState['slots'], rules: Rules = this.rules): void {
    this.past.push(this.state);
    this.state = { rules, slots };
  }
}

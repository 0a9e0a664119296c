import type { Random } from '../random';
import type { Rules } from '../rules';
import type { Layout, Position, Ship } from '../ship';
import { includesSquare, type Square } from '../square';
import { LayoutDealer } from './layout-dealer';
import type { NoLayout } from './packing';
import { type Fleet, PlacementValidator, type PlacementViolation } from './placement-validator';

interface DraftState {
  readonly rules: Rules;
  /** One slot for each of the rules' ships, so a draft can never hold an extra ship. */
  readonly slots: readonly (Ship | undefined)[];
}

/** A fleet that is being placed. Ships are referred to by their index in the rules. */
export class FleetDraft {
  private state: DraftState;
  private readonly undoStack: DraftState[] = [];
  /** Placing the rest at random may move these ships again. */
  private readonly dealt: Set<Ship> = new Set();

  constructor(rules: Rules) {
    this.state = { rules, slots: rules.ships.map(() => undefined) };
  }

  get rules(): Rules {
    return this.state.rules;
  }

  get ships(): Ship[] {
    return this.state.slots.flatMap((ship) => ship ?? []);
  }

  get layout(): Layout {
    return this.ships.map((ship) => ship.squares);
  }

  get unplacedIndexes(): number[] {
    return this.state.slots.flatMap((slot, index) => (slot ? [] : index));
  }

  /** The finished fleet, once every ship has been placed. */
  get fleet(): Fleet | undefined {
    if (this.unplacedIndexes.length > 0) return undefined;
    return new PlacementValidator(this.rules).validateOrThrow(this.layout);
  }

  positionOf(index: number): Position | undefined {
    return this.state.slots[index]?.squares;
  }

  check(index: number, position: Position): PlacementViolation | undefined {
    const others = this.state.slots.flatMap((ship, at) => (ship && at !== index ? ship : []));
    return new PlacementValidator(this.rules).check(this.shipFor(index, position), others);
  }

  place(index: number, position: Position): PlacementViolation | undefined {
    const violation = this.check(index, position);
    if (!violation) this.change(this.state.slots.with(index, this.shipFor(index, position)));
    return violation;
  }

  /** Removes the ship on that square, if there is one, and returns it. */
  removeShipAt(square: Square): { index: number; ship: Ship } | undefined {
    const { slots } = this.state;
    const index = slots.findIndex((ship) => ship && includesSquare(ship.squares, square));
    const ship = slots[index];
    if (!ship) return undefined;
    this.change(slots.with(index, undefined));
    return { index, ship };
  }

  /** Places at random every ship that the player has not placed. */
  placeRestAtRandom(random: Random): NoLayout | undefined {
    const slots = this.state.slots.map((ship) => (ship && this.dealt.has(ship) ? undefined : ship));
    const emptySlots = slots.flatMap((ship, index) => (ship ? [] : index));
    if (emptySlots.length === 0) return undefined;
    const layout = new LayoutDealer(this.rules, random).deal(
      emptySlots.map((index) => this.rules.lengths[index]),
      slots.flatMap((ship) => (ship ? [ship.squares] : [])),
    );
    if (!layout.ok) return layout.problem;
    for (const [at, index] of emptySlots.entries()) {
      const ship = this.shipFor(index, layout.value[at]);
      slots[index] = ship;
      this.dealt.add(ship);
    }
    this.change(slots);
    return undefined;
  }

  /** Replaces the whole draft, as one undoable step. Illegal positions are left out. */
  load(rules: Rules, layout: Layout, origin: 'chosen' | 'dealt'): void {
    const draft = new FleetDraft(rules);
    for (const position of layout) {
      const index = draft.unplacedIndexes.find((at) => rules.lengths[at] === position.length);
      if (index !== undefined) draft.place(index, position);
    }
    if (origin === 'dealt') for (const ship of draft.ships) this.dealt.add(ship);
    this.change(draft.state.slots, rules);
  }

  clear(): void {
    if (this.ships.length > 0) this.change(this.state.slots.map(() => undefined));
  }

  /** Returns false when there is nothing to undo. */
  undo(): boolean {
    const previous = this.undoStack.pop();
    this.state = previous ?? this.state;
    return previous !== undefined;
  }

  private shipFor(index: number, squares: Position): Ship {
    return { ...this.rules.ships[index], squares };
  }

  private change(slots: DraftState['slots'], rules: Rules = this.rules): void {
    this.undoStack.push(this.state);
    this.state = { rules, slots };
  }
}

import { LayoutDealer } from '../domain/placement/layout-dealer';
import { PlacementValidator, type Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';

/** Places a fleet at random. */
export class Placer {
  /** The fleet must fit on the board, which `LayoutDealer` can check beforehand. */
  place(rules: Rules, random: Random): Fleet {
    const dealer = new LayoutDealer(rules, random);
    const layout = dealer.deal();
    if (!layout.ok) throw new Error('A fleet was placed under rules that leave it no room.');
    return new PlacementValidator(rules).validateOrThrow(
      this.improveLayout(layout.value, dealer, random),
    );
  }

  protected improveLayout(first: Layout, _dealer: LayoutDealer, _random: Random): Layout {
    return first;
  }
}

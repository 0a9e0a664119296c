import { LayoutDealer } from '../domain/placement/layout-dealer';
import { PlacementValidator, type Fleet } from '../domain/placement/placement-validator';
import type { NoLayout } from '../domain/placement/tight-search';
import type { Random } from '../domain/random';
import { success, type Result } from '../domain/result';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import { streamFor } from './seeds';

/**
 * Some layout for the rules, always the same one. Whether rules can be played is decided by this
 * and not by a game's own search, so the answer does not depend on the seed.
 */
export function findRoom(rules: Rules): Result<Layout, NoLayout> {
  return new LayoutDealer(rules, streamFor('', 'room')).deal();
}

/** Places a fleet at random. */
export class Placer {
  /** The rules must be ones for which `findRoom` succeeds. */
  place(rules: Rules, random: Random): Fleet {
    const dealer = new LayoutDealer(rules, random);
    const dealt = dealer.deal();
    const layout = dealt.ok ? success(this.improve(dealt.value, dealer)) : findRoom(rules);
    if (!layout.ok) throw new Error('A fleet was placed under rules that leave it no room.');
    return new PlacementValidator(rules).insist(layout.value);
  }

  protected improve(first: Layout, _dealer: LayoutDealer): Layout {
    return first;
  }
}

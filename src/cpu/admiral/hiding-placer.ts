import type { LayoutDealer } from '../../domain/placement/layout-dealer';
import { PlacementValidator } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import { countByLength, type Layout } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { CaptainGunner } from '../captain-gunner';
import { Exposure } from '../learning/exposure';
import { Placer } from '../placer';
import { targetPractice } from '../target-practice';

/** More trials would hide no better from a person, and make the Admiral's fleets alike. */
const MOST_TRIALS = 48;
/** With past games to go by, each layout that gets a trial is the safest of about this many. */
const DEALS_PER_TRIAL = 8;
// Effort, in squares visited.
const DEALING_WORK = 3_000_000;
const TRIAL_WORK = 3_000_000;
const EXPOSURE_WORK = 2_000_000;

/** Deals many layouts, lets a captain search for each, and keeps the one that lasted longest. */
export class HidingPlacer extends Placer {
  /** `openings` are the opponent's shots in past games. */
  constructor(private readonly openings: readonly (readonly Square[])[] = []) {
    super();
  }

  protected override improve(first: Layout, dealer: LayoutDealer): Layout {
    const { rules } = dealer;
    const trials = affordableTrials(rules);
    const layouts = [first];
    const wanted = Math.max(trials, this.affordableDeals(rules, trials));
    while (layouts.length < wanted && dealer.work < DEALING_WORK) {
      const layout = dealer.deal();
      if (layout.ok) layouts.push(layout.value);
    }
    const exposure = new Exposure(rules.size, this.openings);
    const safest = lowest(layouts, trials, (layout) => exposure.of(layout));
    return lowest(safest, 1, (layout) => -shotsToSink(layout, rules))[0];
  }

  private affordableDeals(rules: Rules, trials: number): number {
    if (this.openings.length === 0) return 0;
    const affordable = EXPOSURE_WORK / (this.openings.length * rules.shipSquares);
    return Math.min(affordable, trials * DEALS_PER_TRIAL);
  }
}

/** A trial takes about half as many shots as there are squares, and each scans the board. */
function affordableTrials(rules: Rules): number {
  const work = rules.size.area * rules.size.area * (countByLength(rules.ships).length + 1);
  return Math.max(1, Math.min(MOST_TRIALS, Math.floor(TRIAL_WORK / work)));
}

function shotsToSink(layout: Layout, rules: Rules): number {
  const fleet = new PlacementValidator(rules).insist(layout);
  // The seed comes from the layout, so that no one order of equal squares is hidden from.
  const seed = layout.map(([bow]) => rules.size.indexOf(bow)).join();
  return [...targetPractice(new CaptainGunner(), fleet, seed)].length;
}

function lowest<T>(items: readonly T[], count: number, cost: (item: T) => number): readonly T[] {
  if (items.length <= count) return items;
  return items
    .map((item) => ({ item, cost: cost(item) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ item }) => item);
}

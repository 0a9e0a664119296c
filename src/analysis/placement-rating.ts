import { streamFor } from '../cpu/seeds';
import type { LevelName } from '../domain/level';
import { LayoutDealer } from '../domain/placement/layout-dealer';
import { PlacementValidator, type Fleet } from '../domain/placement/placement-validator';
import type { Rules } from '../domain/rules';
import { costOf } from './par';
import type { Work } from './work';

/** On 10×10. The captain is quick, so it is given more tries; a larger board gets fewer. */
const TRIES = { captain: 40, admiral: 6 } as const;
const FULL_AREA = 100;
/** A smaller share of a random fleet's cost is within the luck of so few tries. */
const MARGIN = 0.07;

export const PLACEMENT_GRADES = ['well hidden', 'average', 'easy to find'] as const;

/** Mean shots to sink a fleet. */
type Costs = Readonly<Record<keyof typeof TRIES, number>>;

export interface PlacementRating {
  readonly own: Costs;
  readonly random: Costs;
  readonly grade: (typeof PLACEMENT_GRADES)[number];
}

/** Sets a fleet beside random ones. Rules too tight to deal a fleet under give no rating. */
export function* ratePlacement(fleet: Fleet): Work<PlacementRating | undefined> {
  const captain = yield* randomCost(fleet.rules, 'captain', TRIES.captain);
  const admiral = captain && (yield* randomCost(fleet.rules, 'admiral', TRIES.admiral));
  if (!captain || !admiral) return undefined;
  const own = {
    captain: yield* costOf(fleet, 'captain', TRIES.captain),
    admiral: yield* costOf(fleet, 'admiral', TRIES.admiral),
  };
  const gain = (own.captain + own.admiral) / (captain + admiral) - 1;
  const grade = Math.abs(gain) < MARGIN ? 'average' : gain > 0 ? 'well hidden' : 'easy to find';
  return { own, random: { captain, admiral }, grade };
}

function* randomCost(rules: Rules, level: LevelName, most: number): Work<number | undefined> {
  const total = Math.min(most, Math.ceil((most * FULL_AREA) / rules.size.area));
  const dealer = new LayoutDealer(rules, streamFor('', 'random fleets'));
  let shots = 0;
  for (let done = 0; done < total; done++) {
    const layout = dealer.deal();
    if (!layout.ok) return undefined;
    const cost = costOf(new PlacementValidator(rules).validateOrThrow(layout.value), level, 1);
    let step;
    while (!(step = cost.next()).done) {
      yield { doing: `The ${level} tries random fleets`, done, total };
    }
    shots += step.value;
  }
  return shots / total;
}

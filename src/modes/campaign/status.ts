import type { Work } from '../../analysis/work';
import type { Services } from '../../session/ports';
import { standingOf } from './standing';

/** The run in progress or else the best, in at most 39 characters. */
export function* campaignStatus(services: Services): Work<string> {
  const { current, best, openTier } = yield* standingOf(services);
  if (current) {
    return `at sea: battle ${current.stage} of ${current.battles}, tier ${current.tier}`;
  }
  if (!best) return 'seven battles on one hull';
  if (!best.won) return `best run: ${best.wins} of ${best.battles} battles won`;
  return `tier ${best.tier} won${openTier > best.tier ? `; tier ${openTier} is open` : ''}`;
}

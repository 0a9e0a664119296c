import { loadFleet } from '../session/fleet-loading';
import type { PlacementStart } from '../session/placement-start';
import { required } from './failures';
import type { Invocation } from './invocation';
import { playableRules, termsFrom } from './options';

/** Where the options say that the player's fleet comes from. */
export function placementStart({ options, files }: Invocation): PlacementStart {
  const { fleet } = options;
  // A file that is really called "Random" is still a file.
  const isRandom =
    fleet === 'random' || (fleet?.toLowerCase() === 'random' && files.kindOf(fleet) === 'missing');
  if (fleet !== undefined && !isRandom) {
    return { from: 'file', loaded: required(loadFleet(fleet, termsFrom(options), files)) };
  }
  playableRules(options, 'Name one with --fleet FILE.');
  return { from: isRandom ? 'random' : 'nothing' };
}

import { AdmiralGunner } from '../../src/cpu/admiral/admiral-gunner';
import { FleetSampler } from '../../src/cpu/admiral/fleet-sampler';
import { CaptainGunner } from '../../src/cpu/captain-gunner';
import { isThorough } from './thorough';

const MOST_SAMPLES = 200;

/**
 * For a test file that does not judge the odds, pars or ratings that it sees. They are still worked
 * out by the game, but from far fewer samples, and by a quicker gunner.
 */
export function useRoughFigures() {
  if (isThorough) return;
  const { estimateChances: estimate } = FleetSampler.prototype;
  FleetSampler.prototype.estimateChances = function (samples) {
    return estimate.call(this, Math.min(samples, MOST_SAMPLES));
  };

  // The captain plays the Admiral's trial games. They are then remembered as the captain's.
  const practice = jest.requireMock('../../src/cpu/target-practice');
  const { simulateShotsAtFleet } = practice;
  practice.simulateShotsAtFleet = (gunner, ...game) =>
    simulateShotsAtFleet(gunner instanceof AdmiralGunner ? new CaptainGunner() : gunner, ...game);
}

import { AdmiralGunner } from '../../src/cpu/admiral/admiral-gunner';
import { FleetSampler } from '../../src/cpu/admiral/fleet-sampler';
import { CaptainGunner } from '../../src/cpu/captain-gunner';
import { isThorough } from './thorough';

const MOST_SAMPLES = 200;

/**
 * For a test file that does not judge the odds, pars or ratings that it sees. They are still worked
 * out by the game, but from far fewer samples and trial games.
 */
export function useRoughFigures() {
  if (isThorough) return;
  const { estimateChances: estimate } = FleetSampler.prototype;
  FleetSampler.prototype.estimateChances = function (samples) {
    return estimate.call(this, Math.min(samples, MOST_SAMPLES));
  };

  // The captain plays the Admiral's trial games.
  const practice = require('../../src/cpu/target-practice');
  const { targetPractice } = practice;
  practice.simulateShotsAtFleet = (gunner, ...game) =>
    targetPractice(gunner instanceof AdmiralGunner ? new CaptainGunner() : gunner, ...game);

  // One trial game stands for the 400 of a fleet's rating.
  const par = require('../../src/analysis/par');
  const { meanShotsToSink } = par;
  const shots = new WeakMap();
  par.meanShotsToSink = function* (fleet, level) {
    if (!shots.has(fleet.rules)) shots.set(fleet.rules, yield* meanShotsToSink(fleet, level, 1));
    return shots.get(fleet.rules);
  };
}

import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import type { Square } from '../domain/square';
import { type BoardSpec, Tracker } from '../domain/target-view';
import { AdmiralGunner } from './admiral/admiral-gunner';
import { HidingPlacer } from './admiral/hiding-placer';
import { CaptainGunner } from './captain-gunner';
import { ClassicGunner, canBeFiredAt, isUnknown } from './classic-gunner';
import type { Gunner } from './gunner';
import { type PlacementPredictor, PlacementHabits } from './learning/habits';
import { Placer } from './placer';
import { streamFor } from './seeds';
import { StyleMixture } from './styles/style-mixture';

/** A CPU that learns uses only this many of the latest games, so it forgets old habits. */
export const GAMES_REMEMBERED = 50;

/** The Admiral aims by `expected` if it is given, or else by the habits in `pastFleets`. */
export function gunnerFor(
  level: LevelName,
  spec: BoardSpec,
  pastFleets: readonly Layout[] = [],
  expected?: PlacementPredictor,
): Gunner {
  switch (level) {
    case 'cadet':
      return new ClassicGunner(canBeFiredAt);
    case 'classic':
      return new ClassicGunner(isUnknown);
    case 'captain':
      return new CaptainGunner();
    case 'admiral': {
      const habits = expected ?? PlacementHabits.learn(spec, pastFleets);
      const styles = StyleMixture.ifSuitedTo(spec, habits?.priorFor(new Tracker(spec)));
      return new AdmiralGunner(styles, habits);
    }
  }
}

/** `pastOpenings` are the opponent's shots in past games. Only the Admiral uses them. */
export function placerFor(
  level: LevelName,
  pastOpenings: readonly (readonly Square[])[] = [],
): Placer {
  return level === 'admiral' ? new HidingPlacer(pastOpenings) : new Placer();
}

/** A CPU level's fleet for a seed. `openings` are the opponent's shots in past games. */
export function placeCpuFleet(
  level: LevelName,
  rules: Rules,
  seed: string,
  openings?: readonly (readonly Square[])[],
): Fleet {
  return placerFor(level, openings).place(rules, streamFor(seed, 'cpu fleet'));
}

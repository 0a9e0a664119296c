import { gunnerFor } from '../cpu/levels';
import { targetPractice } from '../cpu/target-practice';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import { layoutJson } from '../formats/schemas';
import type { Work } from './work';

const MOST_TRIES = 6;
/** In squares of all tries together, so that a large board gets fewer. */
const WORK = 1500;

/** The mean shots that a level needs for a fleet. The tries are seeded by the fleet alone. */
export function* costOf(fleet: Fleet, level: LevelName, most: number = MOST_TRIES): Work<number> {
  const { rules, layout } = fleet;
  const total = Math.max(
    1,
    Math.min(most, Math.floor((WORK * most) / MOST_TRIES / rules.size.area)),
  );
  let shots = 0;
  for (let done = 0; done < total; done++) {
    const practice = targetPractice(
      gunnerFor(level, rules),
      fleet,
      `${layoutJson(layout)} ${done}`,
    );
    for (; !practice.next().done; shots++)
      yield { doing: `The ${level} tries this fleet`, done, total };
  }
  return shots / total;
}

/** The Admiral's mean over several tries, to the nearest shot. */
export function* parOf(fleet: Fleet): Work<number> {
  return Math.round(yield* costOf(fleet, 'admiral'));
}

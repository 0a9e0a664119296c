import { gunnerFor } from '../cpu/levels';
import { targetPractice } from '../cpu/target-practice';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import { layoutJson } from '../formats/schemas';
import { counted } from '../formats/words';
import type { Work } from './work';

const MOST_TRIES = 6;
/** In squares of all tries together, so that a large board gets fewer. */
const MAX_SQUARES_TRIED = 1500;

/** The mean shots that a level needs for a fleet. The tries are seeded by the fleet alone. */
export function* meanShotsToSink(
  fleet: Fleet,
  level: LevelName,
  most: number = MOST_TRIES,
): Work<number> {
  const { rules, layout } = fleet;
  const total = Math.max(
    1,
    Math.min(most, Math.floor((MAX_SQUARES_TRIED * most) / MOST_TRIES / rules.size.area)),
  );
  let shots = 0;
  for (let done = 0; done < total; done++) {
    const practice = targetPractice(
      gunnerFor(level, rules),
      fleet,
      `${layoutJson(layout)} ${done}`,
    );
    for (; !practice.next().done; shots++) {
      yield { doing: `The ${level} tries this fleet`, done, total };
    }
  }
  return shots / total;
}

/** A game's par is asked for in play, at its end, and again on leaving. */
const pars = new WeakMap<Fleet, number>();

/** The Admiral's mean over several tries, to the nearest shot. */
export function* parOf(fleet: Fleet): Work<number> {
  const par = pars.get(fleet) ?? Math.round(yield* meanShotsToSink(fleet, 'admiral'));
  pars.set(fleet, par);
  return par;
}

/** Tells the maker of a challenge how well the fleet is hidden. */
export function* costLine(fleet: Fleet): Work<string> {
  const captain = counted(Math.round(yield* meanShotsToSink(fleet, 'captain')), 'shot');
  return `This fleet costs the captain ${captain} and the Admiral ${yield* parOf(fleet)}, which is its par.`;
}

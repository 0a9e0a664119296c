import { gunnerFor } from '../cpu/levels';
import { targetPractice } from '../cpu/target-practice';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import { layoutJson } from '../formats/schemas';
import { counted } from '../formats/words';
import type { Work } from './work';

const MOST_TRIES = 6;
/** The board's area times the tries stays within this, so a large board gets fewer tries. */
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
      yield { doing: 'Measuring how hard this fleet is to find', done, total };
    }
  }
  return shots / total;
}

/** Remembers each fleet's par, which is asked for in play, at the game's end and on leaving. */
const pars = new WeakMap<Fleet, number>();

/** A fleet's par: the mean shots that the Admiral needs to sink it, rounded. */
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

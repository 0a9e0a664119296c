import { gunnerFor } from '../cpu/levels';
import { streamFor } from '../cpu/seeds';
import { simulateShotsAtFleet } from '../cpu/target-practice';
import type { LevelName } from '../domain/level';
import { LayoutDealer } from '../domain/placement/layout-dealer';
import { type Fleet, PlacementValidator } from '../domain/placement/placement-validator';
import type { Rules } from '../domain/rules';
import { completed } from '../domain/steps';
import { layoutJson } from '../formats/schemas';
import { counted } from '../formats/words';
import type { Work } from './work';

const MOST_TRIES = 6;
/** The limit on board area times simulated games, so a large board gets fewer games. */
const MAX_SIMULATED_SQUARES = 1500;
/** Games simulated, if the board is small. One game can be 15 shots away from the mean. */
const CAPTAIN_TRIES = 200;
const FULL_AREA = 100;
/** On a larger board, too few games can be simulated to tell one fleet from another. */
const MAX_RATED_AREA = 625;
/** A fleet is graded average if its shots are within this fraction of a random fleet's. */
const AVERAGE_GRADE_MARGIN = 0.07;

export const PLACEMENT_GRADES = ['well hidden', 'average', 'easy to find'] as const;

/** How well a fleet is hidden. Each number is the mean shots needed to sink a fleet. */
export interface PlacementRating {
  readonly captain: number;
  readonly admiral: number;
  /** The captain's mean shots for a random fleet. The Admiral's mean is much the same. */
  readonly usual: number;
  readonly grade: (typeof PLACEMENT_GRADES)[number];
}

/** The mean shots that a CPU level needs to sink a fleet. Only the fleet seeds the games. */
function* meanShotsToSink(fleet: Fleet, level: LevelName, most: number = MOST_TRIES): Work<number> {
  const { rules, layout } = fleet;
  const affordable = Math.floor((MAX_SIMULATED_SQUARES * most) / MOST_TRIES / rules.size.area);
  const total = Math.max(1, Math.min(most, affordable));
  let shots = 0;
  for (let done = 0; done < total; done++) {
    const seed = `${layoutJson(layout)} ${done}`;
    const practice = simulateShotsAtFleet(gunnerFor(level, rules), fleet, seed);
    while (!practice.next().done) {
      shots++;
      yield { doing: 'Measuring how hard this fleet is to find', done, total };
    }
  }
  return shots / total;
}

/** Each fleet's par is cached, as it is needed during play, at the end and on leaving. */
const cachedPars = new WeakMap<Fleet, number>();

/** A fleet's par: the mean shots that the Admiral needs to sink it, rounded. */
export function* parOf(fleet: Fleet): Work<number> {
  const par = cachedPars.get(fleet) ?? Math.round(yield* meanShotsToSink(fleet, 'admiral'));
  cachedPars.set(fleet, par);
  return par;
}

/** Tells the maker of a challenge how well the fleet is hidden. */
export function* fleetDifficultyText(fleet: Fleet): Work<string> {
  const captain = counted(Math.round(yield* meanShotsToSink(fleet, 'captain')), 'shot');
  return `This fleet costs the captain ${captain} and the Admiral ${yield* parOf(fleet)}, which is its par.`;
}

/** Compares a fleet with random ones. Undefined if the board is too large or too crowded. */
export function* ratePlacement(fleet: Fleet): Work<PlacementRating | undefined> {
  const { area } = fleet.rules.size;
  if (area > MAX_RATED_AREA) return undefined;
  const tries = Math.min(CAPTAIN_TRIES, Math.ceil((CAPTAIN_TRIES * FULL_AREA) / area));
  const usual = yield* meanShotsForRandomFleets(fleet.rules, tries);
  if (!usual) return undefined;
  const captain = yield* meanShotsToSink(fleet, 'captain', tries);
  const admiral = yield* parOf(fleet);
  const gain = (captain + admiral) / (2 * usual) - 1;
  const ifUnusual = gain > 0 ? 'well hidden' : 'easy to find';
  const grade = Math.abs(gain) < AVERAGE_GRADE_MARGIN ? 'average' : ifUnusual;
  return { captain, admiral, usual, grade };
}

function* meanShotsForRandomFleets(rules: Rules, total: number): Work<number | undefined> {
  const dealer = new LayoutDealer(rules, streamFor('', 'random fleets'));
  const validator = new PlacementValidator(rules);
  let shots = 0;
  for (let done = 0; done < total; done++) {
    yield { doing: 'Measuring how hard most fleets are to find', done, total };
    const layout = dealer.deal();
    if (!layout.ok) return undefined;
    shots += completed(meanShotsToSink(validator.validateOrThrow(layout.value), 'captain', 1));
  }
  return shots / total;
}

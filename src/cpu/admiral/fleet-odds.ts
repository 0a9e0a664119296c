import type { Random } from '../../domain/random';
import type { TargetView } from '../../domain/target-view';
import { loneShipOdds } from '../lone-ship-odds';
import { FleetLister, type FleetList } from './fleet-lister';
import { FleetSampler } from './fleet-sampler';
import { PositionTable, type Prior } from './position-table';

/** A sample costs about this much for each ship, on top of one unit for each word of its sets. */
const WORK_PER_SHIP = 12;
const MIN_SAMPLES = 50;

export interface PositionOdds {
  readonly table: PositionTable;
  /** By position: the chance that a ship lies exactly there. */
  readonly chances: Float64Array;
  /** Present when every possible fleet was listed, which makes the odds exact. */
  readonly fleets?: FleetList;
}

export interface Odds {
  /** By square index: the chance of a hit, which is 0 where the square has been fired at. */
  readonly chances: Float64Array;
  /** Missing where the board is too large or crowded to sample, so ships were counted alone. */
  readonly positions?: PositionOdds;
}

/** The odds over whole legal fleets. The effort is counted in `work`, so that seeds repeat. */
export function fleetOdds(view: TargetView, random: Random, work: number, prior?: Prior): Odds {
  const positions = positionOdds(view, random, work, prior);
  if (!positions) return { chances: loneShipOdds(view) };
  const chances = positions.table.bySquare(positions.chances);
  for (const hit of positions.table.hits) chances[hit] = 0;
  return { chances, positions };
}

function positionOdds(
  view: TargetView,
  random: Random,
  work: number,
  prior?: Prior,
): PositionOdds | undefined {
  if (!PositionTable.isAffordable(view)) return undefined;
  const table = new PositionTable(view, prior);
  const fleets = new FleetLister(table).list();
  if (fleets) return { table, fleets, chances: exactChances(table, fleets) };
  const samples = work / (view.afloat.length * (table.words + WORK_PER_SHIP));
  const chances = new FleetSampler(table, random).estimate(Math.max(MIN_SAMPLES, samples));
  return chances && { table, chances };
}

function exactChances(
  { bows, view }: PositionTable,
  { positions, weights }: FleetList,
): Float64Array {
  const chances = new Float64Array(bows.length);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  positions.forEach((position, at) => {
    chances[position] += weights[Math.floor(at / view.afloat.length)] / total;
  });
  return chances;
}

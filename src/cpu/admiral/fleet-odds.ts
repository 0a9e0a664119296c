import type { Random } from '../../domain/random';
import type { TargetView } from '../../domain/target-view';
import { loneShipOdds } from '../lone-ship-odds';
import { FleetSampler } from './fleet-sampler';
import { PositionTable, type Prior } from './position-table';

/** A sample costs about this much for each ship, on top of one unit for each word of its sets. */
const WORK_PER_SHIP = 12;
const MIN_SAMPLES = 50;

export interface PositionOdds {
  readonly table: PositionTable;
  /** By position: the chance that a ship lies exactly there. */
  readonly chances: Float64Array;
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
  for (const hit of view.openHits) chances[view.size.indexOf(hit)] = 0;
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
  if (view.afloat.length === 1) return { table, chances: lastShipChances(table) };
  const samples = work / (view.afloat.length * (table.words + WORK_PER_SHIP));
  const chances = new FleetSampler(table, random).estimate(Math.max(MIN_SAMPLES, samples));
  return chances && { table, chances };
}

/** One ship needs no sampling: it lies at one of the positions that cover every open hit. */
function lastShipChances({ view, weights, covering, words }: PositionTable): Float64Array {
  const sets = view.openHits.map((hit) => view.size.indexOf(hit) * words);
  const chances = Float64Array.from(weights, (weight, position) =>
    sets.every((set) => covering[set + (position >> 5)] & (1 << position)) ? weight : 0,
  );
  const total = chances.reduce((sum, weight) => sum + weight, 0);
  return chances.map((weight) => weight / total);
}

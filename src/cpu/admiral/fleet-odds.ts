import type { Random } from '../../domain/random';
import { totalLength } from '../../domain/ship';
import { completed, type Steps } from '../../domain/steps';
import { foundSquares, type TargetView } from '../../domain/target-view';
import { oddsIgnoringCrowding } from '../lone-ship-odds';
import { type FleetList, FleetLister } from './fleet-lister';
import { FleetSampler } from './fleet-sampler';
import { PositionTable, type Prior, WORD_BITS } from './position-table';

/** A sample costs about this much work for each ship, plus one unit for each bit-set word. */
const SAMPLE_WORK_PER_SHIP = 12;
const MIN_SAMPLES = 50;
/**
 * Ships that cover less than this share of the board hardly crowd each other, so are not sampled.
 */
const SPARSE_BOARD_SHARE = 0.12;

/** How much an overlap lowers a position's weight. Below 1, as a ship often overlaps it twice. */
const OVERLAP_PENALTY = 0.75;

/** Pass as `work` to estimate each ship alone, without sampling. No ship may be wounded. */
export const NO_SAMPLING = 0;

export interface PositionOdds {
  readonly table: PositionTable;
  /** For each position in the table, the chance that a ship lies exactly there. */
  readonly chances: Float64Array;
  /** Present when every possible fleet was listed, which makes the odds exact. */
  readonly fleets?: FleetList;
  /** Present when fleets were sampled. The more samples, the less noise in the chances. */
  readonly effectiveSamples?: number;
}

export interface FleetOdds {
  /** By square index: the chance of a hit, which is 0 where the square has been fired at. */
  readonly chances: Float64Array;
  /** Missing if the board is too large, empty or crowded, so that each ship was counted alone. */
  readonly positions?: PositionOdds;
}

export function fleetOdds(...args: Parameters<typeof fleetOddsInSteps>): FleetOdds {
  return completed(fleetOddsInSteps(...args));
}

/** The odds from whole legal fleets. `work` limits the effort, so a seed fixes the result. */
export function* fleetOddsInSteps(
  view: TargetView,
  random: Random,
  work: number,
  prior?: Prior,
): Steps<FleetOdds> {
  const positions = yield* positionOdds(view, random, work, prior);
  if (!positions) return { chances: oddsIgnoringCrowding(view) };
  const chances = positions.table.sumBySquare(positions.chances);
  for (const hit of view.openHits) chances[view.size.indexOf(hit)] = 0;
  for (const square of view.sighted) chances[view.size.indexOf(square)] = 1;
  return { chances, positions };
}

function* positionOdds(
  view: TargetView,
  random: Random,
  work: number,
  prior?: Prior,
): Steps<PositionOdds | undefined> {
  const isSparse =
    view.afloat.length > 1 && totalLength(view.ships) < SPARSE_BOARD_SHARE * view.size.area;
  // On a sparse board, a table is worth building only to apply a prior while no ship is found.
  if (isSparse && (!prior || foundSquares(view).length > 0)) return undefined;
  if (!PositionTable.isSmallEnoughFor(view)) return undefined;
  const table = new PositionTable(view, prior);
  if (isSparse) return { table, chances: chancesIgnoringOtherShips(table) };
  yield;
  const fleets = new FleetLister(table).list();
  if (fleets) return { table, fleets, chances: exactChances(table, fleets) };
  if (work === NO_SAMPLING) return { table, chances: chancesWithOverlapPenalty(table) };
  const samples = work / (view.afloat.length * (table.words + SAMPLE_WORK_PER_SHIP));
  const sampler = new FleetSampler(table, random);
  const chances = yield* sampler.estimateChances(Math.max(MIN_SAMPLES, samples));
  return chances && { table, chances, effectiveSamples: sampler.effectiveSamples };
}

/** Takes each ship alone, and then lowers its chances where the other ships tend to lie. */
function chancesWithOverlapPenalty(table: PositionTable): Float64Array {
  const { bows, strides, lengths, view } = table;
  const taken = table.sumBySquare(chancesIgnoringOtherShips(table));
  const byOthers = 1 - 1 / view.afloat.length;
  const weights = table.weights.map((weight, at) => {
    let squares = 0;
    for (let along = 0; along < lengths[at]; along++) {
      squares += taken[bows[at] + along * strides[at]];
    }
    return weight * Math.exp(-OVERLAP_PENALTY * byOthers * squares);
  });
  return chancesIgnoringOtherShips({ lengthGroups: table.lengthGroups, weights });
}

function chancesIgnoringOtherShips({
  lengthGroups,
  weights,
}: Pick<PositionTable, 'lengthGroups' | 'weights'>): Float64Array {
  const chances = Float64Array.from(weights);
  for (const { count, firstWord, endWord } of lengthGroups) {
    const own = chances.subarray(firstWord * WORD_BITS, endWord * WORD_BITS);
    const total = own.reduce((sum, weight) => sum + weight, 0);
    own.set(own.map((weight) => (weight * count) / total));
  }
  return chances;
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

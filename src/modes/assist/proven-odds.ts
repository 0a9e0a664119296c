import { SLIM_CHANCE } from '../../analysis/advice';
import { fleetOdds } from '../../cpu/admiral/fleet-odds';
import { FleetSearch } from '../../cpu/fleet-search';
import { oddsIgnoringCrowding } from '../../cpu/lone-ship-odds';
import { squaresBestFirst } from '../../cpu/scoring-gunner';
import { streamFor } from '../../cpu/seeds';
import { Grid, type ReadonlyGrid } from '../../domain/grid';
import { CERTAIN_CHANCE } from '../../domain/random';
import type { Square } from '../../domain/square';
import type { TargetView } from '../../domain/target-view';
import { squareName } from '../../formats/square-text';
import { twoDigitPercent } from '../../formats/words';

const SAMPLING_WORK_LIMIT = 1_500_000;
const COUNTING_WORK_LIMIT = 3_000_000;
const SEARCH_WORK_LIMIT = 600_000;

export interface ProvenOdds {
  /** Each square's chance of being a hit. It is 0 only where no ship can be. */
  readonly chances: ReadonlyGrid<number>;
  /** Missing when no square can hold a ship. */
  readonly best?: { readonly square: Square; readonly chance: number };
}

/** Chances by square index, and the squares that some whole fleet is known to cover. */
interface OddsEstimate {
  readonly chances: Float64Array;
  readonly proven: Set<number>;
}

/**
 * Odds that hold however unlikely the position is, as one that a person reports may be. Where the
 * sampler finds too little, a search says which squares a whole fleet can cover.
 */
export function provenOdds(view: TargetView): ProvenOdds {
  if (view.afloat.length === 0) return { chances: Grid.filled(view.size, 0) };
  const { chances, proven } = estimateOdds(view);
  const ranking = squaresBestFirst(chances);
  const unproven = ranking.filter((at) => !proven.has(at));
  const search = unproven.length > 0 ? new FleetSearch(view, SEARCH_WORK_LIMIT) : undefined;
  for (const at of unproven) {
    // A fleet found for an earlier square may already cover this square.
    if (proven.has(at)) continue;
    const finding = search?.findFleet(at);
    if (finding === 'gave up') break;
    if (finding === 'impossible') chances[at] = 0;
    else finding?.forEach((square) => proven.add(square));
  }
  const best = ranking.find((at) => proven.has(at)) ?? ranking.find((at) => chances[at] > 0);
  const grid = new Grid(view.size, [...chances]);
  if (best === undefined) return { chances: grid };
  return { chances: grid, best: { square: view.size.squareAt(best), chance: chances[best] } };
}

function estimateOdds(view: TargetView): OddsEstimate {
  const random = streamFor('', 'advice', view.shots.length);
  const { chances, positions } = fleetOdds(view, random, SAMPLING_WORK_LIMIT);
  if (positions?.fleets) return estimateFromWholeFleets(chances);
  if (positions) {
    const fits = oddsIgnoringCrowding(view);
    const floored = chances.map((chance, at) => chance || (fits[at] && SLIM_CHANCE));
    return { ...estimateFromWholeFleets(chances), chances: floored };
  }
  const counted = new FleetSearch(view, COUNTING_WORK_LIMIT).exactChances();
  if (counted) return estimateFromWholeFleets(counted);
  const fleet = new FleetSearch(view, SEARCH_WORK_LIMIT).findFleet();
  return { chances, proven: new Set(typeof fleet === 'string' ? [] : fleet) };
}

function estimateFromWholeFleets(chances: Float64Array): OddsEstimate {
  return { chances, proven: new Set([...chances.keys()].filter((at) => chances[at] > 0)) };
}

export function bestLine({ best }: ProvenOdds): string {
  if (!best) return 'No square can hold a ship, so an earlier report was wrong. Undo it.';
  // Scripts read this line, so the chance is always a number. Only a sure hit shows 100.
  const percent = best.chance > CERTAIN_CHANCE ? 100 : twoDigitPercent(best.chance);
  return `Best: ${squareName(best.square)} ${percent}%`;
}

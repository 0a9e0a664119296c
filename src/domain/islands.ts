import { LayoutDealer } from './placement/layout-dealer';
import { below, pick, type Random } from './random';
import type { Rules } from './rules';
import { distanceBetween } from './ship';
import { DIRECTIONS, includesSquare, type Square, step } from './square';

const MIN_ISLAND_AREA = 2;
const MAX_ISLAND_AREA = 4;
const TRIES_PER_ISLAND = 20;
/** A failed search for room is slow, so after this many the board counts as full. */
const MAX_FAILED_SEARCHES = 4;

/**
 * The rules with `count` islands, which do not touch each other. A crowded sea gets fewer, or none:
 * the fleet must still fit with a second of its longest ship, so that it has places to hide.
 */
export function dealIslands(rules: Rules, count: number, random: Random): Rules {
  const lengths = [rules.lengths[0], ...rules.lengths];
  let land: Square[] = [];
  let [dealt, failures] = [0, 0];
  for (let tries = 0; tries < TRIES_PER_ISLAND * count; tries++) {
    if (dealt === count || failures === MAX_FAILED_SEARCHES) break;
    const island = growIsland(rules, random);
    if (island.some((square) => land.some((dry) => distanceBetween([square], [dry]) < 2))) continue;
    if (LayoutDealer.obstacleTo(rules.with({ lengths, land: [...land, ...island] }))) failures++;
    else [land, dealt] = [[...land, ...island], dealt + 1];
  }
  return rules.with({ land });
}

function growIsland({ size }: Rules, random: Random): Square[] {
  const island = [size.squareAt(below(random, size.area))];
  const area = MIN_ISLAND_AREA + below(random, MAX_ISLAND_AREA - MIN_ISLAND_AREA + 1);
  while (island.length < area) {
    const shore = island
      .flatMap((square) => DIRECTIONS.map((way) => step(square, way)))
      .filter((square) => size.contains(square) && !includesSquare(island, square));
    island.push(pick(random, shore));
  }
  return island;
}

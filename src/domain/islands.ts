import { LayoutDealer } from './placement/layout-dealer';
import { randomIntegerBelow, pickAtRandom, type Random } from './random';
import type { Rules } from './rules';
import { distanceBetween } from './ship';
import { DIRECTIONS, includesSquare, type Square, step } from './square';

const MIN_ISLAND_AREA = 2;
const MAX_ISLAND_AREA = 4;
const TRIES_PER_ISLAND = 20;
/** Finding that the fleet no longer fits is slow, so after this many times no island is added. */
const MAX_FAILED_SEARCHES = 4;

/**
 * The rules with `count` islands, which do not touch each other. A crowded sea gets fewer, or none:
 * there must be room for the fleet and one more of its longest ship, so that the ships can hide.
 */
export function withRandomIslands(rules: Rules, count: number, random: Random): Rules {
  const lengths = [rules.lengths[0], ...rules.lengths];
  const islands: Square[][] = [];
  let failures = 0;
  for (let tries = 0; tries < TRIES_PER_ISLAND * count; tries++) {
    if (islands.length === count || failures === MAX_FAILED_SEARCHES) break;
    const land = islands.flat();
    const island = growIsland(rules, random);
    if (island.some((square) => land.some((dry) => distanceBetween([square], [dry]) < 2))) continue;
    if (LayoutDealer.obstacleTo(rules.with({ lengths, land: [...land, ...island] }))) failures++;
    else islands.push(island);
  }
  return rules.with({ land: islands.flat() });
}

function growIsland({ size }: Rules, random: Random): Square[] {
  const island = [size.squareAt(randomIntegerBelow(random, size.area))];
  const area = MIN_ISLAND_AREA + randomIntegerBelow(random, MAX_ISLAND_AREA - MIN_ISLAND_AREA + 1);
  while (island.length < area) {
    const shore = island
      .flatMap((square) => DIRECTIONS.map((way) => step(square, way)))
      .filter((square) => size.contains(square) && !includesSquare(island, square));
    island.push(pickAtRandom(random, shore));
  }
  return island;
}

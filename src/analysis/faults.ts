import { countPositions } from '../cpu/lone-ship-odds';
import type { BoardSize } from '../domain/board-size';
import type { ReadonlyGrid } from '../domain/grid';
import { CERTAIN } from '../domain/random';
import { DIRECTIONS, sameSquare, step, type Square } from '../domain/square';
import { isProvenEmpty, type TargetView } from '../domain/target-view';

export type Fault =
  | 'off the line'
  | 'beside a ship'
  | 'gap'
  | 'wounded'
  | 'no fleet'
  | 'leap'
  | 'open line'
  | 'sure hit'
  | 'edge is richer'
  | 'middle is richer'
  | 'narrow'
  | 'long odds';

/** Most odds are sampled, so only a difference beyond their noise is called one. */
const RICHER = 1.25;

/** A square that was fired at, beside a likelier one. */
export interface Choice {
  readonly square: Square;
  readonly chance: number;
  readonly best: Square;
  readonly bestChance: number;
}

/**
 * The most telling thing that is true of a choice. `volley` is all the squares fired at with it.
 * The whole `map` of odds is costly, and is asked for only when nothing simpler holds.
 */
export function faultOf(
  view: TargetView,
  { square, chance, best, bestChance }: Choice,
  volley: readonly Square[],
  map: () => ReadonlyGrid<number>,
): Fault {
  const { size } = view;
  if (isOffTheLine(view, square) && extendsLine(view, best)) return 'off the line';
  if (isProvenEmpty(view, square)) return 'beside a ship';

  const { hiding, wounded } = countPositions(view);
  const mayBeWounded = (at: Square): boolean => wounded[size.indexOf(at)] > 0;
  if (hiding[size.indexOf(square)] === 0 && !mayBeWounded(square)) return 'gap';
  if (chance === 0) return 'no fleet';
  if (mayBeWounded(best) && !volley.some(mayBeWounded)) return 'wounded';
  if (bestChance >= CERTAIN && !volley.some((at) => sameSquare(at, best))) return 'sure hit';
  if (isNextToHit(view, best)) {
    if (mayBeWounded(square) && !isNextToHit(view, square)) return 'leap';
    const isLineLeft = extendsLine(view, best) && !volley.some((at) => extendsLine(view, at));
    return isLineLeft ? 'open line' : 'long odds';
  }

  if (view.openHits.length === 0 && isOnEdge(size, square) !== isOnEdge(size, best)) {
    const chances = map();
    if (meanBeside(chances, best) > RICHER * meanBeside(chances, square)) {
      return isOnEdge(size, best) ? 'edge is richer' : 'middle is richer';
    }
  }
  return fitsLongest(view, best) && !fitsLongest(view, square) ? 'narrow' : 'long odds';
}

export function isNextToHit(view: TargetView, square: Square): boolean {
  return DIRECTIONS.some((way) => isHit(view, step(square, way)));
}

/** Whether the square would make a third with two hits in a row. */
export function extendsLine(view: TargetView, square: Square): boolean {
  return DIRECTIONS.some((way) => [1, 2].every((far) => isHit(view, step(square, way, far))));
}

/** Whether it lies alongside two hits in a row, and at the end of no such pair. */
function isOffTheLine(view: TargetView, square: Square): boolean {
  const isAlongside = DIRECTIONS.some((way) => {
    const hit = step(square, way);
    const across = { rows: way.columns, columns: way.rows };
    return isHit(view, hit) && [-1, 1].some((far) => isHit(view, step(hit, across, far)));
  });
  return isAlongside && !extendsLine(view, square);
}

function isHit({ openHits }: TargetView, square: Square): boolean {
  return openHits.some((hit) => sameSquare(hit, square));
}

function isOnEdge({ rows, columns }: BoardSize, { row, column }: Square): boolean {
  return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

/** The mean chance of the squares that can hold a ship, on the edge or off it as this one is. */
function meanBeside(chances: ReadonlyGrid<number>, square: Square): number {
  const { size } = chances;
  const region = chances
    .where((chance) => chance > 0)
    .filter((other) => isOnEdge(size, other) === isOnEdge(size, square));
  return region.reduce((sum, other) => sum + chances.at(other), 0) / region.length;
}

function fitsLongest(view: TargetView, square: Square): boolean {
  const longest = view.afloat.reduce((a, b) => (b.length > a.length ? b : a));
  const { hiding, wounded } = countPositions({ ...view, afloat: [longest] });
  const at = view.size.indexOf(square);
  return hiding[at] + wounded[at] > 0;
}

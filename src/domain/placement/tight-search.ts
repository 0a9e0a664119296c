import { type Random, shuffled } from '../random';
import { failure, success } from '../result';
import { type Orientation, ORIENTATIONS, orientationsFor, type Position } from '../ship';
import type { Packing, LayoutSearchResult } from './packing';

const SHUFFLED_SEARCHES = 8;
// One search gives up after visiting this many cells.
const SHUFFLED_SEARCH_WORK_LIMIT = 100_000;
const ALIGNED_SEARCH_WORK_LIMIT = 2_000_000;

/** A ship's length and orientation, which with a bow make a position. */
type ShipShape = { readonly length: number; readonly way: Orientation };
/** Decides the order in which shapes are tried. */
type ShapeOrder = (shapes: readonly ShipShape[]) => ShipShape[];

/**
 * Places ships on a crowded board: by short searches in random orders, and then by long ones with
 * all ships lying one way. On success the ships stay in the packing; otherwise it is as it was.
 */
export function placeOnCrowdedBoard(
  packing: Packing,
  lengths: readonly number[],
  random: Random,
): LayoutSearchResult {
  const shuffle: ShapeOrder = (shapes) => shuffled(random, shapes);
  const shuffles = new Array<ShapeOrder>(SHUFFLED_SEARCHES).fill(shuffle);
  for (const order of [...shuffles, ...ORIENTATIONS.map(orderWithOrientationFirst)]) {
    const work = order === shuffle ? SHUFFLED_SEARCH_WORK_LIMIT : ALIGNED_SEARCH_WORK_LIMIT;
    const found = searchCellByCell(packing, lengths, order, packing.work + work);
    if (found.ok || found.problem === 'impossible') return found;
  }
  return failure('gave up');
}

function orderWithOrientationFirst(way: Orientation): ShapeOrder {
  return (shapes) => shapes.toSorted((a, b) => Number(b.way === way) - Number(a.way === way));
}

/**
 * Tries every layout, unless it reaches `workLimit`. It goes cell by cell, either starting a ship
 * there or leaving the cell empty, and turns back once more are empty than the board can spare.
 */
function searchCellByCell(
  packing: Packing,
  lengths: readonly number[],
  order: ShapeOrder,
  workLimit: number,
): LayoutSearchResult {
  const { cells, width } = packing;
  const placed: Position[] = [];
  /** How many ships are left to place, by their length. */
  const shipsLeft: number[] = [];
  for (const length of lengths) shipsLeft[length] = (shipsLeft[length] ?? 0) + 1;
  const shapes = [...new Set(lengths)].flatMap((length) =>
    orientationsFor(length).map((way) => ({ length, way })),
  );

  function fillFrom(first: number, spare: number): boolean {
    if (placed.length === lengths.length) return true;
    const options = order(shapes.filter(({ length }) => shipsLeft[length]));
    packing.work += shapes.length;
    for (let cell = first; cell < cells.length && spare >= 0 && packing.work <= workLimit; cell++) {
      if (cells[cell]) continue;
      for (const { way, length } of options) {
        const position = packing.freeAt(Math.trunc(cell / width), cell % width, way, length);
        if (!position) continue;
        packing.add(position);
        placed.push(position);
        shipsLeft[length]--;
        if (fillFrom(cell + 1, spare)) return true;
        shipsLeft[length]++;
        placed.pop();
        packing.remove(position);
      }
      spare--;
    }
    return false;
  }

  const free = cells.reduce((sum, cell) => sum + 1 - cell, 0);
  const needed = lengths.reduce((sum, length) => sum + packing.cellsTakenBy(length), 0);
  if (fillFrom(0, free - needed)) return success(placed);
  return failure(packing.work > workLimit ? 'gave up' : 'impossible');
}

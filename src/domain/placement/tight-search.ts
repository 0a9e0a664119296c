import { type Random, shuffled } from '../random';
import { failure, success } from '../result';
import { type Orientation, ORIENTATIONS, orientationsFor, type Position } from '../ship';
import type { Packing, FoundLayout } from './packing';

const SHUFFLED_SEARCHES = 8;
// One search gives up after visiting this many cells.
const SHUFFLED_WORK = 100_000;
const ORDERLY_WORK = 2_000_000;

/** A ship's length and orientation, which with a bow make a position. */
type Shape = { readonly length: number; readonly way: Orientation };
/** Decides the order in which shapes are tried. */
type Order = (shapes: readonly Shape[]) => Shape[];

/**
 * Places ships on a crowded board: by short searches in random orders, and then by long ones with
 * all ships lying one way. On success the ships stay in the packing; otherwise it is as it was.
 */
export function tightSearch(
  packing: Packing,
  lengths: readonly number[],
  random: Random,
): FoundLayout {
  const shuffle: Order = (shapes) => shuffled(random, shapes);
  const shuffles = new Array<Order>(SHUFFLED_SEARCHES).fill(shuffle);
  for (const order of [...shuffles, ...ORIENTATIONS.map(preferring)]) {
    const work = order === shuffle ? SHUFFLED_WORK : ORDERLY_WORK;
    const found = search(packing, lengths, order, packing.work + work);
    if (found.ok || found.problem === 'impossible') return found;
  }
  return failure('gave up');
}

function preferring(way: Orientation): Order {
  return (shapes) => shapes.toSorted((a, b) => Number(b.way === way) - Number(a.way === way));
}

/**
 * Tries every layout, unless it reaches `workLimit`. It goes cell by cell, either starting a ship
 * there or leaving the cell empty, and turns back once more are empty than the board can spare.
 */
function search(
  packing: Packing,
  lengths: readonly number[],
  order: Order,
  workLimit: number,
): FoundLayout {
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
  const needed = lengths.reduce((sum, length) => sum + packing.footprint(length), 0);
  if (fillFrom(0, free - needed)) return success(placed);
  return failure(packing.work > workLimit ? 'gave up' : 'impossible');
}

import { distanceBetween, isStraight, type Ship } from './ship';
import type { Shot } from './shot';
import { DOWN, includesSquare, opposite, RIGHT, type Direction, type Square } from './square';
import {
  isProvenEmpty,
  type Knowledge,
  runLength,
  type TargetView,
  type Tracker,
  unhitSquares,
} from './target-view';

/** Why no legal fleet could have given the answer to the shot at `square`. */
export interface Contradiction {
  readonly kind: 'contradiction';
  readonly square: Square;
  readonly cause:
    | 'no such ship afloat'
    | 'ship not all hit'
    | 'ships touch'
    | 'no ship fits a hit'
    | 'too few squares left';
}

type Cause = Contradiction['cause'];

/**
 * Finds the first of a volley's answers that cannot be true. Each ship and each hit is checked
 * alone, so a true answer is never refused, but a lie that only leaves the fleet too little room
 * can pass.
 */
export function contradictionIn(shots: readonly Shot[], known: Tracker): Contradiction | undefined {
  if (areAllPlausibleMisses(shots, known)) return undefined;
  const tracker = known.copy();
  for (const shot of shots) {
    let cause = checkAnswer(shot, tracker);
    if (!cause) {
      tracker.record(shot);
      cause = checkShipsAfloat(shot, tracker);
    }
    if (cause) return { kind: 'contradiction', square: shot.square, cause };
  }
  return undefined;
}

/** Most moves are misses with no ship wounded, and those are checked without copying the board. */
function areAllPlausibleMisses(shots: readonly Shot[], known: TargetView): boolean {
  const unfired = known.openSquares - shots.length;
  const areMisses = shots.every(({ hit, sunk }) => !hit && !sunk);
  return areMisses && known.openHits.length === 0 && unhitSquares(known) <= unfired;
}

/** Why the answer disagrees with what was known before the shot, if it does. */
function checkAnswer(shot: Shot, before: TargetView): Cause | undefined {
  if (shot.hit && before.knowledge.at(shot.square) === 'clear') return 'ships touch';
  if (shot.sunk) return checkSinking(shot, shot.sunk, before);
  return shot.hit && isProvenEmpty(before, shot.square) ? 'ships touch' : undefined;
}

function checkSinking({ square, hit }: Shot, ship: Ship, before: TargetView): Cause | undefined {
  const { afloat, openHits, touching } = before;
  const { squares } = ship;
  if (!afloat.some(({ name, length }) => name === ship.name && length === squares.length)) {
    return 'no such ship afloat';
  }
  const hits = [...openHits, square];
  const isWhole =
    hit &&
    isStraight(squares) &&
    includesSquare(squares, square) &&
    squares.every((part) => includesSquare(hits, part));
  if (!isWhole) return 'ship not all hit';
  const touches = !touching && openHits.some((open) => distanceBetween(squares, [open]) === 1);
  return touches ? 'ships touch' : undefined;
}

/** Why, after the shot, the ships afloat cannot account for every hit, if they cannot. */
function checkShipsAfloat({ square, sunk }: Shot, after: TargetView): Cause | undefined {
  const { afloat, openHits, openSquares } = after;
  const affected = openHits.filter(
    ({ row, column }) => sunk || row === square.row || column === square.column,
  );
  const unhit = unhitSquares(after);
  const isExplained = (hit: Square): boolean =>
    fitsAlong(RIGHT, DOWN, hit, after) || fitsAlong(DOWN, RIGHT, hit, after);
  // Each ship afloat must have at least one square that is not yet hit.
  if (unhit < afloat.length || !affected.every(isExplained)) return 'no ship fits a hit';
  return unhit > openSquares ? 'too few squares left' : undefined;
}

/** Whether some ship afloat could cover `hit` by lying in the direction `way`. */
function fitsAlong(way: Direction, crosswise: Direction, hit: Square, view: TargetView): boolean {
  const lineThrough = (along: Direction, kinds: readonly Knowledge[]): number =>
    runLength(view, hit, along, kinds) + 1 + runLength(view, hit, opposite(along), kinds);
  const run = lineThrough(way, ['hit']);
  const room = lineThrough(way, ['hit', 'unknown', 'sighted']);
  if (room === run) return false;
  if (!view.touching && lineThrough(crosswise, ['hit']) > 1) return false;
  const shortest = view.touching ? 2 : run + 1;
  return view.afloat.some(({ length }) => length >= shortest && length <= room);
}

import type { BoardSize } from '../../../domain/board-size';
import type { ReadonlyGrid } from '../../../domain/grid';
import type { Board } from '../../../domain/ocean';
import {
  type Layout,
  type Orientation,
  orientationOf,
  type Position,
  type Ship,
} from '../../../domain/ship';
import { type Direction, DIRECTIONS, type Square, step } from '../../../domain/square';
import { isProvenEmpty, type Knowledge, type TargetView } from '../../../domain/target-view';

/** "legal" and "illegal" show the ship being placed. "marked" is a square chosen for a salvo. */
export type SquareKind =
  Knowledge | 'ship' | 'legal' | 'illegal' | 'marked' | PuzzleSquareKind | ToolSquareKind;

/** A ship part that a puzzle reveals at the start, and the player's tentative marks. */
type PuzzleSquareKind = 'givenShip' | 'trialShip' | 'trialWater';

/** The kinds of square that tools produce, for several turns or during an animation. */
type ToolSquareKind = 'mine' | 'smoke' | 'ping' | 'torpedo' | 'wake' | 'plane';

/** Which part of which ship a square shows. */
export interface ShipPart {
  readonly name?: string;
  readonly length: number;
  readonly orientation: Orientation;
  readonly index: number;
}

/** The ships to draw. A ship with no name is drawn as the classic ship of that length. */
export type ShownShips = readonly (Ship | Position)[];

/**
 * The colour of a highlight. `bad`, `good` and `cue` are bright and distinct, and `dim` is darker
 * than the sea.
 */
export type HighlightTone = 'bad' | 'good' | 'cue' | 'dim';

/** Squares to highlight. Their contents stay visible. */
export interface Highlight {
  readonly squares: readonly Square[];
  readonly tone: HighlightTone;
}

/** Everything that the grid widget needs in order to draw one square. */
export interface SquareLook {
  readonly kind: SquareKind;
  readonly hull?: ShipPart;
  readonly tone?: HighlightTone;
  /** A character to draw in place of the usual one for this kind of square. */
  readonly glyph?: string;
  /** The sides on which land meets the sea. */
  readonly shores?: readonly Direction[];
  /** For a miss in a hunt with sonar, the distance to the nearest ship. */
  readonly distance?: number;
  /** For the odds map: the chance of a hit. The heat rescales it from 0 (worst) to 1 (best). */
  readonly odds?: { readonly chance: number; readonly heat: number };
}

export type LookBySquare = (square: Square) => SquareLook;

export function shipPartLookup(
  size: BoardSize,
  ships: ShownShips,
): (square: Square) => ShipPart | undefined {
  const hulls = new Map<number, ShipPart>();
  for (const ship of ships) {
    const { name, squares } = 'squares' in ship ? ship : { name: undefined, squares: ship };
    const orientation = orientationOf(squares);
    squares.forEach((square, index) => {
      hulls.set(size.indexOf(square), { name, length: squares.length, orientation, index });
    });
  }
  return (square) => hulls.get(size.indexOf(square));
}

/** How a board looks with its hits, its misses and the ships that the viewer may see. */
export function knownLooks(knowledge: ReadonlyGrid<Knowledge>, shown: ShownShips): LookBySquare {
  const hullAt = shipPartLookup(knowledge.size, shown);
  const isSea = (at: Square): boolean =>
    !knowledge.size.contains(at) || knowledge.at(at) !== 'land';
  return (square) => {
    const kind = knowledge.at(square);
    if (kind === 'land') {
      return { kind, shores: DIRECTIONS.filter((way) => isSea(step(square, way))) };
    }
    const hull = hullAt(square);
    return { kind: hull && kind === 'unknown' ? 'ship' : kind, hull };
  };
}

/** Like `knownLooks`, but also marks the squares that the hits prove empty. */
export function provenLooks(view: TargetView, shown: ShownShips = view.sunk): LookBySquare {
  const looks = knownLooks(view.knowledge, shown);
  return (square) => {
    const look = looks(square);
    return look.kind === 'unknown' && isProvenEmpty(view, square) ? { kind: 'clear' } : look;
  };
}

/** How a board read from a file looks. `layout` says which squares form each ship. */
export function boardFileLooks(board: Board, layout: Layout): LookBySquare {
  const knowledge = board.map((mark): Knowledge => (mark === 'H' ? 'hit' : 'unknown'));
  return knownLooks(knowledge, layout);
}

/** Adds highlights to a board. Where highlights overlap, the last in the list wins. */
export function withHighlights(
  looks: LookBySquare,
  size: BoardSize,
  lights: readonly Highlight[],
): LookBySquare {
  const tones = new Map(
    lights.flatMap(({ squares, tone }) => squares.map((at) => [size.indexOf(at), tone] as const)),
  );
  return (square) => {
    const tone = tones.get(size.indexOf(square));
    return tone ? { ...looks(square), tone } : looks(square);
  };
}

export function withOdds(
  looks: LookBySquare,
  chances: ReadonlyGrid<number>,
  bestChance: number,
): LookBySquare {
  const worst = Math.min(bestChance, ...chances.values.filter((chance) => chance > 0));
  const heatOf = (chance: number): number =>
    worst < bestChance ? (chance - worst) / (bestChance - worst) : 1;
  return (square) => {
    const chance = chances.at(square);
    const look = looks(square);
    if (look.kind !== 'unknown') return look;
    return chance > 0 ? { ...look, odds: { chance, heat: heatOf(chance) } } : { kind: 'clear' };
  };
}

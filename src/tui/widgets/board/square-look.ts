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

/** `legal` and `illegal` are the ship in hand; `marked` is a square chosen for a salvo. */
export type SquareKind = Knowledge | 'ship' | 'legal' | 'illegal' | 'marked' | ToolKind | PaperKind;

/** What tools put on a board, to stay or in passing. */
type ToolKind = 'mine' | 'smoke' | 'ping' | 'torpedo' | 'wake' | 'plane';

/** A square that is yet to be worked out, and the ship and water that a puzzle starts with. */
type PaperKind = 'blank' | 'givenShip' | 'givenWater';

/** Which part of which ship a square shows. */
export interface Hull {
  readonly name?: string;
  readonly length: number;
  readonly orientation: Orientation;
  /** Counted from the bow. */
  readonly index: number;
}

/** A ship that comes without its name is drawn as the classic one of its length. */
export type ShownShips = readonly (Ship | Position)[];

/** `bad`, `good` and `cue` stand out from the sea and from each other, and `dim` sinks behind it. */
export type Tone = 'bad' | 'good' | 'cue' | 'dim';

/** Squares to pick out. They still show what is in them. */
export interface Light {
  readonly squares: readonly Square[];
  readonly tone: Tone;
}

/** All that the grid widget is told about a square. */
export interface SquareLook {
  readonly kind: SquareKind;
  readonly hull?: Hull;
  readonly tone?: Tone;
  /** In place of the kind's own. */
  readonly glyph?: string;
  /** The sides on which land meets the sea. */
  readonly shores?: readonly Direction[];
  /** What the sonar said of a miss. */
  readonly distance?: number;
  /** For the odds map: the chance of a hit, and where that lies from the worst (0) to the best (1). */
  readonly odds?: { readonly chance: number; readonly heat: number };
}

export type Looks = (square: Square) => SquareLook;

export function hullsOf(size: BoardSize, ships: ShownShips): (square: Square) => Hull | undefined {
  const hulls = new Map<number, Hull>();
  for (const ship of ships) {
    const { name, squares } = 'squares' in ship ? ship : { name: undefined, squares: ship };
    const orientation = orientationOf(squares);
    squares.forEach((square, index) => {
      hulls.set(size.indexOf(square), { name, length: squares.length, orientation, index });
    });
  }
  return (square) => hulls.get(size.indexOf(square));
}

/** What has happened to some waters, with those ships drawn that the viewer may see. */
export function knownLooks(knowledge: ReadonlyGrid<Knowledge>, shown: ShownShips): Looks {
  const hullAt = hullsOf(knowledge.size, shown);
  const isSea = (at: Square): boolean =>
    !knowledge.size.contains(at) || knowledge.at(at) !== 'land';
  return (square) => {
    const [kind, hull] = [knowledge.at(square), hullAt(square)];
    if (kind === 'land') {
      return { kind, shores: DIRECTIONS.filter((way) => isSea(step(square, way))) };
    }
    return { kind: hull && kind === 'unknown' ? 'ship' : kind, hull };
  };
}

/** The same, with the water that the hits prove empty. */
export function provenLooks(view: TargetView, shown: ShownShips = view.sunk): Looks {
  const looks = knownLooks(view.knowledge, shown);
  return (square) => {
    const look = looks(square);
    return look.kind === 'unknown' && isProvenEmpty(view, square) ? { kind: 'clear' } : look;
  };
}

/** A board from a file. `layout` is how its squares are taken to form ships. */
export function boardLooks(board: Board, layout: Layout): Looks {
  const knowledge = board.map((mark): Knowledge => (mark === 'H' ? 'hit' : 'unknown'));
  return knownLooks(knowledge, layout);
}

/** Where lights overlap, the later one shows. */
export function withLights(looks: Looks, size: BoardSize, lights: readonly Light[]): Looks {
  const tones = new Map(
    lights.flatMap(({ squares, tone }) => squares.map((at) => [size.indexOf(at), tone] as const)),
  );
  return (square) => {
    const tone = tones.get(size.indexOf(square));
    return tone ? { ...looks(square), tone } : looks(square);
  };
}

export function withOdds(looks: Looks, chances: ReadonlyGrid<number>, bestChance: number): Looks {
  const worst = chances.values.reduce(
    (least, chance) => Math.min(least, chance || least),
    bestChance,
  );
  const heatOf = (chance: number): number =>
    worst < bestChance ? (chance - worst) / (bestChance - worst) : 1;
  return (square) => {
    const chance = chances.at(square);
    const look = looks(square);
    if (look.kind !== 'unknown') return look;
    return chance > 0 ? { ...look, odds: { chance, heat: heatOf(chance) } } : { kind: 'clear' };
  };
}

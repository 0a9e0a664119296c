import type { BoardSize } from './board-size';
import { Grid, type ReadonlyGrid } from './grid';
import { type Position, type Ship, type ShipClass, totalLength } from './ship';
import type { MoveResult, Shot } from './shot';
import { type Direction, includesSquare, sameSquare, type Square, step } from './square';

/**
 * `clear` is unfired water that a sunk ship's perimeter proves empty. A tool has shown that a `swept`
 * square is water, and that a `sighted` one holds a ship.
 */
export type Knowledge =
  'unknown' | 'clear' | 'sighted' | 'swept' | 'land' | 'miss' | 'hit' | 'sunk';

/** Whether a square can no longer be fired at. */
export function isClosedToShots(knowledge: Knowledge): boolean {
  return knowledge !== 'unknown' && knowledge !== 'clear' && knowledge !== 'sighted';
}

/**
 * What a shooter is told of where ships lie, as tests of a position. At least one of these claims
 * is true of every ship in the fleet.
 */
export type Rumour = readonly ((ship: Position, spec: BoardSpec) => boolean)[];

/** What a shooter knows about the enemy's board before the first shot. */
export interface BoardSpec {
  readonly size: BoardSize;
  readonly ships: readonly ShipClass[];
  readonly touching: boolean;
  readonly land: readonly Square[];
  /** Only a campaign's battles have a rumour. */
  readonly rumour?: Rumour;
}

/**
 * What a shooter knows of the waters that it fires at. It is built only from the rules and the
 * answers to shots, so it cannot give away where a ship afloat lies.
 */
export interface TargetView extends BoardSpec {
  readonly knowledge: ReadonlyGrid<Knowledge>;
  readonly shots: readonly Shot[];
  readonly hits: number;
  /** Hits on ships that are still afloat, oldest first. */
  readonly openHits: readonly Square[];
  /** Ship squares that a tool has shown, and that are not yet hit. */
  readonly sighted: readonly Square[];
  /** How many squares can still be fired at. */
  readonly openSquares: number;
  readonly afloat: readonly ShipClass[];
  readonly sunk: readonly Ship[];
}

/** The squares on which ships afloat are known to lie. Every possible fleet covers them. */
export function foundSquares({ openHits, sighted }: TargetView): readonly Square[] {
  return sighted.length === 0 ? openHits : [...openHits, ...sighted];
}

/** How many squares of the ships afloat are not yet hit. */
export function unhitSquares({ afloat, openHits }: TargetView): number {
  return totalLength(afloat) - openHits.length;
}

/** Whether an unfired square must be empty, since a ship there would touch a known ship. */
export function isProvenEmpty(view: TargetView, square: Square): boolean {
  const known = view.knowledge.at(square);
  if (known !== 'unknown' || view.touching) return known === 'clear';
  return shipSquaresDiagonalTo(view, square).length > 0;
}

/** The sighted squares and hits on ships afloat that touch `square` at a corner. */
export function shipSquaresDiagonalTo(view: TargetView, square: Square): Square[] {
  return foundSquares(view).filter(
    ({ row, column }) => Math.abs(row - square.row) === 1 && Math.abs(column - square.column) === 1,
  );
}

/** How many squares of these kinds follow `start` in one direction, without a break. */
export function runLength(
  { size, knowledge }: TargetView,
  start: Square,
  way: Direction,
  kinds: readonly Knowledge[] = ['hit'],
): number {
  const isOfKind = (at: Square): boolean => size.contains(at) && kinds.includes(knowledge.at(at));
  let length = 0;
  while (isOfKind(step(start, way, length + 1))) length++;
  return length;
}

/** Keeps a `TargetView` up to date. It does not check the answers, since `Game` has done so. */
export class Tracker implements TargetView {
  readonly size: BoardSize;
  readonly ships: readonly ShipClass[];
  readonly touching: boolean;
  readonly land: readonly Square[];
  readonly rumour?: Rumour;
  readonly knowledge: Grid<Knowledge>;
  readonly shots: Shot[] = [];
  readonly afloat: ShipClass[];
  readonly sunk: Ship[] = [];
  hits: number = 0;
  openHits: Square[];
  sighted: readonly Square[] = [];
  openSquares: number;

  /** `damage` is the squares that are known to be hit before the first shot. */
  constructor({ size, ships, touching, land, rumour }: BoardSpec, damage: readonly Square[] = []) {
    this.size = size;
    this.ships = ships;
    this.touching = touching;
    this.land = land;
    this.rumour = rumour;
    this.knowledge = Grid.filled<Knowledge>(size, 'unknown');
    this.openSquares = size.area - land.length - damage.length;
    for (const square of land) this.knowledge.set(square, 'land');
    this.afloat = [...ships];
    this.openHits = [...damage];
    for (const square of damage) this.knowledge.set(square, 'hit');
  }

  static afterShots(spec: BoardSpec, shots: readonly Shot[]): Tracker {
    const tracker = new Tracker(spec);
    for (const shot of shots) tracker.record(shot);
    return tracker;
  }

  copy(): Tracker {
    return Object.assign(new Tracker(this), this, {
      knowledge: this.knowledge.copy(),
      shots: [...this.shots],
      afloat: [...this.afloat],
      sunk: [...this.sunk],
      openHits: [...this.openHits],
    });
  }

  /** Records all that a move showed: the answers to its shots, and any sightings. */
  recordMove({ shots, sightings = [], revealed }: MoveResult): void {
    for (const { square, isShip } of sightings) {
      this.knowledge.set(square, isShip ? 'sighted' : 'swept');
      if (isShip) this.sighted = [...this.sighted, square];
      else this.openSquares--;
    }
    for (const shot of shots) this.record(shot);
    if (revealed) this.recordMove({ shots: [], sightings: revealed });
  }

  record(shot: Shot): void {
    if (this.knowledge.at(shot.square) === 'sighted') {
      this.sighted = this.sighted.filter((square) => !sameSquare(square, shot.square));
    }
    this.openSquares--;
    this.shots.push(shot);
    this.knowledge.set(shot.square, shot.hit ? 'hit' : 'miss');
    if (shot.hit) {
      this.hits++;
      this.openHits.push(shot.square);
    }
    if (shot.sunk) this.recordSinking(shot.sunk);
  }

  private recordSinking(ship: Ship): void {
    this.sunk.push(ship);
    const index = this.afloat.findIndex(({ name }) => name === ship.name);
    this.afloat.splice(index, 1);
    this.openHits = this.openHits.filter((hit) => !includesSquare(ship.squares, hit));
    for (const square of ship.squares) this.knowledge.set(square, 'sunk');
    if (this.touching) return;
    for (const square of this.size.perimeter(ship.squares)) {
      if (this.knowledge.at(square) === 'unknown') this.knowledge.set(square, 'clear');
    }
  }
}

import { type Fleet, PlacementValidator } from '../placement/placement-validator';
import { orientationOf, type Position, positionsCovering, type Ship } from '../ship';
import { DIRECTIONS, includesSquare, sameSquare, type Square, step } from '../square';
import { isClosedToShots, type TargetView } from '../target-view';
import type { ToolUse } from '../tools';

/**
 * Where the engines can take a ship: up to `distance` squares in a straight line, or a quarter turn
 * over one of its squares. It leaves and enters only squares that the enemy knows nothing of, so
 * every answer that the enemy has had stays true.
 */
export function movesOf(ship: Ship, fleet: Fleet, enemy: TargetView, distance: number): ToolUse[] {
  const { squares, length } = ship;
  const isUnknown = (square: Square): boolean => enemy.knowledge.at(square) === 'unknown';
  if (!squares.every(isUnknown)) return [];
  const slides = DIRECTIONS.flatMap((way) =>
    Array.from({ length: distance }, (_, far) => squares.map((part) => step(part, way, far + 1))),
  );
  const turns = squares
    .flatMap((pivot) => positionsCovering(pivot, length))
    .filter((to) => orientationOf(to) !== orientationOf(squares));
  const others = fleet.ships.filter((other) => other !== ship);
  const validator = new PlacementValidator(fleet.rules);
  return [...slides, ...turns]
    .filter((to) => !validator.check({ ...ship, squares: to }, others) && to.every(isUnknown))
    .map((to) => ({ name: 'engines', target: squares[0], to }));
}

/** The fleet with one ship moved. Each ship keeps its place in the order, and so its system. */
export function withShipMoved(fleet: Fleet, ship: Ship, to: Position): Fleet {
  const layout = fleet.ships.map((other) => (other === ship ? to : other.squares));
  return new PlacementValidator(fleet.rules).validateOrThrow(layout);
}

/** The escape that ends with the fewest unknown squares round the ship, where CPUs look last. */
export function bestEscape(
  moves: readonly ToolUse[],
  shot: Square,
  enemy: TargetView,
): ToolUse | undefined {
  const room = ({ to = [] }: ToolUse): number =>
    enemy.size
      .perimeter(to)
      .filter((square) => !sameSquare(square, shot) && enemy.knowledge.at(square) === 'unknown')
      .length;
  const escapes = moves.filter(({ to = [] }) => !includesSquare(to, shot));
  return escapes.sort((a, b) => room(a) - room(b))[0];
}

/** A square that is sure to be a hit: a sighted square, or one that a hit ship must cover. */
export function certainHitIn(view: TargetView): Square | undefined {
  const { sighted, openHits, afloat, size, knowledge } = view;
  if (sighted.length > 0) return sighted[0];
  const isOpenHit = (square: Square): boolean => includesSquare(openHits, square);
  const isOpen = (square: Square): boolean => !isClosedToShots(knowledge.at(square));
  const fits = (ship: Position): boolean =>
    ship.every(
      (part) => size.contains(part) && (isOpenHit(part) || knowledge.at(part) === 'unknown'),
    ) &&
    ship.some(isOpen) &&
    !size.perimeter(ship).some(isOpenHit);
  for (const hit of openHits) {
    const ships = afloat.flatMap(({ length }) => positionsCovering(hit, length)).filter(fits);
    const sure = ships[0]?.find(
      (part) => isOpen(part) && ships.every((ship) => includesSquare(ship, part)),
    );
    if (sure) return sure;
  }
  return undefined;
}

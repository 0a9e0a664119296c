import { distanceBetween, positionFrom } from '../../src/domain/ship';
import { includesSquare } from '../../src/domain/square';

export function allPositions(size, length) {
  return (length === 1 ? ['across'] : ['across', 'down'])
    .flatMap((way) => size.squares().map((bow) => positionFrom(bow, way, length)))
    .filter((position) => size.contains(position.at(-1)));
}

/** Every legal layout, with ships of one length interchangeable. */
export function allLayouts({ size, lengths, touching }) {
  const positions = lengths.map((length) => allPositions(size, length));
  const extend = (placed, from) => {
    const ship = placed.length;
    if (ship === lengths.length) return [placed];
    return positions[ship].flatMap((position, at) => {
      const isTaken = lengths[ship] === lengths[ship - 1] && at < from;
      const clashes = placed.some((other) => distanceBetween(position, other) < (touching ? 1 : 2));
      return isTaken || clashes ? [] : extend([...placed, position], at + 1);
    });
  };
  return extend([], 0);
}

/** Whether a layout would have answered the shots as they were answered. */
export function agreesWith(layout, shots) {
  const fired = [];
  return shots.every(({ square, hit, sunk }) => {
    fired.push(square);
    const ship = layout.find((position) => includesSquare(position, square));
    const sinks = ship?.every((part) => includesSquare(fired, part));
    return (
      hit === Boolean(ship) &&
      JSON.stringify(sinks ? ship : undefined) === JSON.stringify(sunk?.squares)
    );
  });
}

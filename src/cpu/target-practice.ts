import type { Fleet } from '../domain/placement/placement-validator';
import type { Shot } from '../domain/shot';
import { type BoardSpec, Tracker } from '../domain/target-view';
import { Waters } from '../domain/waters';
import type { Gunner } from './gunner';

/** Simulates a gunner firing single shots at a fleet until it is sunk, and yields each shot. */
export function* simulateShotsAtFleet(
  gunner: Gunner,
  fleet: Fleet,
  seed: string,
  spec: BoardSpec = fleet.rules,
): Generator<Shot, void> {
  const [waters, known] = [Waters.forFleet(fleet), new Tracker(spec)];
  while (!waters.isFleetSunk) {
    const shot = waters.answer(gunner.aim(known, 1, seed)[0]);
    known.record(shot);
    yield shot;
  }
}

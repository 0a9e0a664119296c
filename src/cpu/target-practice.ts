import type { Fleet } from '../domain/placement/placement-validator';
import type { Shot } from '../domain/shot';
import { Waters } from '../domain/waters';
import type { Gunner } from './gunner';

/** Lets a gunner fire single shots at a fleet that does not fire back, until it is sunk. */
export function* targetPractice(gunner: Gunner, fleet: Fleet, seed: string): Generator<Shot, void> {
  const waters = Waters.hiding(fleet);
  while (!waters.ocean.fleetSunk()) yield waters.receive(gunner.aim(waters.view, 1, seed)[0]);
}

import type { ShipArt } from './inks';
import { BATTLESHIP, CARRIER, FREIGHTER } from './large-ships';
import { CRUISER, DESTROYER, FRIGATE, PATROL_BOAT, SUBMARINE } from './small-ships';

const BY_LENGTH = [PATROL_BOAT, SUBMARINE, FRIGATE, BATTLESHIP, CARRIER];
/** The classes that a length alone does not tell. */
const BY_NAME = new Map([
  ['cruiser', CRUISER],
  ['destroyer', DESTROYER],
  ['submarine', SUBMARINE],
]);

export function shipArt(length: number, name: string = ''): ShipArt {
  return BY_NAME.get(name) ?? BY_LENGTH.at(length - 1) ?? FREIGHTER;
}

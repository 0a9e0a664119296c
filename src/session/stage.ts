import type { Fleet } from '../domain/placement/placement-validator';
import type { LoadedFleet } from '../formats/board/board-fleet';

/** What the board holds at first. Only from the menu does a remembered layout come back unasked. */
export type PlacementStart =
  | { readonly from: 'menu' | 'nothing' | 'random' }
  | { readonly from: 'file'; readonly loaded: LoadedFleet }
  | { readonly from: 'last game'; readonly fleet: Fleet };

/** For the fleet after this one: a file serves only once, but "random" deals every fleet. */
export function nextStart({ from }: PlacementStart): PlacementStart {
  return { from: from === 'random' ? 'random' : 'nothing' };
}

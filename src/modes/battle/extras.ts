import { streamFor } from '../../cpu/seeds';
import { dealIslands } from '../../domain/islands';
import type { Rules } from '../../domain/rules';
import { type BySide, bySide } from '../../domain/shot';
import type { Arsenal } from '../../domain/tools';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import { fixedTerms } from '../../session/new-game';

/** What a custom game against a level can add to its rules. */
export interface Extras {
  readonly islands?: boolean;
  readonly tools?: boolean;
}

const SQUARES_PER_ISLAND = 30;
const MOST_ISLANDS = 20;

export function hasExtras({ islands, tools }: Extras): boolean {
  return !!(islands || tools);
}

/** The seed's islands, in place of any that the rules had. No fleet file may change the board now. */
export function amongIslands(rules: Rules, seed: string): FleetConstraints {
  const count = Math.min(MOST_ISLANDS, Math.ceil(rules.size.area / SQUARES_PER_ISLAND));
  return fixedTerms(dealIslands(rules, count, streamFor(seed, 'islands')));
}

/** Why rules that can be played cannot be played with islands, if they cannot. */
export function islandsProblem(rules: Rules): string | undefined {
  if (rules.name === 'file') {
    return 'Islands need a board that is known before the fleet.\nChoose other rules.';
  }
  if (amongIslands(rules, '').rules.land.length > 0) return undefined;
  return 'This fleet leaves no room for islands.\nChoose a larger board or fewer ships.';
}

/** The same for both sides, so there is no mine. Smoke works only where a hit fires again. */
export function toolsUnder({ turns }: Rules): BySide<Arsenal> {
  const smoke = turns === 'streak' ? { smoke: 1 } : {};
  return bySide(() => ({ sonar: 1, spy: 1, torpedo: 1, airstrike: 1, ...smoke }));
}

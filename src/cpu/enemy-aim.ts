import type { EnemyAim } from '../domain/campaign/encounter';
import { pick } from '../domain/random';
import type { Gunner } from './gunner';
import { streamFor } from './seeds';

/** How a campaign's opponent aims: as its gunner does or, while it is jammed, at random. */
export function aimOf(gunner: Gunner, seed: string): EnemyAim {
  return (view, isJammed) => {
    if (!isJammed) return gunner.aim(view, 1, seed)[0];
    const unknown = view.knowledge.where((known) => known === 'unknown');
    return pick(streamFor(seed, 'jammed', view.shots.length), unknown);
  };
}

import type { Random } from '../domain/random';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { streamFor } from './seeds';

/**
 * A way of choosing targets. A gunner remembers nothing between moves: its choice follows from
 * the seed and what it has been told, so a resumed game goes on as the first one would have.
 */
export abstract class Gunner {
  /** `count` different squares that have not been fired at. */
  aim(view: TargetView, count: number, seed: string): Square[] {
    return this.choose(view, count, streamFor(seed, 'shot', view.shots.length));
  }

  protected abstract choose(view: TargetView, count: number, random: Random): Square[];
}

import type { Random } from '../domain/random';
import { includesSquare, type Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { streamFor } from './seeds';

/**
 * A way of choosing targets. A gunner remembers nothing between moves: its choice follows from
 * the seed and what it has been told, so a resumed game goes on as the first one would have.
 */
export abstract class Gunner {
  /** Chooses `count` different squares that can be fired at. Sighted ship squares come first. */
  aim(view: TargetView, count: number, seed: string): Square[] {
    const { sighted } = view;
    if (sighted.length >= count) return sighted.slice(0, count);
    const chosen = this.chooseTargets(view, count, streamFor(seed, 'shot', view.shots.length));
    if (sighted.length === 0) return chosen;
    const others = chosen.filter((square) => !includesSquare(sighted, square));
    return [...sighted, ...others].slice(0, count);
  }

  protected abstract chooseTargets(view: TargetView, count: number, random: Random): Square[];
}

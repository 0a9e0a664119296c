import { randomIntegerBelow, type Random } from '../domain/random';
import type { Square } from '../domain/square';
import { isClosedToShots, type Knowledge, type TargetView } from '../domain/target-view';
import { HitFollower } from './chase';
import { Gunner } from './gunner';

/** Fires at random until it hits, and then tries up, right, down and left. */
export class ClassicGunner extends Gunner {
  /** `isWorthAShot` says which squares this gunner fires at while it has a choice. */
  constructor(private readonly isWorthAShot: (knowledge: Knowledge) => boolean) {
    super();
  }

  protected chooseTargets(view: TargetView, count: number, random: Random): Square[] {
    const tries = view.openHits.length > 0 ? new HitFollower(view, this.isWorthAShot).tries() : [];
    const chosen = new Set(tries.map((square) => view.size.indexOf(square)));
    // A salvo can be larger than the number of squares that are worth a shot.
    for (const wanted of [this.isWorthAShot, canBeFiredAt]) {
      if (chosen.size >= count) break;
      const pool: number[] = [];
      view.knowledge.values.forEach((knowledge, index) => {
        if (wanted(knowledge)) pool.push(index);
      });
      while (chosen.size < count && pool.length > 0) {
        chosen.add(pool.splice(randomIntegerBelow(random, pool.length), 1)[0]);
      }
    }
    return [...chosen].slice(0, count).map((index) => view.size.squareAt(index));
  }
}

/** The cadet's test of a square. The cadet even fires at the empty squares round a sunk ship. */
export function canBeFiredAt(knowledge: Knowledge): boolean {
  return !isClosedToShots(knowledge);
}

export function isUnknown(knowledge: Knowledge): boolean {
  return knowledge === 'unknown';
}

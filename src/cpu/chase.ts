import type { Shot } from '../domain/shot';
import {
  DIRECTIONS,
  includesSquare,
  opposite,
  sameSquare,
  step,
  type Direction,
  type Square,
} from '../domain/square';
import { runLength, Tracker, type Knowledge, type TargetView } from '../domain/target-view';

/** A hit that is being followed up. */
interface FollowedHit {
  readonly firstHit: Square;
  /** The direction from the first hit to the second, which shows how the ship lies. */
  readonly heading?: Direction;
}

/** Picks the squares that the classic CPU tries after a hit, by replaying the shots so far. */
export class HitFollower {
  private readonly tracker: Tracker;
  private currentHit: FollowedHit | undefined;

  constructor(
    view: TargetView,
    private readonly isWorthAShot: (knowledge: Knowledge) => boolean,
  ) {
    this.tracker = new Tracker(view);
    for (const square of view.knowledge.where((known) => known === 'swept')) {
      this.tracker.knowledge.set(square, 'swept');
    }
    for (const shot of view.shots) this.recordShot(shot);
  }

  /** The squares round the hit being followed come first, then those round any other hits. */
  tries(): Square[] {
    const followed: Square[] = [];
    const tries: Square[] = [];
    for (const lead of [this.currentHit ?? [], this.allHitsToFollow()].flat()) {
      if (includesSquare(followed, lead.firstHit)) continue;
      followed.push(...this.hitsInLineWith(lead));
      tries.push(...this.squaresToTryFrom(lead));
    }
    return tries;
  }

  private recordShot(shot: Shot): void {
    this.tracker.record(shot);
    let { currentHit } = this;
    if (currentHit && shot.hit && !currentHit.heading) {
      const { firstHit } = currentHit;
      const heading = DIRECTIONS.find((way) => sameSquare(step(firstHit, way), shot.square));
      currentHit = { firstHit, heading };
    }
    const goesOn = currentHit && !shot.sunk && this.squaresToTryFrom(currentHit).length > 0;
    this.currentHit = goesOn ? currentHit : this.oldestHitToFollow();
  }

  private oldestHitToFollow(): FollowedHit | undefined {
    const hit = this.tracker.openHits.find(
      (open) => this.squaresToTryFrom(this.followedHitAt(open)).length > 0,
    );
    return hit && this.followedHitAt(hit);
  }

  private allHitsToFollow(): FollowedHit[] {
    return this.tracker.openHits.map((hit) => this.followedHitAt(hit));
  }

  /** If ships may not touch, an adjacent hit is on the same ship, and so shows how it lies. */
  private followedHitAt(firstHit: Square): FollowedHit {
    if (this.tracker.touching) return { firstHit };
    return {
      firstHit,
      heading: DIRECTIONS.find((way) => runLength(this.tracker, firstHit, way) > 0),
    };
  }

  private squaresToTryFrom({ firstHit, heading }: FollowedHit): Square[] {
    const squares = heading
      ? [heading, opposite(heading)].map((way) =>
          step(firstHit, way, runLength(this.tracker, firstHit, way) + 1),
        )
      : DIRECTIONS.map((way) => step(firstHit, way));
    const { size, knowledge } = this.tracker;
    return squares.filter((next) => size.contains(next) && this.isWorthAShot(knowledge.at(next)));
  }

  private hitsInLineWith({ firstHit, heading }: FollowedHit): Square[] {
    if (!heading) return [firstHit];
    const [behind, ahead] = [opposite(heading), heading].map((way) =>
      runLength(this.tracker, firstHit, way),
    );
    return Array.from({ length: behind + 1 + ahead }, (_, at) =>
      step(firstHit, heading, at - behind),
    );
  }
}

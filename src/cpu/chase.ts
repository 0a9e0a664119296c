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
interface Lead {
  readonly firstHit: Square;
  /** The direction from the first hit to the second, which shows how the ship lies. */
  readonly heading?: Direction;
}

/** Picks the squares that the classic CPU tries after a hit, by replaying the shots so far. */
export class Chase {
  private readonly known: Tracker;
  private lead: Lead | undefined;

  constructor(
    view: TargetView,
    private readonly isWorthAShot: (knowledge: Knowledge) => boolean,
  ) {
    this.known = new Tracker(view);
    for (const square of view.knowledge.where((known) => known === 'swept')) {
      this.known.knowledge.set(square, 'swept');
    }
    for (const shot of view.shots) this.follow(shot);
  }

  /** The squares round the hit being followed come first, then those round any other hits. */
  tries(): Square[] {
    const followed: Square[] = [];
    const tries: Square[] = [];
    for (const lead of [this.lead ?? [], this.freshLeads()].flat()) {
      if (includesSquare(followed, lead.firstHit)) continue;
      followed.push(...this.hitsOf(lead));
      tries.push(...this.triesOf(lead));
    }
    return tries;
  }

  private follow(shot: Shot): void {
    this.known.record(shot);
    let { lead } = this;
    if (lead && shot.hit && !lead.heading) {
      const { firstHit } = lead;
      const heading = DIRECTIONS.find((way) => sameSquare(step(firstHit, way), shot.square));
      lead = { firstHit, heading };
    }
    const goesOn = lead && !shot.sunk && this.triesOf(lead).length > 0;
    this.lead = goesOn ? lead : this.oldestLead();
  }

  private oldestLead(): Lead | undefined {
    const hit = this.known.openHits.find((open) => this.triesOf(this.leadFrom(open)).length > 0);
    return hit && this.leadFrom(hit);
  }

  private freshLeads(): Lead[] {
    return this.known.openHits.map((hit) => this.leadFrom(hit));
  }

  /** If ships may not touch, an adjacent hit is on the same ship, and so shows how it lies. */
  private leadFrom(firstHit: Square): Lead {
    if (this.known.touching) return { firstHit };
    return {
      firstHit,
      heading: DIRECTIONS.find((way) => runLength(this.known, firstHit, way) > 0),
    };
  }

  private triesOf({ firstHit, heading }: Lead): Square[] {
    const squares = heading
      ? [heading, opposite(heading)].map((way) =>
          step(firstHit, way, runLength(this.known, firstHit, way) + 1),
        )
      : DIRECTIONS.map((way) => step(firstHit, way));
    const { size, knowledge } = this.known;
    return squares.filter((next) => size.contains(next) && this.isWorthAShot(knowledge.at(next)));
  }

  private hitsOf({ firstHit, heading }: Lead): Square[] {
    if (!heading) return [firstHit];
    const [behind, ahead] = [opposite(heading), heading].map((way) =>
      runLength(this.known, firstHit, way),
    );
    return Array.from({ length: behind + 1 + ahead }, (_, at) =>
      step(firstHit, heading, at - behind),
    );
  }
}

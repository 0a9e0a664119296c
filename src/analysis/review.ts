import { gunnerFor } from '../cpu/levels';
import { targetPractice } from '../cpu/target-practice';
import { opponentOf, type Shot, type Side } from '../domain/shot';
import type { Square } from '../domain/square';
import { Tracker, type TargetView } from '../domain/target-view';
import {
  shotsOf,
  volleysOf,
  type FleetHeader,
  type GameRecord,
} from '../formats/record/game-record';
import { Advice } from './advice';

export type Grade = 'best' | 'good' | 'fair' | 'poor' | 'wasted';

/** The least share of the best chance that earns each grade. */
const GRADES: readonly (readonly [Grade, number])[] = [
  ['best', 0.95],
  ['good', 0.75],
  ['fair', 0.45],
];

export interface ReviewedShot {
  readonly shot: Shot;
  /** How many of the player's shots had been answered when this one was chosen. */
  readonly known: number;
  readonly chance: number;
  /** In a salvo, the likeliest shot is set beside the best square, the next beside the second, … */
  readonly best: Square;
  readonly bestChance: number;
  readonly grade: Grade;
}

/** Judges one side's shots in a finished game by what could be known at the time. */
export class Review {
  readonly shots: ReviewedShot[] = [];
  /** What the Admiral needs for the same fleet. Of a fleet that is known, the last step finds it. */
  admiralShots: number | undefined;
  isComplete: boolean = false;
  private readonly fired: readonly Shot[];

  constructor(
    private readonly record: GameRecord<FleetHeader>,
    readonly side: Side,
  ) {
    this.fired = shotsOf(record, side);
  }

  get shotCount(): number {
    return this.fired.length;
  }

  /** The mean share of the best chance that the shots took, from 0 to 1. Results play no part. */
  get skill(): number {
    const shares = this.shots.map(shareOfBest);
    return shares.reduce((sum, share) => sum + share, 0) / (shares.length || 1);
  }

  /** Hits, less the hits that the shots' chances promised. */
  get luck(): number {
    return this.shots.reduce((luck, { shot, chance }) => luck + Number(shot.hit) - chance, 0);
  }

  get wasted(): ReviewedShot[] {
    return this.shots.filter(({ grade }) => grade === 'wasted');
  }

  /** What the player knew when choosing that shot. */
  viewBefore({ known }: ReviewedShot): TargetView {
    return Tracker.after(this.record.rules, this.fired.slice(0, known));
  }

  /** Does the work a little at a time, so that a screen can answer keys meanwhile. */
  *steps(): Generator<void, void> {
    const { rules, fleets, seed = '' } = this.record;
    const tracker = new Tracker(rules);
    for (const { side, shots } of volleysOf(this.record)) {
      if (side !== this.side) continue;
      this.shots.push(...judge(shots, tracker));
      for (const shot of shots) tracker.record(shot);
      yield;
    }
    const fleet = fleets[opponentOf(this.side)];
    if (fleet) {
      const practice = targetPractice(gunnerFor('admiral', rules), fleet, seed);
      let count = 0;
      for (; !practice.next().done; count++) yield;
      this.admiralShots = count;
    }
    this.isComplete = true;
  }

  complete(): this {
    for (const steps = this.steps(); !steps.next().done;);
    return this;
  }
}

function judge(volley: readonly Shot[], view: TargetView): ReviewedShot[] {
  const advice = new Advice(view);
  const { chances } = advice;
  const ranking = advice.ranking();
  const likeliestFirst = volley.toSorted((a, b) => chances.at(b.square) - chances.at(a.square));
  return volley.map((shot) => {
    const best = ranking[likeliestFirst.indexOf(shot)] ?? shot.square;
    const odds = { chance: chances.at(shot.square), bestChance: chances.at(best) };
    const share = shareOfBest(odds);
    const grade = GRADES.find(([, least]) => share >= least)?.[0] ?? (share ? 'poor' : 'wasted');
    return { shot, known: view.shots.length, best, grade, ...odds };
  });
}

/** A salvo can leave no choice but a hopeless square, which is then no fault. */
function shareOfBest({ chance, bestChance }: { chance: number; bestChance: number }): number {
  return bestChance > 0 ? chance / bestChance : 1;
}

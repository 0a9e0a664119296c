import type { Fleet } from '../domain/placement/placement-validator';
import { totalLength } from '../domain/ship';
import { opponentOf, type Shot, type Side, type Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import { type BoardSpec, type TargetView, Tracker } from '../domain/target-view';
import type { PlayerNames } from '../formats/player-names';
import { factsOf, type FleetHeader, type GameRecord, newGame } from '../formats/record/game-record';
import { volleysOf } from '../formats/record/shots';
import { type ShotOdds, SlowFigures } from './slow-figures';
import type { Work } from './work';

/** The version of stored reviews. Raise it when odds, grades, skill or the Admiral's aim change. */
export const REVIEW_VERSION = 3;

/** A shot is forced when a salvo must be filled and no square is left that could hold a ship. */
const GRADES = ['best', 'good', 'fair', 'poor', 'wasted', 'forced'] as const;
export type Grade = (typeof GRADES)[number];
/** The least chance that earns each grade, as a share of the best square's. Less is poor. */
const MIN_SHARE_FOR_GRADE = { best: 0.95, good: 0.75, fair: 0.45 };

export interface ReviewedShot {
  readonly shot: Shot;
  /** How many shots the player had aimed before this move. A salvo's shots share the number. */
  readonly known: number;
  readonly chance: number;
  /** The square to compare with. For a salvo's second-best shot, it is the second-best square. */
  readonly best: Square;
  readonly bestChance: number;
  readonly grade: Grade;
  /** The shot's score, from 0 to 1. The player's skill is the mean of these scores. */
  readonly credit: number;
}

export function isMistake({ grade }: Pick<ReviewedShot, 'grade'>): boolean {
  return grade === 'poor' || grade === 'wasted';
}

/** Orders shots by how far their chance fell below the best square's, the furthest first. */
export function costliestFirst(a: ReviewedShot, b: ReviewedShot): number {
  return b.bestChance - b.chance - (a.bestChance - a.chance);
}

/** A review's results: the player's skill and luck, and the shots that the Admiral needs. */
export interface ReviewSummary {
  readonly skill: number;
  readonly luck: number;
  readonly admiralShots?: number;
}

/** The figures that are slow to work out. The rest of a review follows from them and the record. */
interface StoredReviewFigures {
  readonly odds: readonly ShotOdds[];
  readonly admiralShots?: number;
}

/** Judges one side's shots in a finished game by what could be known at the time. */
export class Review {
  readonly shots: ReviewedShot[] = [];
  /** The shots that the Admiral needs for the same fleet. Unset until the review is complete. */
  admiralShots: number | undefined;
  isComplete: boolean = false;
  /** The shots that the player aimed. Shots fired by a tool are left out, and get no grade. */
  readonly aimedShots: readonly Shot[];
  /** Whether either side used a tool. If so, the game is not compared with the Admiral's. */
  readonly hasTools: boolean;
  /** What the reviewed side knew before its first shot. */
  readonly spec: BoardSpec;
  private readonly moves: readonly Volley[];
  private readonly sharedCalculation: Work<void> = this.calculate();

  /** `keep` is called with the figures once they are worked out, so that they can be stored. */
  constructor(
    private readonly record: GameRecord<FleetHeader>,
    readonly side: Side,
    private readonly keep?: (figures: StoredReviewFigures) => void,
  ) {
    this.spec = newGame(record).viewOf(side);
    const moves = volleysOf(record);
    this.hasTools = moves.some(({ tool }) => tool);
    this.moves = moves.filter((move) => move.side === side);
    this.aimedShots = this.moves.flatMap(({ tool, shots }) => (tool ? [] : shots));
  }

  get shotCount(): number {
    return this.aimedShots.length;
  }

  /** How many ships the shots left afloat, in a game that was lost or given up. */
  get shipsAfloat(): number {
    const sinkings = this.moves.flatMap(({ shots }) => shots).filter(({ sunk }) => sunk);
    return this.record.rules.ships.length - sinkings.length;
  }

  get players(): PlayerNames {
    return factsOf(this.record).players;
  }

  /** The reviewed side's own fleet, if that side had one in this game. */
  get ownFleet(): Fleet | undefined {
    return this.record.fleets[this.side];
  }

  /** The fleet that the reviewed side fired at, unless it was never revealed. */
  get enemyFleet(): Fleet | undefined {
    return this.record.fleets[opponentOf(this.side)];
  }

  /** The shots in which the player had a choice. Only these count towards skill. */
  get unforcedShots(): ReviewedShot[] {
    return this.shots.filter(({ grade }) => grade !== 'forced');
  }

  /** The mean `credit` of the unforced shots, from 0 to 1. Hitting or missing plays no part. */
  get skill(): number {
    const { unforcedShots } = this;
    return unforcedShots.reduce((sum, { credit }) => sum + credit, 0) / (unforcedShots.length || 1);
  }

  /** The actual hits minus the expected hits, which are the sum of the shots' chances. */
  get luck(): number {
    return this.shots.reduce((luck, { shot, chance }) => luck + Number(shot.hit) - chance, 0);
  }

  /** How many shots got each grade, best grade first. Unused grades are left out. */
  get gradeCounts(): [Grade, number][] {
    return GRADES.flatMap((grade): [Grade, number][] => {
      const { length } = this.shots.filter((shot) => shot.grade === grade);
      return length > 0 ? [[grade, length]] : [];
    });
  }

  /** What the player knew when choosing that shot. */
  viewBefore({ known }: ReviewedShot): TargetView {
    const tracker = new Tracker(this.spec);
    let chosen = 0;
    for (const move of this.moves) {
      if (!move.tool) chosen += move.shots.length;
      if (chosen > known) break;
      tracker.recordMove(move);
    }
    return tracker;
  }

  /** Finishes the review. Several callers may run this, and they share the work already done. */
  *steps(): Work<ReviewSummary> {
    while (!this.isComplete) {
      const step = this.sharedCalculation.next();
      if (!step.done) yield step.value;
    }
    return { skill: this.skill, luck: this.luck, admiralShots: this.admiralShots };
  }

  /** Completes a new review from stored figures, unless they cannot belong to this game. */
  restore(figures: StoredReviewFigures): void {
    if (!this.couldBelongToGame(figures)) return;
    for (const { tool, shots } of this.moves) {
      const graded = this.shots.length;
      if (!tool) this.gradeNextMove(figures.odds.slice(graded, graded + shots.length));
    }
    this.admiralShots = figures.admiralShots;
    this.isComplete = true;
  }

  private couldBelongToGame({ odds, admiralShots }: StoredReviewFigures): boolean {
    const { rules } = this.record;
    const { area } = rules.size;
    const fits = ([chance, best, bestChance]: ShotOdds, at: number): boolean =>
      best < area && chance <= bestChance && (chance > 0 || !this.aimedShots[at].hit);
    if (odds.length !== this.aimedShots.length || !odds.every(fits)) return false;
    if (this.hasTools || !this.enemyFleet) return admiralShots === undefined;
    return !!admiralShots && admiralShots >= totalLength(rules.ships) && admiralShots <= area;
  }

  private *calculate(): Work<void> {
    const figures = SlowFigures.cachedFor(this.record, this.side);
    const odds: ShotOdds[] = [];
    const total = this.shotCount;
    for (const found of figures.oddsOfMoves(this.record)) {
      if (!found) continue;
      odds.push(...found);
      this.gradeNextMove(found);
      yield { doing: 'Working out the odds of each shot', done: odds.length, total };
    }
    yield* figures.findAdmiralShots(this.record);
    if (!this.hasTools) this.admiralShots = figures.admiralShots;
    this.isComplete = true;
    this.keep?.({ odds, admiralShots: this.admiralShots });
  }

  private gradeNextMove(odds: readonly ShotOdds[]): void {
    const known = this.shots.length;
    for (const [chance, index, bestChance, credit] of odds) {
      const shot = this.aimedShots[this.shots.length];
      const grade = gradeOf(chance, bestChance);
      const best = this.record.rules.size.squareAt(index);
      this.shots.push({ shot, known, chance, best, bestChance, grade, credit });
    }
  }
}

export function gradeOf(chance: number, bestChance: number): Grade {
  if (bestChance === 0) return 'forced';
  if (chance === 0) return 'wasted';
  const share = chance / bestChance;
  if (share >= MIN_SHARE_FOR_GRADE.best) return 'best';
  if (share >= MIN_SHARE_FOR_GRADE.good) return 'good';
  return share >= MIN_SHARE_FOR_GRADE.fair ? 'fair' : 'poor';
}

import type { Fleet } from '../domain/placement/placement-validator';
import { type Lesson, lessonOn } from './coach-text';
import type { Fault } from './faults';
import type { PlacementRating } from './placement-rating';
import { isMistake, type Review, type ReviewedShot } from './review';
import type { Work } from './work';

export interface Habit {
  readonly fault: Fault;
  readonly shots: number;
  /** What those shots took off the skill, from 0 to 1. */
  readonly cost: number;
}

/** Draws the lessons from a review: why each mistake was one, and how well the fleet was hidden. */
export class Coach {
  /** The costliest first. A game with no poor or wasted shot has none. */
  habits: readonly Habit[] = [];
  knowsHabit: boolean = false;
  placement: PlacementRating | undefined;
  isComplete: boolean = false;
  private readonly lessons: Map<ReviewedShot, Lesson> = new Map();

  constructor(
    readonly review: Review,
    private readonly rate: (fleet: Fleet) => Work<PlacementRating | undefined>,
  ) {}

  get habit(): Habit | undefined {
    return this.habits.at(0);
  }

  lessonOf(mistake: ReviewedShot): Lesson {
    const lesson = this.lessons.get(mistake) ?? this.examine(mistake);
    this.lessons.set(mistake, lesson);
    return lesson;
  }

  /** Completes the review first. */
  *steps(): Work<void> {
    const { review } = this;
    yield* review.steps();
    this.habits = yield* this.findHabits();
    this.knowsHabit = true;
    this.placement = review.ownFleet && (yield* this.rate(review.ownFleet));
    this.isComplete = true;
  }

  private examine(reviewed: ReviewedShot): Lesson {
    const view = this.review.viewBefore(reviewed);
    const volley = this.review.shots
      .filter(({ known }) => known === reviewed.known)
      .map(({ shot }) => shot.square);
    return lessonOn(view, { ...reviewed, square: reviewed.shot.square }, volley);
  }

  private *findHabits(): Work<Habit[]> {
    const chosen = this.review.shots.filter(({ grade }) => grade !== 'forced');
    const mistakes = chosen.filter(isMistake);
    const habits = new Map<Fault, Habit>();
    for (const [done, mistake] of mistakes.entries()) {
      yield { doing: 'Looking for habits', done, total: mistakes.length };
      const { fault } = this.lessonOf(mistake);
      const { shots, cost } = habits.get(fault) ?? { shots: 0, cost: 0 };
      const loss = (1 - mistake.credit) / chosen.length;
      habits.set(fault, { fault, shots: shots + 1, cost: cost + loss });
    }
    return [...habits.values()].sort((a, b) => b.cost - a.cost);
  }
}

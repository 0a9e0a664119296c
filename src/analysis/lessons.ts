import { oddsIgnoringCrowding } from '../cpu/lone-ship-odds';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Square } from '../domain/square';
import { isClosedToShots, type TargetView } from '../domain/target-view';
import { squareName } from '../formats/square-text';
import { chanceText } from '../formats/words';
import type { Advice } from './advice';
import type { ShotFault } from './bad-habits';
import { type SquareComparison, faultOf, explainBestSquare, type ShotChoice } from './faults';
import type { PlacementRating } from './par';
import { costliestFirst, gradeOf, isMistake, type Review, type ReviewedShot } from './review';
import type { Work } from './work';

/** A kind of mistake, with how often it was made in one game. */
interface BadHabit {
  readonly fault: ShotFault;
  readonly shots: number;
  /** How much these shots lowered the player's skill score, from 0 to 1. */
  readonly cost: number;
}

/** A mistake to practise, with the review of the game in which it was made. */
export interface Mistake {
  readonly review: Review;
  readonly shot: ReviewedShot;
  readonly fault: ShotFault;
}

const MAX_MISTAKES_SHOWN = 3;

/** The lessons from a review: why each mistake was bad, and how well the fleet was hidden. */
export class Lessons {
  /** The player's bad habits, costliest first. A game with no poor or wasted shot has none. */
  habits: readonly BadHabit[] = [];
  /** The few mistakes that the review screen shows first, the commonest kind first. */
  costliest: readonly ReviewedShot[] = [];
  hasFoundHabits: boolean = false;
  placementRating: PlacementRating | undefined;
  isComplete: boolean = false;
  private readonly cachedLessons: Map<ReviewedShot, Lesson> = new Map();

  constructor(
    readonly review: Review,
    private readonly rate: (fleet: Fleet) => Work<PlacementRating | undefined>,
  ) {}

  lessonOf(mistake: ReviewedShot): Lesson {
    const lesson = this.cachedLessons.get(mistake) ?? this.buildLesson(mistake);
    this.cachedLessons.set(mistake, lesson);
    return lesson;
  }

  /** How many of the game's mistakes are of the same kind as this one. */
  countSameMistakes(mistake: ReviewedShot): number {
    return this.habits.find(({ fault }) => fault === this.lessonOf(mistake).fault)?.shots ?? 1;
  }

  /** Completes the review, and then finds the habits and the costliest mistakes. */
  *findMistakes(): Work<void> {
    yield* this.review.steps();
    this.habits = yield* this.findHabits();
    this.costliest = this.chooseCostliestMistakes();
    this.hasFoundHabits = true;
  }

  /** Finds the mistakes, and then rates the player's own fleet. */
  *completeInSteps(): Work<void> {
    yield* this.findMistakes();
    const { hasTools, ownFleet } = this.review;
    if (ownFleet && !hasTools) this.placementRating = yield* this.rate(ownFleet);
    this.isComplete = true;
  }

  private *findHabits(): Work<BadHabit[]> {
    const { unforcedShots } = this.review;
    const mistakes = unforcedShots.filter(isMistake);
    const habits = new Map<ShotFault, BadHabit>();
    for (const [done, mistake] of mistakes.entries()) {
      yield { doing: 'Looking for habits', done, total: mistakes.length };
      const { fault } = this.lessonOf(mistake);
      const { shots, cost } = habits.get(fault) ?? { shots: 0, cost: 0 };
      const loss = (1 - mistake.credit) / unforcedShots.length;
      habits.set(fault, { fault, shots: shots + 1, cost: cost + loss });
    }
    return [...habits.values()].sort((a, b) => b.cost - a.cost);
  }

  /** Takes only the worst shot of each habit, so that no habit is shown twice. */
  private chooseCostliestMistakes(): ReviewedShot[] {
    const mistakes = this.review.shots.filter(isMistake).sort(costliestFirst);
    const faults = mistakes.map((mistake) => this.lessonOf(mistake).fault);
    return mistakes
      .filter((_, at) => faults.indexOf(faults[at]) === at)
      .slice(0, MAX_MISTAKES_SHOWN)
      .sort((a, b) => this.countSameMistakes(b) - this.countSameMistakes(a));
  }

  private buildLesson(mistake: ReviewedShot): Lesson {
    const volley = this.review.shots
      .filter(({ known }) => known === mistake.known)
      .map(({ shot }) => shot.square);
    return lessonFromShot(this.review.viewBefore(mistake), { ...mistake, ...mistake.shot, volley });
  }
}

/** A sentence about a square, and the squares to highlight with it. */
export interface Remark {
  readonly text: string;
  /** The part of the text that says why. */
  readonly reason: string;
  readonly squares: readonly Square[];
  readonly tone: 'bad' | 'good';
}

/** What was wrong with a shot, and then why the best square was better. */
interface Lesson {
  readonly fault: ShotFault;
  readonly remarks: readonly Remark[];
}

export function lessonFromShot(view: TargetView, choice: ShotChoice & { hit?: boolean }): Lesson {
  const { square, chance, hit } = choice;
  const { fault, text: reason, evidence: squares } = faultOf(view, choice);
  const had = hit ? 'hit, but had only' : 'had';
  const odds = chance === 0 ? 'was wasted' : `${had} ${chanceText(chance)}`;
  const text = `${squareName(square)} ${odds}: ${reason}.`;
  return {
    fault,
    remarks: [{ text, reason, squares, tone: 'bad' }, bestSquareRemark(view, choice)],
  };
}

/** As in `C6 had 52%: it carries on your hits at C4 and C5.` */
export function bestSquareRemark(view: TargetView, choice: SquareComparison): Remark {
  const { text: reason, evidence: squares } = explainBestSquare(view, choice);
  const text = `${squareName(choice.best)} had ${chanceText(choice.bestChance)}: ${reason}.`;
  return { text, reason, squares, tone: 'good' };
}

/** Explains a good shot by comparing it with the worse square that looks most promising. */
export function goodShotRemark(view: TargetView, advice: Advice, best: Square): Remark {
  const { chances } = advice;
  const bestChance = chances.at(best);
  const { size } = view;
  const roughOdds = oddsIgnoringCrowding(view);
  const square = view.knowledge
    .where((known) => !isClosedToShots(known))
    .filter((at) => advice.isLikelier(best, at) && gradeOf(chances.at(at), bestChance) !== 'best')
    .sort((a, b) => roughOdds[size.indexOf(b)] - roughOdds[size.indexOf(a)])
    .at(0);
  return bestSquareRemark(view, {
    best,
    bestChance,
    square,
    chance: square ? chances.at(square) : 0,
  });
}

export function remarksText(remarks: readonly { readonly text: string }[]): string {
  return remarks.map(({ text }) => text).join(' ');
}

/** Remarks on a mistake and on the better shot, worded to be read without the shot table. */
export function mistakeRemarks(mistake: ReviewedShot, { remarks }: Lesson): Remark[] {
  const { shot, chance, best, bestChance } = mistake;
  const odds = chance === 0 ? 'could not hit' : `had a chance of only ${chanceText(chance)}`;
  const openings = [
    `Your shot at [${squareName(shot.square)}] ${shot.hit ? 'hit, but ' : ''}${odds}`,
    `►${squareName(best)}◄ was better, with ${chanceText(bestChance)}`,
  ];
  return remarks.map((remark, at) => ({ ...remark, text: `${openings[at]}: ${remark.reason}.` }));
}

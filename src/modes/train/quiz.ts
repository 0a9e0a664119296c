import { Advice, REVIEW_WORK_PER_SHOT } from '../../analysis/advice';
import type { ShotFault } from '../../analysis/bad-habits';
import { faultOf } from '../../analysis/faults';
import { lessonFromShot, type Mistake, goodShotRemark, type Remark } from '../../analysis/lessons';
import {
  costliestFirst,
  gradeOf,
  isMistake,
  type Review,
  type ReviewedShot,
} from '../../analysis/review';
import type { Work } from '../../analysis/work';
import { gunnerFor } from '../../cpu/levels';
import { Placer } from '../../cpu/placer';
import { drawSeed, streamFor } from '../../cpu/seeds';
import { simulateShotsAtFleet } from '../../cpu/target-practice';
import type { Fleet } from '../../domain/placement/placement-validator';
import { shuffled } from '../../domain/random';
import { Rules } from '../../domain/rules';
import type { Square } from '../../domain/square';
import { isClosedToShots, type TargetView, Tracker } from '../../domain/target-view';
import { Waters } from '../../domain/waters';
import { layoutJson } from '../../formats/schemas';
import { squareName } from '../../formats/square-text';
import { chanceText } from '../../formats/words';
import type { TrainingPosition } from './log-file';

/** A clear answer has at most `answers` best squares, and no other above `runnerUp` of the best. */
const CLEAR_ANSWER_LIMITS = { answers: 3, runnerUp: 0.85 };
/** How many of a game's worst mistakes are looked at, and how many become quizzes. */
const MISTAKES_PER_GAME = { tried: 40, kept: 3 };
/** A made-up position is too easy if its best square has at least this chance of a hit. */
const OBVIOUS_HIT_CHANCE = 0.9;
/** Some mistakes are rarely possible, so the search for a position stops after this many tries. */
const MOST_SIMILAR_QUIZ_TRIES = 12;

export interface GradedAnswer {
  readonly isRight: boolean;
  readonly best: Square;
  readonly square: Square;
  /** What was wrong with the answer, if a review would call it a mistake. */
  readonly fault?: ShotFault;
  /** The odds, and the reasons for them. */
  readonly remarks: readonly Remark[];
}

/** A short id that is equal only for equal positions. */
export function nameOf({ fleet, fired }: TrainingPosition): string {
  return drawSeed(streamFor(fleet.rules.key, layoutJson(fleet.layout), ...fired.map(squareName)));
}

/** A training position with its odds worked out, ready to grade an answer. */
export class Quiz {
  readonly view: TargetView;
  readonly advice: Advice;
  readonly bestSquare: Square;

  /** A position from the player's game uses the review's work limit, so the odds agree. */
  constructor(
    readonly drill: TrainingPosition,
    work: number | undefined = drill.played && REVIEW_WORK_PER_SHOT,
  ) {
    const waters = Waters.forFleet(drill.fleet);
    const shots = drill.fired.map((square) => waters.answer(square));
    this.view = Tracker.afterShots(drill.fleet.rules, shots);
    this.advice = new Advice(this.view, work);
    this.bestSquare = this.advice.likeliestSquares(1)[0];
  }

  get hasClearAnswer(): boolean {
    const { chances, bestChance } = this.advice;
    const close = chances.size
      .squares()
      .filter(
        (at) => chances.at(at) > CLEAR_ANSWER_LIMITS.runnerUp * bestChance || this.isRight(at),
      );
    return (
      close.length <= CLEAR_ANSWER_LIMITS.answers && close.every((square) => this.isRight(square))
    );
  }

  isRight(square: Square): boolean {
    const { advice, bestSquare } = this;
    const grade = gradeOf(advice.chances.at(square), advice.bestChance);
    return grade === 'best' || !advice.isLikelier(bestSquare, square);
  }

  private isMistake(square: Square): boolean {
    const { chances, bestChance } = this.advice;
    return !this.isRight(square) && isMistake({ grade: gradeOf(chances.at(square), bestChance) });
  }

  /** Whether some square would be a mistake of this kind. */
  allowsMistake(fault: ShotFault): boolean {
    const { view, advice, bestSquare } = this;
    const { chances, bestChance } = advice;
    return view.knowledge
      .where((known) => !isClosedToShots(known))
      .filter((square) => this.isMistake(square))
      .map((square) => ({ square, chance: chances.at(square), best: bestSquare, bestChance }))
      .some((choice) => faultOf(view, choice).fault === fault);
  }

  /** Grades a shot. With `isPractice`, any shot that is not a mistake counts as right. */
  gradeAnswer(square: Square, isPractice: boolean = false): GradedAnswer {
    const { view, advice, bestSquare } = this;
    const { chances, bestChance } = advice;
    const chance = chances.at(square);
    if (this.isRight(square)) {
      return {
        isRight: true,
        square,
        best: square,
        remarks: [goodShotRemark(view, advice, square)],
      };
    }
    const lesson = lessonFromShot(view, { square, chance, best: bestSquare, bestChance });
    if (this.isMistake(square)) return { isRight: false, square, best: bestSquare, ...lesson };
    if (!isPractice) return { isRight: false, square, best: bestSquare, remarks: lesson.remarks };
    const [blame, praise] = lesson.remarks;
    const text = `${squareName(square)} had ${chanceText(chance)}, which is no mistake.`;
    const remarks: Remark[] = [{ ...blame, text, squares: [], tone: 'good' }, praise];
    return { isRight: true, square, best: bestSquare, remarks };
  }
}

/** The position's quiz, if the answer is clear. Cheap, rough odds are tried first. */
function quizIfAnswerClear(drill: TrainingPosition): Quiz | undefined {
  const quiz = new Quiz(drill, REVIEW_WORK_PER_SHOT).hasClearAnswer ? new Quiz(drill) : undefined;
  return quiz?.hasClearAnswer ? quiz : undefined;
}

/** The positions of a game's worst shots that have a clear answer, the worst first. */
export function* quizzesFrom(
  review: Review,
  isWanted: (drill: TrainingPosition) => boolean,
): Work<Quiz[]> {
  const fleet = review.enemyFleet;
  // A training position holds only shots, so it could not show what a tool had revealed.
  if (!fleet || review.hasTools) return [];
  yield* review.steps();
  const worst = review.shots
    .filter(isMistake)
    .sort(costliestFirst)
    // All shots of a salvo are fired from the same position, so keep only the worst shot.
    .filter(({ known }, at, all) => all.findIndex((other) => other.known === known) === at)
    .slice(0, MISTAKES_PER_GAME.tried);
  const quizzes: Quiz[] = [];
  for (const [done, mistake] of worst.entries()) {
    yield { doing: 'Looking at your worst shots', done, total: worst.length };
    const drill = drillOf(fleet, review, mistake);
    const quiz = isWanted(drill) ? quizIfAnswerClear(drill) : undefined;
    if (!quiz || quiz.isRight(mistake.shot.square)) continue;
    // Several mistakes in a row often have the same answer, and one of them is enough.
    if (quizzes.some((other) => other.isRight(quiz.bestSquare))) continue;
    quizzes.push(quiz);
    if (quizzes.length === MISTAKES_PER_GAME.kept) break;
  }
  return quizzes;
}

function drillOf(fleet: Fleet, review: Review, { known, shot }: ReviewedShot): TrainingPosition {
  const fired = review.aimedShots.slice(0, known).map(({ square }) => square);
  return { fleet, fired, played: shot.square };
}

/** The position of a mistake. Undefined if the player knew more than the shots alone would show. */
export function quizOf({ review, shot }: Mistake): Quiz | undefined {
  const { enemyFleet, hasTools, spec } = review;
  if (!enemyFleet || hasTools || spec.rumour) return undefined;
  return new Quiz(drillOf(enemyFleet, review, shot));
}

/** A made-up position in which the same mistake can be made or, failing that, a similar one. */
export function* quizLike(
  { review, shot, fault }: Mistake,
  seed: string,
  number: number,
): Work<Quiz> {
  const isSearch = review.viewBefore(shot).openHits.length === 0;
  for (let tries = 1; ; tries++) {
    const quiz = yield* madeUpQuiz(`${seed} ${tries}`, 2 * number + Number(isSearch));
    if (quiz.allowsMistake(fault) || tries === MOST_SIMILAR_QUIZ_TRIES) return quiz;
  }
}

/** A position from a simulated classic game. A ship is hit but not sunk if `number` is even. */
export function* madeUpQuiz(seed: string, number: number): Work<Quiz> {
  const rules = new Rules();
  const random = streamFor(seed, 'training', number);
  const wantsSearch = number % 2 === 1;
  for (;;) {
    const fleet = new Placer().place(rules, random);
    const shots = [...simulateShotsAtFleet(gunnerFor('captain', rules), fleet, drawSeed(random))];
    for (const [done, known] of shuffled(random, [...shots.keys()]).entries()) {
      const before = shots.slice(0, known);
      if ((Tracker.afterShots(rules, before).openHits.length === 0) !== wantsSearch) continue;
      yield { doing: 'Making up a position', done, total: shots.length };
      const drill = { fleet, fired: before.map(({ square }) => square) };
      const quiz = quizIfAnswerClear(drill);
      if (quiz && quiz.advice.bestChance < OBVIOUS_HIT_CHANCE) return quiz;
    }
  }
}

import { HABIT_NAMES, HABIT_TIPS, type ShotFault } from '../../analysis/bad-habits';
import type { Mistake } from '../../analysis/lessons';
import type { Work } from '../../analysis/work';
import { freshSeed } from '../../cpu/seeds';
import { failure, type Result, success } from '../../domain/result';
import type { Square } from '../../domain/square';
import { isClosedToShots } from '../../domain/target-view';
import { describeRefusal } from '../../formats/game-text';
import { factsOf, hasFleets, isRated } from '../../formats/record/game-record';
import type { GameSummary } from '../../formats/record/kinds';
import { squareName } from '../../formats/square-text';
import type { DataFile, Services } from '../../session/ports';
import { describeUnreadable, openFirstFinishedGame } from '../../session/stored-games';
import { type TrainingPosition, TRAINING_LOG_FORMAT, type TrainingLog } from './log-file';
import { madeUpQuiz, type GradedAnswer, nameOf, Quiz, quizLike, quizOf, quizzesFrom } from './quiz';

/** Only this many recent games are searched, as older ones show habits that may be gone. */
const RECENT_GAMES_SEARCHED = 20;
/** A larger board takes long to review, and cannot be taken in at a glance. */
const LARGEST_BOARD_AREA = 400;
/** How many other positions are asked before a wrongly answered position comes back. */
const REPEAT_AFTER = 3;
export const POSITIONS_PER_SET = 5;
const MOST_STORED_POSITIONS = { missed: 50, solved: 500 };

export interface QuizWithOrigin {
  readonly quiz: Quiz;
  /** Where the position comes from, as in `from a game of yours`. */
  readonly origin: string;
}

export interface TrainingSet {
  /** The set's number, counted from 1. */
  readonly number: number;
  readonly gradedAnswers: readonly GradedAnswer[];
  readonly isDone: boolean;
}

/**
 * One sitting of training. It asks positions that were missed before, then the player's own worst,
 * then made-up ones. If it is for one `mistake`, it asks that position and then others like it.
 */
export class Training {
  /** The number of the latest position, counted from 1. */
  position: number = 0;
  private readonly gradedAnswers: GradedAnswer[] = [];
  private isRepeating: boolean = false;
  private madeUpQuizCount: number = 0;
  /** Wrongly answered positions. Each comes back once `due` positions have been answered. */
  private readonly positionsToRepeat: { readonly drill: TrainingPosition; readonly due: number }[];
  /** The ids of positions that are solved, or are already in `positionsToRepeat`. */
  private readonly namesToSkip: ReadonlySet<string>;
  private readonly log: DataFile<TrainingLog>;
  private gamesToReview: GameSummary[] | undefined;
  private quizzesFromOwnGames: Quiz[] = [];

  constructor(
    private readonly services: Services,
    private readonly seed: string = freshSeed(),
    private readonly mistake?: Mistake,
  ) {
    this.log = services.openDataFile('training.json', TRAINING_LOG_FORMAT);
    const { missed, solved } = this.log.current;
    this.positionsToRepeat = mistake ? [] : missed.map((drill) => ({ drill, due: 0 }));
    this.namesToSkip = new Set([...solved, ...missed.map(nameOf)]);
  }

  get isPractice(): boolean {
    return this.mistake !== undefined;
  }

  get score(): string {
    return rightAnswersText(this.gradedAnswers);
  }

  /** The group of `POSITIONS_PER_SET` positions now being asked, with the answers so far. */
  get set(): TrainingSet {
    const number = Math.ceil(this.position / POSITIONS_PER_SET);
    const markings = this.gradedAnswers.slice((number - 1) * POSITIONS_PER_SET);
    return { number, gradedAnswers: markings, isDone: markings.length === POSITIONS_PER_SET };
  }

  /** The graded answer to the current position. Undefined until the player answers. */
  get currentGradedAnswer(): GradedAnswer | undefined {
    return this.gradedAnswers[this.position - 1];
  }

  *nextQuiz(): Work<QuizWithOrigin> {
    const { mistake, seed, positionsToRepeat } = this;
    this.position++;
    const dueAt = positionsToRepeat.findIndex(({ due }) => due < this.position);
    // Repeated positions alternate with new positions, so that repeats do not fill the session.
    this.isRepeating = dueAt >= 0 && !this.isRepeating;
    if (this.isRepeating) {
      const [{ drill }] = positionsToRepeat.splice(dueAt, 1);
      return { quiz: new Quiz(drill), origin: 'one that you missed' };
    }
    if (mistake) {
      const reviewed = this.position === 1 ? quizOf(mistake) : undefined;
      if (reviewed) return { quiz: reviewed, origin: 'the one from your review' };
      return { quiz: yield* quizLike(mistake, seed, this.madeUpQuizCount++), origin: 'made up' };
    }
    const own = yield* this.nextQuizFromOwnGames();
    if (own) return { quiz: own, origin: 'from a game of yours' };
    return { quiz: yield* madeUpQuiz(seed, this.madeUpQuizCount++), origin: 'made up' };
  }

  submitAnswer(quiz: Quiz, square: Square): Result<GradedAnswer> {
    const { drill, view } = quiz;
    const known = view.knowledge.at(square);
    if (isClosedToShots(known)) {
      return failure(describeRefusal({ kind: known === 'land' ? known : 'repeated', square }));
    }
    const marking = quiz.gradeAnswer(square, this.isPractice);
    this.gradedAnswers.push(marking);
    if (!marking.isRight) this.positionsToRepeat.push({ drill, due: this.position + REPEAT_AFTER });
    this.log.update((log) => logWithAnswer(log, drill, marking.isRight));
    return success(marking);
  }

  /** Games are reviewed one at a time, the latest first, and only as positions are needed. */
  private *nextQuizFromOwnGames(): Work<Quiz | undefined> {
    const { games, reviews } = this.services;
    this.gamesToReview ??= yield* this.recentGames();
    while (this.quizzesFromOwnGames.length === 0) {
      const game = this.gamesToReview.pop();
      if (!game) break;
      const stored = openFirstFinishedGame(game.file, games);
      const record = stored.ok && hasFleets(stored.value) ? stored.value : undefined;
      const you = record && factsOf(record).players.you;
      if (!you || record.rules.size.area > LARGEST_BOARD_AREA) continue;
      const isNew = (drill: TrainingPosition): boolean => !this.namesToSkip.has(nameOf(drill));
      this.quizzesFromOwnGames = yield* quizzesFrom(reviews.reviewOf(record, you), isNew);
    }
    return this.quizzesFromOwnGames.shift();
  }

  private *recentGames(): Work<GameSummary[]> {
    const { games, warnings } = this.services;
    const listing = yield* games.finished();
    const problem = listing.ok ? describeUnreadable(listing.value.problems) : listing.problem;
    if (problem) warnings.reportOnce('history', problem);
    return (listing.ok ? listing.value.games : []).filter(isRated).slice(-RECENT_GAMES_SEARCHED);
  }
}

export function rightAnswersText(markings: readonly GradedAnswer[]): string {
  return `${markings.filter(({ isRight }) => isRight).length} of ${markings.length} right`;
}

/** Advice on the set's most common fault. In a tie, the earliest fault is chosen. */
export function adviceAfterSet({ gradedAnswers }: TrainingSet): string {
  const faults = gradedAnswers.flatMap(({ fault }) => fault ?? []);
  const count = (fault: ShotFault): number => faults.filter((other) => other === fault).length;
  const worst = faults.toSorted((a, b) => count(b) - count(a)).at(0);
  if (gradedAnswers.every(({ isRight }) => isRight)) return 'A perfect set: nothing to work on.';
  if (!worst) return 'No bad habit: each shot was at least fair.';
  return `Habit to break: ${HABIT_NAMES[worst]}. ${HABIT_TIPS[worst]}`;
}

/** A sentence on what the player did, if the position is from one of their own games. */
export function playedText({ drill }: Quiz): string {
  return drill.played ? ` In the game you fired at ${squareName(drill.played)}.` : '';
}

function logWithAnswer(
  { missed, solved }: TrainingLog,
  drill: TrainingPosition,
  isRight: boolean,
): TrainingLog {
  const name = nameOf(drill);
  const others = missed.filter((other) => nameOf(other) !== name);
  if (!isRight) return { missed: [...others, drill].slice(-MOST_STORED_POSITIONS.missed), solved };
  return {
    missed: others,
    solved: drill.played ? [...solved, name].slice(-MOST_STORED_POSITIONS.solved) : solved,
  };
}

import type { Work } from '../../analysis/work';
import { BoardSize } from '../../domain/board-size';
import { failure, type Result, success } from '../../domain/result';
import { weekdayIndex } from '../../formats/days';
import type { PuzzleEntry, PuzzleHeader, PuzzleRecord } from '../../formats/record/kinds/puzzle';
import type { Playable } from '../../formats/record/record-kind';
import { sizeText } from '../../formats/rules-text';
import { nextDailyTry } from '../../session/dailies';
import { now } from '../../session/new-game';
import type { GameStore, SaveFile, Services, StoredGame } from '../../session/ports';
import { SavedGame } from '../../session/saved-game';
import type { ActiveGame } from '../../session/stage';
import { whyNone, whySeveralSolutions } from './diagnosis';
import { readPuzzles, writePuzzle } from './formats/puzzle-text';
import { fleetFor, makePuzzle, type PuzzleRequest } from './logic/maker';
import type { Puzzle, PuzzleGrade } from './logic/puzzle';
import { findSolutions } from './logic/search';
import { SolvingState } from './solving';
import { Stopwatch } from './stopwatch';

export const USUAL_SIZE = new BoardSize(10);

/**
 * The clock is saved when the unsaved time reaches both `ms` and this `share` of the whole time. The
 * share keeps the record short when a puzzle is left open for days.
 */
const UNSAVED_TIME_LIMIT = { ms: 2000, share: 0.02 };

/** How a puzzle was generated. Empty for an imported puzzle. */
type PuzzleOrigin = Pick<PuzzleHeader, 'seed' | 'grade' | 'custom' | 'daily' | 'practice'>;

export function* newPuzzleSession(
  request: PuzzleRequest,
  games: GameStore,
  origin: PuzzleOrigin = { seed: request.seed },
): Work<Result<PuzzleSession>> {
  const puzzle = yield* makePuzzle(request);
  if (!puzzle.ok) return puzzle;
  const custom = puzzle.value.lengths.join() === fleetFor(request.size).join() ? undefined : true;
  return PuzzleSession.begin(puzzle.value, { ...origin, grade: request.grade, custom }, games);
}

/** From Monday to Sunday. */
const GRADES_BY_WEEKDAY: readonly PuzzleGrade[] = [
  'easy',
  'easy',
  'normal',
  'normal',
  'hard',
  'hard',
  'expert',
];

/** Any change to `makePuzzle` would change the daily puzzles, so a test pins one of each grade. */
export function dailyRequest(day: string): PuzzleRequest {
  return { size: USUAL_SIZE, grade: GRADES_BY_WEEKDAY[weekdayIndex(day)], seed: `daily ${day}` };
}

/** Starts or resumes the daily puzzle of the given day. */
export function* dailySession(day: string, services: Services): Work<Result<PuzzleSession>> {
  const next = yield* nextDailyTry('puzzle', day, services, 'puzzle');
  if (!next.ok) return next;
  const { save, practice, notice } = next.value;
  const session = save
    ? PuzzleSession.resume(save)
    : yield* newPuzzleSession(dailyRequest(day), services.games, { daily: day, practice });
  if (session.ok) session.value.notice = notice;
  return session;
}

/** A puzzle in progress. Each change is saved, with the time spent, before it is shown. */
export class PuzzleSession implements ActiveGame {
  readonly stopwatch: Stopwatch;
  /** A message to show the player before the first mark. */
  notice: string | undefined;
  private readonly saved: SavedGame<PuzzleRecord, Playable<PuzzleEntry>>;

  private constructor(
    readonly solving: SolvingState,
    readonly record: PuzzleRecord,
    saveFile: SaveFile | undefined,
  ) {
    this.stopwatch = new Stopwatch(record.entries.at(-1)?.ms ?? 0);
    const apply = (entry: PuzzleEntry): undefined => {
      if (!('finished' in entry)) solving.apply(entry);
    };
    this.saved = new SavedGame(record, saveFile, () => ({ apply }));
    solving.onChange = (change): void => {
      this.saved.saveAppliedEntry({ ...change, ms: this.stopwatch.milliseconds });
      if (solving.isSolved) this.finish(true);
    };
    this.stopwatch.onTickOrStop = (hasStopped): void => {
      const ms = this.stopwatch.milliseconds;
      const unsaved = ms - (record.entries.at(-1)?.ms ?? 0);
      const isDue =
        hasStopped || unsaved >= Math.max(UNSAVED_TIME_LIMIT.ms, ms * UNSAVED_TIME_LIMIT.share);
      if (isDue && this.isWorthSaving) this.saved.saveAppliedEntry({ did: 'pause', ms });
    };
  }

  static begin(puzzle: Puzzle, origin: PuzzleOrigin, games: GameStore): Result<PuzzleSession> {
    const solving = startSolving(puzzle);
    if (!solving.ok) return solving;
    const { rows, columns } = puzzle.size;
    const picture = writePuzzle(puzzle, 'picture').split('\n');
    const header = { kind: 'puzzle', started: now(), puzzle: picture, rows, columns } as const;
    const record = { ...header, ...origin, entries: [] };
    const session = new PuzzleSession(solving.value, record, games.newSaveFile());
    if (!solving.value.isUnique) session.notice = whySeveralSolutions(puzzle).at(0);
    if (session.isWorthSaving) session.saved.save();
    return success(session);
  }

  static resume({ record, saveFile, savePath }: StoredGame<'puzzle'>): Result<PuzzleSession> {
    const [puzzle] = readPuzzles(record.puzzle.join('\n'));
    if (!puzzle.ok) {
      return failure(`The puzzle in that record is damaged, at its ${puzzle.problem}`);
    }
    if (!puzzle.value.size.equals(new BoardSize(record.rows, record.columns))) {
      return failure('The puzzle in that record is not of the size that the record gives.');
    }
    // A daily puzzle from outside the saves folder is someone else's, so it counts as practice.
    const own = record.daily && !savePath ? { ...record, practice: true } : record;
    const solving = startSolving(puzzle.value);
    return solving.ok ? success(new PuzzleSession(solving.value, own, saveFile)) : solving;
  }

  /** Short phrases that say which puzzle this is, for the title. */
  get details(): string[] {
    const { daily, practice, grade = 'imported' } = this.record;
    const day = daily ? [`${practice ? 'practice' : 'daily'} ${daily}`] : [];
    return [...day, `${grade} ${sizeText(this.solving.puzzle.size)}`];
  }

  /**
   * The last is the one to share. A daily puzzle has no link, since a player could give up on a
   * copy to see the solution, and then solve the one that counts.
   */
  get waysToReopen(): [label: string, value: string][] {
    const { daily, seed } = this.record;
    if (daily) return [['Command', `battleship puzzle --date ${daily}`]];
    const link: [string, string] = ['Link', writePuzzle(this.solving.puzzle, 'link')];
    return seed === undefined ? [link] : [['Seed', seed], link];
  }

  get exitMessage(): string | undefined {
    this.leave();
    return this.saved.exitMessage;
  }

  leave(): void {
    this.stopwatch.stop();
  }

  /** Ends the puzzle as solved or given up. A second call changes nothing. */
  finish(won: boolean): void {
    this.stopwatch.onTickOrStop = undefined;
    this.stopwatch.stop();
    this.saved.saveAppliedEntry({ finished: now(), won, ms: this.stopwatch.milliseconds });
  }

  /** A random puzzle is not saved until touched. A daily puzzle is, since its clock has started. */
  private get isWorthSaving(): boolean {
    return this.record.entries.length > 0 || this.record.seed === undefined;
  }
}

function startSolving(puzzle: Puzzle): Result<SolvingState> {
  const { count, solution } = findSolutions(puzzle);
  if (solution) return success(new SolvingState(puzzle, solution, count === 1));
  if (count === 0) return failure(['That puzzle has no solution.', ...whyNone(puzzle)].join('\n'));
  return failure(
    'The search found no solution within its budget, so that puzzle cannot be checked or played.',
  );
}

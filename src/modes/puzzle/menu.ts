import { freshSeed } from '../../cpu/seeds';
import { BoardSize, MIN_SIDE } from '../../domain/board-size';
import { failure, type Result, success } from '../../domain/result';
import { parseSize, sizeText } from '../../formats/rules-text';
import { arrows, key, Keymap, PAGING } from '../../tui/keymap';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, FormScreen } from '../../tui/screens/form-screen';
import { CopyPuzzleScreen } from './copy-screen';
import { playPuzzle } from './flow';
import { LessonListScreen } from './lesson-screens';
import { fleetFor, NEW_PUZZLE_SIDE_LIMITS } from './logic/maker';
import { MAX_PUZZLE_SIDE, type Puzzle, PUZZLE_GRADES, type PuzzleGrade } from './logic/puzzle';
import { dailySession, newPuzzleSession, PuzzleSession, USUAL_SIZE } from './session';

export const PUZZLE_MENU_KEYS = new Keymap('choosing a puzzle', {
  ...arrows('choose a row and change it', 'change'),
  ...PAGING,
  edit: key('space', 'change the chosen row'),
  submit: key('enter', 'start', 'start'),
});

const ACTIVITY_SUMMARIES = {
  'a new puzzle': 'Press → for lessons, or to copy a printed puzzle.',
  lessons: 'Small boards that each teach one technique.',
  'copy from a newspaper': 'Type in a printed puzzle, check it and play it.',
};
type Activity = keyof typeof ACTIVITY_SUMMARIES;

interface PuzzleMenuChoices {
  readonly activity: Activity;
  readonly grade: PuzzleGrade;
  readonly size: BoardSize;
  /** The size of a printed puzzle to copy, which may be a size that the game cannot generate. */
  readonly printed: BoardSize;
}

const SIDES = Array.from(
  { length: NEW_PUZZLE_SIDE_LIMITS.most - NEW_PUZZLE_SIDE_LIMITS.least + 1 },
  (_, at) => NEW_PUZZLE_SIDE_LIMITS.least + at,
);
const GRADE_SUMMARIES: Record<PuzzleGrade, string> = {
  easy: 'Counts and shapes are enough.',
  normal: 'Think about where the ships have room.',
  hard: 'Find what all the places for a ship have in common.',
  expert: 'Suppose a place, and follow it until it fails.',
};

const PUZZLE_MENU_ROWS: readonly FormRow<PuzzleMenuChoices>[] = [
  {
    label: 'Play',
    value: ({ activity }) => activity,
    explanation: ({ activity }) => ACTIVITY_SUMMARIES[activity],
    cycle: ({ activity }, by) => ({
      activity: cycled(Object.keys(ACTIVITY_SUMMARIES) as Activity[], activity, by),
    }),
  },
  {
    label: 'Grade',
    isHidden: ({ activity }) => activity !== 'a new puzzle',
    value: ({ grade }) => grade,
    explanation: ({ grade }) => GRADE_SUMMARIES[grade],
    cycle: ({ grade }, by) => ({ grade: cycled(PUZZLE_GRADES, grade, by) }),
  },
  {
    label: 'Size',
    isHidden: ({ activity }) => activity !== 'a new puzzle',
    value: ({ size }) => sizeText(size),
    explanation: ({ size }) => `Ships of ${fleetFor(size).join(' ')}`,
    cycle: ({ size }, by) => ({ size: new BoardSize(cycled(SIDES, size.rows, by)) }),
  },
  {
    label: 'Size',
    isHidden: ({ activity }) => activity !== 'copy from a newspaper',
    value: ({ printed }) => sizeText(printed),
    explanation: () => 'Space lets you type any size, as in 8x12.',
    cycle: ({ printed }, by) => ({ printed: new BoardSize(cycled(SIDES, printed.rows, by)) }),
    read(_, text): Result<Partial<PuzzleMenuChoices>> {
      const size = parseSize(text);
      if (size.ok && Math.max(size.value.rows, size.value.columns) <= MAX_PUZZLE_SIDE) {
        return success({ printed: size.value });
      }
      return failure(`Give sides of ${MIN_SIDE} to ${MAX_PUZZLE_SIDE}, as in 10 or 8x12.`);
    },
  },
];

export function choosePuzzle({ app }: ScreenStage): void {
  const form = new FormScreen<PuzzleMenuChoices>(app, {
    keymap: PUZZLE_MENU_KEYS,
    titleBarText: 'puzzle',
    title: 'Find the fleet by logic. It never needs a guess.',
    button: 'Enter: start',
    initial: { activity: 'a new puzzle', grade: 'easy', size: USUAL_SIZE, printed: USUAL_SIZE },
    rows: (): readonly FormRow<PuzzleMenuChoices>[] => PUZZLE_MENU_ROWS,
    submit({ activity, grade, size, printed }): void {
      const { games } = app.services;
      const making = newPuzzleSession({ size, grade, seed: freshSeed() }, games);
      const start = (): void =>
        void ScreenStage.run(app, async (stage) => play(stage, await stage.work(making)));
      const startCopied = (puzzle: Puzzle): void =>
        void ScreenStage.run(app, (stage) => play(stage, PuzzleSession.begin(puzzle, {}, games)));
      if (activity === 'a new puzzle') start();
      else if (activity === 'lessons') app.push(new LessonListScreen(app, start));
      else app.push(new CopyPuzzleScreen(app, printed, startCopied));
    },
  });
  app.push(form);
}

export async function playDaily(stage: ScreenStage, day: string): Promise<void> {
  return play(stage, await stage.work(dailySession(day, stage.services)));
}

async function play(stage: ScreenStage, session: Result<PuzzleSession>): Promise<void> {
  return session.ok ? playPuzzle(stage, session.value) : stage.app.showNotice(session.problem);
}

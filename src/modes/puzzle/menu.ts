import { freshSeed } from '../../cpu/seeds';
import { BoardSize, MIN_SIDE } from '../../domain/board-size';
import { failure, type Result, success } from '../../domain/result';
import { parseSize, sizeText } from '../../formats/rules-text';
import { arrows, key, Keymap, PAGING } from '../../tui/keymap';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, FormScreen } from '../../tui/screens/form-screen';
import { CopyScreen } from './copy-screen';
import { playPuzzle } from './flow';
import { LessonList } from './lesson-screens';
import { fleetFor, MADE_SIDES } from './logic/maker';
import { MAX_PUZZLE_SIDE, type Puzzle, PUZZLE_GRADES, type PuzzleGrade } from './logic/puzzle';
import { dailySession, newPuzzleSession, PuzzleSession, USUAL_SIZE } from './session';

export const PUZZLE_MENU_KEYS = new Keymap('choosing a puzzle', {
  ...arrows('choose a row and change it', 'change'),
  ...PAGING,
  edit: key('space', 'change the chosen row'),
  submit: key('enter', 'start', 'start'),
});

const ACTIVITIES = {
  'a new puzzle': 'Press → for lessons, or to copy a printed puzzle.',
  lessons: 'Small boards that each teach one technique.',
  'copy from a newspaper': 'Type in a printed puzzle, check it and play it.',
};
type Activity = keyof typeof ACTIVITIES;

interface Choices {
  readonly activity: Activity;
  readonly grade: PuzzleGrade;
  readonly size: BoardSize;
  /** The size of a printed puzzle to copy, which may be a size that the game cannot generate. */
  readonly printed: BoardSize;
}

const SIDES = Array.from(
  { length: MADE_SIDES.most - MADE_SIDES.least + 1 },
  (_, at) => MADE_SIDES.least + at,
);
const GRADE_SUMMARIES: Record<PuzzleGrade, string> = {
  easy: 'Counts and shapes are enough.',
  normal: 'Think about where the ships have room.',
  hard: 'Find what all the places for a ship have in common.',
  expert: 'Suppose a place, and follow it until it fails.',
};

const ROWS: readonly FormRow<Choices>[] = [
  {
    label: 'Play',
    value: ({ activity }) => activity,
    explain: ({ activity }) => ACTIVITIES[activity],
    cycle: ({ activity }, by) => ({
      activity: cycled(Object.keys(ACTIVITIES) as Activity[], activity, by),
    }),
  },
  {
    label: 'Grade',
    isHidden: ({ activity }) => activity !== 'a new puzzle',
    value: ({ grade }) => grade,
    explain: ({ grade }) => GRADE_SUMMARIES[grade],
    cycle: ({ grade }, by) => ({ grade: cycled(PUZZLE_GRADES, grade, by) }),
  },
  {
    label: 'Size',
    isHidden: ({ activity }) => activity !== 'a new puzzle',
    value: ({ size }) => sizeText(size),
    explain: ({ size }) => `Ships of ${fleetFor(size).join(' ')}`,
    cycle: ({ size }, by) => ({ size: new BoardSize(cycled(SIDES, size.rows, by)) }),
  },
  {
    label: 'Size',
    isHidden: ({ activity }) => activity !== 'copy from a newspaper',
    value: ({ printed }) => sizeText(printed),
    explain: () => 'Space lets you type any size, as in 8x12.',
    cycle: ({ printed }, by) => ({ printed: new BoardSize(cycled(SIDES, printed.rows, by)) }),
    read(_, text): Result<Partial<Choices>> {
      const size = parseSize(text);
      if (size.ok && Math.max(size.value.rows, size.value.columns) <= MAX_PUZZLE_SIDE) {
        return success({ printed: size.value });
      }
      return failure(`Give sides of ${MIN_SIDE} to ${MAX_PUZZLE_SIDE}, as in 10 or 8x12.`);
    },
  },
];

export function choosePuzzle({ app }: ScreenStage): void {
  const form = new FormScreen<Choices>(app, {
    keymap: PUZZLE_MENU_KEYS,
    subject: 'puzzle',
    title: 'Find the fleet by logic. It never needs a guess.',
    button: 'Enter: start',
    initial: { activity: 'a new puzzle', grade: 'easy', size: USUAL_SIZE, printed: USUAL_SIZE },
    rows: (): readonly FormRow<Choices>[] => ROWS,
    submit({ activity, grade, size, printed }): void {
      const { games } = app.services;
      const making = newPuzzleSession({ size, grade, seed: freshSeed() }, games);
      const start = (): void =>
        void ScreenStage.run(app, async (stage) => play(stage, await stage.work(making)));
      const startCopied = (puzzle: Puzzle): void =>
        void ScreenStage.run(app, (stage) => play(stage, PuzzleSession.begin(puzzle, {}, games)));
      if (activity === 'a new puzzle') start();
      else if (activity === 'lessons') app.push(new LessonList(app, start));
      else app.push(new CopyScreen(app, printed, startCopied));
    },
  });
  app.push(form);
}

export async function playDaily(stage: ScreenStage, day: string): Promise<void> {
  return play(stage, await stage.work(dailySession(day, stage.services)));
}

async function play(stage: ScreenStage, session: Result<PuzzleSession>): Promise<void> {
  return session.ok ? playPuzzle(stage, session.value) : stage.app.notify(session.problem);
}

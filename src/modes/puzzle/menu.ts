import type { Work } from '../../analysis/work';
import { freshSeed } from '../../cpu/seeds';
import { BoardSize } from '../../domain/board-size';
import type { Result } from '../../domain/result';
import { sizeText } from '../../formats/rules-text';
import { arrows, key, Keymap, PAGING } from '../../tui/keymap';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, FormScreen } from '../../tui/screens/form-screen';
import { dailySession } from './daily';
import { playPuzzle } from './flow';
import { fleetFor, MADE_SIDES } from './logic/maker';
import { PUZZLE_GRADES, type PuzzleGrade } from './logic/puzzle';
import { newPuzzleSession, type PuzzleSession, USUAL_SIZE } from './puzzle-session';

export const PUZZLE_MENU_KEYS = new Keymap('choosing a puzzle', {
  ...arrows('choose a row and change it', 'change'),
  ...PAGING,
  edit: key('space', 'change the chosen row'),
  submit: key('enter', 'start the puzzle', 'start'),
});

interface Choices {
  readonly grade: PuzzleGrade;
  readonly side: number;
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
    label: 'Grade',
    value: ({ grade }) => grade,
    explain: ({ grade }) => GRADE_SUMMARIES[grade],
    cycle: ({ grade }, by) => ({ grade: cycled(PUZZLE_GRADES, grade, by) }),
  },
  {
    label: 'Size',
    value: ({ side }) => sizeText(new BoardSize(side)),
    explain: ({ side }) => `Ships of ${fleetFor(new BoardSize(side)).join(' ')}`,
    cycle: ({ side }, by) => ({ side: cycled(SIDES, side, by) }),
  },
];

export function choosePuzzle({ app }: ScreenStage): void {
  const form = new FormScreen<Choices>(app, {
    keymap: PUZZLE_MENU_KEYS,
    subject: 'puzzle',
    title: 'Find the fleet by logic. It never needs a guess.',
    button: 'Enter: start',
    initial: { grade: 'easy', side: USUAL_SIZE.rows },
    rows: (): readonly FormRow<Choices>[] => ROWS,
    submit({ grade, side }): void {
      const order = { size: new BoardSize(side), grade, seed: freshSeed() };
      void ScreenStage.run(app, (stage) =>
        play(stage, newPuzzleSession(order, app.services.games)),
      );
    },
  });
  app.push(form);
}

export function playDaily(stage: ScreenStage, day: string): Promise<void> {
  return play(stage, dailySession(day, stage.services));
}

async function play(stage: ScreenStage, making: Work<Result<PuzzleSession>>): Promise<void> {
  const session = await stage.work(making);
  return session.ok ? playPuzzle(stage, session.value) : stage.app.notify(session.problem);
}

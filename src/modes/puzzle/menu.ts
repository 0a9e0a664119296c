import { type DailyLog, streakFigures } from '../../analysis/daily-log';
import { freshSeed } from '../../cpu/seeds';
import { BoardSize } from '../../domain/board-size';
import { today } from '../../formats/days';
import { sizeText } from '../../formats/rules-text';
import { dailyLog } from '../../session/dailies';
import { arrows, key, Keymap, PAGING } from '../../tui/keymap';
import type { ScreenHost } from '../../tui/screen';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, FormScreen } from '../../tui/screens/form-screen';
import { dailyOrder, dailySession } from './daily';
import { playPuzzle } from './flow';
import { fleetFor, MADE_SIDES } from './logic/maker';
import { PUZZLE_GRADES, type PuzzleGrade } from './logic/puzzle';
import { newPuzzleSession, USUAL_SIZE } from './puzzle-session';

export const PUZZLE_MENU_KEYS = new Keymap('choosing a puzzle', {
  ...arrows('choose a row and change it', 'change'),
  ...PAGING,
  edit: key('space', 'change the chosen row'),
  submit: key('enter', 'start the puzzle', 'start'),
});

interface Choices {
  readonly isDaily: boolean;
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

/** Opens the form for choosing a puzzle. Today's puzzle is preselected until it is finished. */
export async function choosePuzzle(stage: ScreenStage): Promise<void> {
  const log = await stage.work(dailyLog('puzzle', stage.services));
  const { app } = stage;
  const rows = rowsFor(log);
  const isDaily = !log.first(today())?.isOver;
  const form = new FormScreen<Choices>(app, {
    keymap: PUZZLE_MENU_KEYS,
    subject: 'puzzle',
    title: 'Battleship solitaire',
    button: 'Enter: start',
    initial: { isDaily, grade: dailyOrder(today()).grade, side: USUAL_SIZE.rows },
    rows: (): FormRow<Choices>[] => rows,
    submit: (choices): void => startPuzzle(app, choices),
  });
  app.push(form);
}

function rowsFor(log: DailyLog): FormRow<Choices>[] {
  const day = today();
  const first = log.first(day);
  const standing = first?.isOver
    ? `${first.won ? `Solved in ${log.mark(day)}` : 'Given up'}; again is practice.`
    : first
      ? 'Begun; it goes on.'
      : 'The same for everyone.';
  return [
    {
      label: 'Puzzle',
      value: ({ isDaily }) => (isDaily ? `today's (${dailyOrder(day).grade})` : 'a new one'),
      explain: ({ isDaily }) =>
        isDaily
          ? `${standing} Streak: ${streakFigures(log.streak(day))}.`
          : 'Find the fleet from the counts. It never needs a guess.',
      cycle: ({ isDaily }) => ({ isDaily: !isDaily }),
    },
    {
      label: 'Grade',
      value: ({ isDaily, grade }) => (isDaily ? dailyOrder(day).grade : grade),
      explain: ({ isDaily, grade }) =>
        isDaily ? 'It grows harder from Monday to Sunday.' : GRADE_SUMMARIES[grade],
      cycle: ({ grade }, by) => ({ isDaily: false, grade: cycled(PUZZLE_GRADES, grade, by) }),
    },
    {
      label: 'Size',
      value: (choices) => sizeText(sizeOf(choices)),
      explain: (choices) => `Ships of ${fleetFor(sizeOf(choices)).join(' ')}`,
      cycle: ({ side }, by) => ({ isDaily: false, side: cycled(SIDES, side, by) }),
    },
  ];
}

function sizeOf({ isDaily, side }: Choices): BoardSize {
  return isDaily ? dailyOrder(today()).size : new BoardSize(side);
}

function startPuzzle(app: ScreenHost, choices: Choices): void {
  const order = { size: sizeOf(choices), grade: choices.grade, seed: freshSeed() };
  void ScreenStage.run(app, async (stage) => {
    const session = await stage.work(
      choices.isDaily
        ? dailySession(today(), app.services)
        : newPuzzleSession(order, app.services.games),
    );
    return session.ok ? playPuzzle(stage, session.value) : app.notify(session.problem);
  });
}

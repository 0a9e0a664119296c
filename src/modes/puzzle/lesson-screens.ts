import { capitalised } from '../../formats/words';
import { type Actions, key, Keymap, PAGING, vertical } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { waitFor } from '../../tui/screens/dialogs';
import { drawTitleBar } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { type Lesson, lessonBoard, lessonOn, LESSONS } from './logic/lessons';
import { Solving } from './play';
import { type Onward, PuzzleScreen } from './screen';
import { Stopwatch } from './stopwatch';

export const LESSON_LIST_KEYS = new Keymap('puzzle lessons', {
  ...vertical('choose a lesson', 'choose'),
  ...PAGING,
  start: key('enter', 'start the lesson; once it is solved, go on', 'start'),
});

const LIST = { width: 60, ideaRows: 3 };

/** What the first lessons add about the board's signs and keys, in order. */
const TIPS = [
  'A ○ is given water, a · is marked water, and a ■ is part of a ship.',
  'w marks water. r fills the rest of a row with water, and v a column.',
];

export function lessonsDone({ services }: ScreenHost): readonly string[] {
  return services.settings.current.lessons ?? [];
}

/** Opens a technique's lesson over a puzzle. Without one, it opens the path of all the lessons. */
export function teach(app: ScreenHost, technique?: string): void {
  const lesson = technique && lessonOn(technique);
  if (lesson) return openLesson(app, lesson);
  const list = new LessonList(app);
  app.push(list);
  if (lessonsDone(app).length === 0) list.press('enter');
}

const GO_BACK: Onward = { text: 'Enter goes back.' };

/** The lesson closes when the player goes on from it. */
function openLesson(app: ScreenHost, lesson: Lesson, onward: Onward = GO_BACK): void {
  waitFor(app, lessonBoard(lesson), (board) => {
    if (!board.ok) return app.notify(board.problem);
    const { puzzle, solution, start } = board.value;
    app.push(lessonScreen(app, lesson, new Solving(puzzle, solution, true, start), onward));
  });
}

/** A small puzzle with its idea under it. It is not saved, and stays in view once it is solved. */
function lessonScreen(
  app: ScreenHost,
  { technique: { name }, idea }: Lesson,
  solving: Solving,
  onward: Onward,
): PuzzleScreen {
  const number = LESSONS.findIndex(({ technique }) => technique.name === name) + 1;
  const details = [`lesson ${number} of ${LESSONS.length}`, name];
  const lesson = [`${capitalised(name)}.`, idea, ...TIPS.slice(number - 1, number)].join(' ');
  const note = `${lesson} To finish, mark every ship square with s or a click. t shows where to look.`;
  const finish = (): void => {
    solving.flood(solving.puzzle.size.squares());
    app.services.settings.update(({ lessons = [] }) => ({
      lessons: [...new Set([...lessons, name])],
    }));
  };
  const setup = { solving, stopwatch: new Stopwatch(0), details, note, onward };
  return new PuzzleScreen(app, setup, finish);
}

export class LessonList extends Screen {
  readonly keymap = LESSON_LIST_KEYS;
  override readonly role = 'side';
  private readonly selection: Selection = new Selection(() => LESSONS.length);

  protected readonly actions: Actions<typeof LESSON_LIST_KEYS> = {
    ...listActions(() => this.selection),
    start: () => this.open(this.selection.index),
  };

  /** `startPuzzle` follows the last lesson, unless the list was opened over a puzzle. */
  constructor(
    app: ScreenHost,
    private readonly startPuzzle?: () => void,
  ) {
    super(app);
  }

  override show(): void {
    this.selection.index = LESSONS.findIndex((lesson) => !this.isDone(lesson));
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['puzzle lessons']);
    const done = LESSONS.filter((lesson) => this.isDone(lesson)).length;
    const inside = body.dialog(
      LIST.width,
      LESSONS.length + LIST.ideaRows + 3,
      `${done} of ${LESSONS.length} done`,
    );
    const rows = inside.top(inside.height - LIST.ideaRows - 1);
    const rowText = (index: number): string => {
      const { name, grade } = LESSONS[index].technique;
      return ` ${this.isDone(LESSONS[index]) ? '✓' : ' '} ${capitalised(name).padEnd(24)}${grade}`;
    };
    this.selection.draw(rows, rowText, this.actions.start);
    inside.paragraph(rows.height + 1, LESSONS[this.selection.index].idea);
  }

  private open(index: number): void {
    const next = LESSONS.at(index + 1);
    const toPuzzle = (): void => {
      this.app.pop();
      this.startPuzzle?.();
    };
    const onward: Onward = next
      ? {
          label: 'next lesson',
          text: `Enter starts the next: ${next.technique.name}.`,
          go: () => this.open(index + 1),
        }
      : {
          label: 'play a puzzle',
          text: 'It was the last. Enter takes you to a real puzzle.',
          go: toPuzzle,
        };
    openLesson(this.app, LESSONS[index], onward);
  }

  private isDone({ technique }: Lesson): boolean {
    return lessonsDone(this.app).includes(technique.name);
  }
}

import { capitalised } from '../../formats/words';
import { type Actions, key, Keymap, PAGING, vertical } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost, screenOf } from '../../tui/screen';
import { drawTitleBar } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { type Lesson, startLessonPuzzle, lessonOn, LESSONS } from './lessons';
import { PuzzleScreen } from './screen';
import { Stopwatch } from './stopwatch';

export const LESSON_LIST_KEYS = new Keymap('puzzle lessons', {
  ...vertical('choose a lesson', 'choose'),
  ...PAGING,
  start: key('enter', 'start the lesson; once it is solved, go on', 'start'),
});

const LESSON_LIST_SIZE = { width: 60, ideaRows: 3 };

/** One extra tip about the board's symbols and keys for each of the first lessons, in order. */
const FIRST_LESSON_TIPS = [
  'A ○ is given water, a · is marked water, and a ■ is part of a ship.',
  'w marks water. r fills the rest of a row with water, and v a column.',
];

export function lessonsDone({ services }: ScreenHost): readonly string[] {
  return services.settings.current.lessons ?? [];
}

/** Opens the technique's lesson, or the list of lessons if there is no such lesson. */
export function openLessonOrList(app: ScreenHost, technique?: string): void {
  const lesson = technique && lessonOn(technique);
  if (lesson) return openLesson(app, lesson);
  const list = new LessonListScreen(app);
  app.push(list);
  if (lessonsDone(app).length === 0) list.press('enter');
}

/** What Enter does after a lesson is solved. By default, Enter only closes the lesson. */
interface AfterLesson {
  readonly text: string;
  /** The label for Enter on the screen's bottom line. */
  readonly enterLabel?: string;
  readonly onEnter?: () => void;
}

const GO_BACK: AfterLesson = { text: 'Enter goes back.' };

/** Opens the lesson's small puzzle, with the explanation below. The puzzle is not saved. */
function openLesson(app: ScreenHost, lesson: Lesson, afterLesson: AfterLesson = GO_BACK): void {
  const { name, idea } = lesson;
  const solving = startLessonPuzzle(lesson);
  const at = LESSONS.indexOf(lesson);
  const details = [`lesson ${at + 1} of ${LESSONS.length}`, name];
  const teaching = [`${capitalised(name)}.`, idea, ...FIRST_LESSON_TIPS.slice(at, at + 1)].join(
    ' ',
  );
  const note = (): string =>
    `${teaching} To finish, mark every ship square with s or a click. t shows where to look.`;
  const onEnd = (): void => {
    solving.fillWithWater(solving.puzzle.size.squares());
    app.services.settings.update(({ lessons = [] }) => ({
      lessons: [...new Set([...lessons, name])],
    }));
    board.say(`Solved! That lesson is done. ${afterLesson.text}`, 'good');
    app.pop();
    app.push(solvedLesson(app, board, afterLesson));
  };
  const game = { solving, stopwatch: new Stopwatch(), details };
  const board = new PuzzleScreen(app, game, { idleMessage: note, onEnd });
  app.push(board);
}

/** Keeps a solved lesson's board in view, but takes no more marks. */
function solvedLesson(app: ScreenHost, board: PuzzleScreen, afterLesson: AfterLesson): Screen {
  const go = (): void => {
    app.pop();
    afterLesson.onEnter?.();
  };
  const draw = (surface: Surface): void => {
    board.draw(surface);
    surface.onClick(go);
  };
  const keymap = new Keymap('solved lesson', { go: key('enter', 'go on', afterLesson.enterLabel) });
  return screenOf(app, { role: 'side', keymap, actions: { go }, draw, legend: board.helpLegend });
}

export class LessonListScreen extends Screen {
  readonly keymap = LESSON_LIST_KEYS;
  override readonly role = 'side';
  private readonly selection: Selection = new Selection(() => LESSONS.length);

  protected readonly actions: Actions<typeof LESSON_LIST_KEYS> = {
    ...listActions(() => this.selection),
    start: () => this.openLessonAt(this.selection.index),
  };

  /** `startPuzzle` is called after the last lesson. It is missing if a puzzle is already open. */
  constructor(
    app: ScreenHost,
    private readonly startPuzzle?: () => void,
  ) {
    super(app);
  }

  override onShow(): void {
    this.selection.index = LESSONS.findIndex((lesson) => !this.isDone(lesson));
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['puzzle lessons']);
    const done = LESSONS.filter((lesson) => this.isDone(lesson)).length;
    const height = LESSONS.length + LESSON_LIST_SIZE.ideaRows + 3;
    const inside = body.dialog(LESSON_LIST_SIZE.width, height, `${done} of ${LESSONS.length} done`);
    const rows = inside.topRows(inside.height - LESSON_LIST_SIZE.ideaRows - 1);
    const rowText = (index: number): string => {
      const { name, grade } = LESSONS[index];
      return ` ${this.isDone(LESSONS[index]) ? '✓' : ' '} ${capitalised(name).padEnd(24)}${grade}`;
    };
    this.selection.draw(rows, rowText, this.actions.start);
    inside.paragraph(rows.height + 1, LESSONS[this.selection.index].idea);
  }

  private openLessonAt(index: number): void {
    const next = LESSONS.at(index + 1);
    const go = (): void => {
      if (next) return this.openLessonAt(index + 1);
      this.app.pop();
      this.startPuzzle?.();
    };
    const words = next
      ? { text: `Enter starts the next: ${next.name}.`, enterLabel: 'next lesson' }
      : { text: 'It was the last. Enter takes you to a real puzzle.', enterLabel: 'play a puzzle' };
    openLesson(this.app, LESSONS[index], { ...words, onEnter: go });
  }

  private isDone({ name }: Lesson): boolean {
    return lessonsDone(this.app).includes(name);
  }
}

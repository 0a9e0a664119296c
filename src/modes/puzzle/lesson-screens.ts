import { capitalised } from '../../formats/words';
import { type Actions, type Binding, key, Keymap, PAGING, vertical } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { waitFor } from '../../tui/screens/waiting-screen';
import { drawTitleBar } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { type Lesson, lessonBoard, lessonOn, LESSONS } from './logic/lessons';
import { Solving } from './play';
import { PuzzleScreen } from './screen';
import { Stopwatch } from './stopwatch';

export const LESSON_LIST_KEYS = new Keymap('puzzle lessons', {
  ...vertical('choose a lesson', 'choose'),
  ...PAGING,
  start: key('enter', 'start the lesson; once it is solved, go on', 'start'),
});

const LIST = { width: 60, ideaRows: 3 };

function lessonsDone({ services }: ScreenHost): readonly string[] {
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

/** The lesson closes when the player goes on from it, and `next` opens if there is one. */
function openLesson(app: ScreenHost, lesson: Lesson, isOnPath: boolean = false): void {
  waitFor(app, lessonBoard(lesson), (board) => {
    if (!board.ok) return app.notify(board.problem);
    const { puzzle, solution, start } = board.value;
    const next = isOnPath ? LESSONS.at(LESSONS.indexOf(lesson) + 1) : undefined;
    app.push(new LessonScreen(app, lesson, new Solving(puzzle, solution, true, start), next));
  });
}

/** A small puzzle with its idea under it. It is not saved, and stays in view once it is solved. */
class LessonScreen extends PuzzleScreen {
  override readonly role = 'side';

  constructor(
    app: ScreenHost,
    { technique: { name }, idea }: Lesson,
    private readonly board: Solving,
    private readonly next: Lesson | undefined,
  ) {
    const number = LESSONS.findIndex(({ technique }) => technique.name === name) + 1;
    const details = [`lesson ${number} of ${LESSONS.length}`, name];
    const note = `${capitalised(name)}. ${idea} To finish, mark every ship square with s or a click. t shows where to look.`;
    const finish = (): void => {
      board.flood(board.puzzle.size.squares());
      app.services.settings.update(({ lessons = [] }) => ({
        lessons: [...new Set([...lessons, name])],
      }));
    };
    super(app, { solving: board, stopwatch: new Stopwatch(0), details, note }, finish);
  }

  override get keyLine(): readonly Binding[] {
    if (!this.board.isSolved) return super.keyLine;
    return [key('enter', 'go on', this.next ? 'next lesson' : 'go back')];
  }

  override press(key: string): boolean {
    if (!this.board.isSolved) return super.press(key);
    if (key !== 'enter') return false;
    this.app.pop();
    if (this.next) openLesson(this.app, this.next, true);
    return true;
  }

  override draw(surface: Surface): void {
    if (!this.board.isSolved) return super.draw(surface);
    const onward = this.next ? `starts the next: ${this.next.technique.name}` : 'goes back';
    this.say(`Solved! That lesson is done. Enter ${onward}.`, 'good');
    super.draw(surface);
    // The solved board takes no more marks.
    surface.onClick(() => this.press('enter'));
  }
}

export class LessonList extends Screen {
  readonly keymap = LESSON_LIST_KEYS;
  override readonly role = 'side';
  private readonly selection: Selection = new Selection(() => LESSONS.length);

  protected readonly actions: Actions<typeof LESSON_LIST_KEYS> = {
    ...listActions(() => this.selection),
    start: () => openLesson(this.app, LESSONS[this.selection.index], true),
  };

  override show(): void {
    this.selection.index = LESSONS.findIndex((lesson) => !this.isDone(lesson));
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['puzzle lessons']);
    const done = LESSONS.filter((lesson) => this.isDone(lesson)).length;
    const inside = body
      .centre(LIST.width, LESSONS.length + LIST.ideaRows + 3)
      .framed(`${done} of ${LESSONS.length} done`, true)
      .padded();
    const rows = inside.part(0, 0, inside.width, inside.height - LIST.ideaRows - 1);
    const rowText = (index: number): string => {
      const { name, grade } = LESSONS[index].technique;
      return ` ${this.isDone(LESSONS[index]) ? '✓' : ' '} ${capitalised(name).padEnd(24)}${grade}`;
    };
    this.selection.draw(rows, rowText, this.actions.start);
    inside.paragraph(rows.height + 1, LESSONS[this.selection.index].idea);
  }

  private isDone({ technique }: Lesson): boolean {
    return lessonsDone(this.app).includes(technique.name);
  }
}

import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawTitleBar } from '../widgets/screen-bars';
import { TextField } from '../widgets/text-field';
import { PROMPT_KEYS } from './prompt';

const SIZE = { width: 76, height: 11 };
/**
 * Stands for a line break in the field. Every pasted line is kept, since a code may be on any line,
 * or split across two.
 */
const BREAK = '¶';

interface PasteForm {
  /** The words in the title bar. */
  readonly subject: string;
  readonly title: string;
  readonly request: string;
  /** Shown from `submit` until the screen is left or `refuse` is called. */
  readonly waiting?: string;
  submit(text: string, refuse: (problem: string) => void): void;
}

/**
 * Asks the player to paste a code or an invitation. Text that is refused stays, so that it can be
 * corrected.
 */
export class PasteScreen extends Screen {
  readonly keymap = PROMPT_KEYS;
  override readonly role = 'side';
  override readonly field: TextField = new TextField('', () => (this.problem = undefined), BREAK);
  private problem: string | undefined;
  private isWaiting: boolean = false;

  protected readonly actions: Actions<typeof PROMPT_KEYS> = { accept: () => this.submit() };

  constructor(
    app: ScreenHost,
    private readonly form: PasteForm,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const { form, problem, isWaiting } = this;
    const body = drawTitleBar(surface, [form.subject]);
    const box = body.dialog(SIZE.width, SIZE.height, form.title);
    box.write(0, 1, form.request);
    this.field.draw(box.row(3), '>');
    if (problem) box.paragraph(5, problem, surface.theme.bad);
    else if (isWaiting && form.waiting) box.paragraph(5, form.waiting, surface.theme.accent);
  }

  private submit(): void {
    if (this.isWaiting) return;
    [this.isWaiting, this.problem] = [true, undefined];
    this.form.submit(this.field.text.replaceAll(BREAK, '\n'), (problem) => {
      [this.isWaiting, this.problem] = [false, problem];
    });
  }
}

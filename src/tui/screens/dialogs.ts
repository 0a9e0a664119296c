import { progressText, runForMilliseconds, type Work } from '../../analysis/work';
import { key, Keymap } from '../keymap';
import { type Surface, wrapText } from '../paint/surface';
import { Screen, type ScreenHost, screenOf } from '../screen';
import { drawKey, drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { TextField } from '../widgets/text-field';

export const CONFIRM_KEYS = new Keymap('question', {
  yes: key('y', 'yes', 'yes'),
  no: { ...key('n', 'no', 'no'), keys: ['n', 'enter'] },
});
export const PROMPT_KEYS = new Keymap('prompt', {
  accept: key('enter', 'accept the text', 'accept'),
});
const NO_KEYS = new Keymap('one moment', {});

const WIDTH = 56;
const PASTE_DIALOG_SIZE = { width: 76, height: 11 };
/** Stands for a line break in pasted text, since a pasted code may span several lines. */
const LINE_BREAK_MARK = '¶';
/** Work that finishes within this time shows no dialog. */
const PROGRESS_DIALOG_DELAY_MS = 400;

/** Asks the player to confirm an action that cannot be undone. Only `y` confirms it. */
export function askToConfirm(app: ScreenHost, text: string, proceed: () => void): void {
  const no = (): void => app.pop();
  const yes = (): void => {
    app.pop();
    proceed();
  };
  const draw = (surface: Surface): void => {
    const inside = surface.dialog(WIDTH, wrapText(text, WIDTH - 4).length + 4, 'Are you sure?');
    const y = inside.paragraph(0, text) + 1;
    const x = drawKey(inside, 0, y, CONFIRM_KEYS.keys.yes, yes);
    drawKey(inside, x + 4, y, CONFIRM_KEYS.keys.no, no);
  };
  app.push(screenOf(app, { role: 'dialog', keymap: CONFIRM_KEYS, actions: { yes, no }, draw }));
}

/**
 * Asks for a line of text at the foot of the screen, and returns the prompt. `submit` returns what
 * is wrong with the text, and the prompt then stays open.
 */
export function askForText(
  app: ScreenHost,
  label: string,
  submit: (text: string) => string | undefined,
): Screen {
  let problem: string | undefined;
  const field = new TextField(() => (problem = undefined));
  const accept = (): void => {
    const text = field.text.trim();
    // The prompt closes first, because `submit` may open another screen.
    app.pop();
    problem = text ? submit(text) : undefined;
    if (problem) app.push(prompt);
  };
  const draw = (surface: Surface): void => {
    surface.bottom(1).fill(surface.theme.text);
    field.draw(surface.bottom(1).padded(), label);
    if (problem) drawMessage(surface.withoutBottomRows(), { text: problem, tone: 'bad' });
  };
  const prompt = screenOf(app, {
    role: 'dialog',
    keymap: PROMPT_KEYS,
    field,
    actions: { accept },
    draw,
  });
  app.push(prompt);
  return prompt;
}

interface PasteForm {
  readonly titleBarText: string;
  readonly title: string;
  readonly instruction: string;
  /** A message shown after `submit` is called, until the screen closes or the text is refused. */
  readonly waiting?: string;
  submit(text: string, refuse: (problem: string) => void): void;
}

/** A screen for pasting a code or an invitation. Refused text stays, ready to be corrected. */
export function pasteScreen(app: ScreenHost, form: PasteForm): Screen {
  let problem: string | undefined;
  let isWaiting = false;
  const field = new TextField(() => (problem = undefined), LINE_BREAK_MARK);
  const accept = (): void => {
    if (isWaiting) return;
    isWaiting = true;
    problem = undefined;
    form.submit(field.text.replaceAll(LINE_BREAK_MARK, '\n'), (reason) => {
      isWaiting = false;
      problem = reason;
    });
  };
  const draw = (surface: Surface): void => {
    const body = drawTitleBar(surface, [form.titleBarText]);
    const box = body.dialog(PASTE_DIALOG_SIZE.width, PASTE_DIALOG_SIZE.height, form.title);
    box.write(0, 1, form.instruction);
    field.draw(box.row(3), '>');
    if (problem) box.paragraph(5, problem, surface.theme.bad);
    else if (isWaiting && form.waiting) box.paragraph(5, form.waiting, surface.theme.accent);
  };
  return screenOf(app, { role: 'side', keymap: PROMPT_KEYS, field, actions: { accept }, draw });
}

/** Shows the message until the promise resolves, and then calls `proceed`. Esc cancels the wait. */
export function waitWithMessage<T>(
  app: ScreenHost,
  message: string,
  waiting: Promise<T>,
  proceed: (result: T) => void,
): void {
  const draw = (surface: Surface): void =>
    void drawMessage(surface, { text: message, tone: 'text' });
  const screen = screenOf(app, { role: 'dialog', keymap: NO_KEYS, actions: {}, draw });
  app.push(screen);
  void app.holdInputBriefly(waiting).then((result) => {
    app.holdInput(false);
    app.whenOnTop(screen, () => {
      app.pop();
      proceed(result);
    });
  });
}

/** Does the work, then calls `proceed`. Long work shows a progress dialog, which Esc cancels. */
export function runWithProgress<T>(
  app: ScreenHost,
  work: Work<T>,
  proceed: (result: T) => void,
): void {
  const step = runForMilliseconds(work, PROGRESS_DIALOG_DELAY_MS);
  if (step.done) return proceed(step.value);
  const firstProgress = step.value;
  const finish = (result: T): void => {
    app.pop();
    proceed(result);
  };

  class ProgressDialog extends Screen {
    readonly keymap = NO_KEYS;
    override readonly role = 'dialog';
    protected readonly actions = {};
    protected override workProgress = firstProgress;

    override onShow(): void {
      this.runInSlicesSoon(work, finish);
    }

    draw(surface: Surface): void {
      const { workProgress } = this;
      const inside = surface.dialog(WIDTH, 5, 'One moment');
      inside.write(0, 0, progressText(workProgress));
      const filled = Math.ceil((inside.width * workProgress.done) / workProgress.total);
      inside.row(2).fill(surface.theme.bar);
      inside.part(0, 2, filled, 1).fill(surface.theme.selected);
    }
  }
  app.push(new ProgressDialog(app));
}

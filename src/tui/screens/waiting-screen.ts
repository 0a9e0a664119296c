import { type Progress, progressText, slice, type Work } from '../../analysis/work';
import { type AnyActions, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage } from '../widgets/screen-bars';

/** Work that finishes within this time shows no dialog. */
const DIALOG_DELAY_MS = 400;
const SIZE = { width: 56, height: 5 };
const NO_KEYS = new Keymap('one moment', {});

/**
 * Does the work, and then calls `proceed`. If the work takes long, a dialog shows its progress, and
 * Esc calls it off.
 */
export function waitFor<T>(app: ScreenHost, work: Work<T>, proceed: (result: T) => void): void {
  const step = slice(work, DIALOG_DELAY_MS);
  if (step.done) proceed(step.value);
  else app.push(new ProgressDialog(app, work, step.value, proceed));
}

/** Shows the message `why` until the promise resolves, and then calls `proceed`. Esc calls it off. */
export function waitOn<T>(
  app: ScreenHost,
  why: string,
  waiting: Promise<T>,
  proceed: (result: T) => void,
): void {
  const screen = new WaitScreen(app, why);
  app.push(screen);
  void app.holdBriefly(waiting).then((result) => {
    app.holdInput(false);
    app.whenOnTop(screen, () => {
      app.pop();
      proceed(result);
    });
  });
}

class WaitScreen extends Screen {
  readonly keymap = NO_KEYS;
  override readonly role = 'dialog';
  protected readonly actions: AnyActions = {};

  constructor(
    app: ScreenHost,
    private readonly why: string,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    drawMessage(surface, { text: this.why, tone: 'text' });
  }
}

class ProgressDialog<T> extends Screen {
  readonly keymap = NO_KEYS;
  override readonly role = 'dialog';
  protected readonly actions: AnyActions = {};

  constructor(
    app: ScreenHost,
    private readonly work: Work<T>,
    protected override progress: Progress,
    private readonly proceed: (result: T) => void,
  ) {
    super(app);
  }

  override show(): void {
    this.after('work', 0, () =>
      this.workOn(this.work, (result) => {
        this.app.pop();
        this.proceed(result);
      }),
    );
  }

  draw(surface: Surface): void {
    const { progress } = this;
    const inside = surface.dialog(SIZE.width, SIZE.height, 'One moment');
    inside.write(0, 0, progressText(progress));
    const filled = Math.ceil((inside.width * progress.done) / progress.total);
    inside.row(2).fill(surface.theme.bar);
    inside.part(0, 2, filled, 1).fill(surface.theme.selected);
  }
}

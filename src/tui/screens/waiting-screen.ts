import { progressText, slice, type Progress, type Work } from '../../analysis/work';
import type { AnyActions, Binding, Context } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';

/** A shorter wait needs no explaining. */
const PATIENCE_MS = 400;
const SIZE = { width: 56, height: 5 };

/**
 * Does the work and goes on to a screen of that `context`. If it takes long, a dialog shows its
 * progress meanwhile, and Esc calls it off.
 */
export function waitFor<T>(
  app: ScreenHost,
  context: Context,
  work: Work<T>,
  proceed: (result: T) => void,
): void {
  const step = slice(work, PATIENCE_MS);
  if (step.done) proceed(step.value);
  else app.push(new WaitingScreen(app, context, work, step.value, proceed));
}

class WaitingScreen<T> extends Screen {
  readonly standing = 'dialog';
  protected readonly actions: AnyActions = {};

  constructor(
    app: ScreenHost,
    readonly context: Context,
    private readonly work: Work<T>,
    protected override progress: Progress,
    private readonly proceed: (result: T) => void,
  ) {
    super(app);
  }

  override get keyLine(): readonly Binding[] {
    return [];
  }

  /** Only the keys that work everywhere do so here. */
  override press(): boolean {
    return false;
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
    const box = surface.centre(SIZE.width, SIZE.height);
    box.fill(surface.theme.text);
    const inside = box.framed('One moment', true).padded();
    inside.write(0, 0, progressText(progress));
    const filled = Math.ceil((inside.width * progress.done) / progress.total);
    inside.row(2).fill(surface.theme.bar);
    inside.part(0, 2, filled, 1).fill(surface.theme.selected);
  }
}

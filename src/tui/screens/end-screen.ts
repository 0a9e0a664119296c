import type { Work } from '../../analysis/work';
import { type AnyActions, arrows, type Binding, Keymap } from '../keymap';
import { type Surface, wrap } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { arrowActions, type GridWidget } from '../widgets/board/grid-widget';

/** An action offered after a game, such as a rematch, with its key. */
export interface NextStep extends Binding {
  run(): void;
}

export const SCROLL_KEYS = arrows('scroll a large board');
const SCROLLING = new Keymap('scrolling', SCROLL_KEYS);

/** The screen after any finished game. */
export abstract class EndScreen extends Screen {
  /** What the player can do next, in the order of the key line. */
  protected abstract readonly steps: readonly NextStep[];
  /** The boards that the arrow keys scroll. */
  protected grids: readonly GridWidget[] = [];
  private readonly analysis = this.analyse?.();

  protected readonly actions: AnyActions = arrowActions((direction) => {
    for (const grid of this.grids) grid.scroll(direction);
  });

  override get keyLine(): readonly Binding[] {
    return this.steps;
  }

  override press(key: string): boolean {
    const step = this.steps.find(({ keys }) => keys.includes(key));
    step?.run();
    return step !== undefined || SCROLLING.dispatch(this.actions, key);
  }

  override show(): void {
    if (this.analysis) this.workSoon(this.analysis);
  }

  /** Slow work, such as a review, whose results are added after the screen is first drawn. */
  protected analyse?(): Work<void>;
}

/** Creates an end screen that has no board to scroll and no analysis to run. */
export function endScreen(
  app: ScreenHost,
  keymap: Keymap,
  steps: readonly NextStep[],
  draw: Screen['draw'],
): Screen {
  return new (class extends EndScreen {
    readonly keymap = keymap;
    protected readonly steps = steps;
    readonly draw = draw;
  })(app);
}

/** Draws good news on a bright band at the bottom of a surface, and returns the area above. */
export function drawGoodNews(surface: Surface, news: string): Surface {
  const lines = wrap(news, surface.width - 2);
  surface.bottom(lines.length).banner(lines, surface.theme.selected);
  return surface.withoutBottom(lines.length);
}

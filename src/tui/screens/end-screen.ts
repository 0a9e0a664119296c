import type { Work } from '../../analysis/work';
import { type ActionsByName, arrows, type Binding, Keymap } from '../keymap';
import { type Surface, wrapText } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { arrowActions, type GridWidget } from '../widgets/board/grid-widget';

/** An action offered after a game, such as a rematch, with its key. */
export interface NextStep extends Binding {
  run(): void;
}

export const SCROLL_KEYS = arrows('scroll a large board');
const SCROLL_KEYMAP = new Keymap('scrolling', SCROLL_KEYS);

/** The screen after any finished game. */
export abstract class EndScreen extends Screen {
  /** What the player can do next, in the order of the key line. */
  protected abstract readonly nextSteps: readonly NextStep[];
  /** The boards that the arrow keys scroll. */
  protected scrollableGrids: readonly GridWidget[] = [];
  private readonly analysis = this.analyse?.();

  protected readonly actions: ActionsByName = arrowActions((direction) => {
    for (const grid of this.scrollableGrids) grid.scroll(direction);
  });

  override get keyLine(): readonly Binding[] {
    return this.nextSteps;
  }

  override press(key: string): boolean {
    const step = this.nextSteps.find(({ keys }) => keys.includes(key));
    step?.run();
    return step !== undefined || SCROLL_KEYMAP.dispatch(this.actions, key);
  }

  override onShow(): void {
    if (this.analysis) this.runInSlicesSoon(this.analysis);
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
    protected readonly nextSteps = steps;
    readonly draw = draw;
  })(app);
}

/** Draws good news on a bright band at the bottom of a surface, and returns the area above. */
export function drawGoodNews(surface: Surface, news: string): Surface {
  const lines = wrapText(news, surface.width - 2);
  surface.bottom(lines.length).drawBanner(lines, surface.theme.selected);
  return surface.withoutBottomRows(lines.length);
}

import type { Work } from '../../analysis/work';
import { type AnyActions, arrows, type Binding, Keymap } from '../keymap';
import { type Surface, wrap } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { arrowActions, type GridWidget } from '../widgets/board/grid-widget';
import { drawTitleBar } from '../widgets/screen-bars';

/** Something that the player can do after a game, with the key that does it. */
export interface NextStep extends Binding {
  run(): void;
}

/** What the title bar says of a finished game. */
export interface EndHeading {
  readonly details: readonly string[];
  readonly badge: string;
  readonly isDefeat?: boolean;
}

/** What a mode supplies to show the end of a game. Its members are read again for each frame. */
export interface Ending {
  readonly heading: EndHeading;
  /** The keys that the help lists. */
  readonly keymap: Keymap;
  /** What the player can do next, in the order of the key line. */
  readonly steps: readonly NextStep[];
  /** The boards that the arrow keys scroll. */
  readonly grids?: readonly GridWidget[];
  /** Slow work, such as a review, whose figures fill in after the first frame. */
  readonly analysis?: Work<void>;
  /** Draws everything below the title bar. */
  draw(body: Surface, hasFooter: boolean): void;
}

export const SCROLL_KEYS = arrows('scroll a large board');
const SCROLLING = new Keymap('scrolling', SCROLL_KEYS);

/** The screen after any finished game. */
export class EndScreen extends Screen {
  protected readonly actions: AnyActions = arrowActions((direction) => {
    for (const grid of this.ending.grids ?? []) grid.scroll(direction);
  });

  constructor(
    app: ScreenHost,
    private readonly ending: Ending,
  ) {
    super(app);
  }

  get keymap(): Keymap {
    return this.ending.keymap;
  }

  override get keyLine(): readonly Binding[] {
    return this.ending.steps;
  }

  override press(key: string): boolean {
    const step = this.ending.steps.find(({ keys }) => keys.includes(key));
    step?.run();
    return step !== undefined || SCROLLING.dispatch(this.actions, key);
  }

  override show(): void {
    const { analysis } = this.ending;
    if (analysis) this.after('work', 0, () => this.workOn(analysis));
  }

  draw(surface: Surface): void {
    const { details, badge, isDefeat } = this.ending.heading;
    const body = drawTitleBar(surface, details, badge, isDefeat);
    this.ending.draw(body, this.footer !== undefined);
  }
}

/** Draws good news on a bright band at the foot of a surface, and returns what is left above. */
export function drawGoodNews(surface: Surface, news: string): Surface {
  const lines = wrap(news, surface.width - 2);
  surface.bottom(lines.length).banner(lines, surface.theme.selected);
  return surface.withoutBottom(lines.length);
}

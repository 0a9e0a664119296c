import type { Run } from '../../domain/campaign/run';
import { type Actions, type Binding, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { drawMessage, type Message } from '../../tui/widgets/screen-bars';
import { drawHeading } from './panels';

export const NEWS_KEYS = new Keymap('campaign result', {
  onward: {
    ...key('enter', 'after a battle, go on; so does a click', 'go on'),
    keys: ['enter', ' '],
  },
  copy: key('c', 'after a run, copy the result', 'copy'),
  next: key('n', 'after winning a run, start one at the next tier', 'next tier'),
  again: key('r', 'after a run, start another', 'new run'),
});

export interface News {
  readonly run: Run;
  readonly message: Message;
  /** Only these keys are offered. */
  readonly actions: Partial<Actions<typeof NEWS_KEYS>>;
  draw(surface: Surface): void;
}

/** What a battle or a whole run came to. */
export class NewsScreen extends Screen {
  readonly keymap = NEWS_KEYS;
  protected readonly actions: Actions<typeof NEWS_KEYS>;

  constructor(
    app: ScreenHost,
    private readonly news: News,
  ) {
    super(app);
    const idle = (): void => {};
    this.actions = { onward: idle, copy: idle, next: idle, again: idle, ...news.actions };
  }

  override get keyLine(): readonly Binding[] {
    return Object.entries(NEWS_KEYS.keys).flatMap(([name, binding]) =>
      name in this.news.actions ? binding : [],
    );
  }

  draw(surface: Surface): void {
    const { run, message, actions } = this.news;
    if (actions.onward) surface.onClick(actions.onward);
    const badge = `${run.wins} OF ${run.battles} WON`;
    this.news.draw(drawMessage(drawHeading(surface, run, badge), message));
  }
}

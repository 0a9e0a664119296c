import type { AnyActions, Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { drawMessage } from '../widgets/chrome';

/** Covers the placing while a bot gets ready, so that the fleet stays as it was handed in. */
export class BotWait extends Screen {
  readonly context = 'placement';
  readonly standing = 'dialog';
  protected readonly actions: AnyActions = {};
  private onward: (() => void) | undefined;

  override get keyLine(): readonly Binding[] {
    return [];
  }

  /** Only the keys that work everywhere do so here. */
  override press(): boolean {
    return false;
  }

  /** It waits for the help to be closed, and does nothing if the wait was called off. */
  leadOn(onward: () => void): void {
    this.onward = onward;
    if (this.app.isOnTop(this)) this.show();
  }

  override show(): void {
    if (!this.onward) return;
    this.app.pop();
    this.onward();
  }

  draw(surface: Surface): void {
    drawMessage(surface, { text: 'The bot is placing its ships...', tone: 'text' });
  }
}

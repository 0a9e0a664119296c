import type { AnyActions, Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { drawMessage } from '../widgets/chrome';

/** Covers the placing while a bot gets ready, so that the fleet stays as it was handed in. */
export class BotWait extends Screen {
  readonly context = 'placement';
  readonly standing = 'dialog';
  protected readonly actions: AnyActions = {};

  override get keyLine(): readonly Binding[] {
    return [];
  }

  /** Only the keys that work everywhere do so here. */
  override press(): boolean {
    return false;
  }

  draw(surface: Surface): void {
    drawMessage(surface, { text: 'The bot is placing its ships...', tone: 'text' });
  }
}

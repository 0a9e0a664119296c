import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import type { Settings } from '../formats/settings-file';
import type { Services, StoredGame } from '../session/ports';
import type { ScreenFlow } from './screen-stage';

/** A line of a menu. */
export interface MenuItem {
  readonly label: string;
  /** At most 39 characters fit. */
  readonly summary: string | ((settings: Settings) => string);
  /** A text that replaces the summary once it is worked out, after the first frame. */
  status?(services: Services): Promise<Work<string>>;
  load(): Promise<ScreenFlow>;
}

/** A mode's menu item, with the menu that lists it. */
export interface MenuEntry extends MenuItem {
  readonly group: 'main' | 'alone' | 'friend';
}

export interface DiscardPrompt {
  readonly question: string;
  /** Returns the problem, if any. `tell` shows the game's outcome if discarding revealed it. */
  discard(tell: (outcome: string) => void): string | undefined | Promise<string | undefined>;
}

/** All that the full screen knows of the modes. */
export interface Catalogue {
  /** The modes' menu items. Quick play must come first, as one key starts it from any menu. */
  readonly entries: readonly MenuEntry[];
  resume(save: StoredGame): Promise<Result<ScreenFlow>>;
  /** How to discard a save that needs more than deleting. Undefined for any other save. */
  discarding(save: StoredGame): Promise<DiscardPrompt | undefined>;
}

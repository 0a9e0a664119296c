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
  /** Takes the summary's place once it is known. The first frame does not wait for it. */
  status?(services: Services): Promise<Work<string>>;
  load(): Promise<ScreenFlow>;
}

/** A mode's line, and the menu that it is in. */
export interface MenuEntry extends MenuItem {
  readonly group: 'main' | 'alone' | 'friend';
}

export interface DiscardPrompt {
  readonly question: string;
  /** Returns the problem, if there is one. `tell` shows an outcome that was not known before. */
  discard(tell: (outcome: string) => void): string | undefined | Promise<string | undefined>;
}

/** All that the full screen knows of the modes. */
export interface Catalogue {
  /** The first is the next battle, which one key starts from any menu. */
  readonly entries: readonly MenuEntry[];
  resume(save: StoredGame): Promise<Result<ScreenFlow>>;
  /** Nothing, for a save that is simply deleted. */
  discarding(save: StoredGame): Promise<DiscardPrompt | undefined>;
}

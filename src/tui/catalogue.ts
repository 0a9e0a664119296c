import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import type { Settings } from '../formats/settings-file';
import type { Services, StoredGame } from '../session/ports';
import type { ScreenFlow } from './screen-stage';

/** A line of a menu. */
export interface MenuItem {
  readonly label: string;
  /** At most 39 characters fit. */
  readonly summary: string;
  /** Takes the summary's place once it is known. The first frame does not wait for it. */
  status?(services: Services): Promise<Work<string>>;
  load(): Promise<ScreenFlow>;
}

/** A mode's line, and the menu that it is in. */
export interface MenuEntry extends MenuItem {
  readonly group: 'main' | 'alone' | 'friend';
}

/** A kind of game that can start from the settings alone, and so with one key. */
export interface QuickGame {
  /** As the settings remember it. */
  readonly name: string;
  summary(settings: Settings): string;
  load(): Promise<ScreenFlow>;
}

export interface Discarding {
  readonly question: string;
  /** Returns the problem, if there is one. */
  discard(): string | undefined;
}

/** All that the full screen knows of the modes. */
export interface Catalogue {
  readonly entries: readonly MenuEntry[];
  readonly quickGames: readonly QuickGame[];
  resume(save: StoredGame): Promise<Result<ScreenFlow>>;
  /** Nothing, for a save that is simply deleted. */
  discarding(save: StoredGame): Promise<Discarding | undefined>;
}

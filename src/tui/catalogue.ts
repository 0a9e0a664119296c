import type { Mistake } from '../analysis/lessons';
import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import type { FinishedRecord } from '../formats/record/game-record';
import type { GameKind } from '../formats/record/kinds';
import type { Settings } from '../formats/settings-file';
import type { Services, StoredGame } from '../session/ports';
import type { Screen, ScreenHost } from './screen';
import type { ScreenFlow, ScreenStage } from './screen-stage';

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
  readonly group: 'main' | 'friend' | 'more';
}

/** A game that is the same for everyone on one day. Today lists these. */
export interface Daily {
  readonly kind: GameKind;
  /** One word, such as `fleet`. */
  readonly name: string;
  /** Tells a newcomer what to do. */
  readonly invitation: string;
  readonly play: (stage: ScreenStage, day: string) => Promise<void>;
  readonly showResult?: (stage: ScreenStage, record: FinishedRecord) => Promise<void>;
}

export interface DiscardPrompt {
  readonly question: string;
  /** Returns the problem, if any. `tell` shows the game's outcome if discarding revealed it. */
  discard(tell: (outcome: string) => void): string | undefined | Promise<string | undefined>;
}

/** All that the full screen knows of the modes. */
export interface Catalogue {
  /** The modes' menu items. Battle and New game must come first, as each has a key in every menu. */
  readonly entries: readonly MenuEntry[];
  readonly dailies: readonly Daily[];
  practice(app: ScreenHost, mistake: Mistake): Promise<Screen>;
  resume(save: StoredGame): Promise<Result<ScreenFlow>>;
  /** How to discard a save that needs more than deleting. Undefined for any other save. */
  discarding(save: StoredGame): Promise<DiscardPrompt | undefined>;
}

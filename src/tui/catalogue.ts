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
  /** The description beside the label. At most 39 characters fit. */
  readonly summary: string | ((settings: Settings) => string);
  /** Computes a text, such as the player's rank, that replaces the summary once ready. */
  status?(services: Services): Promise<Work<string>>;
  load(): Promise<ScreenFlow>;
}

/** A mode's menu item, with the menu that lists it. */
export interface ModeMenuItem extends MenuItem {
  readonly group: 'main' | 'friend' | 'more';
}

/** A game that is the same for every player on a given day. The Today screen lists these. */
export interface DailyGame {
  readonly kind: GameKind;
  /** One word, such as `fleet`. */
  readonly name: string;
  /** A sentence that tells a new player the aim of the game. */
  readonly instruction: string;
  readonly play: (stage: ScreenStage, day: string) => Promise<void>;
  readonly showResult?: (stage: ScreenStage, record: FinishedRecord) => Promise<void>;
}

export interface DiscardPrompt {
  readonly question: string;
  /** Discards the save, and returns any error. `tell` shows an outcome that discarding revealed. */
  discard(tell: (outcome: string) => void): string | undefined | Promise<string | undefined>;
}

/** The menu items and functions through which the full-screen interface reaches the modes. */
export interface ModeCatalogue {
  /** Battle and New game must be the first two items, as the p and n keys open them by index. */
  readonly menuItems: readonly ModeMenuItem[];
  readonly dailies: readonly DailyGame[];
  practice(app: ScreenHost, mistake: Mistake): Promise<Screen>;
  loadResumeFlow(save: StoredGame): Promise<Result<ScreenFlow>>;
  /** The prompt for a save whose mode must do more than delete the file. Otherwise undefined. */
  discarding(save: StoredGame): Promise<DiscardPrompt | undefined>;
}

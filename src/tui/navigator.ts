import type { LevelName } from '../domain/level';
import type { BattleHeader, FinishedRecord, TwoSidedHeader } from '../formats/record/game-record';
import type { BotPlan } from '../modes/battle/bot-flow';
import type { Contestant } from '../session/contestant';
import type { HotseatPlan } from '../modes/hotseat/flow';
import type { BattlePlan } from '../modes/battle/start';
import type { PlacementStart } from '../session/stage';
import type { AnySession } from '../session/session';
import type { Context } from './keymap';

/** What the player is in the middle of: a game, or a visit with a friend. */
export interface Engagement {
  readonly farewell: string | undefined;
  /** Keys that work on all its screens. */
  readonly keys?: Context;
  leave(): void;
}

/** Where a screen can lead. The ways form loops, so screens ask for them instead of importing. */
export interface Navigator {
  /** What to tell a player who quits now, if anything. */
  readonly farewell: string | undefined;
  /** How today's daily fleet stands, for the menu. */
  readonly dailyStatus: string;
  /** Adds to the farewell, whatever is played afterwards. `text` is asked for only on quitting. */
  printOnLeaving(text: () => string | undefined): void;
  /** These three begin with the placing of ships. */
  battle(plan: BattlePlan, start: PlacementStart): void;
  hotseat(plan: HotseatPlan, start: PlacementStart): void;
  botBattle(plan: BotPlan, start: PlacementStart): void;
  /** `bot` is the one that plays in the session, which a rematch will need. */
  play(session: AnySession, bot?: Contestant): void;
  /** Leaves what went before. This is then what `leaveGame` stops. */
  engage(engagement: Engagement): void;
  /** Stops the game that is being played, if one is. It stays saved. */
  leaveGame(): void;
  end(record: FinishedRecord): void;
  rematch(record: FinishedRecord<TwoSidedHeader>): void;
  /** A battle under the same rules against another level, with a new score. */
  nextLevel(record: FinishedRecord<BattleHeader>, level: LevelName): void;
  replay(record: FinishedRecord): void;
  review(record: FinishedRecord): void;
  help(context: Context): void;
}

import type { Battle } from '../domain/battle';
import type { Hunt } from '../domain/hunt';
import { LEARNING_LEVEL, type LevelName } from '../domain/level';
import type { Solo } from '../domain/solo';
import {
  isTwoSided,
  type BattleHeader,
  type FinishedRecord,
  type TwoSidedHeader,
} from '../formats/record/game-record';
import type { BotPlan } from '../modes/battle/bot-flow';
import type { Contestant } from '../session/contestant';
import type { HotseatPlan } from '../modes/hotseat/flow';
import { LayoutMemory } from '../session/layout-memory';
import { rematchOf, battleStart, type BattlePlan } from '../modes/battle/start';
import { dealingStream, nextGame } from '../session/new-game';
import type { PlacementStart } from '../session/stage';
import { tellsOfLoss } from '../session/recorder';
import { isHunt, isSolo, type AnySession } from '../session/session';
import { Controls } from './controls';
import type { Context } from './keymap';
import type { DailyStatus } from './menu/daily-status';
import type { Engagement, Navigator } from './navigator';
import type { ScreenHost } from './screen';
import { BattleScreen } from './screens/battle-screen';
import { HuntScreen } from '../modes/hunt/screen';
import { PlacementScreen } from './screens/placement-screen';
import { waitFor } from './screens/waiting-screen';

// Other modes, and the screens that a battle does not need, load only when they are used.
const hotseat = (): typeof import('./hotseat-routes') =>
  require('./hotseat-routes') as typeof import('./hotseat-routes');

/** Makes the screens that the navigator is asked for, and keeps the game that they show. */
export class Routes implements Navigator {
  /** The latest, which may have been left. */
  private engagement: Engagement | undefined;
  private isEngaged: boolean = false;
  private bot: Contestant | undefined;
  private daily: DailyStatus | undefined;
  private readonly partingTexts: (() => string | undefined)[] = [];

  constructor(private readonly app: ScreenHost) {}

  get farewell(): string | undefined {
    const texts = [this.engagement?.farewell, ...this.partingTexts.map((text) => text())];
    return [...new Set(texts)].filter(Boolean).join('\n\n') || undefined;
  }

  get dailyStatus(): string {
    const { DailyStatus } = require('./menu/daily-status') as typeof import('./menu/daily-status');
    if (!this.daily?.isCurrent) this.daily = new DailyStatus(this.app);
    return this.daily.text;
  }

  printOnLeaving(text: () => string | undefined): void {
    this.partingTexts.push(text);
  }

  battle(plan: BattlePlan, start: PlacementStart): void {
    this.app.push(this.placementFor(plan, start));
  }

  hotseat(plan: HotseatPlan, start: PlacementStart): void {
    hotseat().placeBoth(this.app, plan, start);
  }

  botBattle(plan: BotPlan, start: PlacementStart): void {
    const { placeAgainstBot } = require('./bot-routes') as typeof import('./bot-routes');
    placeAgainstBot(this.app, plan, start);
  }

  play(session: AnySession, bot?: Contestant): void {
    const { app } = this;
    this.engage(session);
    this.bot = bot;
    if (isHunt(session)) {
      new Controls<Hunt>(app, (...seat) => new HuntScreen(app, ...seat)).begin(session);
    } else if (isSolo(session)) {
      const { SoloScreen } =
        require('../modes/solo/screen') as typeof import('../modes/solo/screen');
      const { partingResult } =
        require('./screens/daily-ending') as typeof import('./screens/daily-ending');
      this.printOnLeaving(() => partingResult(app, session.finishedRecord));
      new Controls<Solo>(app, (...seat) => new SoloScreen(app, ...seat)).begin(session);
    } else new Controls<Battle>(app, (...seat) => new BattleScreen(app, ...seat)).begin(session);
  }

  engage(engagement: Engagement): void {
    this.leaveGame();
    const left = this.engagement;
    if (tellsOfLoss(left?.farewell)) this.printOnLeaving(() => left?.farewell);
    [this.engagement, this.isEngaged] = [engagement, true];
  }

  leaveGame(): void {
    this.isEngaged = false;
    this.daily?.expire();
    this.engagement?.leave();
  }

  end(record: FinishedRecord): void {
    const { app } = this;
    if (isTwoSided(record)) {
      const { EndScreen } =
        require('./screens/end-screen') as typeof import('./screens/end-screen');
      return app.switchTo(new EndScreen(app, record));
    }
    if (record.kind === 'assist') throw new Error('Assist shows its own ending.');
    const { LoneEndScreen } =
      require('./screens/lone-end-screen') as typeof import('./screens/lone-end-screen');
    const { loneEndingOf } =
      require('./screens/lone-endings') as typeof import('./screens/lone-endings');
    app.switchTo(new LoneEndScreen(app, record, loneEndingOf(app, record)));
  }

  rematch(record: FinishedRecord<TwoSidedHeader>): void {
    if (record.kind === 'hotseat') return hotseat().rematch(this.app, record);
    const fleet = record.fleets.first;
    if (!fleet) return;
    const start = { from: 'last game', fleet } as const;
    const { bot } = this;
    if (record.kind === 'battle') this.app.switchTo(this.placementFor(rematchOf(record), start));
    else if (record.kind === 'bot' && bot) this.botBattle({ ...nextGame(record), bot }, start);
  }

  nextLevel(record: FinishedRecord<BattleHeader>, level: LevelName): void {
    const fleet = record.fleets.first;
    const learn = level === LEARNING_LEVEL && this.app.services.settings.current.learn;
    const plan = { ...rematchOf(record), level, learn, score: undefined };
    if (fleet) this.app.switchTo(this.placementFor(plan, { from: 'last game', fleet }));
  }

  replay(record: FinishedRecord): void {
    const { ReplayScreen } =
      require('./screens/replay-screen') as typeof import('./screens/replay-screen');
    this.app.push(new ReplayScreen(this.app, record));
  }

  review(record: FinishedRecord): void {
    const { ReviewScreen } =
      require('./screens/review-screen') as typeof import('./screens/review-screen');
    if (record.kind !== 'hunt') this.app.push(new ReviewScreen(this.app, record));
  }

  help(context: Context): void {
    const { HelpScreen } =
      require('./screens/help-screen') as typeof import('./screens/help-screen');
    const shared = this.isEngaged ? this.engagement?.keys : undefined;
    this.app.push(new HelpScreen(this.app, context, shared));
  }

  private placementFor(plan: BattlePlan, start: PlacementStart): PlacementScreen {
    const { settings, games, warnings } = this.app.services;
    const memory = new LayoutMemory(settings);
    return new PlacementScreen(this.app, {
      terms: plan,
      lineUp: `CPU: ${plan.level}`,
      random: dealingStream(plan),
      start,
      memory,
      finish: (fleet): void => {
        waitFor(this.app, 'battle', battleStart(plan, fleet, games, warnings), (session) => {
          memory.forgetOncePlayed(session.game);
          this.play(session);
        });
      },
    });
  }
}

import type { FinishedRecord, TwoSidedHeader } from '../formats/record/game-record';
import type { HotseatPlan } from '../session/hotseat';
import { LayoutMemory } from '../session/layout-memory';
import { dealingStream, rematchOf, battleStart, type BattlePlan } from '../session/new-game';
import type { PlacementStart } from '../session/placement-start';
import { isHunt, type AnySession } from '../session/session';
import { Controls } from './controls';
import type { Context } from './keymap';
import type { Navigator } from './navigator';
import type { ScreenHost } from './screen';
import { BattleScreen } from './screens/battle-screen';
import { EndScreen } from './screens/end-screen';
import { HelpScreen } from './screens/help-screen';
import { HuntScreen } from './screens/hunt-screen';
import { PlacementScreen } from './screens/placement-screen';
import { ReplayScreen } from './screens/replay-screen';
import { ReviewScreen } from './screens/review-screen';
import { waitFor } from './screens/waiting-screen';

// Other modes load only when they are used.
const hotseat = (): typeof import('./hotseat-routes') =>
  require('./hotseat-routes') as typeof import('./hotseat-routes');

/** Makes the screens that the navigator is asked for, and keeps the game that they show. */
export class Routes implements Navigator {
  /** The game played last. */
  private session: AnySession | undefined;

  constructor(private readonly app: ScreenHost) {}

  get farewell(): string | undefined {
    return this.session?.farewell;
  }

  battle(plan: BattlePlan, start: PlacementStart): void {
    this.app.push(this.placementFor(plan, start));
  }

  hotseat(plan: HotseatPlan, start: PlacementStart): void {
    hotseat().placeBoth(this.app, plan, start);
  }

  play(session: AnySession): void {
    const { app } = this;
    this.leaveGame();
    this.session = session;
    if (isHunt(session)) new Controls(app, HuntScreen).begin(session);
    else new Controls(app, BattleScreen).begin(session);
  }

  leaveGame(): void {
    this.session?.leave();
  }

  end(record: FinishedRecord<TwoSidedHeader>): void {
    this.app.switchTo(new EndScreen(this.app, record));
  }

  rematch(record: FinishedRecord<TwoSidedHeader>): void {
    if (record.kind === 'hotseat') return hotseat().rematch(this.app, record);
    const fleet = record.fleets.first;
    if (record.kind !== 'battle' || !fleet) return;
    this.app.switchTo(this.placementFor(rematchOf(record), { from: 'last game', fleet }));
  }

  replay(record: FinishedRecord): void {
    this.app.push(new ReplayScreen(this.app, record));
  }

  review(record: FinishedRecord): void {
    if (record.kind !== 'hunt') this.app.push(new ReviewScreen(this.app, record));
  }

  help(context: Context): void {
    this.app.push(new HelpScreen(this.app, context));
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

import type { Side } from '../domain/shot';
import type { BattleRecord, GameRecord } from '../formats/record/game-record';
import type { BattlePlan } from '../session/new-game';
import { BattleSession, type HuntSession, type Session } from '../session/session';
import type { App } from './app';
import type { Context } from './keymap';
import { BattleScreen } from './screens/battle-screen';
import { EndScreen } from './screens/end-screen';
import { HelpScreen } from './screens/help-screen';
import { HuntScreen } from './screens/hunt-screen';
import { PlacementScreen, type PlacementStart } from './screens/placement-screen';
import { ReplayScreen } from './screens/replay-screen';

/** The ways from screen to screen that form loops, and what is carried along them. */
export class Routes {
  /** The game played last. */
  session: Session | undefined;
  private score: Record<Side, number> = { player: 0, cpu: 0 };

  constructor(private readonly app: App) {}

  placement(plan: BattlePlan, start: PlacementStart): void {
    this.score = { player: 0, cpu: 0 };
    this.app.push(new PlacementScreen(this.app, plan, start));
  }

  rematch(plan: BattlePlan, start: PlacementStart): void {
    this.app.switchTo(new PlacementScreen(this.app, plan, start));
  }

  resume(session: BattleSession | HuntSession): void {
    // Coming back to the game that was just left carries its score on.
    if (session.facts.seed !== this.session?.facts.seed) this.score = { player: 0, cpu: 0 };
    this.play(session);
  }

  play(session: BattleSession | HuntSession): void {
    const { app } = this;
    this.session = session;
    app.switchTo(
      session instanceof BattleSession
        ? new BattleScreen(app, session)
        : new HuntScreen(app, session),
    );
  }

  end(record: BattleRecord): void {
    // The turn does not pass after the winning shot.
    const winner = record.game.turn;
    this.score = { ...this.score, [winner]: this.score[winner] + 1 };
    this.app.switchTo(new EndScreen(this.app, record, winner, this.score));
  }

  replay(record: GameRecord): void {
    this.app.push(new ReplayScreen(this.app, record));
  }

  help(context: Context): void {
    this.app.push(new HelpScreen(this.app, context));
  }
}

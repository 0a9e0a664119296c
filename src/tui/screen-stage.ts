import type { Work } from '../analysis/work';
import type { Battle } from '../domain/battle';
import type { Game, Outcome } from '../domain/game';
import type { Fleet } from '../domain/placement/placement-validator';
import type { FinishedRecord, TwoSidedHeader } from '../formats/record/game-record';
import type { Services } from '../session/ports';
import type { Session } from '../session/session';
import {
  type ActiveGame,
  type OnFleetPlaced,
  PlayerLeft,
  type PlacementRequest,
  type NextGameChoice,
  type Stage,
  throwIfPlayerLeft,
  runUntilPlayerLeaves,
} from '../session/stage';
import { MatchControls, type PlayableSession, type ScreenFor } from './controls';
import type { Footer, Screen, ScreenHost } from './screen';
import { BattleScreen } from './screens/battle-screen';
import { ChangeSeatsScreen } from './screens/change-seats-screen';
import { PlacementScreen } from './screens/placement-screen';
import { runWithProgress, waitWithMessage } from './screens/dialogs';

export type ScreenFlow = (stage: ScreenStage) => Promise<void> | void;

/**
 * Runs a mode's flow on the full screen. A mode with screens of its own uses `app`. Keys are queued
 * from each answer until the flow's next question, so typing ahead reaches the right screen.
 */
export class ScreenStage implements Stage {
  readonly hasMenu: boolean = true;
  /** The footer for each screen opened from now on, unless that screen has its own. */
  footer: Footer | undefined;
  private activeGame: ActiveGame | undefined;

  private constructor(
    readonly app: ScreenHost,
    /** Aborts when the player goes back to the menu, starts something else or quits. */
    readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.activeGame?.leave?.());
  }

  /** Ends the player's current activity, and runs `flow`. */
  static async run(app: ScreenHost, flow: ScreenFlow): Promise<void> {
    const stage = new ScreenStage(app, app.beginActivity());
    app.holdInput(true);
    await runUntilPlayerLeaves(() => flow(stage));
    if (!stage.signal.aborted) app.holdInput(false);
  }

  get services(): Services {
    return this.app.services;
  }

  /** Sets the current game, which is stopped on leaving and supplies the exit message. */
  setActiveGame(game: ActiveGame): void {
    this.activeGame = game;
    this.app.setActiveGame(game);
  }

  /** Replaces the current screen with a new screen, and waits for the player's answer. */
  ask<T>(screenFor: (answer: (value: T) => void) => Screen): Promise<T> {
    return this.acceptKeysUntilAnswer((answer) =>
      this.app.switchTo(this.withFooter(screenFor(answer))),
    );
  }

  async place<T>(placing: PlacementRequest, launch: OnFleetPlaced<T>): Promise<T> {
    const { app } = this;
    const { owner, lineUp, start } = placing;
    if (owner) {
      await this.ask<void>((proceed) => new ChangeSeatsScreen(app, lineUp, owner, proceed));
    }
    return this.acceptKeysUntilAnswer((answer) => {
      const tryFleet = async (fleet: Fleet): Promise<void> => {
        app.holdInput(true);
        const launched = await launch(fleet);
        if (launched.ok) return answer(launched.value);
        screen.refuse(`${launched.problem}\nEnter starts it afresh.`);
        app.holdInput(false);
      };
      const finish = (fleet: Fleet): void => void runUntilPlayerLeaves(() => tryFleet(fleet));
      const screen = new PlacementScreen(app, placing, finish);
      // Keep the new-game form underneath, so that Backspace returns to the form.
      if (start.from === 'menu') app.push(screen);
      else app.switchTo(this.withFooter(screen));
    });
  }

  work<T>(work: Work<T>): Promise<T> {
    return this.acceptKeysUntilAnswer((answer) => runWithProgress(this.app, work, answer));
  }

  waitWithMessage<T>(why: string, waiting: Promise<T>): Promise<T> {
    return this.acceptKeysUntilAnswer((answer) => waitWithMessage(this.app, why, waiting, answer));
  }

  /** Pass `active` if the battle is part of something larger, such as a campaign. */
  playBattle<H extends TwoSidedHeader>(
    session: Session<H>,
    active: ActiveGame = session,
  ): Promise<FinishedRecord<H>> {
    const screenFor: ScreenFor<Battle> = (...seat) => new BattleScreen(this.app, ...seat);
    return this.playOnScreen(session, screenFor, active);
  }

  /** Plays any game in which shots are fired, on the screen that `screenFor` creates. */
  async playOnScreen<G extends Game, R extends { readonly outcome: Outcome }>(
    session: PlayableSession<G, R> & ActiveGame,
    screenFor: ScreenFor<G>,
    active: ActiveGame = session,
  ): Promise<R> {
    this.setActiveGame(active);
    const controls = new MatchControls<G>(this.app, (...seat) =>
      this.withFooter(screenFor(...seat)),
    );
    await controls.play(session, this.signal);
    return throwIfPlayerLeft(this.signal.aborted ? undefined : session.finishedRecord);
  }

  async showEnding(record: FinishedRecord<TwoSidedHeader>, next?: string): Promise<NextGameChoice> {
    const { BattleEnding } = await import('./screens/battle-ending');
    return this.ask((answer) => new BattleEnding(this.app, record, next, answer));
  }

  /** Handles keys until `answer` is called, then queues them. Throws `PlayerLeft` on leaving. */
  private acceptKeysUntilAnswer<T>(open: (answer: (value: T) => void) => void): Promise<T> {
    const { app, signal } = this;
    return new Promise((resolve, reject) => {
      const leave = (): void => reject(new PlayerLeft());
      if (signal.aborted) return leave();
      signal.addEventListener('abort', leave);
      app.holdInput(false);
      open((value) => {
        signal.removeEventListener('abort', leave);
        if (!signal.aborted) app.holdInput(true);
        resolve(value);
      });
    });
  }

  private withFooter(screen: Screen): Screen {
    screen.footer ??= this.footer;
    return screen;
  }
}

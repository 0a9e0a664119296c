import type { Game, Outcome } from '../domain/game';
import type { Move } from '../domain/tools';
import type { FrontEnd } from '../session/front-end';
import type { Player } from '../session/player';
import { isGlobalKey } from './keymap';
import type { Screen, ScreenHost } from './screen';
import { ConfirmDialog } from './screens/confirm-dialog';

/** Long enough to see the last ship go up before the end screen. */
const FINALE_MS = 900;

/** What `Controls` needs of a session. */
export interface PlayableSession<G extends Game, R = { readonly outcome: Outcome }> {
  readonly onlyPlayer: Player<G> | undefined;
  readonly finishedRecord: R | undefined;
  play(frontEnd: FrontEnd<G>): Promise<void>;
}

export type ScreenFor<G extends Game> = (controls: Controls<G>, player: Player<G>) => Screen;

/**
 * Joins the keyboard to a match. While the match works, typed keys are held back, so that a player
 * who types ahead finds the game as one who waited would.
 */
export class Controls<G extends Game> implements FrontEnd<G> {
  /** Whether the game has ended, and only its last shot is still shown. */
  isOver: boolean = false;
  /** Who has the keyboard. Two who share it share one screen, and take this seat in turn. */
  seated: Player<G> | undefined;
  private screen: Screen | undefined;
  private takeMove: ((move?: Move) => void) | undefined;
  private endPause: (() => void) | undefined;
  private isHurried: boolean = false;

  constructor(
    private readonly app: ScreenHost,
    private readonly screenFor: ScreenFor<G>,
  ) {}

  /** Whether the match waits for the person whose screen is up. */
  get isAiming(): boolean {
    return this.takeMove !== undefined;
  }

  /** Plays until the game is left, or its end has been seen. */
  async play(session: PlayableSession<G>, signal: AbortSignal): Promise<void> {
    this.seated = session.onlyPlayer;
    if (this.seated) this.show(this.seated);
    this.app.holdInput(true);
    await session.play(this);
    const outcome = session.finishedRecord?.outcome;
    if (!outcome) return;
    this.isOver = true;
    await this.uncovered(signal);
    if (this.app.animates && outcome.by === 'sinking') await this.rest(FINALE_MS, signal);
    await this.uncovered(signal);
  }

  async aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined> {
    if (signal.aborted) return undefined;
    this.seated = player;
    if (!this.screen) this.show(player);
    this.isHurried = false;
    return this.waitFor<Move>(signal, (take) => (this.takeMove = take));
  }

  async pause(signal: AbortSignal): Promise<void> {
    if (!this.isHurried && this.app.delay > 0) await this.rest(this.app.delay, signal);
  }

  attend<T>(waiting: Promise<T>): Promise<T> {
    return this.app.holdBriefly(waiting);
  }

  fire(move: Move): void {
    this.takeMove?.(move);
  }

  skipPause(): void {
    this.endPause?.();
  }

  /** Skips every pause until it is a person's turn. */
  hurry(): void {
    this.isHurried = !this.isAiming;
    this.skipPause();
  }

  askToResign(question: string): void {
    const { app, seated: player } = this;
    if (!player || player.game.outcome) return;
    const text = [question, player.facts.stake].filter(Boolean).join('\n');
    app.push(new ConfirmDialog(app, text, () => player.resign()));
  }

  /** Once the game is over, any key of the screen's own leads on. Returns whether this one did. */
  skipsFinale(key: string): boolean {
    const skips = this.isOver && !isGlobalKey(key);
    if (skips) this.skipPause();
    return skips;
  }

  private show(player: Player<G>): void {
    this.screen = this.screenFor(this, player);
    this.app.switchTo(this.screen);
  }

  private async rest(milliseconds: number, signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => this.endPause?.(), milliseconds);
    await this.waitFor(signal, (end) => (this.endPause = end));
    clearTimeout(timer);
  }

  /** Waits until no dialog lies over the game. */
  private async uncovered(signal: AbortSignal): Promise<void> {
    const { app, screen } = this;
    if (!screen || app.isOnTop(screen)) return;
    await this.waitFor<void>(signal, (go) => app.whenOnTop(screen, go));
  }

  /** Lets keys through until `settle` is called or the match moves on without it. */
  private waitFor<T>(
    signal: AbortSignal,
    keep: (settle: (value?: T) => void) => void,
  ): Promise<T | undefined> {
    return new Promise((resolve) => {
      const settle = (value?: T): void => {
        signal.removeEventListener('abort', abort);
        [this.takeMove, this.endPause] = [undefined, undefined];
        // A game that was left has nothing more to say, so no key waits for it.
        this.app.holdInput(!signal.aborted || (!this.isOver && !!this.seated?.game.outcome));
        resolve(value);
      };
      const abort = (): void => settle();
      if (signal.aborted) return resolve(undefined);
      signal.addEventListener('abort', abort);
      keep(settle);
      this.app.holdInput(false);
    });
  }
}

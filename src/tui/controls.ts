import type { Game, Outcome } from '../domain/game';
import type { Move } from '../domain/tools';
import type { FrontEnd } from '../session/seats';
import type { Player } from '../session/player';
import type { Screen, ScreenHost } from './screen';
import { askToConfirm } from './screens/dialogs';

/** Long enough to see the last ship explode before the end screen opens. */
const LAST_SINKING_MS = 900;

/** What `Controls` needs of a session. */
export interface PlayableSession<G extends Game, R = { readonly outcome: Outcome }> {
  readonly onlyPlayer: Player<G> | undefined;
  readonly finishedRecord: R | undefined;
  play(frontEnd: FrontEnd<G>): Promise<void>;
  prepareReview(): Iterator<void>;
}

export type ScreenFor<G extends Game> = (controls: Controls<G>, player: Player<G>) => Screen;

/**
 * Connects the keyboard to a match. Keys are queued while the match is busy, so typing ahead has
 * the same effect as waiting.
 */
export class Controls<G extends Game> implements FrontEnd<G> {
  /** Whether the game has ended. The last shot stays on view until the end screen opens. */
  isOver: boolean = false;
  /** The player at the keyboard. In a game for two at one keyboard, this alternates. */
  seated: Player<G> | undefined;
  private session: PlayableSession<G> | undefined;
  private screen: Screen | undefined;
  private takeMove: ((move?: Move) => void) | undefined;
  private endPause: (() => void) | undefined;
  private isHurried: boolean = false;

  constructor(
    private readonly app: ScreenHost,
    private readonly screenFor: ScreenFor<G>,
  ) {}

  /** Whether the match is waiting for the player at the keyboard to move. */
  get isAiming(): boolean {
    return this.takeMove !== undefined;
  }

  /** Plays until the player leaves, or until the game ends and its last shot has been shown. */
  async play(session: PlayableSession<G>, signal: AbortSignal): Promise<void> {
    this.session = session;
    this.seated = session.onlyPlayer;
    if (this.seated) this.show(this.seated);
    this.app.holdInput(true);
    await session.play(this);
    const outcome = session.finishedRecord?.outcome;
    if (!outcome) return;
    this.isOver = true;
    await this.untilOnTop(signal);
    if (this.app.animates && outcome.by === 'sinking') await this.sleep(LAST_SINKING_MS, signal);
    await this.untilOnTop(signal);
  }

  async aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined> {
    if (signal.aborted) return undefined;
    this.seated = player;
    if (!this.screen) this.show(player);
    this.isHurried = false;
    const stopPreparing = this.session && this.app.idle.add(this.session.prepareReview());
    const move = await this.acceptKeysUntil<Move>(signal, (take) => (this.takeMove = take));
    stopPreparing?.();
    return move;
  }

  async pause(signal: AbortSignal): Promise<void> {
    if (!this.isHurried && this.app.delay > 0) await this.sleep(this.app.delay, signal);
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
    askToConfirm(app, text, () => player.resign());
  }

  private show(player: Player<G>): void {
    this.screen = this.screenFor(this, player);
    this.app.switchTo(this.screen);
  }

  private async sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => this.endPause?.(), milliseconds);
    await this.acceptKeysUntil(signal, (end) => (this.endPause = end));
    clearTimeout(timer);
  }

  /** Waits until no dialog covers the game's screen. */
  private async untilOnTop(signal: AbortSignal): Promise<void> {
    const { app, screen } = this;
    if (!screen || app.isOnTop(screen)) return;
    await this.acceptKeysUntil<void>(signal, (go) => app.whenOnTop(screen, go));
  }

  /** Handles keys until the callback passed to `register` is called, or the signal aborts. */
  private acceptKeysUntil<T>(
    signal: AbortSignal,
    register: (settle: (value?: T) => void) => void,
  ): Promise<T | undefined> {
    return new Promise((resolve) => {
      const settle = (value?: T): void => {
        signal.removeEventListener('abort', abort);
        this.takeMove = undefined;
        this.endPause = undefined;
        // Queue keys again while the match continues or ends, but not if the player has left.
        const hasJustEnded = !this.isOver && Boolean(this.seated?.game.outcome);
        this.app.holdInput(!signal.aborted || hasJustEnded);
        resolve(value);
      };
      const abort = (): void => settle();
      if (signal.aborted) return resolve(undefined);
      signal.addEventListener('abort', abort);
      register(settle);
      this.app.holdInput(false);
    });
  }
}

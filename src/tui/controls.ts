import type { Game, Outcome } from '../domain/game';
import type { Move } from '../domain/tools';
import type { FrontEnd } from '../session/seats';
import type { Player } from '../session/player';
import type { Screen, ScreenHost } from './screen';
import { askToConfirm } from './screens/dialogs';

/** Long enough to see the last ship explode before the end screen opens. */
const FINAL_EXPLOSION_MS = 900;

/** What `MatchControls` needs of a session. */
export interface PlayableSession<G extends Game, R = { readonly outcome: Outcome }> {
  readonly onlyPlayer: Player<G> | undefined;
  readonly finishedRecord: R | undefined;
  play(frontEnd: FrontEnd<G>): Promise<void>;
  prepareReview(): Iterator<void>;
}

export type ScreenFor<G extends Game> = (controls: MatchControls<G>, player: Player<G>) => Screen;

/**
 * Connects the keyboard to a match. Keys are queued while the match is busy, so typing ahead has
 * the same effect as waiting.
 */
export class MatchControls<G extends Game> implements FrontEnd<G> {
  /** Whether the game has ended. The last shot stays on view until the end screen opens. */
  isGameOver: boolean = false;
  /** The player at the keyboard. In a game for two at one keyboard, this alternates. */
  playerAtKeyboard: Player<G> | undefined;
  private session: PlayableSession<G> | undefined;
  private screen: Screen | undefined;
  private resolveMove: ((move?: Move) => void) | undefined;
  private endPause: (() => void) | undefined;
  private isSkippingPauses: boolean = false;

  constructor(
    private readonly app: ScreenHost,
    private readonly screenFor: ScreenFor<G>,
  ) {}

  /** Whether the match is waiting for the player at the keyboard to move. */
  get isAwaitingMove(): boolean {
    return this.resolveMove !== undefined;
  }

  /** Plays until the player leaves, or until the game ends and its last shot has been shown. */
  async play(session: PlayableSession<G>, signal: AbortSignal): Promise<void> {
    this.session = session;
    this.playerAtKeyboard = session.onlyPlayer;
    if (this.playerAtKeyboard) this.openScreenFor(this.playerAtKeyboard);
    this.app.holdInput(true);
    await session.play(this);
    const outcome = session.finishedRecord?.outcome;
    if (!outcome) return;
    this.isGameOver = true;
    await this.waitUntilOnTop(signal);
    if (this.app.animates && outcome.by === 'sinking') await this.sleep(FINAL_EXPLOSION_MS, signal);
    await this.waitUntilOnTop(signal);
  }

  async aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined> {
    if (signal.aborted) return undefined;
    this.playerAtKeyboard = player;
    if (!this.screen) this.openScreenFor(player);
    this.isSkippingPauses = false;
    const stopPreparing = this.session && this.app.idleWork.add(this.session.prepareReview());
    const move = await this.acceptKeysUntil<Move>(signal, (take) => (this.resolveMove = take));
    stopPreparing?.();
    return move;
  }

  async pauseBeforeCpuMove(signal: AbortSignal): Promise<void> {
    if (!this.isSkippingPauses && this.app.delay > 0) await this.sleep(this.app.delay, signal);
  }

  acceptInputWhile<T>(waiting: Promise<T>): Promise<T> {
    return this.app.holdInputBriefly(waiting);
  }

  submitMove(move: Move): void {
    this.resolveMove?.(move);
  }

  skipPause(): void {
    this.endPause?.();
  }

  /** Skips every pause until it is a person's turn. */
  skipPausesUntilTurn(): void {
    this.isSkippingPauses = !this.isAwaitingMove;
    this.skipPause();
  }

  askToResign(question: string): void {
    const { app, playerAtKeyboard: player } = this;
    if (!player || player.game.outcome) return;
    const text = [question, player.facts.resignWarning].filter(Boolean).join('\n');
    askToConfirm(app, text, () => player.resign());
  }

  private openScreenFor(player: Player<G>): void {
    this.screen = this.screenFor(this, player);
    this.app.switchTo(this.screen);
  }

  private async sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => this.endPause?.(), milliseconds);
    await this.acceptKeysUntil(signal, (end) => (this.endPause = end));
    clearTimeout(timer);
  }

  /** Waits until no dialog covers the game's screen. */
  private async waitUntilOnTop(signal: AbortSignal): Promise<void> {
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
        this.resolveMove = undefined;
        this.endPause = undefined;
        // Queue keys again while the match continues or ends, but not if the player has left.
        const hasJustEnded = !this.isGameOver && Boolean(this.playerAtKeyboard?.game.outcome);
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

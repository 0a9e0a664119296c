import type { Game } from '../domain/game';
import type { Square } from '../domain/square';
import type { FinishedRecord } from '../formats/record/game-record';
import type { Player } from '../session/player';
import type { FrontEnd } from '../session/front-end';
import type { Screen, ScreenHost } from './screen';
import { CurtainScreen } from './screens/curtain-screen';
import { turnReport, volleyReport } from './screens/commentary';

/** What `Controls` needs of a session. */
interface Playable<G extends Game> {
  readonly onlyPlayer: Player<G> | undefined;
  readonly finishedRecord: FinishedRecord | undefined;
  play(frontEnd: FrontEnd<G>): Promise<void>;
}

/**
 * Joins the keyboard to a match. While the match works, typed keys are held back, so that a player
 * who types ahead finds the game as one who waited would.
 */
export class Controls<G extends Game> implements FrontEnd<G> {
  /** Set once the game is over. */
  record: FinishedRecord | undefined;
  /** The screen that shows the game is told when it ends. */
  onFinish: () => void = (): void => {};
  private seated: Player<G> | undefined;
  private takeMove: ((squares?: readonly Square[]) => void) | undefined;
  private endPause: (() => void) | undefined;
  private isHurried: boolean = false;

  constructor(
    private readonly app: ScreenHost,
    private readonly makeScreen: (controls: Controls<G>, player: Player<G>) => Screen,
  ) {}

  /** Whether the match waits for the person whose screen is up. */
  get isAiming(): boolean {
    return this.takeMove !== undefined;
  }

  begin(session: Playable<G>): void {
    this.seated = session.onlyPlayer;
    if (this.seated) this.app.switchTo(this.screenFor(this.seated));
    this.app.holdInput(true);
    void session.play(this).then(() => {
      this.record = session.finishedRecord;
      if (this.record) this.onFinish();
      this.app.holdInput(false);
    });
  }

  async aim(player: Player<G>, signal: AbortSignal): Promise<readonly Square[] | undefined> {
    if (player !== this.seated) await this.changeSeats(player, signal);
    if (signal.aborted) return undefined;
    this.isHurried = false;
    return this.waitFor<readonly Square[]>(signal, (take) => (this.takeMove = take));
  }

  async pause(signal: AbortSignal): Promise<void> {
    if (this.isHurried || this.app.delay === 0) return;
    const timer = setTimeout(() => this.endPause?.(), this.app.delay);
    await this.waitFor(signal, (end) => (this.endPause = end));
    clearTimeout(timer);
  }

  attend<T>(waiting: Promise<T>): Promise<T> {
    return this.app.holdBriefly(waiting);
  }

  fire(squares: readonly Square[]): void {
    this.takeMove?.(squares);
  }

  skipPause(): void {
    this.endPause?.();
  }

  /** Skips every pause until it is a person's turn. */
  hurry(): void {
    this.isHurried = !this.isAiming;
    this.skipPause();
  }

  private screenFor(player: Player<G>): Screen {
    return this.makeScreen(this, player);
  }

  /** The last player has a moment to see their shot, and then the curtain falls. */
  private async changeSeats(player: Player<G>, signal: AbortSignal): Promise<void> {
    if (this.seated) await this.pause(signal);
    if (signal.aborted) return;
    this.seated = player;
    const { cast, lineUp } = player.facts;
    const latest = player.game.volleys.at(-1);
    const news = latest && (turnReport(player.game, cast) ?? volleyReport(latest, cast)).text;
    const notice = { lineUp, name: cast.name(player.side), task: 'to take your turn', news };
    this.app.switchTo(new CurtainScreen(this.app, notice, () => this.screenFor(player)));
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
        this.app.holdInput(!signal.aborted || this.seated?.game.outcome !== undefined);
        resolve(value);
      };
      const abort = (): void => settle();
      signal.addEventListener('abort', abort);
      keep(settle);
      this.app.holdInput(false);
    });
  }
}

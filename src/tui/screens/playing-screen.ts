import type { Game } from '../../domain/game';
import type { Player } from '../../session/player';
import type { Controls } from '../controls';
import type { ScreenHost } from '../screen';
import { GameScreen } from '../motion';
import { Question } from './question';

/** Long enough to see the last ship go up before the end screen. */
const FINALE_MS = 900;

/** A game that a person is playing. When it is over, it leads to its end screen. */
export abstract class PlayingScreen<G extends Game> extends GameScreen {
  readonly standing = 'main';

  constructor(
    app: ScreenHost,
    protected readonly controls: Controls<G>,
    protected readonly player: Player<G>,
  ) {
    super(app, player.game);
    controls.onFinish = (): void => this.finishSoon();
  }

  override show(): void {
    super.show();
    this.finishSoon();
  }

  protected askToResign(question: string): void {
    const { app, player } = this;
    const text = [question, player.facts.stake].filter(Boolean).join('\n');
    if (!player.game.outcome) app.push(new Question(app, text, () => player.resign()));
  }

  /** Ends the pause before a CPU's shot, or before the end screen. */
  protected skipWait(): void {
    const { app, controls } = this;
    controls.skipPause();
    if (controls.record) app.routes.end(controls.record);
  }

  private finishSoon(): void {
    const { app, controls } = this;
    if (!controls.record || !app.isOnTop(this)) return;
    if (!app.animates || controls.record.outcome.by !== 'sinking') this.skipWait();
    else this.after('finale', FINALE_MS, () => this.skipWait());
  }
}

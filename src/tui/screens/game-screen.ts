import type { Game } from '../../domain/game';
import type { Square } from '../../domain/square';
import { Screen, type ScreenHost } from '../screen';
import type { GameView } from '../widgets/game-view';

const FRAME_MS = 65;

/** What the screens that show a game as it goes have in common. */
export abstract class GameScreen extends Screen {
  protected abstract readonly view: GameView;
  private readonly unsubscribe: (() => void) | undefined;

  /** `game` is one that moves by itself, which a replay does not. */
  constructor(app: ScreenHost, game?: Game) {
    super(app);
    this.unsubscribe = game?.subscribe({
      onVolley: ({ shots }) => {
        if (shots.some(({ sunk }) => sunk)) app.ring();
        queueMicrotask(() => this.follow());
      },
    });
  }

  override hide(): void {
    super.hide();
    this.view.calm();
  }

  override close(): void {
    this.unsubscribe?.();
    this.view.release();
  }

  /** Comes after each move, whoever made it, once the widgets have heard of it. */
  protected follow(): void {
    if (this.app.isOnTop(this)) this.animate();
    else this.view.calm();
    this.app.redraw();
  }

  /** Plays out any splash, explosion or banner that the last move began. */
  protected animate(): void {
    if (!this.app.animates) this.view.calm();
    if (!this.view.isAnimating) return;
    this.after('frame', FRAME_MS, () => {
      this.view.animate();
      this.animate();
    });
  }

  protected get cursor(): Square {
    return this.view.target.grid.cursor;
  }
}

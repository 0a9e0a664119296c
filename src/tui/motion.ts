import type { Game } from '../domain/game';
import type { Square } from '../domain/square';
import { Screen, type ScreenHost } from './screen';
import type { GameBoards } from './widgets/game-boards';

const FRAME_MS = 65;

/** What the screens that show a game as it goes have in common. */
export abstract class GameScreen extends Screen {
  protected abstract readonly boards: GameBoards;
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
    this.boards.calm();
  }

  override close(): void {
    this.unsubscribe?.();
    this.boards.release();
  }

  /** Comes after each move, whoever made it, once the widgets have heard of it. */
  protected follow(): void {
    if (this.app.isOnTop(this)) this.animate();
    else this.boards.calm();
    this.app.redraw();
  }

  /** Plays out any splash, explosion or banner that the last move began. */
  protected animate(): void {
    if (!this.app.animates) this.boards.calm();
    if (!this.boards.isAnimating) return;
    this.after('frame', FRAME_MS, () => {
      this.boards.animate();
      this.animate();
    });
  }

  protected get cursor(): Square {
    return this.boards.target.grid.cursor;
  }
}

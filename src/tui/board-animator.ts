import type { Game } from '../domain/game';
import type { Screen, ScreenHost } from './screen';
import type { GameBoards } from './widgets/game-boards';

const FRAME_MS = 65;

/** Plays out the splashes, explosions and banners of a screen's boards, while it is on top. */
export class BoardAnimator {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly app: ScreenHost,
    private readonly screen: Screen,
    private readonly boards: GameBoards,
  ) {
    screen.onClose.push(() => boards.release());
  }

  /** Animates each move of the game. `afterMove` runs once the widgets have taken in the move. */
  follow(game: Game, afterMove?: () => void): void {
    const unsubscribe = game.subscribe({
      onVolley: ({ shots }) => {
        if (shots.some(({ sunk }) => sunk)) this.app.ring();
        queueMicrotask(() => {
          this.animate();
          afterMove?.();
        });
      },
    });
    this.screen.onClose.push(unsubscribe);
  }

  /** Plays the animation that the last move started, frame by frame. */
  animate(): void {
    const { app, boards } = this;
    clearTimeout(this.timer);
    if (!app.animates || !app.isOnTop(this.screen)) boards.calm();
    app.redraw();
    if (!boards.isAnimating) return;
    this.timer = setTimeout(() => {
      boards.animate();
      this.animate();
    }, FRAME_MS).unref();
  }
}

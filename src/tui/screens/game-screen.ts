import type { Square } from '../../domain/square';
import { readSquare } from '../../formats/square-text';
import { Screen } from '../screen';
import type { GameView } from '../widgets/game-view';
import { Prompt } from './prompt';

const FRAME_MS = 90;

/** What the screens that show a game as it goes have in common. */
export abstract class GameScreen extends Screen {
  protected abstract readonly view: GameView;

  override hide(): void {
    super.hide();
    this.view.calm();
  }

  override close(): void {
    this.view.release();
  }

  /** Plays out any explosion that the last move began. */
  protected animate(): void {
    if (this.app.delay === 0) this.view.calm();
    if (!this.view.isExploding) return;
    this.after('blast', FRAME_MS, () => {
      this.view.animate();
      this.animate();
    });
  }

  /** Asks for a square by name, moves the cursor there, and calls `then`. */
  protected askForSquare(label: string, then: () => void): void {
    const { grid } = this.view.target;
    const accept = (text: string): string | undefined => {
      const square = readSquare(text, grid.size);
      if (!square.ok) return square.problem;
      grid.moveTo(square.value);
      then();
      return undefined;
    };
    this.app.push(new Prompt(this.app, `${label} (row, then column):`, accept));
  }

  protected get cursor(): Square {
    return this.view.target.grid.cursor;
  }
}

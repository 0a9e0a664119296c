import type { Game } from '../domain/game';
import type { Square } from '../domain/square';
import { readSquares } from '../formats/square-text';
import { counted } from '../formats/words';
import { arrows, key, type Keymap, NAME_SQUARE, SQUARE_PROMPT_KEY } from './keymap';
import { Screen, type ScreenHost } from './screen';
import { askForText } from './screens/dialogs';
import { SquareTyping, type SquareTypingOptions } from './square-typing';
import { arrowActions, type GridWidget } from './widgets/board/grid-widget';
import type { GameBoards } from './widgets/game-boards';
import type { Message } from './widgets/screen-bars';

/** The keys for firing one shot at a time. */
export const FIRING_KEYS = {
  ...arrows('aim', 'aim'),
  fire: { ...key('enter', 'fire (also Space)', 'fire'), keys: ['enter', ' '] },
  type: SQUARE_PROMPT_KEY,
  ...NAME_SQUARE,
};

export const GIVE_UP_KEY = key('r', 'give up, after a question', 'give up');

/**
 * Any screen where the player moves a cursor on a board. It handles the arrow keys, typed squares
 * and the reply to the last key. A mode adds its own keys, and draws its marks and panels.
 */
export abstract class BoardScreen extends Screen {
  /** A message that replaces the screen's usual message until the next key is pressed. */
  protected replyToLastKey: Message | undefined;
  protected readonly cursorActions = arrowActions((direction) => this.grid?.moveCursor(direction));
  private readonly squareTyping: SquareTyping;

  constructor(
    app: ScreenHost,
    readonly keymap: Keymap,
    typingOptions?: SquareTypingOptions,
  ) {
    super(app);
    const typedAt = (): GridWidget | undefined => (this.isGameOver ? undefined : this.grid);
    this.squareTyping = new SquareTyping(keymap, typedAt, typingOptions);
  }

  /** The board that has the cursor, if there is one at present. */
  protected abstract get grid(): GridWidget | undefined;

  /** Once the game is over, letters and digits no longer name squares. */
  protected get isGameOver(): boolean {
    return false;
  }

  override get squareInput(): Screen['squareInput'] {
    return this.squareTyping;
  }

  /** The reply to the last key, or else the square being typed. Replaces the usual message. */
  protected get inputFeedback(): Message | undefined {
    return this.replyToLastKey ?? this.squareTyping.message;
  }

  override press(key: string): boolean {
    this.replyToLastKey = undefined;
    return super.press(key);
  }

  say(text: string, tone: Message['tone'] = 'text'): void {
    this.replyToLastKey = { text, tone };
  }

  refuse(problem: string): void {
    this.say(problem, 'bad');
  }

  /** Prompts for up to `most` squares, moves the cursor to the last one, and then calls `then`. */
  askForSquares(
    { label, most = 1, grid = this.grid }: { label: string; most?: number; grid?: GridWidget },
    then?: (squares: Square[]) => void,
  ): void {
    if (!grid) return;
    const accept = (text: string): string | undefined => {
      const squares = readSquares(text, grid.size);
      if (!squares.ok) return squares.problem;
      if (squares.value.length > most) return `Name no more than ${counted(most, 'square')}.`;
      grid.moveTo(squares.value[squares.value.length - 1]);
      then?.(squares.value);
      return undefined;
    };
    askForText(this.app, `${label} (row, then column):`, accept);
  }

  /** Animates each move of the game. `afterMove` runs once the boards have been updated. */
  protected animateEachMove(game: Game, boards: GameBoards, afterMove?: () => void): void {
    const unsubscribe = game.subscribe({
      onVolley: ({ shots }) => {
        if (shots.some(({ sunk }) => sunk)) this.app.ringBell();
        queueMicrotask(() => {
          this.animate(boards.waters);
          afterMove?.();
        });
      },
    });
    this.onClose.push(unsubscribe, () => boards.unsubscribe());
  }
}

import { parseSquare, readSquare, rowOf } from '../formats/square-text';
import { actionFor, isGeneral, type Context } from './keymap';
import type { GridWidget } from './widgets/board/grid-widget';
import type { Message } from './widgets/chrome';

const LONGEST = 8;
const MOVES = ['up', 'down', 'left', 'right'];

/**
 * A square's name, typed straight at a board: `e5` takes the cursor there. A letter that moves the
 * cursor still does, and begins a name if digits follow. Other commands keep their letters.
 */
export class SquareTyping {
  private typed: string = '';
  /** A lone letter that moved the cursor, or that names no row, is not yet taken for a name. */
  private isName: boolean = false;
  private complaint: string | undefined;

  constructor(
    private readonly context: Context,
    private readonly grid: () => GridWidget,
  ) {}

  get hasName(): boolean {
    return this.isName;
  }

  /** What was typed, or why it was refused. */
  get message(): Message | undefined {
    if (this.complaint) return { text: this.complaint, tone: 'bad' };
    return this.isName
      ? { text: `Square: ${this.typed.toUpperCase()}`, tone: 'accent' }
      : undefined;
  }

  /** Returns false for a key that the screen is to deal with. */
  press(key: string): boolean {
    const { typed, isName } = this;
    this.clear();
    if (/^\d$/.test(key)) return this.take(typed + key);
    if (/^[a-z]$/.test(key)) return this.pressLetter(key, typed);
    if (!isName) return false;
    if (key === 'backspace') return this.take(typed.slice(0, -1));
    if (key !== 'enter' && key !== ' ') return key === 'escape';
    const square = readSquare(typed, this.grid().size);
    this.complaint = square.ok ? undefined : square.problem;
    return !square.ok;
  }

  clear(): void {
    [this.typed, this.isName, this.complaint] = ['', false, undefined];
  }

  private pressLetter(letter: string, before: string): boolean {
    const action = actionFor(this.context, letter);
    if (isGeneral(letter) || (action && !MOVES.includes(action))) return false;
    if (/^\d+$/.test(before) || (before.length === 1 && this.isRow(before + letter))) {
      return this.take(before + letter);
    }
    if (!action && this.isRow(letter)) return this.take(letter);
    this.typed = letter;
    return false;
  }

  private isRow(letters: string): boolean {
    return rowOf(letters.toUpperCase()) <= this.grid().size.rows;
  }

  private take(text: string): true {
    const grid = this.grid();
    const square = parseSquare(text);
    [this.typed, this.isName] = [text.slice(0, LONGEST), text !== ''];
    if (square && grid.size.contains(square)) grid.moveTo(square);
    return true;
  }
}

import { parseSquare, readSquare, rowOf } from '../formats/square-text';
import { EVERYWHERE, type Keymap } from './keymap';
import type { GridWidget } from './widgets/board/grid-widget';
import type { Message } from './widgets/chrome';

/** What a screen is given in place of a key that went into a square's name. It is bound to nothing. */
export const NAMING = 'naming';

const LONGEST = 8;
/** A number that no row follows for this long was typed by mistake, and begins no name. */
const STRAY_MS = 1500;
const MOVES = ['up', 'down', 'left', 'right'];

export interface TypingOptions {
  /** Commands that need not wait. Each is asked just before it runs, and returns what undoes it. */
  readonly undoable?: Readonly<Partial<Record<string, () => () => void>>>;
  /** The key that Enter stands for after a square's name. */
  readonly accept?: string;
}

/**
 * A square's name, typed straight at a board: `e5` takes the cursor there. Where a command's letter
 * also names a row, the next key decides, and never the clock. A move or an undoable command runs
 * at once, and is undone if a column follows. Any other command waits for Enter.
 */
export class SquareTyping {
  private typed: string = '';
  /** Letters that ran as commands, or that name no row, are not yet taken for a name. */
  private isName: boolean = false;
  /** The letter of a command that waits for Enter. */
  private waiting: string | undefined;
  private undoes: (() => void)[] = [];
  private complaint: string | undefined;
  private typedAt: number = 0;

  /** `grid` gives nothing while there is no board to type at. */
  constructor(
    private readonly keymap: Keymap,
    private readonly grid: () => GridWidget | undefined,
    private readonly options: TypingOptions = {},
  ) {}

  /** What was typed, or why it was refused. */
  get message(): Message | undefined {
    if (this.complaint) return { text: this.complaint, tone: 'bad' };
    const name = this.typed.toUpperCase();
    const deed = this.waiting && this.keymap.bindingFor(this.waiting)?.help?.split(/[,;]/)[0];
    const text = deed ? `Row ${name}: type a column, or Enter to ${deed}.` : `Square: ${name}`;
    return this.isName ? { text, tone: 'accent' } : undefined;
  }

  /** Returns the key that the screen is to act on. */
  read(key: string): string {
    const isStray = /^\d+$/.test(this.typed) && performance.now() - this.typedAt > STRAY_MS;
    if (isStray && /^[a-z\d]$/.test(key)) this.clear();
    const { typed, isName, waiting, undoes } = this;
    const grid = this.grid();
    this.clear();
    if (!grid) return key;
    if (/^\d$/.test(key)) {
      for (const undo of undoes) undo();
      // In 7G1, the column is the one after the row.
      return this.take(typed.replace(/^\d+(?=[a-z])/, '') + key, grid);
    }
    if (/^[a-z]$/.test(key)) {
      const goesOn = /^(\d+[a-z]?|[a-z])$/.test(typed) && isRow(typed + key, grid);
      if (goesOn && isName) return this.take(typed + key, grid);
      // The cursor is not on a square that is off the board, so a command would act on another.
      const isCommand = this.keymap.actionFor(key) && !isRow(key, grid);
      if (isCommand && isName && parseSquare(typed) && this.refuses(typed, grid)) return NAMING;
      if (goesOn) this.undoes = undoes;
      return this.begin(goesOn ? typed + key : key, key, grid);
    }
    if (!isName) return key;
    if (key === 'backspace') return this.take(typed.slice(0, -1), grid);
    if (key === 'escape') return NAMING;
    if (key !== 'enter' && key !== ' ') return key;
    if (waiting && key === 'enter') return waiting;
    if (this.refuses(typed, grid)) return NAMING;
    return key === 'enter' ? (this.options.accept ?? key) : key;
  }

  clear(): void {
    [this.typed, this.isName, this.undoes] = ['', false, []];
    [this.waiting, this.complaint] = [undefined, undefined];
  }

  /** `letter` is the last of `letters`, and may yet be meant as a command. */
  private begin(letters: string, letter: string, grid: GridWidget): string {
    const action = this.keymap.actionFor(letter) ?? EVERYWHERE.actionFor(letter);
    const isMove = MOVES.includes(action ?? '');
    if (action && !isMove && !isRow(letters, grid)) return letter;
    this.typed = letters;
    if (isMove || !isRow(letters, grid)) return letter;
    const undo = action && this.options.undoable?.[action]?.();
    if (undo) {
      this.undoes.unshift(undo);
      return letter;
    }
    this.waiting = action && letter;
    return this.take(letters, grid);
  }

  private refuses(name: string, grid: GridWidget): boolean {
    const square = readSquare(name, grid.size);
    if (!square.ok) this.complaint = square.problem;
    return !square.ok;
  }

  private take(text: string, grid: GridWidget): string {
    const square = parseSquare(text);
    [this.typed, this.isName] = [text.slice(0, LONGEST), text !== ''];
    this.typedAt = performance.now();
    if (square && grid.size.contains(square)) grid.moveTo(square);
    return NAMING;
  }
}

/** The column may stand before the letters. */
function isRow(text: string, grid: GridWidget): boolean {
  return rowOf(text.replace(/^\d+/, '').toUpperCase()) <= grid.size.rows;
}

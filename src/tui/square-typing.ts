import { parseSquare, readSquare, rowOf } from '../formats/square-text';
import { EVERYWHERE, type Keymap } from './keymap';
import type { GridWidget } from './widgets/board/grid-widget';
import type { Message } from './widgets/screen-bars';

/**
 * The key that a screen receives when the real key was used up by a square's name. No action is
 * bound to it.
 */
export const NAMING = 'naming';

const LONGEST = 8;
/** Digits are dropped as a typing mistake if no row letter follows within this time. */
const STRAY_MS = 1500;
const MOVES = ['up', 'down', 'left', 'right'];

export interface TypingOptions {
  /**
   * Commands that may run at once, because they can be undone. Each function is called just before
   * its command, and returns a function that undoes the command.
   */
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
  /**
   * Whether the typed text counts as a square's name. Letters that ran as commands, or that name no
   * row, do not count yet.
   */
  private isName: boolean = false;
  /** The letter of a command that waits for Enter. */
  private waiting: string | undefined;
  private undoes: (() => void)[] = [];
  private complaint: string | undefined;
  private typedAt: number = 0;

  /** `grid` returns undefined while there is no board on which to type a square. */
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
      // A square off the board did not move the cursor, so a command would act on the wrong square.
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

  /** Handles `letter`, the last of the typed `letters`, which may be either a row or a command. */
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

/** Whether the letters of the text name a row of the board. A leading column number is ignored. */
function isRow(text: string, grid: GridWidget): boolean {
  return rowOf(text.replace(/^\d+/, '').toUpperCase()) <= grid.size.rows;
}

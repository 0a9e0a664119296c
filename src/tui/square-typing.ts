import { parseSquare, readSquare, rowNumberOfLabel } from '../formats/square-text';
import { GLOBAL_KEYS, type Keymap } from './keymap';
import type { GridWidget } from './widgets/board/grid-widget';
import type { Message } from './widgets/screen-bars';

/**
 * The key that a screen receives when the real key was used up by a square's name. No action is
 * bound to it.
 */
export const CONSUMED_KEY = 'naming';

const MAX_TYPED_LENGTH = 8;
/** Digits are dropped as a typing mistake if no row letter follows within this time. */
const ROW_LETTER_WAIT_MS = 1500;
const CURSOR_ACTIONS = ['up', 'down', 'left', 'right'];

export interface SquareTypingOptions {
  /**
   * Commands that may run at once, because they can be undone. Each function is called just before
   * its command, and returns a function that undoes the command.
   */
  readonly undoableCommands?: Readonly<Partial<Record<string, () => () => void>>>;
  /** The key that Enter stands for after a square's name. */
  readonly enterActsAs?: string;
}

/**
 * A square's name, typed straight at a board: `e5` takes the cursor there. If a command's letter
 * also names a row, the next key shows which was meant; timing plays no part. A move or an undoable
 * command runs at once, and is undone if a column follows. Any other command waits for Enter.
 */
export class SquareTyping {
  private typed: string = '';
  /**
   * Whether the typed text counts as a square's name. Letters that ran as commands, or that name no
   * row, do not count yet.
   */
  private isSquareName: boolean = false;
  /** The key of a command that runs only if Enter follows, as the key also names a row. */
  private waiting: string | undefined;
  private undoSteps: (() => void)[] = [];
  private problemText: string | undefined;
  private lastTypedTimeMs: number = 0;

  /** `grid` returns undefined while there is no board on which to type a square. */
  constructor(
    private readonly keymap: Keymap,
    private readonly grid: () => GridWidget | undefined,
    private readonly options: SquareTypingOptions = {},
  ) {}

  /** A message that shows the text typed so far, or why the text was refused. */
  get message(): Message | undefined {
    if (this.problemText) return { text: this.problemText, tone: 'bad' };
    const name = this.typed.toUpperCase();
    const command = this.waiting && this.keymap.bindingFor(this.waiting)?.help?.split(/[,;]/)[0];
    const text = command
      ? `Row ${name}: type a column, or Enter to ${command}.`
      : `Square: ${name}`;
    return this.isSquareName ? { text, tone: 'accent' } : undefined;
  }

  /** Handles a key. Returns the key for the screen to act on, or `CONSUMED_KEY` if typing used the key. */
  read(key: string): string {
    const isStray =
      /^\d+$/.test(this.typed) && performance.now() - this.lastTypedTimeMs > ROW_LETTER_WAIT_MS;
    if (isStray && /^[a-z\d]$/.test(key)) this.clear();
    const { typed, isSquareName, waiting, undoSteps } = this;
    const grid = this.grid();
    this.clear();
    if (!grid) return key;
    if (/^\d$/.test(key)) {
      for (const undo of undoSteps) undo();
      // Drop a leading number if a column follows the row letter, so that 7G1 means G1.
      return this.setSquareName(typed.replace(/^\d+(?=[a-z])/, '') + key, grid);
    }
    if (/^[a-z]$/.test(key)) {
      const continuesRow = /^(\d+[a-z]?|[a-z])$/.test(typed) && namesBoardRow(typed + key, grid);
      if (continuesRow && isSquareName) return this.setSquareName(typed + key, grid);
      // A square off the board did not move the cursor, so a command would act on the wrong square.
      const isCommand = this.keymap.actionFor(key) && !namesBoardRow(key, grid);
      if (isCommand && isSquareName && parseSquare(typed)) {
        this.problemText = problemWith(typed, grid);
      }
      if (this.problemText) return CONSUMED_KEY;
      if (continuesRow) this.undoSteps = undoSteps;
      return this.readLetter(continuesRow ? typed + key : key, key, grid);
    }
    if (!isSquareName) return key;
    if (key === 'backspace') return this.setSquareName(typed.slice(0, -1), grid);
    if (key === 'escape') return CONSUMED_KEY;
    if (key !== 'enter' && key !== ' ') return key;
    if (waiting && key === 'enter') return waiting;
    this.problemText = problemWith(typed, grid);
    if (this.problemText) return CONSUMED_KEY;
    return key === 'enter' ? (this.options.enterActsAs ?? key) : key;
  }

  clear(): void {
    this.typed = '';
    this.isSquareName = false;
    this.undoSteps = [];
    this.waiting = undefined;
    this.problemText = undefined;
  }

  /** Handles `letter`, the last of the typed `letters`, which may be either a row or a command. */
  private readLetter(letters: string, letter: string, grid: GridWidget): string {
    const action = this.keymap.actionFor(letter) ?? GLOBAL_KEYS.actionFor(letter);
    const isMove = CURSOR_ACTIONS.includes(action ?? '');
    if (action && !isMove && !namesBoardRow(letters, grid)) return letter;
    this.typed = letters;
    if (isMove || !namesBoardRow(letters, grid)) return letter;
    const undo = action && this.options.undoableCommands?.[action]?.();
    if (undo) {
      this.undoSteps.unshift(undo);
      return letter;
    }
    this.waiting = action && letter;
    return this.setSquareName(letters, grid);
  }

  /** Stores the text as the name typed so far, and moves the cursor if the text names a square. */
  private setSquareName(text: string, grid: GridWidget): string {
    const square = parseSquare(text);
    this.typed = text.slice(0, MAX_TYPED_LENGTH);
    this.isSquareName = text !== '';
    this.lastTypedTimeMs = performance.now();
    if (square && grid.size.contains(square)) grid.moveTo(square);
    return CONSUMED_KEY;
  }
}

function problemWith(name: string, grid: GridWidget): string | undefined {
  const square = readSquare(name, grid.size);
  return square.ok ? undefined : square.problem;
}

/** Whether the letters of the text name a row of the board. A leading column number is ignored. */
function namesBoardRow(text: string, grid: GridWidget): boolean {
  return rowNumberOfLabel(text.replace(/^\d+/, '').toUpperCase()) <= grid.size.rows;
}

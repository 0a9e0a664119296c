import Screen from 'blessed/lib/widgets/screen';
import { EventEmitter } from 'node:events';
import { displayWidth } from '../../formats/text-width';
import type { CellBuffer, Rect } from '../paint/surface';
import type { Style } from '../paint/theme';

/**
 * blessed misreads modern terminfo: it dumps errors for some terminals and finds 8 colours for
 * others. Given a path that does not exist, it loads its own entry of that name instead.
 */
const BUNDLED_TERMINFO = '/nonexistent/xterm-256color';

// These constants describe how blessed packs a cell's colours and style into one number.
const DEFAULT_COLOUR = 0x1ff;
const FOREGROUND_SHIFT = 9;
const BOLD_BIT = 1 << 18;
const INVERSE_BIT = 8 << 18;

/** Reserves the cells of a wide character until the frame is sent to the terminal. */
const PLACEHOLDER = '';

export interface TerminalOutput extends NodeJS.WritableStream {
  readonly columns: number;
  readonly rows: number;
}

/**
 * blessed's screen: it keeps the cells, and sends the terminal only those that changed. Cells are
 * written directly, which is some thirty times faster than tags and leaves no markup to escape.
 */
export class BlessedScreen implements CellBuffer {
  readonly screen: Screen;
  private readonly wideCharacters: { x: number; y: number; character: string }[] = [];

  constructor(output: TerminalOutput, onResize: () => void) {
    // Inside tmux, blessed would start a tmux process just to learn a version that it never needs.
    const { TMUX } = process.env;
    delete process.env.TMUX;
    this.screen = new Screen({
      // Input goes through InputDecoder, so blessed gets none.
      input: new EventEmitter(),
      output,
      terminal: BUNDLED_TERMINFO,
      // The game substitutes glyphs itself. Without this option, blessed turns some into "?".
      forceUnicode: true,
    });
    if (TMUX !== undefined) process.env.TMUX = TMUX;
    // Without this flag, borders use the alternate character set and can show as "lqqk".
    this.screen.tput.brokenACS = true;
    // On a resize blessed draws a blank frame, so the handler must draw again.
    this.screen.on('resize', onResize);
  }

  get width(): number {
    return this.screen.cols;
  }

  get height(): number {
    return this.screen.rows;
  }

  put(x: number, y: number, character: string, style: Style): void {
    const cell = this.screen.lines[y][x];
    cell[0] = packAttributes(style);
    cell[1] = character;
  }

  fill({ x, y, width, height }: Rect, character: string, style: Style): void {
    const attributes = packAttributes(style);
    for (let row = y; row < y + height; row++) {
      const line = this.screen.lines[row];
      for (let column = x; column < x + width; column++) {
        line[column][0] = attributes;
        line[column][1] = character;
      }
    }
  }

  putWide(x: number, y: number, character: string, style: Style): void {
    this.fill({ x, y, width: displayWidth(character), height: 1 }, PLACEHOLDER, style);
    this.wideCharacters.push({ x, y, character });
  }

  /** Sends the changed cells at once. By default, blessed would wait for a later tick. */
  flush(): void {
    const { screen } = this;
    for (const { x, y, character } of this.wideCharacters.splice(0).reverse()) {
      this.writeWide(x, y, character);
    }
    for (const line of screen.lines) line.dirty = true;
    screen.draw(0, screen.lines.length - 1);
    screen.program.flush();
  }

  /**
   * Writes a wide character into its cells. Each cell ends by moving the cursor to the next column,
   * so the row stays aligned however wide the terminal draws the character. A character that is
   * partly covered is left out.
   */
  private writeWide(x: number, y: number, character: string): void {
    const columns = displayWidth(character);
    const cells = this.screen.lines[y].slice(x, x + columns);
    const isWhole = cells.every((cell) => cell[1] === PLACEHOLDER);
    const goTo = (column: number): string => `\x1b[${column + 1}G`;
    // The terminal may draw the character narrower or wider, so blank the cells and stop wrapping.
    const drawn = `\x1b[?7l${' '.repeat(columns)}${goTo(x)}${character}\x1b[?7h`;
    for (const [at, cell] of cells.entries()) {
      if (cell[1] === PLACEHOLDER) cell[1] = isWhole ? (at ? '' : drawn) + goTo(x + at + 1) : ' ';
    }
    // Make blessed resend the rest of the row, which the character may have overwritten.
    for (const sent of this.screen.olines[y].slice(x)) sent[1] = PLACEHOLDER;
  }
}

function packAttributes({ fg, bg, bold, inverse }: Style): number {
  const colours = ((fg ?? DEFAULT_COLOUR) << FOREGROUND_SHIFT) | (bg ?? DEFAULT_COLOUR);
  return colours | (bold ? BOLD_BIT : 0) | (inverse ? INVERSE_BIT : 0);
}

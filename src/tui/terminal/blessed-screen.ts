import Screen from 'blessed/lib/widgets/screen';
import { EventEmitter } from 'node:events';
import { columnsOf } from '../../formats/text-width';
import type { Style } from '../paint/style';
import type { Cells, Rect } from '../paint/surface';

/**
 * blessed misreads modern terminfo: it dumps errors for some terminals and finds 8 colours for
 * others. Given a path that does not exist, it loads its own entry of that name instead.
 */
const BUNDLED_TERMINFO = '/nonexistent/xterm-256color';

// How blessed packs a cell's attributes.
const DEFAULT_COLOUR = 0x1ff;
const FOREGROUND_SHIFT = 9;
const BOLD = 1 << 18;
const INVERSE = 8 << 18;

/** Stands in the cells of a pinned character until the frame is shown. */
const HELD = '';

export interface Output extends NodeJS.WritableStream {
  readonly columns: number;
  readonly rows: number;
}

/**
 * blessed's screen: it keeps the cells, and sends the terminal only those that changed. Cells are
 * written directly, which is some thirty times faster than tags and leaves no markup to escape.
 */
export class BlessedScreen implements Cells {
  readonly screen: Screen;
  private readonly pinned: { x: number; y: number; character: string }[] = [];

  constructor(output: Output, onResize: () => void) {
    // Inside tmux, blessed would start a tmux process just to learn a version that it never needs.
    const { TMUX } = process.env;
    delete process.env.TMUX;
    this.screen = new Screen({
      // Input goes through InputDecoder, so blessed gets none.
      input: new EventEmitter(),
      output,
      terminal: BUNDLED_TERMINFO,
      // The charset is decided elsewhere. Left to itself, blessed turns unknown glyphs into "?".
      forceUnicode: true,
    });
    if (TMUX !== undefined) process.env.TMUX = TMUX;
    // Otherwise borders go out in the alternate character set, and show as "lqqk" in places.
    this.screen.tput.brokenACS = true;
    // By now blessed has drawn a blank frame at the new size, so the handler must draw again.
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
    cell[0] = attributesOf(style);
    cell[1] = character;
  }

  fill({ x, y, width, height }: Rect, character: string, style: Style): void {
    const attributes = attributesOf(style);
    for (let row = y; row < y + height; row++) {
      const line = this.screen.lines[row];
      for (let column = x; column < x + width; column++) {
        line[column][0] = attributes;
        line[column][1] = character;
      }
    }
  }

  pin(x: number, y: number, character: string, style: Style): void {
    this.fill({ x, y, width: columnsOf(character), height: 1 }, HELD, style);
    this.pinned.push({ x, y, character });
  }

  /** Sends what has changed, now: blessed by itself would wait for a later tick. */
  show(): void {
    const { screen } = this;
    for (const { x, y, character } of this.pinned.splice(0).reverse()) this.settle(x, y, character);
    for (const line of screen.lines) line.dirty = true;
    screen.draw(0, screen.lines.length - 1);
    screen.program.flush();
  }

  /**
   * Each of the character's cells ends by sending the cursor to the next column, so the rest of the
   * row stays in place however wide the terminal draws it. One that is partly covered is left out.
   */
  private settle(x: number, y: number, character: string): void {
    const columns = columnsOf(character);
    const cells = this.screen.lines[y].slice(x, x + columns);
    const isWhole = cells.every((cell) => cell[1] === HELD);
    const goTo = (column: number): string => `\x1b[${column + 1}G`;
    // It may come out narrower, so its place is blanked; or wider, so wrapping (mode 7) is off.
    const drawn = `\x1b[?7l${' '.repeat(columns)}${goTo(x)}${character}\x1b[?7h`;
    for (const [at, cell] of cells.entries()) {
      if (cell[1] === HELD) cell[1] = isWhole ? (at ? '' : drawn) + goTo(x + at + 1) : ' ';
    }
    // What it spills over is drawn again.
    for (const sent of this.screen.olines[y].slice(x)) sent[1] = HELD;
  }
}

function attributesOf({ fg, bg, bold, inverse }: Style): number {
  const colours = ((fg ?? DEFAULT_COLOUR) << FOREGROUND_SHIFT) | (bg ?? DEFAULT_COLOUR);
  return colours | (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
}

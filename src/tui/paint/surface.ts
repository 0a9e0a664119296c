import { printable } from '../../formats/words';
import { glyphIn } from './charsets';
import { widthOf, type Span, type Style } from './style';
import type { Theme } from './theme';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The terminal's cells. */
export interface Cells {
  put(x: number, y: number, character: string, style: Style): void;
  fill(area: Rect, character: string, style: Style): void;
  columnsOf(character: string): number;
}

/** A place that answers a click. It is told where, counting from its own corner. */
export interface Hotspot extends Rect {
  click(x: number, y: number): void;
  readonly track?: (x: number, y: number, motion: 'move' | 'release') => void;
}

/** What is shared by all the surfaces of one frame. */
export interface Frame {
  readonly cells: Cells;
  readonly theme: Theme;
  readonly hotspots: Hotspot[];
}

/**
 * A rectangle to draw on. Whatever falls outside it is cut off, and all text is drawn as text:
 * there are no tags to interpret, and control characters are spelled out.
 */
export class Surface {
  constructor(
    private readonly target: Frame,
    private readonly area: Rect,
  ) {}

  get theme(): Theme {
    return this.target.theme;
  }

  get width(): number {
    return this.area.width;
  }

  get height(): number {
    return this.area.height;
  }

  part(
    x: number,
    y: number,
    width: number = this.width - x,
    height: number = this.height - y,
  ): Surface {
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    return new Surface(this.target, {
      x: this.area.x + left,
      y: this.area.y + top,
      width: Math.max(0, Math.min(width, this.width - left)),
      height: Math.max(0, Math.min(height, this.height - top)),
    });
  }

  row(y: number): Surface {
    return this.part(0, y, this.width, 1);
  }

  centre(width: number, height: number): Surface {
    return this.part((this.width - width) >> 1, (this.height - height) >> 1, width, height);
  }

  /** For one of the game's own glyphs. */
  put(x: number, y: number, glyph: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.area.width || y >= this.area.height) return;
    this.target.cells.put(this.area.x + x, this.area.y + y, this.shown(glyph), style);
  }

  fill(style: Style, glyph: string = ' '): void {
    this.target.cells.fill(this.area, this.shown(glyph), style);
  }

  /** Returns the column after the text. Text that runs off the edge ends in an ellipsis. */
  write(x: number, y: number, text: string, style: Style = this.theme.text): number {
    let previous = 1;
    for (const character of /^[ -~]*$/.test(text) ? text : printable(text).normalize()) {
      const columns = character > '~' ? this.target.cells.columnsOf(this.shown(character)) : 1;
      if (x + columns > this.width) {
        if (character === ' ') continue;
        // Where the last cell is the second half of a wide character, that one gives way.
        this.put(this.width - (x === this.width ? previous : 1), y, '…', style);
        return this.width;
      }
      this.put(x, y, character, style);
      x += columns;
      previous = columns;
    }
    return x;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((at, [text, style]) => this.write(at, y, text, style), x);
  }

  centred(y: number, ...spans: Span[]): void {
    this.spans(Math.max(0, (this.width - widthOf(spans)) >> 1), y, spans);
  }

  /** Wraps text at spaces and line ends, and returns the row after it. */
  paragraph(y: number, text: string, style: Style = this.theme.text): number {
    for (const line of wrap(text, this.width)) this.write(0, y++, line, style);
    return y;
  }

  /** Draws a border with a title, and returns the inside. */
  framed(title: string, isActive: boolean = false): Surface {
    const { theme, width, height } = this;
    const style = isActive ? theme.style('accent') : theme.frame;
    for (const y of [0, height - 1]) this.row(y).fill(style, '─');
    for (const x of [0, width - 1]) this.part(x, 0, 1).fill(style, '│');
    [...'╭╮╰╯'].forEach((corner, at) => {
      this.put(at % 2 ? width - 1 : 0, at < 2 ? 0 : height - 1, corner, style);
    });
    if (title) {
      this.part(2, 0, width - 3).write(0, 0, ` ${title} `, isActive ? theme.accent : theme.strong);
    }
    return this.part(1, 1, width - 2, height - 2);
  }

  /** The same without the first and last column. */
  padded(): Surface {
    return this.part(1, 0, this.width - 2);
  }

  onClick(click: Hotspot['click'], track?: Hotspot['track']): void {
    this.target.hotspots.push({ ...this.area, click, track });
  }

  private shown(glyph: string): string {
    return glyph > '~' ? glyphIn(this.theme.display.charset, glyph) : glyph;
  }
}

export function wrap(text: string, width: number): string[] {
  const room = Math.max(1, width);
  const line = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, 'gu');
  return text.split('\n').flatMap((part) => printable(part).match(line) ?? ['']);
}

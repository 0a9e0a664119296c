import { splitIntoCharacters, displayWidth, countFitting } from '../../formats/text-width';
import { printable } from '../../formats/words';
import { glyphIn } from './display';
import type { Style, Theme } from './theme';

/** A panel with fewer rows than this has too little room for a border. */
export const MIN_BORDERED_HEIGHT = 5;

/** A piece of text and the style to draw it in. */
export type Span = readonly [text: string, style: Style];

export type Fact = readonly [label: string, value: string];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The terminal's grid of character cells. */
export interface CellBuffer {
  put(x: number, y: number, character: string, style: Style): void;
  fill(area: Rect, character: string, style: Style): void;
  /** Puts a wide or multi-code-point character, whose width varies between terminals. */
  putWide(x: number, y: number, character: string, style: Style): void;
}

/** A clickable area. Its handlers get the position relative to its top left corner. */
export interface Hotspot extends Rect {
  onClick(x: number, y: number): void;
  readonly onPointer?: (x: number, y: number, motion: 'move' | 'release' | 'right') => void;
}

/** The cells, theme and clickable areas shared by all surfaces during one redraw. */
interface DrawTarget {
  readonly cells: CellBuffer;
  readonly theme: Theme;
  readonly hotspots: Hotspot[];
}

/**
 * A rectangle to draw on. Whatever falls outside it is cut off, and all text is drawn as text:
 * there are no tags to interpret, and control characters are spelled out.
 */
export class Surface {
  constructor(
    private readonly target: DrawTarget,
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
    const left = Math.max(0, x);
    const top = Math.max(0, y);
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

  topRows(rows: number): Surface {
    return this.part(0, 0, this.width, rows);
  }

  bottom(rows: number): Surface {
    return this.part(0, this.height - rows);
  }

  withoutBottomRows(rows: number = 1): Surface {
    return this.topRows(this.height - rows);
  }

  centre(width: number, height: number): Surface {
    return this.part((this.width - width) >> 1, (this.height - height) >> 1, width, height);
  }

  /** Draws a glyph known to be one column wide. For any other text, use `write`. */
  put(x: number, y: number, glyph: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.area.width || y >= this.area.height) return;
    this.target.cells.put(this.area.x + x, this.area.y + y, this.displayableGlyph(glyph), style);
  }

  fill(style: Style, glyph: string = ' '): void {
    this.target.cells.fill(this.area, this.displayableGlyph(glyph), style);
  }

  /** Writes text, cut with an ellipsis at the edge, and returns the column after the text. */
  write(x: number, y: number, text: string, style: Style = this.theme.text): number {
    const isAscii = /^[ -~]*$/.test(text);
    for (const character of isAscii ? text : splitIntoCharacters(printable(text).normalize())) {
      const shown = this.displayableGlyph(character);
      const columns = isAscii ? 1 : displayWidth(shown);
      if (x + columns > this.width) {
        if (character === ' ') continue;
        this.put(Math.min(x, this.width - 1), y, '…', style);
        return this.width;
      }
      if (columns === 1 && shown.length === 1) this.put(x, y, shown, style);
      else if (x >= 0 && y >= 0 && y < this.height) {
        this.target.cells.putWide(this.area.x + x, this.area.y + y, shown, style);
      }
      x += columns;
    }
    return x;
  }

  writeStyled(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((at, [text, style]) => this.write(at, y, text, style), x);
  }

  centred(y: number, ...spans: Span[]): void {
    this.writeStyled(Math.max(0, (this.width - styledTextWidth(spans)) >> 1), y, spans);
  }

  /** Writes text wrapped at spaces and line breaks, and returns the next free row. */
  paragraph(y: number, text: string, style: Style = this.theme.text): number {
    for (const line of wrapText(text, this.width)) this.write(0, y++, line, style);
    return y;
  }

  /** Fills the surface, and centres each line on a row of its own. */
  drawBanner(lines: readonly string[], style: Style): void {
    this.fill(style);
    lines.forEach((line, y) => this.centred(y, [line, style]));
  }

  /** Draws a row of a list. The chosen row is highlighted and starts with an arrow. */
  drawListRow(text: string, isChosen: boolean, style: Style = this.theme.text): void {
    const shown = isChosen ? this.theme.selected : style;
    this.fill(shown);
    this.write(0, 0, (isChosen ? '►' : ' ') + text, shown);
  }

  /** Draws labels with their values aligned beside them, and returns the next free row. */
  drawLabelledValues(facts: readonly Fact[], overflow: 'wrap' | 'cut' = 'wrap'): number {
    const values = this.part(valueIndent(facts), 0);
    let y = 0;
    for (const [label, value] of facts) {
      this.write(0, y, label, this.theme.dim);
      if (overflow === 'wrap') y = values.paragraph(y, value);
      else values.write(0, y++, value);
    }
    return y;
  }

  /** Draws a border with a title, and returns the inside. */
  framed(title: string, isActive: boolean = false): Surface {
    const { theme, width, height } = this;
    const style = isActive ? theme.style('accent') : theme.frame;
    for (const y of [0, height - 1]) this.row(y).fill(style, '─');
    for (const x of [0, width - 1]) this.part(x, 0, 1).fill(style, '│');
    this.put(0, 0, '╭', style);
    this.put(width - 1, 0, '╮', style);
    this.put(0, height - 1, '╰', style);
    this.put(width - 1, height - 1, '╯', style);
    if (title) {
      this.part(2, 0, width - 3).write(0, 0, ` ${title} `, isActive ? theme.accent : theme.strong);
    }
    return this.part(1, 1, width - 2, height - 2);
  }

  /** Draws a border with a title, and returns the inside less a margin on each side. */
  drawPanel(title: string, isActive: boolean = false): Surface {
    return this.framed(title, isActive).padded();
  }

  /** Like `drawPanel`, but leaves out the border and title if the surface is too short. */
  drawPanelIfRoom(title: string): Surface {
    return this.height >= MIN_BORDERED_HEIGHT ? this.drawPanel(title) : this.padded();
  }

  /** Draws a bright panel over the middle of this surface, and returns the inside. */
  dialog(width: number, height: number, title: string): Surface {
    const box = this.centre(width, height);
    box.fill(this.theme.text);
    return box.drawPanel(title, true);
  }

  /** This surface without its first and last column. */
  padded(): Surface {
    return this.part(1, 0, this.width - 2);
  }

  onClick(onClick: Hotspot['onClick'], onPointer?: Hotspot['onPointer']): void {
    this.target.hotspots.push({ ...this.area, onClick, onPointer });
  }

  /** The glyph itself, or a substitute if the terminal cannot show the glyph. */
  private displayableGlyph(glyph: string): string {
    return glyph > '~' || glyph.length > 1 ? glyphIn(this.theme.display.charset, glyph) : glyph;
  }
}

export function styledTextWidth(spans: readonly Span[]): number {
  return spans.reduce((width, [text]) => width + displayWidth(text), 0);
}

/** The rows that `Surface.facts` needs to wrap every value. */
export function factsHeight(facts: readonly Fact[], width: number): number {
  return facts.flatMap(([, value]) => wrapText(value, width - valueIndent(facts))).length;
}

/** The column in which the values start. Facts that have no labels need no indent. */
function valueIndent(facts: readonly Fact[]): number {
  return Math.max(0, ...facts.map(([label]) => (label ? displayWidth(label) + 2 : 0)));
}

/** Breaks text into lines of at most `width` columns: at spaces, unless a word is too long. */
export function wrapText(text: string, width: number): string[] {
  return text.split('\n').flatMap((part) => {
    const rest = splitIntoCharacters(printable(part).trim());
    const lines: string[] = [];
    do {
      const fitting = Math.max(1, countFitting(rest, width));
      const space = fitting < rest.length ? rest.lastIndexOf(' ', fitting) : -1;
      lines.push(rest.splice(0, space > 0 ? space : fitting).join(''));
      while (rest[0] === ' ') rest.shift();
    } while (rest.length > 0);
    return lines;
  });
}

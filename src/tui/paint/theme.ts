import type { Side } from '../../domain/shot';
import type { ThemeName } from '../../formats/settings-file';
import type { Display } from './display';
import { PALETTES, type Role } from './palettes';
import type { Colour, Style } from './style';

/** The styles of one palette on one display. Without colour, bold and inverse do the work. */
export class Theme {
  readonly text: Style;
  readonly strong: Style;
  readonly dim: Style;
  readonly frame: Style;
  readonly accent: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly bar: Style;
  readonly selected: Style;
  readonly alarm: Style;
  readonly sides: Readonly<Record<Side, Style>>;

  constructor(
    readonly name: ThemeName,
    readonly display: Display,
  ) {
    const inverse = !this.hasColour;
    this.text = this.style('text');
    this.strong = { ...this.text, bold: true };
    this.dim = this.style('dim');
    this.frame = this.style('frame');
    this.accent = { ...this.style('accent'), bold: true };
    this.good = { ...this.style('good'), bold: true };
    this.bad = { ...this.style('bad'), bold: true };
    this.bar = { ...this.style('barText', 'bar'), inverse };
    this.selected = { ...this.style('ink', 'cursor'), inverse };
    this.alarm = { ...this.style('flame', 'fire'), bold: true, inverse };
    this.sides = { player: this.good, cpu: this.bad };
  }

  get hasColour(): boolean {
    return this.display.colours > 0;
  }

  get isAscii(): boolean {
    return this.display.charset === 'ascii';
  }

  colour(role: Role): Colour {
    return this.hasColour
      ? PALETTES[this.name][role][this.display.colours === 256 ? 0 : 1]
      : undefined;
  }

  style(fg: Role, bg: Role = 'page'): Style {
    return { fg: this.colour(fg), bg: this.colour(bg) };
  }
}

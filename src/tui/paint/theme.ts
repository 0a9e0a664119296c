import type { ThemeName } from '../../formats/settings-file';
import type { Display } from './display';
import { PALETTES, type ColourName } from './palettes';

/** An index into the terminal's palette, or undefined for its default colour. */
type Colour = number | undefined;

/** No field is optional, because V8 reads objects faster when they all have one shape. */
export interface Style {
  readonly fg: Colour;
  readonly bg: Colour;
  readonly bold: boolean;
  readonly inverse: boolean;
}

/** `home` is the viewer's side, and `away` is the opponent's. */
export type Camp = 'home' | 'away';

/** The styles of one palette on one display. Without colour, they use bold and inverse instead. */
export class Theme {
  readonly text: Style;
  readonly strong: Style;
  readonly dim: Style;
  readonly frame: Style;
  readonly accent: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly bar: Style;
  readonly barTitle: Style;
  readonly selected: Style;
  readonly alarm: Style;
  readonly camps: Readonly<Record<Camp, Style>>;
  private readonly colours: ReadonlyMap<string, Colour>;

  constructor(
    name: ThemeName,
    readonly display: Display,
  ) {
    const entries = this.hasColour ? Object.entries(PALETTES[name]) : [];
    this.colours = new Map(
      entries.map(([role, [rich, basic]]) => [role, display.colours === 256 ? rich : basic]),
    );
    const highlighted = (fg: ColourName, bg: ColourName, bold: boolean): Style =>
      this.make(fg, bg, bold, !this.hasColour);
    this.text = this.style('text');
    this.strong = this.bold('text');
    this.dim = this.style('dim');
    this.frame = this.style('frame');
    this.accent = this.bold('accent');
    this.good = this.bold('good');
    this.bad = this.bold('bad');
    this.bar = highlighted('barText', 'bar', false);
    this.barTitle = highlighted('barText', 'bar', true);
    this.selected = highlighted('ink', 'cursor', false);
    this.alarm = highlighted('flame', 'fire', true);
    this.camps = { home: this.good, away: this.bad };
  }

  get hasColour(): boolean {
    return this.display.colours > 0;
  }

  get isAscii(): boolean {
    return this.display.charset === 'ascii';
  }

  style(fg: ColourName, bg: ColourName = 'page'): Style {
    return this.make(fg, bg, false, false);
  }

  bold(fg: ColourName, bg: ColourName = 'page'): Style {
    return this.make(fg, bg, true, false);
  }

  private make(fg: ColourName, bg: ColourName, bold: boolean, inverse: boolean): Style {
    return { fg: this.colours.get(fg), bg: this.colours.get(bg), bold, inverse };
  }
}

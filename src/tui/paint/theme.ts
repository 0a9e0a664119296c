import type { ThemeName } from '../../formats/settings-file';
import type { Display } from './display';
import { type ColourName, paletteOf } from './palettes';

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

/** Makes styles from the colours of one theme on one display. */
class Palette {
  readonly hasColour: boolean;
  readonly isAscii: boolean;
  private readonly colours: ReadonlyMap<string, number>;

  constructor(
    name: ThemeName,
    readonly display: Display,
  ) {
    this.hasColour = display.colours > 0;
    this.isAscii = display.charset === 'ascii';
    this.colours = paletteOf(name, display.colours);
  }

  style(fg: ColourName, bg: ColourName = 'page'): Style {
    return { fg: this.colours.get(fg), bg: this.colours.get(bg), bold: false, inverse: false };
  }

  bold(fg: ColourName, bg: ColourName = 'page'): Style {
    return { ...this.style(fg, bg), bold: true };
  }

  /** Without colour, a background stands out by being inverse. */
  protected highlighted(style: Style): Style {
    return { ...style, inverse: !this.hasColour };
  }
}

/** The styles that every screen shares. */
export class Theme extends Palette {
  readonly text: Style = this.style('text');
  readonly strong: Style = this.bold('text');
  readonly dim: Style = this.style('dim');
  readonly frame: Style = this.style('frame');
  readonly accent: Style = this.bold('accent');
  readonly good: Style = this.bold('good');
  readonly bad: Style = this.bold('bad');
  readonly bar: Style = this.highlighted(this.style('barText', 'bar'));
  readonly barTitle: Style = this.highlighted(this.bold('barText', 'bar'));
  readonly selected: Style = this.highlighted(this.style('ink', 'cursor'));
  readonly alarm: Style = this.highlighted(this.bold('flame', 'fire'));
  readonly camps: Readonly<Record<Camp, Style>> = { home: this.good, away: this.bad };
}

import type { ThemeName } from '../../formats/settings-file';
import type { Display } from './display';

/** One colour's code on a 256-colour terminal, and its code on a 16-colour terminal. */
type ColourCodes = readonly [number, number];

/** One colour's codes in each theme. A theme that is left out uses the dark theme's codes. */
type ColourByTheme = { readonly dark: ColourCodes } & Partial<Record<ThemeName, ColourCodes>>;

// For colour-blind players, good and bad are blue and orange, and differ in lightness too.
// With 16 colours, backgrounds keep to the first 8, which is all that the Linux console has.
const COLOURS = {
  page: { dark: [233, 0], light: [231, 7], contrast: [16, 0] },
  bar: { dark: [236, 4], light: [24, 4], contrast: [231, 7] },
  barText: { dark: [255, 15], contrast: [16, 0] },
  text: { dark: [253, 7], light: [235, 0], contrast: [231, 15] },
  dim: { dark: [245, 7], light: [242, 0], contrast: [252, 7] },
  frame: { dark: [60, 12], light: [67, 4], contrast: [231, 15] },
  accent: { dark: [221, 11], light: [130, 5], contrast: [226, 11] },
  good: { dark: [81, 14], light: [25, 4], contrast: [51, 14] },
  bad: { dark: [209, 9], light: [160, 1], contrast: [214, 11] },
  sea: { dark: [25, 4], light: [153, 6], contrast: [16, 0] },
  swell: { dark: [26, 4], light: [117, 6], contrast: [16, 0] },
  wave: { dark: [117, 14], light: [26, 0], contrast: [39, 6] },
  calm: { dark: [18, 4], light: [195, 6] },
  calmMark: { dark: [68, 6], light: [67, 4], contrast: [231, 15] },
  foam: { dark: [74, 6], light: [32, 4] },
  splash: { dark: [195, 15], light: [18, 0], contrast: [231, 15] },
  hull: { dark: [250, 7], light: [240, 0], contrast: [231, 7] },
  deck: { dark: [240, 0], light: [252, 7], contrast: [16, 0] },
  fire: { dark: [160, 1] },
  flame: { dark: [228, 11], contrast: [231, 15] },
  wreck: { dark: [88, 5], contrast: [90, 5] },
  ember: { dark: [216, 15], contrast: [231, 15] },
  steel: { dark: [251, 7], light: [244, 7], contrast: [231, 7] },
  plate: { dark: [241, 0], light: [239, 0], contrast: [243, 4] },
  teak: { dark: [137, 3] },
  diver: { dark: [234, 0], contrast: [248, 7] },
  tower: { dark: [231, 7] },
  gun: { dark: [233, 0], contrast: [238, 0] },
  stripe: { dark: [221, 3] },
  blaze: { dark: [208, 3] },
  rust: { dark: [95, 5], contrast: [133, 5] },
  char: { dark: [237, 0], contrast: [238, 0] },
  sand: { dark: [186, 3] },
  grass: { dark: [107, 2] },
  wood: { dark: [22, 0] },
  smoke: { dark: [245, 7] },
  sonarHot: { dark: [208, 1] },
  sonarWarm: { dark: [222, 3] },
  sonarMild: { dark: [152, 6], light: [187, 7] },
  legal: { dark: [81, 6], light: [33, 2], contrast: [51, 6] },
  cursor: { dark: [220, 3], contrast: [226, 3] },
  litBad: { dark: [209, 3] },
  litGood: { dark: [183, 2] },
  litDim: { dark: [236, 0], light: [252, 7] },
  ink: { dark: [16, 0] },
  heat1: { dark: [24, 4], light: [153, 6] },
  heat2: { dark: [31, 4], light: [117, 6] },
  heat3: { dark: [73, 6], light: [26, 4] },
  heat4: { dark: [152, 6], light: [20, 4] },
  heat5: { dark: [230, 7], light: [17, 0] },
  coolInk: { dark: [231, 15], light: [16, 0] },
  mildInk: { dark: [16, 15], light: [16, 0] },
  warmInk: { dark: [16, 0], light: [231, 15] },
} satisfies Record<string, ColourByTheme>;

export type ColourName = keyof typeof COLOURS;

/** No field is optional, because V8 reads objects faster when they all have one shape. */
export interface Style {
  /** An index into the terminal's palette, or undefined for its default colour. */
  readonly fg: number | undefined;
  readonly bg: number | undefined;
  readonly bold: boolean;
  readonly inverse: boolean;
}

/** `home` is the viewer's side, and `away` is the opponent's. */
export type HomeOrAway = 'home' | 'away';

/** Makes styles from the colours of one theme on one display. */
class Palette {
  readonly hasColour: boolean;
  readonly isAscii: boolean;
  private readonly colours: Map<string, number> = new Map();

  constructor(
    name: ThemeName,
    readonly display: Display,
  ) {
    this.hasColour = display.colours > 0;
    this.isAscii = display.charset === 'ascii';
    const depth = display.colours === 256 ? 0 : 1;
    if (!this.hasColour) return;
    for (const [colour, shades] of Object.entries<ColourByTheme>(COLOURS)) {
      this.colours.set(colour, (shades[name] ?? shades.dark)[depth]);
    }
  }

  style(fg: ColourName, bg: ColourName = 'page'): Style {
    return { fg: this.colours.get(fg), bg: this.colours.get(bg), bold: false, inverse: false };
  }

  bold(fg: ColourName, bg: ColourName = 'page'): Style {
    return { ...this.style(fg, bg), bold: true };
  }

  /** On a terminal without colour, uses inverse video in place of a coloured background. */
  protected inverseIfNoColour(style: Style): Style {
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
  readonly bar: Style = this.inverseIfNoColour(this.style('barText', 'bar'));
  readonly barTitle: Style = this.inverseIfNoColour(this.bold('barText', 'bar'));
  readonly selected: Style = this.inverseIfNoColour(this.style('ink', 'cursor'));
  readonly alarm: Style = this.inverseIfNoColour(this.bold('flame', 'fire'));
  readonly sideStyles: Readonly<Record<HomeOrAway, Style>> = { home: this.good, away: this.bad };
}

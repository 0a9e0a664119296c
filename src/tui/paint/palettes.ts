import type { ThemeName } from '../../formats/settings-file';

/** A colour for terminals with 256, and one for those with 16. */
type Pair = readonly [number, number];

// Opposites are blue against orange, never green against red, and differ in lightness too.
// With 16 colours, backgrounds keep to the first 8, which is all that the Linux console has.
const DARK = {
  page: [233, 0],
  bar: [236, 4],
  barText: [255, 15],
  text: [253, 7],
  dim: [245, 7],
  frame: [60, 12],
  accent: [221, 11],
  good: [81, 14],
  bad: [209, 9],
  sea: [17, 4],
  swell: [18, 4],
  wave: [32, 14],
  calm: [236, 0],
  calmMark: [110, 6],
  splash: [195, 15],
  hull: [250, 7],
  deck: [240, 0],
  fire: [160, 1],
  flame: [228, 11],
  wreck: [88, 5],
  ember: [216, 15],
  legal: [81, 6],
  cursor: [220, 3],
  ink: [16, 0],
  heat1: [24, 4],
  heat2: [31, 4],
  heat3: [73, 6],
  heat4: [152, 6],
  heat5: [230, 7],
  coolInk: [231, 15],
  warmInk: [16, 0],
} as const satisfies Record<string, Pair>;

export type Role = keyof typeof DARK;
export type Palette = Readonly<Record<Role, Pair>>;

const LIGHT: Palette = {
  ...DARK,
  page: [231, 7],
  bar: [24, 4],
  text: [235, 0],
  dim: [242, 0],
  frame: [67, 4],
  accent: [130, 5],
  good: [25, 4],
  bad: [160, 1],
  sea: [153, 6],
  swell: [117, 6],
  wave: [32, 0],
  calm: [255, 7],
  calmMark: [67, 4],
  splash: [18, 0],
  hull: [240, 0],
  deck: [252, 7],

  legal: [33, 2],
  heat1: [195, 6],
  heat2: [153, 6],
  heat3: [32, 4],
  heat4: [26, 4],
  heat5: [18, 0],
  coolInk: [16, 0],
  warmInk: [231, 15],
};

const CONTRAST: Palette = {
  ...DARK,
  page: [16, 0],
  bar: [231, 7],
  barText: [16, 0],
  text: [231, 15],
  dim: [252, 7],
  frame: [231, 15],
  accent: [226, 11],
  good: [51, 14],
  bad: [214, 11],
  sea: [16, 0],
  swell: [16, 0],
  wave: [39, 6],
  calm: [16, 0],
  calmMark: [231, 15],
  splash: [231, 15],
  hull: [231, 7],
  deck: [16, 0],
  flame: [231, 15],
  wreck: [90, 5],
  ember: [231, 15],
  legal: [51, 6],
  cursor: [226, 3],
};

export const PALETTES: Readonly<Record<ThemeName, Palette>> = {
  dark: DARK,
  light: LIGHT,
  contrast: CONTRAST,
};

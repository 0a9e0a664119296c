import type { ColourName } from '../paint/theme';

/** Rows of pixels. Each pixel is a letter from `PIXEL_STYLES`, or a dot if transparent. */
export type Sprite = readonly string[];

/** A picture for a menu or an ending. A line of the screen holds two rows of `pixels`. */
export interface Picture {
  readonly pixels: readonly string[];
  readonly ascii: readonly string[];
}

interface PixelStyle {
  readonly colour: ColourName;
  /** The character for a terminal that has no colour. */
  readonly noColourGlyph: string;
  /** The character for a terminal that has no block characters. */
  readonly ascii: string;
}

export const PIXEL_STYLES: Readonly<Partial<Record<string, PixelStyle>>> = {
  s: { colour: 'steel', noColourGlyph: '▒', ascii: '#' },
  p: { colour: 'plate', noColourGlyph: '▒', ascii: '=' },
  d: { colour: 'teak', noColourGlyph: '▒', ascii: '=' },
  u: { colour: 'diver', noColourGlyph: '▒', ascii: '#' },
  t: { colour: 'tower', noColourGlyph: '▓', ascii: 'O' },
  k: { colour: 'gun', noColourGlyph: '▓', ascii: '-' },
  y: { colour: 'stripe', noColourGlyph: '▓', ascii: '-' },
  R: { colour: 'fire', noColourGlyph: '█', ascii: '*' },
  O: { colour: 'blaze', noColourGlyph: '█', ascii: '*' },
  Y: { colour: 'flame', noColourGlyph: '█', ascii: '*' },
  W: { colour: 'splash', noColourGlyph: '░', ascii: 'o' },
  F: { colour: 'foam', noColourGlyph: '░', ascii: '.' },
  r: { colour: 'rust', noColourGlyph: '░', ascii: ':' },
  c: { colour: 'char', noColourGlyph: '░', ascii: ':' },
  e: { colour: 'wreck', noColourGlyph: '░', ascii: ':' },
  a: { colour: 'sand', noColourGlyph: '░', ascii: '&' },
  g: { colour: 'grass', noColourGlyph: '░', ascii: '&' },
  w: { colour: 'wood', noColourGlyph: '♣', ascii: '&' },
  m: { colour: 'smoke', noColourGlyph: '░', ascii: '%' },
  G: { colour: 'legal', noColourGlyph: '▓', ascii: '@' },
};

import type { ColourName } from '../paint/theme';

/** Rows of pixels. Each pixel is a letter from `INKS`, or a dot if transparent. */
export type Sprite = readonly string[];

/** A picture for a menu or an ending. A line of the screen holds two rows of `pixels`. */
export interface Picture {
  readonly pixels: readonly string[];
  readonly ascii: readonly string[];
}

interface Ink {
  readonly colour: ColourName;
  /** The character for a terminal that has no colour. */
  readonly shade: string;
  /** The character for a terminal that has no block characters. */
  readonly ascii: string;
}

export const INKS: Readonly<Partial<Record<string, Ink>>> = {
  s: { colour: 'steel', shade: '▒', ascii: '#' },
  p: { colour: 'plate', shade: '▒', ascii: '=' },
  d: { colour: 'teak', shade: '▒', ascii: '=' },
  u: { colour: 'diver', shade: '▒', ascii: '#' },
  t: { colour: 'tower', shade: '▓', ascii: 'O' },
  k: { colour: 'gun', shade: '▓', ascii: '-' },
  y: { colour: 'stripe', shade: '▓', ascii: '-' },
  R: { colour: 'fire', shade: '█', ascii: '*' },
  O: { colour: 'blaze', shade: '█', ascii: '*' },
  Y: { colour: 'flame', shade: '█', ascii: '*' },
  W: { colour: 'splash', shade: '░', ascii: 'o' },
  F: { colour: 'foam', shade: '░', ascii: '.' },
  r: { colour: 'rust', shade: '░', ascii: ':' },
  c: { colour: 'char', shade: '░', ascii: ':' },
  e: { colour: 'wreck', shade: '░', ascii: ':' },
  a: { colour: 'sand', shade: '░', ascii: '&' },
  g: { colour: 'grass', shade: '░', ascii: '&' },
  w: { colour: 'wood', shade: '♣', ascii: '&' },
  m: { colour: 'smoke', shade: '░', ascii: '%' },
  G: { colour: 'legal', shade: '▓', ascii: '@' },
};

import type { ColourName } from '../paint/theme';

/** Rows of pixels, each a letter of `INKS`, or a dot where what is beneath shows through. */
export type Sprite = readonly string[];

/** A picture off the board. Two rows of its pixels, or one of its characters, make a line. */
export interface Picture {
  readonly pixels: readonly string[];
  readonly ascii: readonly string[];
}

interface Ink {
  readonly role: ColourName;
  /** The ink's character where there is no colour, and `ascii` where there are no blocks. */
  readonly shade: string;
  readonly ascii: string;
}

export const INKS: Readonly<Partial<Record<string, Ink>>> = {
  s: { role: 'steel', shade: '▒', ascii: '#' },
  p: { role: 'plate', shade: '▒', ascii: '=' },
  d: { role: 'teak', shade: '▒', ascii: '=' },
  u: { role: 'diver', shade: '▒', ascii: '#' },
  t: { role: 'tower', shade: '▓', ascii: 'O' },
  k: { role: 'gun', shade: '▓', ascii: '-' },
  y: { role: 'stripe', shade: '▓', ascii: '-' },
  R: { role: 'fire', shade: '█', ascii: '*' },
  O: { role: 'blaze', shade: '█', ascii: '*' },
  Y: { role: 'flame', shade: '█', ascii: '*' },
  W: { role: 'splash', shade: '░', ascii: 'o' },
  F: { role: 'foam', shade: '░', ascii: '.' },
  r: { role: 'rust', shade: '░', ascii: ':' },
  c: { role: 'char', shade: '░', ascii: ':' },
  e: { role: 'wreck', shade: '░', ascii: ':' },
  a: { role: 'sand', shade: '░', ascii: '&' },
  g: { role: 'grass', shade: '░', ascii: '&' },
  w: { role: 'wood', shade: '♣', ascii: '&' },
  m: { role: 'smoke', shade: '░', ascii: '%' },
  G: { role: 'legal', shade: '▓', ascii: '@' },
};

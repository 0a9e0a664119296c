import type { ColourName } from '../paint/palettes';

/** Rows of pixels, each a letter of `INKS`, or a dot where what is beneath shows through. */
export type Sprite = readonly string[];

/**
 * A ship with its bow to the left. Spaces cut a sprite into pieces, and every second piece is
 * repeated as far as it takes to give the ship its length.
 */
export interface ShipArt {
  /** The side view, used on the smallest squares, where a deck has no room for detail. */
  readonly profile: Sprite;
  /** The views from above, 3, 5 and 7 pixels wide. */
  readonly plans: readonly Sprite[];
}

interface Ink {
  readonly role: ColourName;
  /**
   * The ink's character on a terminal without colour. `ascii` is for one without block characters.
   */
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

/** Maps a sprite's inks to others, to show a ship as sunk, well placed and so on. */
export type Repaint = Readonly<Partial<Record<string, string>>>;

export const WRECKED: Repaint = { s: 'r', u: 'r', p: 'c', d: 'c', t: 'e', k: 'c', y: 'e' };
export const ALLOWED: Repaint = { s: 'G', u: 'G', p: 'G', d: 'G' };
export const FORBIDDEN: Repaint = { s: 'R', u: 'R', p: 'R', d: 'R' };

export const GILDED: Repaint = { s: 'a', u: 'a', p: 'd' };

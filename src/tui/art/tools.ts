import type { Sprite } from './inks';

// What tools put on a board, for squares of 5×4 and 7×6 pixels, and enlarged for bigger ones.

export const MINE: readonly Sprite[] = [
  ['s.s.s', '.kRk.', '.kkk.', 's.s.s'],
  ['s..s..s', '.skkks.', '.kkRkk.', '.kkkkk.', '.skkks.', 's..s..s'],
];

export const TORPEDO: readonly Sprite[] = [
  ['s....', 'sssRR', 's....', '.....'],
  ['.......', 's......', 'sssssRR', 'sssssRR', 's......', '.......'],
];

export const PLANE: readonly Sprite[] = [
  ['..t..', 'ttttt', '..t..', '.....'],
  ['...t...', 't..tt..', 'ttttttt', 't..tt..', '...t...', '.......'],
];

export const SMOKE: readonly Sprite[] = [
  ['.....', '.sm..', 'smmmm', '.mmm.'],
  ['.......', '..ss...', '.smmms.', 'smmmmmm', '.mmmmm.', '.......'],
];

export const WAKE: readonly Sprite[] = [
  ['F.F.F', 'WWWWW', 'F.F.F', '.....'],
  ['.......', 'F.F.F.F', '.WWWWW.', 'WWW.WWW', 'F.F.F.F', '.......'],
];

import type { Sprite } from './inks';

// Each effect is drawn for squares of 5×4, 7×6 and 9×8 pixels, and enlarged for bigger ones.

// prettier-ignore
export const FIRE_SPRITES: readonly Sprite[] = [
  [
    '.ROR.',
    'ROYOR',
    'RYYYR',
    '.RRR.',
  ],
  [
    '...R...',
    '.R.OR..',
    '.ROYOR.',
    'ROYYYOR',
    '.ROYOR.',
    '..RRR..',
  ],
  [
    '....R....',
    '...RR..R.',
    '.R.ROR.R.',
    '.RROYORR.',
    'RROYYOORR',
    'ROYYYYYOR',
    '.ROYYYOR.',
    '..RRRRR..',
  ],
];

// prettier-ignore
export const SPLASH_SPRITES: readonly Sprite[] = [
  [
    '..W..',
    '.WFW.',
    '..W..',
    '.....',
  ],
  [
    '..FFF..',
    '.F...F.',
    '.F.W.F.',
    '.F...F.',
    '..FFF..',
    '.......',
  ],
  [
    '.........',
    '...FFF...',
    '..F...F..',
    '..F.W.F..',
    '..F...F..',
    '...FFF...',
    '.........',
    '.........',
  ],
];

/** An explosion or splash is drawn as rings. A frame has one letter per ring, innermost first. */
export const EXPLOSION_FRAMES: Sprite = ['tY', 'ttYO', 'tYYOOR', 'YOOORRc', 'OORR.cc', '..R...c'];
export const SPLASH_FRAMES: Sprite = ['W', 'WWF', 'FWWF', '.F.WF', '..F.F'];

/** The characters in each frame of an explosion or splash, where pixel art cannot be drawn. */
export const EXPLOSION_GLYPHS = ['#*#', '#*#', '*+*', '*+*', '.:.', '.:.'];
export const SPLASH_GLYPHS = ['::', '::', "''", "''", '..'];

// prettier-ignore
export const SUNK_LETTERING = [
  '▄█▀▀▀▀ ██  ██ ███▄ ██ ██ ▄█▀',
  ' ▀▀▀█▄ ██  ██ ██ ▀███ ██▀█▄ ',
  '▀▀▀▀▀   ▀▀▀▀  ▀▀   ▀▀ ▀▀  ▀▀',
];

// Sprites for the tools, drawn for squares of 5×4 and 7×6 pixels and enlarged for bigger squares.

export const MINE_SPRITES: readonly Sprite[] = [
  ['s.s.s', '.kRk.', '.kkk.', 's.s.s'],
  ['s..s..s', '.skkks.', '.kkRkk.', '.kkkkk.', '.skkks.', 's..s..s'],
];

export const TORPEDO_SPRITES: readonly Sprite[] = [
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

import type { Sprite } from './inks';

// Each effect is drawn for squares of 5×4, 7×6 and 9×8 pixels, and enlarged for bigger ones.

// prettier-ignore
export const FIRE: readonly Sprite[] = [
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
export const SPLASH: readonly Sprite[] = [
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

/** An explosion or plume is drawn as rings. Each frame lists their inks from the middle out. */
export const EXPLOSION: Sprite = ['tY', 'ttYO', 'tYYOOR', 'YOOORRc', 'OORR.cc', '..R...c'];
export const PLUME: Sprite = ['W', 'WWF', 'FWWF', '.F.WF', '..F.F'];

/** The sparks and drops of each frame, for squares too small for pixels. */
export const SPARKS = ['#*#', '#*#', '*+*', '*+*', '.:.', '.:.'];
export const DROPS = ['::', '::', "''", "''", '..'];

// prettier-ignore
export const SUNK: Sprite = [
  '.YYYYY.YY..YY.YYY..YY.YY..YY',
  'YY.....YY..YY.YYYY.YY.YY.YY.',
  '.YYYY..YY..YY.YY.YYYY.YYYY..',
  '....YY.YY..YY.YY..YYY.YY.YY.',
  'YYYYY...YYYY..YY...YY.YY..YY',
];

import type { Pixels } from '../widgets/pixel-art';

export interface Word {
  readonly text: string;
  readonly pixels: Pixels;
}

export interface Picture {
  readonly pixels: Pixels;
  readonly ascii: readonly string[];
}

/** The size in cells, before scaling, of an ending's scene: a word, a picture and a line of sea. */
export const SCENE = { width: 28, word: 3, picture: 4, height: 8 };

export const WORDS = {
  victory: {
    text: 'VICTORY',
    pixels: [
      'a a aaa  aa aaa  a  aa  a a',
      'a a  a  a    a  a a a a a a',
      'a a  a  a    a  a a aa   a ',
      'a a  a  a    a  a a a a  a ',
      ' a  aaa  aa  a   a  a a  a ',
    ],
  },
  defeat: {
    text: 'DEFEAT',
    pixels: [
      'bb  bbb bbb bbb  b  bbb',
      'b b b   b   b   b b  b ',
      'b b bb  bb  bb  bbb  b ',
      'b b b   b   b   b b  b ',
      'bb  bbb b   bbb b b  b ',
    ],
  },
  winner: {
    text: 'WINNER',
    pixels: [
      'a   a a a  a a  a aaa aa ',
      'a   a a aa a aa a a   a a',
      'a a a a a aa a aa aa  aa ',
      'a a a a a  a a  a a   a a',
      ' a a  a a  a a  a aaa a a',
    ],
  },
  noWin: {
    text: 'NO WIN',
    pixels: [
      'd  d  d    d   d d d  d',
      'dd d d d   d   d d dd d',
      'd dd d d   d d d d d dd',
      'd  d d d   d d d d d  d',
      'd  d  d     d d  d d  d',
    ],
  },
  onPar: {
    text: 'ON PAR',
    pixels: [
      ' a  a  a   aa   a  aa ',
      'a a aa a   a a a a a a',
      'a a a aa   aa  aaa aa ',
      'a a a  a   a   a a a a',
      ' a  a  a   a   a a a a',
    ],
  },
  sunk: {
    text: 'ALL SUNK',
    pixels: [
      ' t  t  t    tt t t t  t t t',
      't t t  t   t   t t tt t t t',
      'ttt t  t    t  t t t tt tt ',
      't t t  t     t t t t  t t t',
      't t tt tt  tt  ttt t  t t t',
    ],
  },
  gaveUp: {
    text: 'GAVE UP',
    pixels: [
      ' bb   b  b b bbb   b b bb ',
      'b    b b b b b     b b b b',
      'b bb bbb b b bb    b b bb ',
      'b  b b b b b b     b b b  ',
      ' bb  b b  b  bbb   bbb b  ',
    ],
  },
} as const satisfies Record<string, Word>;

const HULL = {
  pixels: [
    '    dddhh hhhhhhhhhh hhddd  ',
    ' hhhhhhhhhhhhhhhhhhhhhhhhhh ',
    '  hhhdhhhdhhhdhhhdhhhdhhhh  ',
    '   rrrrrrrrrrrrrrrrrrrrrr   ',
  ],
  ascii: [' \\""""""""""""""""""""""/ ', '  \\__o___o___o___o___o_/  '],
};

export const PICTURES = {
  fireworks: {
    pixels: [
      ' g g        dggg        b b ',
      '  f         dgg          f  ',
      ' g g       hhhh  d      b b ',
      '           hfhfh hh         ',
      ...HULL.pixels,
    ],
    ascii: [
      ' \\|/       |>         \\|/ ',
      ' -*-     __|__ _      -*- ',
      ' /|\\ ==[| o o | |]==  /|\\ ',
      ...HULL.ascii,
    ],
  },
  homeward: {
    pixels: [
      '            dggg            ',
      '            dgg             ',
      '           hhhh  d          ',
      '           hfhfh hh         ',
      ...HULL.pixels,
    ],
    ascii: [
      '           |>             ',
      '         __|__ _          ',
      '     ==[| o o | |]==      ',
      ...HULL.ascii,
    ],
  },
  rain: {
    pixels: [
      '  wwwww     d       wwwww   ',
      'wwwwwwwww   d     wwwwwwwww ',
      ' s  s  s   hhhh  d  s  s  s ',
      's  s  s    hfhfh hh   s  s  ',
      ...HULL.pixels,
    ],
    ascii: [
      ' (___)     |        (___) ',
      ' / / /   __|__ _    / / / ',
      '/ /  ==[| o o | |]==  / / ',
      ...HULL.ascii,
    ],
  },
  sinking: {
    pixels: [
      '   ww www            hh     ',
      '     wwww   d      hhhhh    ',
      '      b w    d   hhhdhhr    ',
      '     bfb   hhhhhhhhhhrr     ',
      '    rbffb  hfhhhdhhrr       ',
      '    rfffbr hhhhhhrr         ',
      '  s rbffhhhhdhhrr   s   btb ',
      ' s shhhhhhhhhrr    s s  tbt ',
    ],
    ascii: [
      '   ( ) )          _.-\\    ',
      '    ( (    \\  _.-" o /    ',
      '   ) ^ (  [_-" o  .-"     ',
      '   /^^^\\-" o   .-"        ',
      ' . \\^^^/    .-"  o .  (O) ',
    ],
  },
  whiteFlag: {
    pixels: [
      '            dtttt  tt       ',
      '            dtttttttt       ',
      '            d   ttt         ',
      '           hhhh             ',
      '       hh hhdhdhhhhh hh     ',
      ' hhhhhhhhhhhhhhhhhhhhhhhhhh ',
      '  hhhdhhhdhhhdhhhdhhhdhhhh  ',
      '   rrrrrrrrrrrrrrrrrrrrrr   ',
    ],
    ascii: [
      '           |""--..,       ',
      '           |__    |       ',
      '      _  __|__""--"_      ',
      ' \\""""""""""""""""""""""/ ',
      '  \\__o___o___o___o___o_/  ',
    ],
  },
  cup: {
    pixels: [
      '  g g   ffffffffffff   b b  ',
      '   f    f ftffffff f    f   ',
      '  g g    fftfffffff    b b  ',
      '           ffffff           ',
      '     b       ff       g     ',
      '    b b      ff      g g    ',
      '     b     ffffff     g     ',
      '          dddddddd          ',
    ],
    ascii: [
      ' \\|/    .-======-.    \\|/ ',
      ' -*-   (|   #1   |)   -*- ',
      ' /|\\     \\      /     /|\\ ',
      '     *    "-..-"    *     ',
      '          _|__|_          ',
    ],
  },
} as const satisfies Record<string, Picture>;

import type { Picture } from './inks';

export interface Word {
  readonly text: string;
  readonly pixels: readonly string[];
}

/** The size in cells of an end screen's art. The word and picture entries are heights. */
export const SCENE = { width: 28, word: 3, picture: 4, height: 8 };

/** The letters of `FONT`, in order. `i` is a narrow I, and `_` is a narrow space. */
const ALPHABET = 'ACDEFGIKLNOPRSTUVWY i_';
const FONT = [
  '.#. .## ##. ### ### .##. ### #.# #. #..# .#. ##. ##. .## ### #.# #.# #...# #.# . # ',
  '#.# #.. #.# #.. #.. #... .#. #.# #. ##.# #.# #.# #.# #.. .#. #.# #.# #...# #.# . # ',
  '### #.. #.# ##. ##. #.## .#. ##. #. #.## #.# ##. ##. .#. .#. #.# #.# #.#.# .#. . # ',
  '#.# #.. #.# #.. #.. #..# .#. #.# #. #..# #.# #.. #.# ..# .#. #.# #.# #.#.# .#. . # ',
  '#.# .## ##. ### #.. .##. ### #.# ## #..# .#. #.. #.# ##. .#. ### .#. .#.#. .#. . # ',
].map((row) => row.split(' '));

/** Spells the text in large pixel letters. `letters` can swap in narrow letters to save width. */
function word(text: string, paint: string, letters: string = text): Word {
  const rows = FONT.map((row) =>
    [...letters].map((letter) => row[ALPHABET.indexOf(letter)]).join('.'),
  );
  return { text, pixels: rows.map((row) => row.replaceAll('#', paint)) };
}

export const WORDS = {
  victory: word('VICTORY', 'a'),
  defeat: word('DEFEAT', 'b'),
  winner: word('WINNER', 'a', 'WiNNER'),
  noWin: word('NO WIN', 'd', 'NO WiN'),
  onPar: word('ON PAR', 'a'),
  sunk: word('ALL SUNK', 't', 'ALL_SUNK'),
  gaveUp: word('GAVE UP', 'b'),
};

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
      ...HULL.pixels.slice(1),
    ],
    ascii: [
      '           |""--..,       ',
      '           |__    |       ',
      '      _  __|__""--"_      ',
      ...HULL.ascii,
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

import type { Picture } from './inks';

export interface PixelWord {
  readonly text: string;
  readonly pixels: readonly string[];
}

/** The size in cells of an end screen's art. The word and picture entries are heights. */
export const SCENE = { width: 28, word: 3, picture: 4, height: 8 };

/** The letters of `FONT`, in order. `i` is a narrow I, and `_` is a narrow space. */
const FONT_LETTERS = 'ACDEFGIKLNOPRSTUVWY i_';
const FONT = [
  '.#. .## ##. ### ### .##. ### #.# #. #..# .#. ##. ##. .## ### #.# #.# #...# #.# . # ',
  '#.# #.. #.# #.. #.. #... .#. #.# #. ##.# #.# #.# #.# #.. .#. #.# #.# #...# #.# . # ',
  '### #.. #.# ##. ##. #.## .#. ##. #. #.## #.# ##. ##. .#. .#. #.# #.# #.#.# .#. . # ',
  '#.# #.. #.# #.. #.. #..# .#. #.# #. #..# #.# #.. #.# ..# .#. #.# #.# #.#.# .#. . # ',
  '#.# .## ##. ### #.. .##. ### #.# ## #..# .#. #.. #.# ##. .#. ### .#. .#.#. .#. . # ',
].map((row) => row.split(' '));

/** Spells the text in large pixel letters. `letters` can swap in narrow letters to save width. */
function pixelWord(text: string, paint: string, letters: string = text): PixelWord {
  const rows = FONT.map((row) =>
    [...letters].map((letter) => row[FONT_LETTERS.indexOf(letter)]).join('.'),
  );
  return { text, pixels: rows.map((row) => row.replaceAll('#', paint)) };
}

export const WORDS = {
  victory: pixelWord('VICTORY', 'a'),
  defeat: pixelWord('DEFEAT', 'b'),
  winner: pixelWord('WINNER', 'a', 'WiNNER'),
  noWin: pixelWord('NO WIN', 'd', 'NO WiN'),
  onPar: pixelWord('ON PAR', 'a'),
  sunk: pixelWord('ALL SUNK', 't', 'ALL_SUNK'),
  gaveUp: pixelWord('GAVE UP', 'b'),
};

const HULL_PICTURE = {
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
      ...HULL_PICTURE.pixels,
    ],
    ascii: [
      ' \\|/       |>         \\|/ ',
      ' -*-     __|__ _      -*- ',
      ' /|\\ ==[| o o | |]==  /|\\ ',
      ...HULL_PICTURE.ascii,
    ],
  },
  homeward: {
    pixels: [
      '            dggg            ',
      '            dgg             ',
      '           hhhh  d          ',
      '           hfhfh hh         ',
      ...HULL_PICTURE.pixels,
    ],
    ascii: [
      '           |>             ',
      '         __|__ _          ',
      '     ==[| o o | |]==      ',
      ...HULL_PICTURE.ascii,
    ],
  },
  rain: {
    pixels: [
      '  wwwww     d       wwwww   ',
      'wwwwwwwww   d     wwwwwwwww ',
      ' s  s  s   hhhh  d  s  s  s ',
      's  s  s    hfhfh hh   s  s  ',
      ...HULL_PICTURE.pixels,
    ],
    ascii: [
      ' (___)     |        (___) ',
      ' / / /   __|__ _    / / / ',
      '/ /  ==[| o o | |]==  / / ',
      ...HULL_PICTURE.ascii,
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
      ...HULL_PICTURE.pixels.slice(1),
    ],
    ascii: [
      '           |""--..,       ',
      '           |__    |       ',
      '      _  __|__""--"_      ',
      ...HULL_PICTURE.ascii,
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

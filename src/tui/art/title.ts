import type { ColourName } from '../paint/palettes';

export const LETTERS = [
  '##. .#. ### ### #.. ### .## #.# # ##.',
  '#.# #.# .#. .#. #.. #.. #.. #.# # #.#',
  '##. ### .#. .#. #.. ##. .#. ### # ##.',
  '#.# #.# .#. .#. #.. #.. ..# #.# # #..',
  '##. #.# .#. .#. ### ### ##. #.# # #..',
];
export const LETTER_COLOURS: readonly ColourName[] = ['text', 'text', 'good', 'good', 'wave'];

/** The warship in pixels. Two rows of pixels make one line of the screen. */
export const WARSHIP = [
  '                            d                             ',
  '                           ddd      w w                   ',
  '                            d     w                       ',
  '                         hhhhhh   dd  dd                  ',
  '               dddddhh   hfhfhh   hh  hh                  ',
  ' ff   dddddhh     hhhhh hhhhhhhhhhhhhhhhhh   hhddddd      ',
  '         hhhhh    ddddd hdhdhdhdhdhdhdhdhh  hhhhh         ',
  '  hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh',
  '    hhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhdhhhhhhhh ',
  '      rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr  ',
];

export const ASCII_WARSHIP = [
  '                      -+-    o O          ',
  '                    __|_|__ _  _          ',
  '      ====[_]  ====[ o o o | || |__  [_]==',
  '  \\"""""""""""""""""""""""""""""""""""""""""/',
  '   \\___o____o____o____o____o____o____o_____/',
];

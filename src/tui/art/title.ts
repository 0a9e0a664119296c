import type { ColourName } from '../paint/theme';
import type { Picture } from './inks';

export const LOGO = [
  '##. .#. ### ### #.. ### .## #.# # ##.',
  '#.# #.# .#. .#. #.. #.. #.. #.# # #.#',
  '##. ### .#. .#. #.. ##. .#. ### # ##.',
  '#.# #.# .#. .#. #.. #.. ..# #.# # #..',
  '##. #.# .#. .#. ### ### ##. #.# # #..',
];
export const LOGO_HEIGHT = LOGO.length;
export const LOGO_ROW_COLOURS: readonly ColourName[] = ['text', 'text', 'good', 'good', 'wave'];

export const WARSHIP: Picture = {
  pixels: [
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
  ],
  ascii: [
    '                      -+-    o O          ',
    '                    __|_|__ _  _          ',
    '      ====[_]  ====[ o o o | || |__  [_]==',
    '  \\"""""""""""""""""""""""""""""""""""""""""/',
    '   \\___o____o____o____o____o____o____o_____/',
  ],
};
export const WARSHIP_HEIGHT = WARSHIP.pixels.length / 2;

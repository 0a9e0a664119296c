import type { Picture } from '../../tui/art/endings';

// These are drawn in a portrait's frame.

export const CHEST: Picture = {
  pixels: [
    '..oooooooo..',
    '.ouuuuuuuuo.',
    '.ouuuuuuuuo.',
    '.offaftfafo.',
    '.ffffffffff.',
    '.oooottoooo.',
    '.ouuukkuuuo.',
    '.ouuuuuuuuo.',
    '.ouuuuuuuuo.',
    '.oooooooooo.',
  ],
  ascii: ['  ________  ', ' /_$$_$$_$\\ ', ' |___[]___| ', ' |________| '],
};

export const ANCHOR: Picture = {
  pixels: [
    '....hhhh....',
    '....h..h....',
    '....hhhh....',
    '..oooooooo..',
    '.....hh.....',
    '.h...hh...h.',
    'hhh..hh..hhh',
    '.hh..hh..hh.',
    '..hhhhhhhh..',
    '....hhhh....',
  ],
  ascii: ['     ()     ', '   --||--   ', '     ||     ', ' \\   ||   / ', "  '--''--'  "],
};

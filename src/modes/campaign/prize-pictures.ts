import type { ToolName } from '../../domain/tools';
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

export const TOOL_PICTURES: Readonly<Partial<Record<ToolName, Picture>>> = {
  sonar: {
    pixels: [
      '...gggggg...',
      '..g......g..',
      '.g..gggg.tg.',
      '.g.g...gt.g.',
      '.g.g.ttg..g.',
      '.g.g...g.fg.',
      '.g..gggg..g.',
      '..g......g..',
      '...gggggg...',
      '............',
    ],
    ascii: ['  .-""""-.  ', ' /  .--./ \\ ', "|  (  +' )*|", " \\  '--'  / ", "  '-....-'  "],
  },
  spy: {
    pixels: [
      '............',
      '.........ff.',
      '.....foooffg',
      '.fooofoooffg',
      'ffooofoooffg',
      '.fuuufuuuffg',
      '.....fuuuffg',
      '.........ff.',
      '............',
      '............',
    ],
    ascii: ['            ', '      ___.-.', ' o===|___| |', "         '-'", '            '],
  },
  torpedo: {
    pixels: [
      '............',
      '............',
      't...........',
      '.p.hhhhhhrr.',
      'tpphtttthrrr',
      '.p.ddddddrr.',
      't...........',
      '............',
      '.ss..ss..ss.',
      '............',
    ],
    ascii: ['            ', ' o  _______ ', '. >|_____|_)', ' o          ', '            '],
  },
  airstrike: {
    pixels: [
      '.....hh.....',
      '.....gg.....',
      'hrhhhhhhhhrh',
      '.dddhhhhddd.',
      '............',
      '..k..kk..k..',
      '............',
      '..f..ff..f..',
      '.frffrrffrf.',
      '.rrrrrrrrrr.',
    ],
    ascii: ['    _|_     ', '--o--(_)--o-', '            ', '  v   v   v ', '  *   *   * '],
  },
  mine: {
    pixels: [
      '.....hh.....',
      '..h.kkkk.h..',
      '...kpkkkk...',
      '..kpkkkkkk..',
      'hhkkkrrkkkhh',
      '..kkkrrkkk..',
      '..kkkkkkkk..',
      '...kkkkkk...',
      '..h.kkkk.h..',
      '.....hh.....',
    ],
    ascii: ['   \\  |  /  ', '   .-"""-.  ', ' --| (!) |--', "   '-...-'  ", '   /  |  \\  '],
  },
  smoke: {
    pixels: [
      '......hhh...',
      '..hhhhttthh.',
      '.httthtttthh',
      'hhttttthhhhd',
      'dhhhhhhhhddd',
      '.dddhhdddd..',
      '....dd......',
      '....pp......',
      '.kkkkkkkkkk.',
      '..kkkkkkkk..',
    ],
    ascii: ['    .--.    ', ' .-(    )-. ', '(  (  )    )', " '-.__..--' ", '   \\_|__|_/ '],
  },
};

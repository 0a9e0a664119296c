import type { Rules } from '../../domain/rules';
import { includesSquare } from '../../domain/square';
import type { Picture } from '../../tui/art/inks';
import type { Surface } from '../../tui/paint/surface';
import { drawAsciiPicture, drawPixels } from '../../tui/widgets/pixel-art';
import type { OpponentId } from './opponents';

/** A portrait's size in terminal cells, before any scaling. */
export const PORTRAIT_SIZE = { width: 12, height: 6 };

/** Draws in pixels, or in characters if the terminal has no colour or shows only ASCII. */
export function drawPortrait(surface: Surface, { pixels, ascii }: Picture, scale: number): void {
  const { theme } = surface;
  if (theme.isAscii || !theme.hasColour) {
    return drawAsciiPicture(
      surface.centre(PORTRAIT_SIZE.width, PORTRAIT_SIZE.height),
      ascii.slice(0, surface.height),
    );
  }
  const sea = 'n'.repeat(PORTRAIT_SIZE.width);
  const rows = pixels.length < 2 * PORTRAIT_SIZE.height ? [sea, ...pixels, sea] : pixels;
  drawPixels(
    surface,
    rows.map((row) => row.replaceAll('.', 'n')),
    scale,
  );
}

const BASE_PORTRAITS = {
  smuggler: {
    pixels: [
      '....xxxx....',
      '..xxxxxxxx..',
      '.xxxxxxxxxx.',
      '.xxkkkkkkxx.',
      '.xkeeeeeekx.',
      '.xetkeetkex.',
      '.xeeeeeeeex.',
      '.xppppppppx.',
      '.xxppppppxx.',
      '..xxppppxx..',
      '.xxxxffxxxx.',
      'xxxxxkkxxxxx',
    ],
    ascii: [
      '   .-""-.   ',
      '  / .--. \\  ',
      ' | (-  o) | ',
      ' | |####| | ',
      '  \\ \\##/ /  ',
      ' /__-$$-__\\ ',
    ],
  },
  fisher: {
    pixels: [
      '....ffff....',
      '...ffffff...',
      '..oooooooo..',
      'ffffffffffff',
      'f.eeeeeeee.f',
      '..ekeeeeke..',
      '..eeebbeee..',
      '..hehhhheh.t',
      '..hhhkkhh...',
      '..hhhhhuuuu.',
      '.ffhhhhhhfu.',
      'fffffhhfffff',
    ],
    ascii: [
      '    .--.    ',
      ' __/____\\__ ',
      '  ( o  o )  ',
      '  (  __  )=u',
      '   \\wwww/   ',
      ' /|  ww  |\\ ',
    ],
  },
  keeper: {
    pixels: [
      '....hhh.....',
      '...hhhhh..f.',
      '..hhhhhhh...',
      '.hhhhhhhhh.f',
      '.heeeeeeeh..',
      '.htktetkth..',
      '.eeeeeeeee..',
      '..eeerree.p.',
      '...eeeee.ppp',
      '..uuuttuufaf',
      '.uuuuuuuufaf',
      'uuuuuuuuuppp',
    ],
    ascii: [
      '    _@@_    ',
      '  /~~~~~~\\  ',
      '  |(o)(o)|  ',
      '  \\  --  /_ ',
      "  _'-..-'|*|",
      ' /  \\  / |_|',
    ],
  },
  corsair: {
    pixels: [
      '...rrrrrr...',
      '..rrtrrtrr..',
      '.rrrrrrrrrr.',
      '.kkooooookrr',
      '.kokkoooook.',
      '.kokkkktkok.',
      '.kooooooook.',
      '.footttttok.',
      '.kfootftokk.',
      '.kk.oooo.kk.',
      '.rrrtootrrr.',
      'rrrrrttrrrrr',
    ],
    ascii: [
      '   .----.   ',
      '  /_x__x_\\< ',
      '  |(#)~ o|  ',
      ' o| \\__/ |  ',
      '   \\____/   ',
      ' /\\/    \\/\\ ',
    ],
  },
  commodore: {
    pixels: [
      '...tttttt...',
      '.tttttttttt.',
      '.ttttffttttt',
      '..kkkkkkkk..',
      '..eeeeefff..',
      '..ekeeefkf..',
      '..beebbfff..',
      't.ettttttef.',
      '.tttteetttt.',
      '...eeeeee.f.',
      'fffkktrkkfff',
      'fkkkkrtkkkkf',
    ],
    ascii: [
      '  .------.  ',
      '  |__\\/__|  ',
      '  | o (O)|  ',
      ' c~~~/\\~~~o ',
      '   \\ -- /|  ',
      ' ###\\__/### ',
    ],
  },
  ghost: {
    pixels: [
      '....tttt....',
      '..tttttttt..',
      '.tttttttttg.',
      '.tkkkttkkkg.',
      '.tkgkttkgkg.',
      '.tkkkttkkkg.',
      '.ttttkktttg.',
      '.tttttttttg.',
      '.tttkkkkttg.',
      '.tttkkkktgg.',
      'ttttttttgggg',
      't.tg.tg.gg.g',
    ],
    ascii: [
      '   .-""-.   ',
      '  /      \\  ',
      ' |  O  O  | ',
      ' |   ()   | ',
      ' |        | ',
      ' |/\\/\\/\\/\\| ',
    ],
  },
  admiral: {
    pixels: [
      '....kttk....',
      '..kkkffkkk..',
      '.kkkkrrkkkk.',
      'kkkkkffkkkkk',
      'ffffffffffff',
      '.hekkeekkeh.',
      '.hetkeekteh.',
      '.heeeeeeeeh.',
      '..eeuuuuee..',
      '...eeeeee...',
      'fffkrttkkfff',
      'fkkkkrrkfkkf',
    ],
    ascii: [
      '    _/\\_    ',
      ' _-" ** "-_ ',
      '<==========>',
      '  @| \\  /|@ ',
      '   \\ == /   ',
      ' ###\\/\\/*## ',
    ],
  },
} satisfies Record<string, Picture>;

/** A copy in other colours. Each pair of letters is an old colour and then its replacement. */
function recoloured({ pixels, ascii }: Picture, pairs: string): Picture {
  const paints = new Map(pairs.split(' ').map(([from, to]) => [from, to]));
  return { ascii, pixels: pixels.map((row) => row.replace(/./g, (at) => paints.get(at) ?? at)) };
}

export const PORTRAITS: Readonly<Record<OpponentId, Picture>> = {
  ...BASE_PORTRAITS,
  sapper: recoloured(BASE_PORTRAITS.smuggler, 'xv po'),
  gunner: recoloured(BASE_PORTRAITS.corsair, 'rp oe'),
  whaler: recoloured(BASE_PORTRAITS.fisher, 'fp hu uk'),
  pilot: recoloured(BASE_PORTRAITS.keeper, 'ho ug'),
  merchant: recoloured(BASE_PORTRAITS.commodore, 'ty kx'),
  kraken: recoloured(BASE_PORTRAITS.ghost, 'tv gf'),
  empress: recoloured(BASE_PORTRAITS.admiral, 'kx ht eo'),
};

export function portraitOf(opponent: string): Picture {
  return PORTRAITS[opponent as OpponentId];
}

/** The scale for portraits: 2 in a large colour window, and otherwise 1. */
export function portraitScale({ width, height, theme }: Surface): number {
  return width >= 150 && height >= 38 && theme.hasColour && !theme.isAscii ? 2 : 1;
}

export const CHEST_PICTURE: Picture = {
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

export const ANCHOR_PICTURE: Picture = {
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

/** A picture of a sea and its islands, with one pixel for each square. */
export function seaPicture({ size, land }: Rules): Picture {
  const side = PORTRAIT_SIZE.width;
  const [top, left] = [(side - size.rows) >> 1, (side - size.columns) >> 1];
  const paintAt = (y: number, x: number): string => {
    const square = { row: y - top, column: x - left };
    if (!size.contains(square)) return ' ';
    return includesSquare(land, square) ? 'v' : 'n';
  };
  const range = [...Array(side).keys()];
  const ascii = range.slice(0, PORTRAIT_SIZE.height).map((y) =>
    range
      .map((x) => {
        const pair = paintAt(2 * y, x) + paintAt(2 * y + 1, x);
        return pair.includes('v') ? '#' : pair.includes('n') ? '~' : ' ';
      })
      .join(''),
  );
  return { pixels: range.map((y) => range.map((x) => paintAt(y, x)).join('')), ascii };
}

import { THEME_NAMES } from '../../src/formats/settings-file';
import { Surface } from '../../src/tui/paint/surface';
import { Theme } from '../../src/tui/paint/theme';
import { SquareSize } from '../../src/tui/widgets/board/grid-metrics';
import { SquarePainter } from '../../src/tui/widgets/board/square-painter';

/** The red, green and blue of one of xterm's colours 16 to 255. */
function channels(colour) {
  if (colour >= 232) return Array(3).fill(8 + 10 * (colour - 232));
  const levels = [0, 95, 135, 175, 215, 255];
  return [36, 6, 1].map((step) => levels[Math.floor((colour - 16) / step) % 6]);
}

/** The contrast ratio of WCAG 2, from 1 for equal colours to 21 for black on white. */
function contrast({ fg, bg }) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [first, second] = [fg, bg].map((colour) => {
    const [red, green, blue] = channels(colour).map((level) => linear(level / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first / second, second / first);
}

const below = (least, styles) =>
  styles
    .filter(([, style]) => !(contrast(style) >= least))
    .map(([name, style]) => `${name}: ${contrast(style).toFixed(2)}`);

/** The style of each mark that is drawn in a small square, with or without brackets. */
function marksOf(theme, look) {
  const marks = [];
  const put = (_x, _y, glyph, style) => marks.push([`${glyph} of ${JSON.stringify(look)}`, style]);
  const surface = new Surface(
    { cells: { put, fill() {} }, theme, hotspots: [] },
    { x: 0, y: 0, width: 3, height: 1 },
  );
  const painter = new SquarePainter(surface, new SquareSize(1));
  for (const isOdd of [false, true]) painter.paint(0, 0, look, isOdd);
  painter.cursor(0, 0, look);
  if (['miss', 'hit', 'sunk'].includes(look.kind)) painter.latest(0, 0, look);
  return marks;
}

const KINDS =
  'unknown clear sighted swept land miss hit sunk ship legal illegal marked mine ping torpedo plane givenShip';
const LOOKS = [
  ...KINDS.split(' ').map((kind) => ({ kind })),
  ...['bad', 'good', 'cue', 'dim'].map((tone) => ({ kind: 'unknown', tone })),
];
const FIGURES = [
  ...[1, 3, 6, 9].map((distance) => ({ kind: 'miss', distance })),
  ...[0, 0.2, 0.4, 0.6, 0.8].map((heat) => ({ kind: 'unknown', odds: { chance: 0.3, heat } })),
];

test('the measure gives 21 for black on white, and 4.54 for the grey #767676', () => {
  expect(contrast({ fg: 16, bg: 231 })).toBeCloseTo(21);
  expect(contrast({ fg: 243, bg: 231 })).toBeCloseTo(4.54);
});

// Only the 256 colours can be measured, since each terminal chooses its own first 16.
describe.each(THEME_NAMES)('the %s theme', (name) => {
  const theme = new Theme(name, { colours: 256, charset: 'unicode' });

  test('gives text and figures a contrast of 4.5', () => {
    const texts = 'text strong dim accent good bad bar barTitle selected alarm'.split(' ');
    const figures = FIGURES.flatMap((look) => marksOf(theme, look));
    expect(below(4.5, [...texts.map((text) => [text, theme[text]]), ...figures])).toEqual([]);
  });

  test('gives frames and the marks of a board a contrast of 3', () => {
    const marks = LOOKS.flatMap((look) => marksOf(theme, look));
    expect(below(3, [['frame', theme.frame], ...marks])).toEqual([]);
  });
});

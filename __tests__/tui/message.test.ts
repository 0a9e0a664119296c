import { Surface } from '../../src/tui/paint/surface';
import { Theme } from '../../src/tui/paint/theme';
import { drawMessage } from '../../src/tui/widgets/screen-bars';

const theme = new Theme('dark', { colours: 256, charset: 'unicode' });

test.each([
  [60, ['', 'The Ensign hits at C4. The Ensign takes aim again...']],
  [50, ['The Ensign hits at C4.', 'The Ensign takes aim again...']],
])('at %d columns, a message keeps its last sentence on one line', (width, lines) => {
  const rows = lines.map(() => new Array(width).fill(' '));
  const cells = { fill() {}, put: (x, y, glyph) => (rows[y][x] = glyph) };
  const surface = new Surface({ cells, theme, hotspots: [] }, { x: 0, y: 0, width, height: 2 });
  drawMessage(surface, { text: lines.join(' ').trim(), tone: 'text' });
  expect(rows.map((row) => row.join('').trim())).toEqual(lines);
});

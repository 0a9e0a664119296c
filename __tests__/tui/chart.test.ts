import { PassThrough } from 'node:stream';
import seedrandom from 'seedrandom';
import { Surface } from '../../src/tui/paint/surface';
import { Theme } from '../../src/tui/paint/theme';
import { BlessedScreen } from '../../src/tui/terminal/blessed-screen';
import { drawChart } from '../../src/tui/widgets/line-chart';

const { screen } = new BlessedScreen(
  Object.assign(new PassThrough(), { columns: 80, rows: 24 }),
  () => {},
);
afterAll(() => screen.destroy());

const theme = new Theme('dark', { colours: 256, charset: 'unicode' });

function drawn(width, height, home, away = undefined, look = theme) {
  const rows = Array.from({ length: height }, () => new Array(width).fill({ glyph: ' ' }));
  const cells = {
    put: (x, y, glyph, style) => (rows[y][x] = { glyph, style }),
  };
  const series = [{ name: 'You', team: 'home', values: home }];
  if (away) series.push({ name: 'CPU', team: 'away', values: away });
  const surface = new Surface({ cells, theme: look, hotspots: [] }, { x: 0, y: 0, width, height });
  drawChart(surface, series, 1);
  const lines = rows.map((row) => row.map(({ glyph }) => glyph).join(''));
  const labels = lines.flatMap((line, y) =>
    /^ *\d+│/.test(line) ? { y, value: parseInt(line) } : [],
  );
  return { rows, lines, labels, left: lines[1].indexOf('│') + 1 };
}

test('every value is drawn level with the label nearest to it, above its own number', () => {
  const random = seedrandom('chart');
  const upTo = (limit) => Math.floor(random() * limit);
  for (let round = 0; round < 300; round++) {
    const [width, height] = [24 + upTo(50), 6 + upTo(24)];
    const [least, range] = [upTo(60), [3, 12, 80, 600][round % 4]];
    // Each value comes three times, so that the line is flat above the middle one.
    const distinct = [0, 1, 2].map(() => least + upTo(range));
    const values = distinct.flatMap((value) => [value, value, value]);
    const { lines, labels, left } = drawn(width, height, values);
    const numbered = [...lines.at(-1).matchAll(/\d/g)].filter(([digit]) => digit % 3 === 2);
    const places = [
      [left, values[0]],
      [width - 1, values[8]],
      ...numbered.map((found) => [found.index, values[found[0] - 1]]),
    ];
    for (const [x, value] of places) {
      const ys = lines.flatMap((line, y) => (/[⠁-⣿]/.test(line[x]) ? y : []));
      const off = (label) => Math.abs(label.value - value);
      const errors = ys
        .map((y) => labels.find((label) => label.y === y))
        .map((label) => label && off(label));
      expect({ width, height, values, x, errors }).toEqual({
        width,
        height,
        values,
        x,
        errors: [Math.min(...labels.map(off))],
      });
    }
  }
});

test.each([16, 35, 75])('a chart %d wide ends at its edge, on its last value', (width) => {
  for (const points of [2, 3, 7, width, 2 * width - 6, 2 * width, 5 * width + 1, 10_000]) {
    const values = Array.from({ length: points }, (_, at) => (at === points - 1 ? 24 : 0));
    const { lines, labels } = drawn(width, 12, values);
    const xLabels = lines.at(-1).trim().split(/ +/).map(Number);
    expect({
      points,
      top: lines.findIndex((line) => /[⠁-⣿]$/.test(line)),
      strays: xLabels.filter((label, at) => !(label > (xLabels[at - 1] ?? 0) && label <= points)),
    }).toEqual({ points, top: labels.find(({ value }) => value === 24).y, strays: [] });
  }
});

test("where lines cross or coincide, neither takes the other's colour or mark", () => {
  const [home, away] = [
    [0, 0, 2, 9, 9, 12],
    [0, 0, 6, 7, 12, 12],
  ];
  const cellsOf = (chart) => chart.rows.slice(1).flat();
  const [alone, other] = [home, away].map((values) => cellsOf(drawn(40, 12, values)));
  const isLine = ({ glyph }) => /[⠁-⣿]/.test(glyph);
  const owners = alone.map((cell, at) => Number(isLine(cell)) + 2 * Number(isLine(other[at])));
  expect(new Set(owners).size).toBe(4);

  const both = drawn(40, 12, home, away);
  const styles = [undefined, theme.sideStyles.home, theme.sideStyles.away, theme.strong];
  expect(cellsOf(both).map((cell) => (isLine(cell) ? cell.style : undefined))).toEqual(
    owners.map((owner) => styles[owner]),
  );
  expect(both.lines[0]).toContain('both');

  const plain = drawn(40, 12, home, away, new Theme('dark', { colours: 0, charset: 'unicode' }));
  expect(cellsOf(plain).map(({ glyph }) => '*x#'.indexOf(glyph) + 1)).toEqual(owners);
});

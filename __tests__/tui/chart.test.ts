import { PassThrough } from 'node:stream';
import { BlessedScreen } from '../../src/tui/terminal/blessed-screen';
import { Contrib } from '../../src/tui/terminal/contrib';

const { screen } = new BlessedScreen(
  Object.assign(new PassThrough(), { columns: 80, rows: 24 }),
  () => {},
);
afterAll(() => screen.destroy());

test.each([16, 35, 75])('a chart %d wide ends at its edge, on its last value', (width) => {
  for (let points = 2; points <= 2 * width; points++) {
    const labels = Array.from({ length: points }, (_, at) => String(at + 1));
    const values = labels.map((_, at) => (at === points - 1 ? 24 : 0));
    const rows = new Contrib(screen).lineChart(width, 12, labels, [values]);
    const text = (row) => row.map(({ character }) => character).join('');
    const top = rows.findIndex((row) => row.some(({ part }) => part === 0));
    const xLabels = text(rows.at(-1)).trim().split(/ +/);
    expect({
      points,
      reaches: top <= rows.findIndex((row) => text(row).startsWith('24')) + 1,
      fills: rows[top].findLastIndex(({ part }) => part === 0) >= width - 5,
      strays: xLabels.filter((label, at) => !(Number(label) > Number(xLabels[at - 1] ?? 0))),
    }).toEqual({ points, reaches: true, fills: true, strays: [] });
  }
});

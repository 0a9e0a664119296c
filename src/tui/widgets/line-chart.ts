import type { Span } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Camp, Theme } from '../paint/theme';
import type { ChartCell, Contrib } from '../terminal/contrib';

export interface Series {
  readonly name: string;
  /** Whose colour and mark it takes. */
  readonly camp: Camp;
  readonly values: readonly number[];
}

/** Braille needs a font that has it, and colour to tell its lines apart. Otherwise: these. */
const MARKS: Readonly<Record<Camp, string>> = { home: '*', away: 'x' };
const MIN_SIZE = { width: 16, height: 5 };

/** A blessed-contrib line chart, with a legend above it. Later series are drawn over earlier. */
export class LineChart {
  private drawn: { readonly key: string; readonly cells: ChartCell[][] } | undefined;

  /** `firstX` labels each series' first value. */
  constructor(
    private readonly contrib: Contrib,
    private readonly series: readonly Series[],
    private readonly firstX: number,
  ) {}

  draw(surface: Surface): void {
    const { theme } = surface;
    const plot = surface.part(0, 1);
    if (plot.width < MIN_SIZE.width || plot.height < MIN_SIZE.height) return;
    const legend = this.series.toReversed().map(({ name, camp }): Span => {
      const sample = usesBraille(theme) ? '──' : MARKS[camp].repeat(2);
      return [` ${sample} ${name} `, theme.camps[camp]];
    });
    surface.centred(0, ...legend);

    const cells = this.cellsFor(plot);
    const axisRow = cells.findLastIndex((row) => row.some(({ part }) => part === 'axis'));
    cells.forEach((row, y) => {
      row.forEach(({ character, part }, x) => {
        if (part === 'label') return plot.put(x, y, character, theme.dim);
        if (part === 'axis') return plot.put(x, y, axisGlyph(cells, x, y, axisRow), theme.frame);
        const { camp } = this.series[part];
        plot.put(x, y, usesBraille(theme) ? character : MARKS[camp], theme.camps[camp]);
      });
    });
  }

  private cellsFor({ width, height }: Surface): ChartCell[][] {
    const key = `${width} ${height}`;
    if (this.drawn?.key !== key) {
      // More points than the chart has dots across would only blur it.
      const longest = Math.max(...this.series.map(({ values }) => values.length));
      const stride = Math.ceil(longest / (2 * width));
      const series = this.series.map(({ values }) => averaged(values, stride));
      const labels = Array.from({ length: Math.ceil(longest / stride) }, (_, at) =>
        String(this.firstX + at * stride),
      );
      this.drawn = { key, cells: this.contrib.lineChart(width, height, labels, series) };
    }
    return this.drawn.cells;
  }
}

function usesBraille({ hasColour, display }: Theme): boolean {
  return hasColour && display.charset === 'unicode';
}

function axisGlyph(cells: readonly ChartCell[][], x: number, y: number, axisRow: number): string {
  if (y < axisRow) return '│';
  return cells[y][x - 1]?.part === 'axis' ? '─' : '╰';
}

/** The last value is kept as it is: it is the result, which a mean would understate. */
function averaged(values: readonly number[], stride: number): number[] {
  return Array.from({ length: Math.ceil(values.length / stride) }, (_, at) => {
    const end = (at + 1) * stride;
    const group = end < values.length ? values.slice(at * stride, end) : values.slice(-1);
    return group.reduce((sum, value) => sum + value, 0) / group.length;
  });
}

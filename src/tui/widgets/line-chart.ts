import type { Span, Surface } from '../paint/surface';
import type { Camp, Style, Theme } from '../paint/theme';
import { brailleLine } from '../terminal/contrib';
import { ChartScale } from './chart-scale';

export interface ChartSeries {
  readonly name: string;
  /** The side whose colour and mark the line is drawn in. */
  readonly camp: Camp;
  readonly values: readonly number[];
}

/** Whose line passes through a cell. */
type Owner = Camp | 'both';

interface Plot {
  /** The values and the size that it was made for. */
  readonly key: string;
  readonly scale: ChartScale;
  /** For each series, its rows of Braille characters. */
  readonly lines: readonly string[][][];
}

/** The marks used in place of Braille dots, which need Unicode, and colour to tell the lines apart. */
const MARKS: Readonly<Record<Owner, string>> = { home: '*', away: 'x', both: '#' };
const NO_DOTS = 0x2800;
const MIN_SIZE = { width: 16, height: 6 };
/** The rows taken by the legend, the x axis and its labels. */
const OTHER_ROWS = 3;

/** Plotting is slow, and one chart is drawn for frame after frame. */
let latest: Plot | undefined;

/**
 * Draws a line chart with a legend above it. A cell that two lines share has a look of its own.
 * `firstX` is the x value of the first point of each series.
 */
export function drawChart(surface: Surface, series: readonly ChartSeries[], firstX: number): void {
  const { theme, width, height } = surface;
  if (width < MIN_SIZE.width || height < MIN_SIZE.height) return;
  const { scale, lines } = plotOf(
    series.map(({ values }) => values),
    width,
    height - OTHER_ROWS,
  );
  drawAxes(surface.part(0, 1), scale, firstX);
  const names = new Map<Owner, string>(series.toReversed().map(({ name, camp }) => [camp, name]));
  for (let y = 0; y < scale.rows; y++) {
    for (let x = 0; x < scale.columns; x++) {
      const dots = lines.map((rows) => rows[y][x].charCodeAt(0));
      const present = series.filter((_, at) => dots[at] > NO_DOTS);
      if (present.length === 0) continue;
      const owner = present.length > 1 ? 'both' : present[0].camp;
      if (owner === 'both') names.set(owner, 'both');
      const braille = String.fromCharCode(
        dots.reduce((all, some) => all | Math.max(some, NO_DOTS), 0),
      );
      const glyph = usesBraille(theme) ? braille : MARKS[owner];
      surface.put(scale.left + x, 1 + y, glyph, styleOf(owner, theme));
    }
  }
  const legend = [...names].map(([owner, name]): Span => {
    const sample = usesBraille(theme) ? '──' : MARKS[owner].repeat(2);
    return [` ${sample} ${name} `, styleOf(owner, theme)];
  });
  if (scale.stride > 1) legend.push([`(means of ${scale.stride})`, theme.dim]);
  surface.centred(0, ...legend);
}

/** Each line is plotted alone, since a cell remembers only the colour that came last. */
function plotOf(series: readonly (readonly number[])[], width: number, rows: number): Plot {
  const key = JSON.stringify([series, width, rows]);
  if (latest?.key === key) return latest;
  const scale = new ChartScale(series, width, rows);
  const lines = series.map((values) => brailleLine(scale.columns, rows, scale.dotsOf(values)));
  return (latest = { key, scale, lines });
}

function drawAxes(surface: Surface, scale: ChartScale, firstX: number): void {
  const { dim, frame } = surface.theme;
  const { left, rows } = scale;
  for (let y = 0; y < rows; y++) {
    surface.write(0, y, scale.labelOf(y).padStart(left - 1), dim);
    surface.put(left - 1, y, '│', frame);
  }
  surface.write(left - 1, rows, '╰'.padEnd(scale.columns + 1, '─'), frame);
  for (const [x, label] of scale.xLabels(firstX)) surface.write(x, rows + 1, label, dim);
}

function styleOf(owner: Owner, theme: Theme): Style {
  return owner === 'both' ? theme.strong : theme.camps[owner];
}

function usesBraille({ hasColour, display }: Theme): boolean {
  return hasColour && display.charset === 'unicode';
}

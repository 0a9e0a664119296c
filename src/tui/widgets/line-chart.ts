import type { Span, Surface } from '../paint/surface';
import type { HomeOrAway, Style, Theme } from '../paint/theme';
import { brailleLine } from '../terminal/contrib';
import { ChartScale } from './chart-scale';

export interface ChartSeries {
  readonly name: string;
  /** The side that the line belongs to, which sets the line's colour and mark. */
  readonly team: HomeOrAway;
  readonly values: readonly number[];
}

/** The side whose line passes through a cell, or "both" where the lines meet. */
type LineOwner = HomeOrAway | 'both';

/** A cell that a line passes through. `dots` is the code of its Braille character. */
interface PlottedCell {
  readonly x: number;
  readonly y: number;
  readonly dots: number;
  readonly owner: LineOwner;
}

interface Plot {
  /** The series and size that were plotted, as JSON. */
  readonly cacheKey: string;
  readonly scale: ChartScale;
  readonly cells: readonly PlottedCell[];
}

/** The characters used instead of braille dots on a terminal that lacks Unicode or colour. */
const ASCII_LINE_MARKS: Readonly<Record<LineOwner, string>> = { home: '*', away: 'x', both: '#' };
const BLANK_BRAILLE_CODE = 0x2800;
const MIN_CHART_SIZE = { width: 16, height: 6 };
const LEGEND_AND_AXIS_ROWS = 3;

/** The last plot is kept, since plotting is too slow to repeat for every frame. */
let latestPlot: Plot | undefined;

/**
 * Draws a line chart with a legend above it. A cell that two lines share has a look of its own.
 * `firstX` is the x value of the first point of each series.
 */
export function drawChart(surface: Surface, series: readonly ChartSeries[], firstX: number): void {
  const { theme, width, height } = surface;
  if (width < MIN_CHART_SIZE.width || height < MIN_CHART_SIZE.height) return;
  const { scale, cells } = plotSeries(series, width, height - LEGEND_AND_AXIS_ROWS);
  drawAxes(surface.part(0, 1), scale, firstX);
  const names = new Map<LineOwner, string>(
    series.toReversed().map(({ name, team }) => [team, name]),
  );
  for (const { x, y, dots, owner } of cells) {
    if (owner === 'both') names.set(owner, 'both');
    const glyph = usesBraille(theme) ? String.fromCharCode(dots) : ASCII_LINE_MARKS[owner];
    surface.put(scale.left + x, 1 + y, glyph, lineStyle(owner, theme));
  }
  const legend = [...names].map(([owner, name]): Span => {
    const sample = usesBraille(theme) ? '──' : ASCII_LINE_MARKS[owner].repeat(2);
    return [` ${sample} ${name} `, lineStyle(owner, theme)];
  });
  if (scale.valuesPerPoint > 1) legend.push([`(means of ${scale.valuesPerPoint})`, theme.dim]);
  surface.centred(0, ...legend);
}

/** Each line is plotted alone, since blessed-contrib cannot tell which lines share a cell. */
function plotSeries(series: readonly ChartSeries[], width: number, rows: number): Plot {
  const key = JSON.stringify([series, width, rows]);
  if (latestPlot?.cacheKey === key) return latestPlot;
  const allValues = series.map(({ values }) => values);
  const scale = new ChartScale(allValues, width, rows);
  const cells = new Map<number, PlottedCell>();
  for (const { values, team } of series) {
    for (const [y, row] of brailleLine(scale.plotWidth, rows, scale.dotHeights(values)).entries()) {
      for (const [x, character] of row.entries()) {
        const own = character.charCodeAt(0);
        if (own <= BLANK_BRAILLE_CODE) continue;
        const other = cells.get(y * width + x);
        const dots = own | (other?.dots ?? BLANK_BRAILLE_CODE);
        cells.set(y * width + x, { x, y, dots, owner: other ? 'both' : team });
      }
    }
  }
  latestPlot = { cacheKey: key, scale, cells: [...cells.values()] };
  return latestPlot;
}

function drawAxes(surface: Surface, scale: ChartScale, firstX: number): void {
  const { dim, frame } = surface.theme;
  const { left, rows } = scale;
  for (let y = 0; y < rows; y++) {
    surface.write(0, y, scale.yLabelAt(y).padStart(left - 1), dim);
    surface.put(left - 1, y, '│', frame);
  }
  surface.write(left - 1, rows, '╰'.padEnd(scale.plotWidth + 1, '─'), frame);
  for (const [x, label] of scale.xLabels(firstX)) surface.write(x, rows + 1, label, dim);
}

function lineStyle(owner: LineOwner, theme: Theme): Style {
  return owner === 'both' ? theme.strong : theme.sideStyles[owner];
}

function usesBraille({ hasColour, display }: Theme): boolean {
  return hasColour && display.charset === 'unicode';
}

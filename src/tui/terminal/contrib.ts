import Screen from 'blessed/lib/widgets/screen';
import { stripVTControlCharacters } from 'node:util';

// blessed-contrib's line chart, drawn off screen so that the game can colour and place the result.

/** The braille dots that fit in one row, and in one column, of the terminal. */
export const DOTS = { perRow: 4, perColumn: 2 };

/** The cells that blessed-contrib's chart reserves for its own axes and margins. */
const MARGIN = { left: 5, right: 6, below: 5 };

interface ContribChart {
  /** The chart creates its canvas on receiving this event. */
  emit(event: 'attach'): void;
  readonly ctx: { readonly canvas: { frame(): string } };
}

/**
 * Draws one line in braille, and returns its rows of characters. `dots` gives the line's height at
 * each column of dots. The chart's own axes are cut off, because it puts each label lower than the
 * value that it names.
 */
export function brailleLine(width: number, height: number, dots: readonly number[]): string[][] {
  // With these options, a step along either axis is exactly one dot.
  const options = { maxY: height * DOTS.perRow + 1, xPadding: (MARGIN.left - 1) * DOTS.perColumn };
  const x = new Array<string>((width + 1) * DOTS.perColumn).fill(' ');
  const size = { width: MARGIN.left + width + MARGIN.right, height: height + MARGIN.below };
  return renderChartText({ ...options, ...size, data: [{ x, y: dots }] })
    .split('\n')
    .slice(0, height)
    .map((row) => [...row.slice(MARGIN.left, MARGIN.left + width)]);
}

/** The chart is never put on the screen: the text is taken straight from its canvas. */
function renderChartText(options: object): string {
  // blessed-contrib is slow to load, so load it only when a chart is first shown.
  const LineChart = require('blessed-contrib/lib/widget/charts/line') as new (
    options: object,
  ) => ContribChart;
  const chart = new LineChart({ ...options, screen: Screen.global });
  // The canvas calls new Buffer(), and Node would print a warning over the game.
  const { noDeprecation } = process;
  if (!noDeprecation) process.noDeprecation = true;
  try {
    chart.emit('attach');
  } finally {
    if (!noDeprecation) process.noDeprecation = false;
  }
  return stripVTControlCharacters(chart.ctx.canvas.frame());
}

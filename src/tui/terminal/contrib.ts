import Line from 'blessed-contrib/lib/widget/charts/line';
import Table from 'blessed-contrib/lib/widget/table';
import type Screen from 'blessed/lib/widgets/screen';
import type { Cell, Element, Row } from 'blessed/lib/widgets/screen';
import { columnWidths } from '../../formats/words';
import { DEFAULT_COLOUR, FOREGROUND_SHIFT } from './blessed-screen';

// blessed-contrib's widgets, drawn off screen so that the game can colour and place the result.

/** A cell of a chart: part of a series (by its index), of an axis, or of a label. */
export interface ChartCell {
  readonly character: string;
  readonly part: number | 'axis' | 'label';
}

/** Colours by their palette index. In a chart they only tell its parts apart. */
const COLOURS = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const AXIS = 7;
const LABEL = 6;

/** The line chart leaves this much of its box empty, so it is given a box that much larger. */
const UNUSED = { columns: 6, rows: 3 };
/** In dots: a cell's size, what the x axis and its labels take, and the first point's indent. */
const DOTS = { perRow: 4, perColumn: 2, belowPlot: 7, indent: 2 };
const MOST_Y_STEPS = 6;

export class Contrib {
  constructor(private readonly screen: Screen) {}

  /** There are at least two labels, and each series has a value for each. */
  lineChart(
    width: number,
    height: number,
    labels: readonly string[],
    series: readonly (readonly number[])[],
  ): ChartCell[][] {
    // The scale is chosen so that its labels fall a whole number of rows apart.
    const plotDots = height * DOTS.perRow - DOTS.belowPlot;
    const stepDots = Math.max(2, Math.ceil(height / MOST_Y_STEPS)) * DOTS.perRow;
    const steps = Math.floor((plotDots - 2) / stepDots);
    const step = Math.max(1, Math.ceil(Math.max(...series.flat()) / steps));
    const digits = String(step * steps).length;
    const options = {
      style: { text: COLOURS[LABEL], baseline: COLOURS[AXIS] },
      maxY: (step * plotDots) / stepDots,
      numYLabels: plotDots / stepDots,
      xLabelPadding: 2 * digits + 2,
      xPadding: 2 * digits + 2,
    };
    const { x, columns } = spread(labels, width, options.xPadding);
    const data = series.map((y, at) => ({ x, y, style: { line: COLOURS[at] } }));
    const rows = this.render(Line, columns + UNUSED.columns, height + UNUSED.rows, options, data);
    return rows.slice(0, height).map((row) => row.slice(0, width).map(chartCell));
  }

  /** The heading, and then a line for each row. */
  table(
    headings: readonly string[],
    rows: readonly (readonly string[])[],
    spacing: number,
  ): string[] {
    const columnWidth = columnWidths([headings, ...rows]);
    // It pads by one less than it is told to, and keeps two rows and a column for a border.
    const options = { columnWidth, columnSpacing: spacing + 1, interactive: false };
    const width = columnWidth.reduce((sum, column) => sum + column + spacing, 8);
    const lines = this.render(Table, width, rows.length + 4, options, {
      headers: headings,
      data: rows,
    });
    const text = (row: Row): string =>
      row
        .map(([, character]) => character)
        .join('')
        .trimEnd();
    return [text(lines[0]), ...lines.slice(2, 2 + rows.length).map((row) => text(row).slice(1))];
  }

  private render(
    Widget: new (options: object) => Element,
    width: number,
    height: number,
    options: object,
    data: unknown,
  ): Row[] {
    const blank = (): Cell => [(DEFAULT_COLOUR << FOREGROUND_SHIFT) | DEFAULT_COLOUR, ' '];
    const lines = Array.from({ length: height }, () => Array.from({ length: width }, blank));
    const screen = this.standIn({ lines, cols: width, rows: height, width, height });
    // Its canvas calls new Buffer(), and Node would print a warning over the game.
    const { noDeprecation } = process;
    if (!noDeprecation) process.noDeprecation = true;
    try {
      // A chart made with `parent` never gets its canvas: it must be appended afterwards.
      const widget = new Widget({ ...options, screen, left: 0, top: 0, width, height });
      screen.append(widget);
      widget.setData(data);
      widget.render();
    } finally {
      if (!noDeprecation) process.noDeprecation = false;
    }
    return lines;
  }

  /** A screen with cells, children and listeners of its own, so that nothing stays on the real one. */
  private standIn(own: object): Screen {
    const screen = Object.create(this.screen) as Screen;
    const fresh = { screen, children: [], history: [], clickable: [], keyable: [], _events: {} };
    return Object.defineProperties(screen, Object.getOwnPropertyDescriptors({ ...own, ...fresh }));
  }
}

/**
 * The chart leaves a whole step after its last point: half the width with two points, and with
 * many, too little to keep the last ones on the canvas. So it gets blank labels after the real
 * ones, and a canvas of the width that puts the last real label at the edge of `width`.
 */
function spread(
  labels: readonly string[],
  width: number,
  padding: number,
): { x: string[]; columns: number } {
  const lastLabel = labels[labels.length - 1];
  const room = (width - lastLabel.length) * DOTS.perColumn - padding - DOTS.indent;
  const step = room / (labels.length - 1);
  // An empty label would be drawn as "null".
  const blanks = new Array<string>(
    Math.ceil(((lastLabel.length + 2) * DOTS.perColumn) / step),
  ).fill(' ');
  const x = [...labels, ...blanks];
  return { x, columns: Math.floor((padding + step * x.length) / DOTS.perColumn) };
}

function chartCell([attributes, character]: Cell): ChartCell {
  const colour = (attributes >> FOREGROUND_SHIFT) & DEFAULT_COLOUR;
  if (colour === AXIS) return { character, part: 'axis' };
  return { character, part: colour < LABEL ? colour : 'label' };
}

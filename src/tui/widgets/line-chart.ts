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
  readonly scale: ChartScale;
  readonly cells: readonly { x: number; y: number; braille: string; owner: Owner }[];
}

/** The marks used in place of Braille dots, which need Unicode, and colour to tell the lines apart. */
const MARKS: Readonly<Record<Owner, string>> = { home: '*', away: 'x', both: '#' };
const NO_DOTS = 0x2800;
const MIN_SIZE = { width: 16, height: 6 };
/** The rows taken by the legend, the x axis and its labels. */
const OTHER_ROWS = 3;

/** A line chart with a legend above it. A cell that two lines share has a look of its own. */
export class LineChart {
  private drawn: { readonly key: string; readonly plot: Plot } | undefined;

  /** `firstX` is the x value of the first point of each series. */
  constructor(
    private readonly series: readonly ChartSeries[],
    private readonly firstX: number,
  ) {}

  draw(surface: Surface): void {
    const { theme, width, height } = surface;
    if (width < MIN_SIZE.width || height < MIN_SIZE.height) return;
    const key = `${width} ${height}`;
    if (this.drawn?.key !== key) this.drawn = { key, plot: this.plot(width, height - OTHER_ROWS) };
    const { scale, cells } = this.drawn.plot;
    surface.centred(0, ...this.legend(this.drawn.plot, theme));
    this.drawAxes(surface.part(0, 1), scale);
    for (const { x, y, braille, owner } of cells) {
      const glyph = usesBraille(theme) ? braille : MARKS[owner];
      surface.put(scale.left + x, 1 + y, glyph, styleOf(owner, theme));
    }
  }

  private legend({ scale, cells }: Plot, theme: Theme): Span[] {
    const entry = (name: string, owner: Owner): Span => {
      const sample = usesBraille(theme) ? '──' : MARKS[owner].repeat(2);
      return [` ${sample} ${name} `, styleOf(owner, theme)];
    };
    const spans = this.series.toReversed().map(({ name, camp }) => entry(name, camp));
    if (cells.some(({ owner }) => owner === 'both')) spans.push(entry('both', 'both'));
    if (scale.stride > 1) spans.push([`(means of ${scale.stride})`, theme.dim]);
    return spans;
  }

  private drawAxes(surface: Surface, scale: ChartScale): void {
    const { dim, frame } = surface.theme;
    const { left, rows } = scale;
    for (let y = 0; y < rows; y++) {
      surface.write(0, y, scale.labelOf(y).padStart(left - 1), dim);
      surface.put(left - 1, y, '│', frame);
    }
    surface.write(left - 1, rows, '╰'.padEnd(scale.columns + 1, '─'), frame);
    for (const [x, label] of scale.xLabels(this.firstX)) surface.write(x, rows + 1, label, dim);
  }

  /** Each line is drawn alone, since a cell remembers only the colour that came last. */
  private plot(width: number, rows: number): Plot {
    const scale = new ChartScale(
      this.series.map(({ values }) => values),
      width,
      rows,
    );
    const cells = new Map<number, Plot['cells'][number]>();
    for (const { values, camp } of this.series) {
      brailleLine(scale.columns, rows, scale.dotsOf(values)).forEach((row, y) => {
        row.forEach((character, x) => {
          const dots = character.charCodeAt(0);
          if (dots <= NO_DOTS) return;
          const other = cells.get(y * width + x);
          const braille = String.fromCharCode(dots | (other?.braille.charCodeAt(0) ?? 0));
          cells.set(y * width + x, { x, y, braille, owner: other ? 'both' : camp });
        });
      });
    }
    return { scale, cells: [...cells.values()] };
  }
}

function styleOf(owner: Owner, theme: Theme): Style {
  return owner === 'both' ? theme.strong : theme.camps[owner];
}

function usesBraille({ hasColour, display }: Theme): boolean {
  return hasColour && display.charset === 'unicode';
}

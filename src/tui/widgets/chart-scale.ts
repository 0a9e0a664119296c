import { DOTS } from '../terminal/contrib';

/** The step between labels on the x axis is one of these numbers times a power of ten. */
const X_STEP_MULTIPLIERS = [1, 2, 5];
const LABEL_GAP = 2;

/**
 * Where a chart's values and labels go. A label stands for the middle of its row, and every value
 * is drawn in the row of the label nearest to it.
 */
export class ChartScale {
  /** The widths, in terminal columns, of the y axis with its labels and of the plot beside it. */
  readonly left: number;
  readonly plotWidth: number;
  /**
   * How many values are averaged into one point, so that there are no more points than columns of
   * dots.
   */
  readonly valuesPerPoint: number;
  private readonly count: number;
  private readonly bottom: number;
  /** The labels are `step` apart in value, and `rowsPerStep` apart on the screen. */
  private readonly yLabelStep: number;
  private readonly rowsPerStep: number;

  /** `rows` must be at least three, and no value may be negative. */
  constructor(
    series: readonly (readonly number[])[],
    width: number,
    readonly rows: number,
  ) {
    const values = series.flat();
    const least = Math.floor(values.reduce((a, b) => Math.min(a, b), values.at(0) ?? 0));
    const most = Math.ceil(values.reduce((a, b) => Math.max(a, b), least));
    const stepsAt = (step: number): number => Math.round(most / step) - Math.round(least / step);
    let step = 1;
    while (stepsAt(step) >= rows) step++;
    this.yLabelStep = step;
    this.bottom = Math.round(least / step) * step;
    this.rowsPerStep = Math.floor((rows - 1) / Math.max(1, stepsAt(step)));
    this.left = String(this.bottom + Math.floor((rows - 1) / this.rowsPerStep) * step).length + 1;
    this.plotWidth = width - this.left;
    this.count = Math.max(2, ...series.map(({ length }) => length));
    this.valuesPerPoint = Math.ceil((this.count - 1) / this.lastDotColumn);
  }

  private get lastDotColumn(): number {
    return this.plotWidth * DOTS.perColumn - 1;
  }

  /** The y label of a row, counted from the top. A row between two whole numbers has no label. */
  yLabelAt(row: number): string {
    const steps = (this.rows - 1 - row) / this.rowsPerStep;
    return Number.isInteger(steps) ? String(this.bottom + steps * this.yLabelStep) : '';
  }

  /** The x axis's labels, each with the starting column that centres the label under its point. */
  xLabels(firstX: number): [number, string][] {
    const lastX = firstX + this.count - 1;
    const least = ((String(lastX).length + LABEL_GAP) * (this.count - 1)) / (this.plotWidth - 1);
    const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
    const step = power * (X_STEP_MULTIPLIERS.find((round) => round * power >= least) ?? 10);
    const labels: [number, string][] = [];
    for (let value = Math.ceil(firstX / step) * step; value <= lastX; value += step) {
      const label = String(value);
      const x = Math.floor(this.dotColumnOf(value - firstX) / DOTS.perColumn) - (label.length >> 1);
      labels.push([this.left + Math.min(x, this.plotWidth - label.length), label]);
    }
    return labels;
  }

  /** A line's height in braille dots, for each column of dots that the line spans. */
  dotHeights(values: readonly number[]): number[] {
    const dots: number[] = [];
    for (const [at, value] of this.averagedPoints(values)) {
      const rowsUp = ((value - this.bottom) * this.rowsPerStep) / this.yLabelStep;
      const from = dots.at(-1);
      const to = Math.floor((rowsUp + 0.5) * DOTS.perRow);
      if (from === undefined) dots.push(to);
      else {
        const run = this.dotColumnOf(at) + 1 - dots.length;
        for (let x = 1; x <= run; x++) dots.push(Math.round(from + ((to - from) * x) / run));
        dots[dots.length - 1] = to;
      }
    }
    return dots;
  }

  private dotColumnOf(at: number): number {
    return Math.round((at * this.lastDotColumn) / (this.count - 1));
  }

  /**
   * The points to plot. The first and last values are never averaged, as that would hide the start
   * and the result.
   */
  private *averagedPoints(values: readonly number[]): Generator<[at: number, value: number]> {
    const last = values.length - 1;
    if (last > 0) yield [0, values[0]];
    for (let at = this.valuesPerPoint; at < last; at += this.valuesPerPoint) {
      const start = at - (this.valuesPerPoint >> 1);
      const group = values.slice(start, start + this.valuesPerPoint);
      yield [at, group.reduce((sum, value) => sum + value, 0) / group.length];
    }
    if (last >= 0) yield [last, values[last]];
  }
}

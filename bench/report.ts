import { Histogram } from '../src/modes/arena/histogram';

export function quantile(values: readonly number[], share: number): number {
  const histogram = new Histogram();
  for (const value of values) histogram.add(value);
  return histogram.quantile(share);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Prints a figure beside its limit. A miss makes the benchmark fail. */
export function report(
  measure: string,
  value: number,
  limit: number,
  unit: string,
  detail = '',
): void {
  const isMet = value <= limit;
  if (!isMet) process.exitCode = 1;
  const figure = `${Number(value.toFixed(2))}${unit}`;
  console.log(
    `${isMet ? 'ok  ' : 'MISS'} ${measure.padEnd(50)} ${figure.padStart(10)}  (at most ${limit}${unit})  ${detail}`,
  );
}

export function reportRatio(
  measure: string,
  value: number,
  baseline: number,
  limit: number,
  unit: string,
): void {
  report(
    measure,
    value / baseline,
    limit,
    ' x',
    `${value.toFixed(0)} against ${baseline.toFixed(0)} ${unit}`,
  );
}

/** Counts how often each value occurs, so that many games take little memory. */
export class Histogram {
  count: number = 0;
  private readonly countByValue: Map<number, number> = new Map();

  add(value: number): void {
    this.countByValue.set(value, (this.countByValue.get(value) ?? 0) + 1);
    this.count++;
  }

  get mean(): number {
    return this.sumOverValues((value) => value) / this.count;
  }

  /** The standard error of the mean. */
  get standardError(): number {
    const { mean, count } = this;
    if (count < 2) return 0;
    return Math.sqrt(this.sumOverValues((value) => (value - mean) ** 2) / (count - 1) / count);
  }

  get median(): number {
    const middle = (this.count + 1) / 2;
    return (this.valueAtRank(Math.floor(middle)) + this.valueAtRank(Math.ceil(middle))) / 2;
  }

  /** The smallest value that is at or above the given share (0 to 1) of all the values. */
  quantile(share: number): number {
    return this.valueAtRank(Math.ceil(share * this.count));
  }

  /** How many values lie from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return this.sumOverValues((value) => Number(value >= least && value <= most));
  }

  private valueAtRank(rank: number): number {
    let seen = 0;
    const ascending = [...this.countByValue].sort((a, b) => a[0] - b[0]);
    for (const [value, count] of ascending) {
      seen += count;
      if (seen >= rank) return value;
    }
    return NaN;
  }

  private sumOverValues(term: (value: number) => number): number {
    return [...this.countByValue].reduce((sum, [value, count]) => sum + term(value) * count, 0);
  }
}

/** Counts how often each value occurs, so that many games take little memory. */
export class Histogram {
  private readonly counts: Map<number, number> = new Map();
  private total: number = 0;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.total++;
  }

  get count(): number {
    return this.total;
  }

  get mean(): number {
    return this.sumOf((value) => value) / this.total;
  }

  /** The standard error of the mean. */
  get standardError(): number {
    const { mean, total } = this;
    if (total < 2) return 0;
    return Math.sqrt(this.sumOf((value) => (value - mean) ** 2) / (total - 1) / total);
  }

  get median(): number {
    return (
      (this.valueAtRank(Math.floor((this.total + 1) / 2)) +
        this.valueAtRank(Math.ceil((this.total + 1) / 2))) /
      2
    );
  }

  /** The least value that this share of all values does not exceed. */
  quantile(share: number): number {
    return this.valueAtRank(Math.ceil(share * this.total));
  }

  /** How many values lie from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return this.sumOf((value) => Number(value >= least && value <= most));
  }

  private valueAtRank(rank: number): number {
    let seen = 0;
    const ascending = [...this.counts].sort((a, b) => a[0] - b[0]);
    return ascending.find(([, count]) => (seen += count) >= rank)?.[0] ?? NaN;
  }

  private sumOf(term: (value: number) => number): number {
    return [...this.counts].reduce((sum, [value, count]) => sum + term(value) * count, 0);
  }
}

/** From "categories differ wildly" to "they hardly differ". */
const SHAPES = [0.03, 0.1, 0.3, 1, 3, 10, 30];

export interface Finding {
  /** The logarithm of how much better a habit explains the counts than chance does. */
  readonly evidence: number;
  /** How much more often than expected a category is used. */
  ratio(category: number): number;
}

/**
 * How often each category was seen, against how often it was expected. Each category's true ratio
 * is taken to be gamma-distributed about 1, with the spread that explains the counts best, so a
 * ratio moves away from 1 only as far as the counts support.
 */
export class Tally {
  private readonly seen: Map<number, number> = new Map();
  private readonly expected: Map<number, number> = new Map();

  see(category: number): void {
    this.seen.set(category, (this.seen.get(category) ?? 0) + 1);
  }

  expect(category: number, times: number): void {
    this.expected.set(category, (this.expected.get(category) ?? 0) + times);
  }

  finding(): Finding {
    const evidences = SHAPES.map((shape) => this.evidenceFor(shape));
    const evidence = Math.max(...evidences);
    const shape = SHAPES[evidences.indexOf(evidence)];
    const ratio = (category: number): number =>
      ((this.seen.get(category) ?? 0) + shape) / ((this.expected.get(category) ?? 0) + shape);
    return { evidence, ratio };
  }

  /** The negative binomial's log-likelihood, less the Poisson's. */
  private evidenceFor(shape: number): number {
    let evidence = 0;
    for (const [category, expected] of this.expected) {
      evidence += expected + shape * Math.log(shape / (expected + shape));
      for (let seen = this.seen.get(category) ?? 0; seen > 0; seen--) {
        evidence += Math.log((shape + seen - 1) / (expected + shape));
      }
    }
    return evidence;
  }
}

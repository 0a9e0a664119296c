/** The spreads that are tried, from "categories differ wildly" to "they hardly differ". */
const GAMMA_SHAPES = [0.03, 0.1, 0.3, 1, 3, 10, 30];

/** A habit must explain the past fleets about 50 times better than chance to be believed. */
export const MIN_EVIDENCE = 4;

interface CategoryCount {
  seen: number;
  expected: number;
}

/** How far a player's choices among some categories differ from chance. */
export interface Bias {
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
export class HabitCounts {
  private readonly counts: Map<number, CategoryCount> = new Map();

  see(category: number): void {
    this.countOf(category).seen++;
  }

  expect(category: number, times: number): void {
    this.countOf(category).expected += times;
  }

  bias(): Bias {
    const evidences = GAMMA_SHAPES.map((shape) => this.evidenceFor(shape));
    const evidence = Math.max(...evidences);
    const shape = GAMMA_SHAPES[evidences.indexOf(evidence)];
    const ratio = (category: number): number => {
      const { seen, expected } = this.countOf(category);
      return (seen + shape) / (expected + shape);
    };
    return { evidence, ratio };
  }

  private countOf(category: number): CategoryCount {
    const count = this.counts.get(category) ?? { seen: 0, expected: 0 };
    this.counts.set(category, count);
    return count;
  }

  /** The negative binomial's log-likelihood, less the Poisson's. */
  private evidenceFor(shape: number): number {
    let evidence = 0;
    for (const { seen, expected } of this.counts.values()) {
      evidence += expected + shape * Math.log(shape / (expected + shape));
      for (let before = 0; before < seen; before++) {
        evidence += Math.log((shape + before) / (expected + shape));
      }
    }
    return evidence;
  }
}

/** Between the product of the ratios and their geometric mean, as they partly repeat each other. */
export function combinedRatio(bias: Bias, categories: readonly number[]): number {
  const logarithms = categories.map((category) => Math.log(bias.ratio(category)));
  return Math.exp(
    logarithms.reduce((sum, term) => sum + term, 0) / Math.sqrt(categories.length || 1),
  );
}

/** How much each weight's variance grows after a game, so that a change of ways is followed. */
const VARIANCE_GROWTH = 0.002;

/** Each feature has a value for every option. */
export type Features = readonly ArrayLike<number>[];

/**
 * Learns how a player chooses among options. An option's chance is in proportion to the
 * exponential of a weighted sum of its features: a multinomial logit model. The weights start at 0,
 * which is choosing by chance, and an extended Kalman filter corrects them after each choice.
 */
export class ChoiceModel {
  private readonly weights: number[];
  private readonly covariance: number[][];

  /** `variances` are those of the weights before any choice is seen. */
  constructor(private readonly variances: readonly number[]) {
    this.weights = variances.map(() => 0);
    this.covariance = variances.map((variance, row) =>
      variances.map((_, at) => (at === row ? variance : 0)),
    );
  }

  /** Each option's chance. `usual` is in proportion to the chances of a player with no leaning. */
  chances(features: Features, usual: readonly number[]): number[] {
    const sums = new Float64Array(usual.length);
    features.forEach((values, feature) => {
      const weight = this.weights[feature];
      for (let at = 0; at < sums.length; at++) sums[at] += weight * values[at];
    });
    // Measuring from the largest sum keeps the exponentials in range.
    const most = usual.reduce((top, part, at) => (part ? Math.max(top, sums[at]) : top), -Infinity);
    const odds = usual.map((part, at) => part && part * Math.exp(sums[at] - most));
    const total = odds.reduce((sum, odd) => sum + odd, 0);
    return odds.map((odd) => odd / total);
  }

  learn(features: Features, usual: readonly number[], chosen: number): void {
    const chances = this.chances(features, usual);
    const slope = features.map((values) => values[chosen] - dot(chances, values));
    const step = this.covariance.map((row) => dot(row, slope));
    const damping = 1 + dot(step, slope);
    this.covariance.forEach((row, feature) => {
      this.weights[feature] += step[feature] / damping;
      step.forEach((other, at) => (row[at] -= (step[feature] * other) / damping));
    });
  }

  /** Makes the weights a little less certain. */
  growUncertainty(): void {
    this.covariance.forEach((row, at) => (row[at] += VARIANCE_GROWTH * this.variances[at]));
  }
}

function dot(a: readonly number[], b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** What is left of a game's weight after each later one, for a short, a middling and a long memory. */
export const FADING_RATES = [0.4, 0.9, 0.995];

/** Sums a value for each option over the past games, once for each length of memory. */
export class FadingSums {
  /** The sums in standard deviations from their mean, so that one weight suits every game. */
  features: Features;
  private sums: number[][];

  constructor(options: number) {
    this.sums = FADING_RATES.map(() => new Array<number>(options).fill(0));
    this.features = this.sums;
  }

  add(game: readonly number[]): void {
    this.sums = this.sums.map((sums, memory) =>
      sums.map((sum, at) => sum * FADING_RATES[memory] + game[at]),
    );
    this.features = this.sums.map((sums) => {
      const mean = sums.reduce((total, sum) => total + sum, 0) / sums.length;
      const gaps = sums.map((sum) => sum - mean);
      const deviation = Math.sqrt(dot(gaps, gaps) / gaps.length) || 1;
      return gaps.map((gap) => gap / deviation);
    });
  }
}

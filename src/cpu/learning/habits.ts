import { distanceBetween, orientationOf, positionFrom } from '../../domain/ship';
import type { Layout, Position } from '../../domain/ship';
import { Tracker, type Briefing, type TargetView } from '../../domain/target-view';
import { fleetOdds } from '../admiral/fleet-odds';
import type { Prior } from '../admiral/position-table';
import { streamFor } from '../seeds';
import { Tally, type Finding } from './tally';
import { traitsFor } from './traits';

/** A habit must explain the past fleets about 50 times better than chance to be believed. */
const MIN_EVIDENCE = 4;
const MOST_FINDINGS = 6;
/** In candidates tallied. */
const FINDING_WORK = 10_000;
const BASELINE_WORK = 3_000_000;
/** Ships this far apart or more count as simply far. */
const FAR = 6;
const MOST_SHIPS_SPACED = 20;
const SPACING_WORK = 1_500_000;

interface Candidate {
  readonly position: Position;
  /** Its chance of being used by a player with no habits. */
  readonly baseline: number;
  /** Its categories under each trait. */
  readonly categories: readonly (readonly number[])[];
  weight: number;
}

/** Where a player tends to put ships, as learned from that player's past fleets. */
export class Habits {
  private readonly candidates: Map<number, Candidate> = new Map();
  private spacing: Finding | undefined;

  private constructor(private readonly briefing: Briefing) {}

  /** Nothing, if the fleets show no habit, or the board is too large or crowded to sample. */
  static learn(briefing: Briefing, fleets: readonly Layout[]): Habits | undefined {
    if (fleets.length === 0) return undefined;
    const { size } = briefing;
    const odds = fleetOdds(
      new Tracker(briefing),
      streamFor('', 'baseline'),
      BASELINE_WORK,
      () => 1,
    );
    if (!odds.positions) return undefined;

    const { table, chances } = odds.positions;
    const habits = new Habits(briefing);
    const traits = traitsFor(size);
    table.lengths.forEach((length, at) => {
      if (length === 0) return;
      const [bow, stride] = [table.bows[at], table.strides[at]];
      const position = positionFrom(size.squareAt(bow), stride === 1 ? 'across' : 'down', length);
      const categories = traits.map((trait) => trait(position));
      const candidate = { position, baseline: chances[at], categories, weight: 1 };
      habits.candidates.set(habits.keyOf(length, bow, stride), candidate);
    });
    habits.learnPlaces(fleets, traits.length);
    habits.learnSpacing(fleets);
    const hasPlaces = [...habits.candidates.values()].some(({ weight }) => weight !== 1);
    return hasPlaces || habits.spacing ? habits : undefined;
  }

  priorFor({ sunk }: TargetView): Prior {
    const { spacing } = this;
    return (length, bow, stride) => {
      const candidate = this.candidates.get(this.keyOf(length, bow, stride));
      if (!candidate || !spacing) return candidate?.weight ?? 1;
      const gaps = sunk.map((ship) => gapBetween(candidate.position, ship.squares));
      return candidate.weight * combined(spacing, gaps);
    };
  }

  /** Takes the best-supported trait, allows for it, and looks again at what is left unexplained. */
  private learnPlaces(fleets: readonly Layout[], traitCount: number): void {
    const used = fleets.flat().flatMap((position) => this.candidateAt(position) ?? []);
    const candidates = [...this.candidates.values()];
    const rounds = Math.min(MOST_FINDINGS, Math.ceil(FINDING_WORK / candidates.length));
    for (let round = 0; round < rounds; round++) {
      const findings = Array.from({ length: traitCount }, (_, trait) => {
        const tally = new Tally();
        let sightings = 0;
        for (const { categories } of used) {
          for (const category of categories[trait]) tally.see(category);
          sightings += categories[trait].length;
        }
        for (const { categories, baseline, weight } of candidates) {
          for (const category of categories[trait]) {
            tally.expect(category, baseline * weight * fleets.length);
          }
        }
        // A ship that falls in several categories is still only one piece of evidence.
        const finding = tally.finding();
        return { trait, finding, evidence: (finding.evidence * used.length) / sightings };
      });
      const best = findings.reduce((a, b) => (b.evidence > a.evidence ? b : a));
      if (best.evidence < MIN_EVIDENCE) return;
      this.reweigh(({ categories }) => combined(best.finding, categories[best.trait]));
    }
  }

  /** Learns whether ships huddle or scatter, beyond what their favourite places explain. */
  private learnSpacing(fleets: readonly Layout[]): void {
    const ships = fleets[0].length;
    if (ships > MOST_SHIPS_SPACED) return;
    const affordable = Math.ceil(SPACING_WORK / (ships * ships * this.candidates.size));
    const tally = new Tally();
    for (const fleet of fleets.slice(-affordable)) {
      for (const ship of fleet)
        this.tallyGaps(
          ship,
          fleet.filter((other) => other !== ship),
          tally,
        );
    }
    const finding = tally.finding();
    // Each pair was counted from both ends, and the pairs of one fleet depend on each other.
    if (finding.evidence / Math.max(2, ships / 2) >= MIN_EVIDENCE) this.spacing = finding;
  }

  /** Sets a ship's gaps to the others against those of all the places that it could have taken. */
  private tallyGaps(ship: Position, others: Layout, tally: Tally): void {
    const nearest = this.briefing.touching ? 1 : 2;
    const expected = new Float64Array(FAR + 1);
    let total = 0;
    for (const { position, weight } of this.candidates.values()) {
      if (position.length !== ship.length) continue;
      const gaps = others.map((other) => gapBetween(position, other));
      if (gaps.some((gap) => gap < nearest)) continue;
      total += weight;
      for (const gap of gaps) expected[gap] += weight;
    }
    for (const other of others) tally.see(gapBetween(ship, other));
    expected.forEach((weight, gap) => tally.expect(gap, weight / total));
  }

  /** Multiplies the weights, and rescales them so that each length keeps its number of ships. */
  private reweigh(factor: (candidate: Candidate) => number): void {
    const totals = new Map<number, { before: number; after: number }>();
    for (const candidate of this.candidates.values()) {
      const { length } = candidate.position;
      const total = totals.get(length) ?? { before: 0, after: 0 };
      candidate.weight *= factor(candidate);
      total.before += candidate.baseline;
      total.after += candidate.baseline * candidate.weight;
      totals.set(length, total);
    }
    for (const candidate of this.candidates.values()) {
      const total = totals.get(candidate.position.length);
      if (total) candidate.weight *= total.before / total.after;
    }
  }

  private candidateAt(position: Position): Candidate | undefined {
    const { size } = this.briefing;
    const stride = orientationOf(position) === 'across' ? 1 : size.columns;
    return this.candidates.get(this.keyOf(position.length, size.indexOf(position[0]), stride));
  }

  private keyOf(length: number, bow: number, stride: number): number {
    return (length * this.briefing.size.area + bow) * 2 + Number(stride === 1);
  }
}

function gapBetween(a: Position, b: Position): number {
  return Math.min(FAR, distanceBetween(a, b));
}

/** Between the product of the ratios and their geometric mean, as they partly repeat each other. */
function combined(finding: Finding, categories: readonly number[]): number {
  const logarithm = categories.reduce(
    (sum, category) => sum + Math.log(finding.ratio(category)),
    0,
  );
  return Math.exp(logarithm / Math.sqrt(categories.length || 1));
}

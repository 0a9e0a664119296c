import { positionKey } from '../../domain/board-size';
import type { Layout, Position } from '../../domain/ship';
import { Tracker, type BoardSpec, type TargetView } from '../../domain/target-view';
import { fleetOdds, type PositionOdds } from '../admiral/fleet-odds';
import type { Prior } from '../admiral/position-table';
import { streamFor } from '../seeds';
import { Spacing } from './spacing';
import { combinedRatio, MIN_EVIDENCE, HabitCounts, type Bias } from './habit-counts';
import { traitsFor, type PositionTrait } from './traits';

const MOST_TRAITS = 6;
/** Limits the rounds of learning: about this many positions are counted for each trait. */
const LEARNING_WORK = 4000;
const BASELINE_WORK = 1_000_000;

interface WeightedPosition {
  readonly position: Position;
  /** The chance that a player with no habits puts a ship here. */
  readonly baseline: number;
  weight: number;
}

/** What past games suggest about where a player's ships lie. */
export interface PlacementPredictor {
  priorFor(view: TargetView): Prior;
}

/** Where a player with no habits puts ships. Undefined among islands, or if it cannot be sampled. */
export function oddsByChance(spec: BoardSpec): PositionOdds | undefined {
  if (spec.land.length > 0) return undefined;
  return fleetOdds(new Tracker(spec), streamFor('', 'baseline'), BASELINE_WORK, () => 1).positions;
}

/** Where a player tends to put ships, as learned from that player's past fleets. */
export class PlacementHabits implements PlacementPredictor {
  private readonly candidates: Map<number, WeightedPosition> = new Map();
  private spacing: Spacing | undefined;

  private constructor(private readonly spec: BoardSpec) {}

  /** Undefined if the fleets show no habit, or the board has islands or cannot be sampled. */
  static learn(
    spec: BoardSpec,
    fleets: readonly Layout[],
    odds: PositionOdds | undefined = fleets.length > 0 ? oddsByChance(spec) : undefined,
  ): PlacementHabits | undefined {
    if (!odds) return undefined;
    const { table, chances } = odds;
    const habits = new PlacementHabits(spec);
    table.lengths.forEach((length, at) => {
      if (length === 0) return;
      const candidate = { position: table.positionAt(at), baseline: chances[at], weight: 1 };
      habits.candidates.set(habits.keyOf(length, table.bows[at], table.strides[at]), candidate);
    });
    habits.learnPlaces(fleets);
    const candidates = [...habits.candidates.values()];
    habits.spacing = Spacing.learn(fleets, candidates, spec.touching);
    const hasPlaces = candidates.some(({ weight }) => weight !== 1);
    return hasPlaces || habits.spacing ? habits : undefined;
  }

  priorFor({ sunk }: TargetView): Prior {
    const { spacing } = this;
    const known = sunk.map((ship) => ship.squares);
    return (length, bow, stride) => {
      const candidate = this.candidates.get(this.keyOf(length, bow, stride));
      if (!candidate || !spacing) return candidate?.weight ?? 1;
      return candidate.weight * spacing.weightOf(candidate.position, known);
    };
  }

  /** Takes the best-supported trait, allows for it, and looks again at what is left unexplained. */
  private learnPlaces(fleets: readonly Layout[]): void {
    const used = fleets.flat().flatMap((position) => this.candidateAt(position) ?? []);
    const candidates = [...this.candidates.values()];
    const roundWork = Math.max(candidates.length, used.length);
    const rounds = Math.min(MOST_TRAITS, Math.ceil(LEARNING_WORK / roundWork));
    let traits = traitsFor(this.spec.size);
    for (let round = 0; round < rounds; round++) {
      const findings = traits.map((trait) =>
        evidenceForTrait(trait, used, candidates, fleets.length),
      );
      const best = findings.reduce((a, b) => (b.evidence > a.evidence ? b : a));
      if (best.evidence < MIN_EVIDENCE) return;
      traits = findings.filter(({ evidence }) => evidence > 0).map(({ trait }) => trait);
      this.reweigh(({ position }) => combinedRatio(best.bias, best.trait(position)));
    }
  }

  /** Multiplies the weights, and rescales them so that each length keeps its number of ships. */
  private reweigh(factor: (candidate: WeightedPosition) => number): void {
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

  private candidateAt(position: Position): WeightedPosition | undefined {
    const { size } = this.spec;
    return this.candidates.get(
      this.keyOf(position.length, size.indexOf(position[0]), size.strideOf(position)),
    );
  }

  private keyOf(length: number, bow: number, stride: number): number {
    return length * 2 * this.spec.size.area + positionKey(bow, stride);
  }
}

/** Compares the positions `used` in past games with what the candidates' weights predict. */
function evidenceForTrait(
  trait: PositionTrait,
  used: readonly WeightedPosition[],
  candidates: readonly WeightedPosition[],
  games: number,
): { trait: PositionTrait; bias: Bias; evidence: number } {
  const counts = new HabitCounts();
  let sightings = 0;
  for (const { position } of used) {
    const categories = trait(position);
    for (const category of categories) counts.see(category);
    sightings += categories.length;
  }
  for (const { position, baseline, weight } of candidates) {
    for (const category of trait(position)) counts.expect(category, baseline * weight * games);
  }
  const bias = counts.bias();
  // A ship that falls in several categories is still only one piece of evidence.
  return { trait, bias, evidence: (bias.evidence * used.length) / sightings };
}

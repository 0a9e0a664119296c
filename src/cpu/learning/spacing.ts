import { distanceBetween, type Layout, type Position } from '../../domain/ship';
import { combinedRatio, MIN_EVIDENCE, HabitCounts, type Bias } from './habit-counts';

/** Ships this far apart or more count as simply far. */
const FAR_DISTANCE = 6;
/** Limits how many past fleets are studied, counted in pairs of ships times positions. */
const MAX_WORK = 600_000;
const MIN_FLEETS_AFFORDED = 8;

/** A position, and how much the player favours it for reasons other than spacing. */
interface FavouredPosition {
  readonly position: Position;
  readonly weight: number;
}

/** Whether a player's ships huddle or scatter, beyond what their favourite places explain. */
export class Spacing {
  private constructor(private readonly bias: Bias) {}

  /**
   * Undefined if the fleets show no such habit, or there are too many ships and squares to study.
   */
  static learn(
    fleets: readonly Layout[],
    places: readonly FavouredPosition[],
    touching: boolean,
  ): Spacing | undefined {
    const ships = fleets[0].length;
    const afforded = Math.ceil(MAX_WORK / (ships * ships * places.length));
    if (afforded < MIN_FLEETS_AFFORDED) return undefined;
    const counts = new HabitCounts();
    for (const fleet of fleets.slice(-afforded)) {
      for (const ship of fleet) {
        const others = fleet.filter((other) => other !== ship);
        const alternatives = places.filter(({ position }) => position.length === ship.length);
        for (const gap of gapsTo(others, ship)) counts.see(gap);
        expectedGaps(alternatives, others, touching).forEach((times, gap) =>
          counts.expect(gap, times),
        );
      }
    }
    const bias = counts.bias();
    // Each pair was counted from both ends, and the pairs of one fleet depend on each other.
    return bias.evidence / Math.max(2, ships / 2) >= MIN_EVIDENCE ? new Spacing(bias) : undefined;
  }

  /** How much likelier a position is for lying where it does among the `known` ships. */
  weightOf(position: Position, known: Layout): number {
    return combinedRatio(this.bias, gapsTo(known, position));
  }
}

function gapsTo(others: Layout, ship: Position): number[] {
  return others.map((other) => Math.min(FAR_DISTANCE, distanceBetween(ship, other)));
}

/** How often each gap would occur, had the ship taken any place that the others leave it. */
function expectedGaps(
  places: readonly FavouredPosition[],
  others: Layout,
  touching: boolean,
): Float64Array {
  const expected = new Float64Array(FAR_DISTANCE + 1);
  let total = 0;
  for (const { position, weight } of places) {
    const gaps = gapsTo(others, position);
    if (gaps.some((gap) => gap < (touching ? 1 : 2))) continue;
    total += weight;
    for (const gap of gaps) expected[gap] += weight;
  }
  return expected.map((weight) => weight / total);
}

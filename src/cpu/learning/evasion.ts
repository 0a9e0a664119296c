import { positionKey } from '../../domain/board-size';
import { countByLength, type Layout } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { Tracker, type BoardSpec } from '../../domain/target-view';
import { Exposure } from '../admiral/hiding-placer';
import { PositionTable, type Prior } from '../admiral/position-table';
import { PositionFinder } from '../position-finder';
import { MIN_EVIDENCE, HabitCounts } from './habit-counts';

const BANDS = 8;
/** The safest band must be used this much more than expected, since chance favours it a little. */
const LEAST_RATIO = 1.5;

/** Every position, in bands of equal size by how soon the Admiral's past searches reached it. */
export class ExposureBands {
  /** By length, and then by `positionKey`. Band 0 was reached last. */
  private readonly bands: Uint8Array[] = [];

  private constructor(
    private readonly spec: BoardSpec,
    searches: readonly (readonly Square[])[],
  ) {
    const { size, ships } = spec;
    const exposure = new Exposure(size, searches);
    const finder = new PositionFinder(new Tracker(spec));
    for (const { length } of countByLength(ships)) {
      const places: { key: number; risk: number }[] = [];
      finder.each(length, (bow, stride) => {
        const ship = size.positionAt(length, bow, stride);
        places.push({ key: positionKey(bow, stride), risk: exposure.of(ship) });
      });
      const bands = (this.bands[length] = new Uint8Array(2 * size.area));
      places
        .sort((a, b) => a.risk - b.risk)
        .forEach(({ key }, rank) => (bands[key] = Math.floor((rank * BANDS) / places.length)));
    }
  }

  /** Undefined if there has been no search yet, or there are too many positions. */
  static from(
    spec: BoardSpec,
    searches: readonly (readonly Square[])[],
  ): ExposureBands | undefined {
    const isUseful = searches.length > 0 && PositionTable.isAffordable(new Tracker(spec));
    return isUseful ? new ExposureBands(spec, searches) : undefined;
  }

  bandsOf(fleet: Layout): number[] {
    return fleet.map((ship) => this.bands[ship.length][this.spec.size.keyOf(ship)]);
  }

  /**
   * The prior for an opponent that hides from past searches, or undefined if this opponent does
   * not. `chosen` has the band of each of its past ships, as the bands were at the time. Unlike a
   * learned habit, this follows an opponent that moves away as soon as it is found.
   */
  evasion(chosen: readonly number[]): Prior | undefined {
    const counts = new HabitCounts();
    for (const band of chosen) counts.see(band);
    for (let band = 0; band < BANDS; band++) counts.expect(band, chosen.length / BANDS);
    const bias = counts.bias();
    if (bias.evidence < MIN_EVIDENCE || bias.ratio(0) < LEAST_RATIO) return undefined;
    return (length, bow, stride) => bias.ratio(this.bands[length][positionKey(bow, stride)]);
  }
}

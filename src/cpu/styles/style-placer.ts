import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { fixedRandomSequence, pickAtRandom, type Random } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import { distanceBetween, type Position } from '../../domain/ship';
import { Placer } from '../placer';
import { leastGap, type PlacingStyle, type StyleName, STYLES, type PositionWeight } from './styles';

export const STYLE_NAMES = Object.keys(STYLES) as readonly StyleName[];

/** A style is usable if this much work, in ships drawn and compared, finds enough fleets. */
const TRIAL_WORK_LIMIT = 15_000_000;
const TRIAL_FLEETS = 3;

/** Draws each legal fleet with a chance in proportion to the product of its ships' weights. */
export class StylePlacer extends Placer {
  private readonly style: PlacingStyle;
  /** For each variant that has a place for every ship, a pool of positions for each ship. */
  private readonly variants: WeightedPool[][];
  private workDone: number = 0;

  constructor(
    private readonly name: StyleName,
    private readonly rules: Rules,
  ) {
    super();
    const { lengths, size } = rules;
    this.style = STYLES[name](rules);
    const positions = [...new Set(lengths)].map(
      (length) => [length, size.positionsOfLength(length)] as const,
    );
    this.variants = this.style.variants
      .map((weightOf) => {
        const pools = new Map(
          positions.map(([length, all]) => [length, new WeightedPool(all, weightOf)]),
        );
        return lengths.flatMap((length) => pools.get(length) ?? []);
      })
      .filter((pools) => pools.every(({ total }) => total > 0));
  }

  /** `whyCannotPlace` must have found no problem, and `rules` must be the constructor's. */
  override place(rules: Rules, random: Random): Fleet {
    let ships: Position[] | undefined;
    while (!ships) ships = this.attempt(random);
    return new PlacementValidator(rules).validateOrThrow(ships);
  }

  /** Why fleets of this style cannot be placed, if they cannot. No seed affects the answer. */
  whyCannotPlace(): string | undefined {
    const refusal = `The fleet cannot be placed in the style ${this.name}`;
    if (this.variants.length === 0) return `${refusal}: a ship is too long for it on this board.`;
    const random = fixedRandomSequence();
    for (let found = 0; found < TRIAL_FLEETS; found += Number(Boolean(this.attempt(random)))) {
      if (this.workDone > TRIAL_WORK_LIMIT) {
        return `${refusal}: such layouts are too rare to draw, if there are any. Try a larger board or fewer ships.`;
      }
    }
    return undefined;
  }

  /** Drops the whole layout at any collision, which keeps each layout's chance exact. */
  private attempt(random: Random): Position[] | undefined {
    const least = leastGap(this.rules);
    const ships: Position[] = [];
    for (const pool of pickAtRandom(random, this.variants)) {
      const ship = pool.draw(random);
      this.workDone += 1 + ships.length;
      if (ships.some((other) => distanceBetween(ship, other) < least)) return undefined;
      ships.push(ship);
    }
    const { allowsGap } = this.style;
    if (!allowsGap || ships.length === 1) return ships;
    const nearest = (ship: Position, at: number): number =>
      Math.min(...ships.toSpliced(at, 1).map((other) => distanceBetween(ship, other)));
    return ships.every((ship, at) => allowsGap(nearest(ship, at))) ? ships : undefined;
  }
}

/** Positions to draw at random, each with a chance in proportion to its weight. */
class WeightedPool {
  total: number = 0;
  private readonly runningTotals: Float64Array;

  constructor(
    private readonly positions: readonly Position[],
    weightOf: PositionWeight,
  ) {
    this.runningTotals = Float64Array.from(positions, (ship) => (this.total += weightOf(ship)));
  }

  draw(random: Random): Position {
    const target = random.next() * this.total;
    let [low, high] = [0, this.positions.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.runningTotals[middle] > target) high = middle;
      else low = middle + 1;
    }
    return this.positions[low];
  }
}

import { positionKey } from '../../domain/board-size';
import {
  countByLength,
  distanceBetween,
  type Position,
  sternOf,
  totalLength,
} from '../../domain/ship';
import { type BoardSpec, type TargetView, Tracker } from '../../domain/target-view';
import { PositionTable, type Prior } from '../admiral/position-table';
import { PositionFinder } from '../position-finder';
import { leastGap, type PositionWeight, type StyleName, STYLES } from './styles';

interface ExpectedStyle {
  /** The share of all fleets that is expected to be in this style, before the first shot. */
  readonly share: number;
  /** The weight of a position that breaks the style, since people follow no style strictly. */
  readonly offStyle: number;
}

/** Only styles worth expecting are here, since each one costs a few shots against the others. */
const EXPECTED_STYLES: Partial<Record<StyleName, ExpectedStyle>> = {
  uniform: { share: 0.606, offStyle: 0 },
  people: { share: 0.3, offStyle: 0 },
  rim: { share: 0.03, offStyle: 0.01 },
  shore: { share: 0.004, offStyle: 0.03 },
  inland: { share: 0.015, offStyle: 0.05 },
  centre: { share: 0.003, offStyle: 0.03 },
  corners: { share: 0.002, offStyle: 0.03 },
  ring: { share: 0.002, offStyle: 0.02 },
  diagonal: { share: 0.004, offStyle: 0.05 },
  parallel: { share: 0.008, offStyle: 0.03 },
  half: { share: 0.005, offStyle: 0.03 },
  huddle: { share: 0.007, offStyle: 0.03 },
  apart: { share: 0.01, offStyle: 0.03 },
  close: { share: 0.004, offStyle: 0.15 },
};

/** Every style treats all gaps between ships of this size or more alike. */
const FAR_GAP = 3;

/** One variant of a style that the opponent may be following. */
interface StyleHypothesis {
  readonly share: number;
  readonly weightOf: PositionWeight;
  /** Multiplies a position's weight, given its gap to the nearest ship. A far gap gives 1. */
  readonly gapWeight: (gap: number) => number;
}

/** Below 1, as ships block each other less often than their share of the board would suggest. */
const CROWDING_FACTOR = 0.7;
/** Larger fleets are too slow, since every position is weighed again each time a ship sinks. */
const MOST_SHIPS = 20;

/** Where another ship of some length can lie, allowing for the sunk ships but not the misses. */
interface FreePositions {
  /** Indexed by `positionKey`. The weights allow for the gap to the nearest sunk ship. */
  readonly places: readonly StyledPosition[];
  /** For each hypothesis, the total weight of those positions. */
  readonly totals: Float64Array;
}

/**
 * Weighs the styles in which the opponent may have placed, by how well each explains the ships
 * that are sunk and the water that proved empty. It takes the ships to have been placed in the
 * order in which they were sunk, which needs only sums over single positions and no sampling.
 */
export class StyleMixture {
  private readonly hypotheses: readonly StyleHypothesis[];
  private readonly positionsByLength: ReadonlyMap<number, readonly StyledPosition[]>;
  // The fields below depend only on the sunk ships, and are cached from move to move.
  private sunk: Position[] = [];
  private freeByLength: Map<number, FreePositions> = new Map();
  /** For each hypothesis: the log of its share times its chance of giving the sunk positions. */
  private logScores: number[];

  private constructor(
    private readonly spec: BoardSpec,
    habit?: Prior,
  ) {
    const hypotheses = (this.hypotheses = hypothesesFor(spec));
    const lengths = countByLength(spec.ships).map(({ length }) => length);
    this.positionsByLength = new Map(
      lengths.map((length) => [length, styledPositions(length, spec, hypotheses, habit)]),
    );
    this.logScores = hypotheses.map(({ share }) => Math.log(share));
  }

  /**
   * Undefined if the board has islands, or too many ships or positions to weigh at each move.
   * Whatever the opponent's known `habit` explains is not counted as a sign of a style, so the two
   * priors can be multiplied.
   */
  static ifSuitedTo(spec: BoardSpec, habit?: Prior): StyleMixture | undefined {
    if (spec.land.length > 0) return undefined;
    const isAffordable =
      spec.ships.length <= MOST_SHIPS && PositionTable.isSmallEnoughFor(new Tracker(spec));
    return isAffordable ? new StyleMixture(spec, habit) : undefined;
  }

  priorFor(view: TargetView): Prior {
    this.recordNewSinkings(view);
    const support = [...this.logScores];
    const finder = new PositionFinder(view);
    const afloat = countByLength(view.afloat).map(({ length, count }) => {
      const { places, totals } = this.freePositionsFor(length);
      const open: StyledPosition[] = [];
      finder.each(length, (bow, stride) => open.push(places[positionKey(bow, stride)]));
      const left = this.totalWeightsOf(open);
      left.forEach((total, at) => (support[at] += count * Math.log(total / totals[at])));
      return { length, open, left };
    });

    // A ship has no position left only if the opponent has given false answers.
    if (afloat.some(({ open }) => open.length === 0)) return () => 1;

    const beliefs = sharesFromLogarithms(support);
    const priors: Float64Array[] = [];
    for (const { length, open, left } of afloat) {
      // Each style's weights are scaled to have the same total as the first style, `uniform`.
      const parts = left.map((total, at) => (beliefs[at] * left[0]) / total);
      priors[length] = new Float64Array(2 * view.size.area);
      for (const { key, weights } of open) {
        let weight = 0;
        for (let at = 0; at < parts.length; at++) weight += parts[at] * weights[at];
        priors[length][key] = weight;
      }
    }
    return (length, bow, stride) => priors[length][positionKey(bow, stride)];
  }

  /** Records the ships sunk since the last move, or starts afresh if this is another game. */
  private recordNewSinkings(view: TargetView): void {
    const sunk = view.sunk.map(({ squares }) => squares);
    if (JSON.stringify(this.sunk) !== JSON.stringify(sunk.slice(0, this.sunk.length))) {
      this.logScores = this.hypotheses.map(({ share }) => Math.log(share));
      this.sunk = [];
      this.freeByLength.clear();
    }
    for (const { length, squares } of view.sunk.slice(this.sunk.length)) {
      const { places, totals } = this.freePositionsFor(length);
      const { weights } = places[view.size.keyOf(squares)];
      this.logScores = this.logScores.map(
        (before, at) => before + Math.log(weights[at] / totals[at]),
      );
      this.sunk.push(squares);
      this.freeByLength.clear();
    }
  }

  private freePositionsFor(length: number): FreePositions {
    const known = this.freeByLength.get(length);
    if (known) return known;
    const free = (this.positionsByLength.get(length) ?? []).flatMap(
      (place) => this.adjustedForSunkShips(place) ?? [],
    );
    const places = new Array<StyledPosition>(2 * this.spec.size.area);
    for (const place of free) places[place.key] = place;
    const room = { places, totals: this.totalWeightsOf(free) };
    this.freeByLength.set(length, room);
    return room;
  }

  /** Reweighs a position for its gap to the sunk ships. Undefined if a sunk ship is in the way. */
  private adjustedForSunkShips(place: StyledPosition): StyledPosition | undefined {
    const gap = this.sunk.reduce(
      (least, ship) => Math.min(least, distanceBetween(place.position, ship)),
      FAR_GAP,
    );
    if (gap === FAR_GAP) return place;
    if (gap < leastGap(this.spec)) return undefined;
    const weights = this.hypotheses.map(({ gapWeight }, at) => place.weights[at] * gapWeight(gap));
    return { ...place, weights };
  }

  private totalWeightsOf(places: readonly StyledPosition[]): Float64Array {
    const totals = new Float64Array(this.hypotheses.length);
    for (const { usual, weights } of places) {
      for (let at = 0; at < totals.length; at++) totals[at] += usual * weights[at];
    }
    return totals;
  }
}

function hypothesesFor(spec: BoardSpec): StyleHypothesis[] {
  return Object.entries(EXPECTED_STYLES).flatMap(([name, { share, offStyle }]) => {
    const { variants, allowsGap } = STYLES[name as StyleName](spec);
    const gapWeight = (gap: number): number => (!allowsGap || allowsGap(gap) ? 1 : offStyle);
    return variants.map((weightOf): StyleHypothesis => ({
      share: share / variants.length,
      weightOf: (ship) => weightOf(ship) || offStyle,
      gapWeight: (gap) => gapWeight(gap) / gapWeight(FAR_GAP),
    }));
  });
}

/** Turns logarithms into shares that add up to 1, without overflowing. */
function sharesFromLogarithms(logarithms: readonly number[]): number[] {
  const most = Math.max(...logarithms);
  const odds = logarithms.map((logarithm) => Math.exp(logarithm - most));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** A position, with the weight that each hypothesis gives it. */
interface StyledPosition {
  readonly position: Position;
  readonly key: number;
  /** How likely a player with no style is to use this position, among those of its length. */
  readonly usual: number;
  /** The weight that each hypothesis gives this position. */
  readonly weights: readonly number[];
}

/** Every position for a ship of this length on the empty board, with its weights. */
function styledPositions(
  length: number,
  spec: BoardSpec,
  hypotheses: readonly StyleHypothesis[],
  habit?: Prior,
): StyledPosition[] {
  const { size } = spec;
  return size.positionsOfLength(length).map((position) => {
    const habitual = habit?.(length, size.indexOf(position[0]), size.strideOf(position)) ?? 1;
    const weights = hypotheses.map(({ weightOf }) => weightOf(position));
    return {
      position,
      key: size.keyOf(position),
      usual: chanceOfRoom(position, spec) * habitual,
      weights,
    };
  });
}

/**
 * Roughly the chance that the other ships keep clear of this one. Where they may not touch it is
 * highest on the rim, so a ship found there is less of a sign than it seems.
 */
function chanceOfRoom(ship: Position, { size, ships, touching }: BoardSpec): number {
  if (touching) return 1;
  const [bow, stern] = [ship[0], sternOf(ship)];
  const height = Math.min(stern.row + 2, size.rows) - Math.max(bow.row - 1, 0);
  const width = Math.min(stern.column + 2, size.columns) - Math.max(bow.column - 1, 0);
  return Math.exp((-CROWDING_FACTOR * height * width * totalLength(ships)) / size.area);
}

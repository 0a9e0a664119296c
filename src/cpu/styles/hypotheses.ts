import type { BoardSpec } from '../../domain/target-view';
import { STYLES, type PositionWeight, type PlacingStyle, type StyleName } from './styles';

interface Expectation {
  /** The share of all fleets that is expected to be in this style, before the first shot. */
  readonly share: number;
  /** The weight left for a position that breaks the style, since people keep to none strictly. */
  readonly offStyle: number;
}

/** Expecting a style costs a few shots against all others, so only the worthwhile ones are here. */
const EXPECTED: Partial<Record<StyleName, Expectation>> = {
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

/** Every style treats all gaps of this size or more alike. */
export const FAR = 3;

/** One variant of a style that the opponent may be following. */
export interface Hypothesis {
  readonly share: number;
  readonly weightOf: PositionWeight;
  /** The extra weight for lying this far from the nearest ship. It is 1 at `FAR`. */
  readonly gapWeight: (gap: number) => number;
}

export function hypothesesFor(spec: BoardSpec): Hypothesis[] {
  return Object.entries(EXPECTED).flatMap(([name, { share, offStyle }]) => {
    const { variants, allowsGap }: PlacingStyle = STYLES[name as StyleName](spec);
    const gapWeight = (gap: number): number => (!allowsGap || allowsGap(gap) ? 1 : offStyle);
    return variants.map((weightOf): Hypothesis => ({
      share: share / variants.length,
      weightOf: (ship) => weightOf(ship) || offStyle,
      gapWeight: (gap) => gapWeight(gap) / gapWeight(FAR),
    }));
  });
}

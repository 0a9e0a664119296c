import type { BoardSpec } from '../../domain/target-view';
import { STYLES, type PositionWeight, type PlacingStyle, type StyleName } from './styles';

interface Expectation {
  /** Its part of all fleets, before the first shot. */
  readonly share: number;
  /** The weight left for a position that breaks the style, since people keep to none strictly. */
  readonly offStyle: number;
}

/** Each share costs a little against every other style, so only those that pay well are here. */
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

/** No style tells gaps of this many king's moves or more apart. */
export const FAR = 3;

/** One variant of a style that the opponent may be following. */
export interface Hypothesis {
  readonly share: number;
  readonly weightOf: PositionWeight;
  /** The further weight for lying this many king's moves from the nearest ship: 1 if `FAR`. */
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

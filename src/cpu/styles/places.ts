import { totalLength } from '../../domain/ship';
import type { Briefing } from '../../domain/target-view';
import type { Prior } from '../admiral/position-table';
import { boxesFor, type Box } from '../box';
import type { Hypothesis } from './hypotheses';

/** Ships clump their squares, so they block a neighbour less often than their share of the board. */
const CROWDING = 0.7;

/** A position, as each hypothesis sees it. */
export interface Place {
  readonly box: Box;
  /** These two are as `PositionFinder` gives them. */
  readonly bow: number;
  readonly stride: number;
  /** How likely a player with no style is to use it, relative to others of its length. */
  readonly usual: number;
  /** By hypothesis. */
  readonly weights: readonly number[];
}

/** Everywhere that a ship of this length can lie on the empty board. */
export function placesFor(
  length: number,
  briefing: Briefing,
  hypotheses: readonly Hypothesis[],
  habit?: Prior,
): Place[] {
  const { size } = briefing;
  return boxesFor(length, size).map((box) => {
    const bow = size.indexOf({ row: box.top, column: box.left });
    const stride = box.top === box.bottom ? 1 : size.columns;
    const usual = roomFor(box, briefing) * (habit?.(length, bow, stride) ?? 1);
    return { box, bow, stride, usual, weights: hypotheses.map(({ weightOf }) => weightOf(box)) };
  });
}

/**
 * Roughly the chance that the other ships keep clear of this one. Where they may not touch it is
 * highest on the rim, so a ship found there is less of a sign than it seems.
 */
function roomFor({ top, left, bottom, right }: Box, { size, ships, touching }: Briefing): number {
  if (touching) return 1;
  const height = Math.min(bottom + 2, size.rows) - Math.max(top - 1, 0);
  const width = Math.min(right + 2, size.columns) - Math.max(left - 1, 0);
  return Math.exp((-CROWDING * height * width * totalLength(ships)) / size.area);
}

import type { BoardSize } from '../../domain/board-size';
import type { Surface } from '../paint/surface';
import { GridMetrics } from './board/grid-metrics';

/** The least, the preferred and the greatest height of the panels under two boards. */
const PANEL = { least: 2, wanted: 8, most: 15 };
const MIN_COLUMN_WIDTH = 39;
const MIN_BOARD_HEIGHT = 13;
const SIDE_WIDTH = { least: 24, usual: 39, most: 59 };

export interface TwoBoardLayout {
  readonly left: Surface;
  readonly right: Surface;
  readonly belowLeft: Surface;
  readonly belowRight: Surface;
  /** `belowLeft` and `belowRight` as one surface. */
  readonly below: Surface;
}

/** Two boards side by side over two panels. The panels shrink before the boards must scroll. */
export function twoBoardLayout(
  surface: Surface,
  size: BoardSize,
  leastPanel: number = PANEL.least,
): TwoBoardLayout {
  const half = (surface.width - 1) >> 1;
  const metrics = GridMetrics.within(size, half, surface.height - PANEL.wanted);
  const width = Math.min(half, Math.max(metrics.width + 2, MIN_COLUMN_WIDTH));
  const height = Math.min(Math.max(metrics.height, MIN_BOARD_HEIGHT), surface.height - leastPanel);
  const area = surface.centre(2 * width + 1, Math.min(surface.height, height + PANEL.most));
  const below = area.part(0, height);
  return {
    left: area.part(0, 0, width, height),
    right: area.part(width + 1, 0, width, height),
    belowLeft: below.part(0, 0, width),
    belowRight: below.part(width + 1, 0),
    below,
  };
}

export interface OneBoardLayout {
  readonly board: Surface;
  readonly side: Surface;
  /** The room under the board and the side column. It may have no rows. */
  readonly below: Surface;
}

/** One board with a column beside it. `belowHeight` is what to leave under them if there is room. */
export function oneBoardLayout(
  surface: Surface,
  size: BoardSize,
  belowHeight: number = 0,
): OneBoardLayout {
  const room = surface.width - SIDE_WIDTH.least - 1;
  const metrics = GridMetrics.within(size, room, surface.height - belowHeight);
  const width = Math.min(room, Math.max(metrics.width + 2, MIN_COLUMN_WIDTH));
  const height = Math.min(surface.height, Math.max(metrics.height, MIN_BOARD_HEIGHT));
  const sideWidth = metrics.square.height > 3 ? SIDE_WIDTH.most : SIDE_WIDTH.usual;
  const area = surface.centre(
    Math.min(surface.width, width + 1 + sideWidth),
    height + (height + belowHeight <= surface.height ? belowHeight : 0),
  );
  return {
    board: area.part(0, 0, width, height),
    side: area.part(width + 1, 0, area.width, height),
    below: area.part(0, height),
  };
}

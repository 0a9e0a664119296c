import type { BoardSize } from '../../domain/board-size';
import type { Surface } from '../paint/surface';
import { GridMetrics } from './board/grid-metrics';

/** The least, the preferred and the greatest height of the panels under two boards. */
const PANEL_HEIGHT = { least: 2, wanted: 8, most: 15 };
/** The smallest area given to any board: enough for a 10×10 board with the smallest squares. */
export const LEAST_BOARD = { width: 39, height: 13 };
const SIDE_COLUMN_WIDTH = { least: 24, usual: 39, most: 59 };

export interface BoardLayout {
  readonly board: Surface;
  /** The area to the right of the board, for panels or a second board. */
  readonly side: Surface;
  /** The area under the board and the side area. Its height may be zero. */
  readonly below: Surface;
}

/** Splits an area into a board of the given size at top left, and the areas beside and below. */
function splitAroundBoard(area: Surface, width: number, height: number): BoardLayout {
  const top = area.topRows(height);
  return {
    board: top.part(0, 0, width),
    side: top.part(width + 1, 0),
    below: area.part(0, height),
  };
}

/** Two boards side by side over two panels. The panels shrink before the boards must scroll. */
export function twoBoardLayout(
  room: Surface,
  size: BoardSize,
  leastPanel: number = PANEL_HEIGHT.least,
): BoardLayout {
  const half = (room.width - 1) >> 1;
  const metrics = GridMetrics.within(size, half, room.height - PANEL_HEIGHT.wanted);
  const width = Math.min(half, Math.max(metrics.width + 2, LEAST_BOARD.width));
  const height = Math.min(Math.max(metrics.height, LEAST_BOARD.height), room.height - leastPanel);
  return splitAroundBoard(room.centre(2 * width + 1, height + PANEL_HEIGHT.most), width, height);
}

/** One board with a column of panels beside it. `spare` rows are left below if there is room. */
export function oneBoardLayout(room: Surface, size: BoardSize, spare: number = 0): BoardLayout {
  const widest = room.width - SIDE_COLUMN_WIDTH.least - 1;
  const metrics = GridMetrics.within(size, widest, room.height - spare);
  const width = Math.min(widest, Math.max(metrics.width + 2, LEAST_BOARD.width));
  const height = Math.min(room.height, Math.max(metrics.height, LEAST_BOARD.height));
  const sideWidth = metrics.square.height > 3 ? SIDE_COLUMN_WIDTH.most : SIDE_COLUMN_WIDTH.usual;
  const rowsBelow = height + spare <= room.height ? spare : 0;
  return splitAroundBoard(room.centre(width + 1 + sideWidth, height + rowsBelow), width, height);
}

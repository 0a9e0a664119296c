import type { BoardSize } from '../../domain/board-size';
import { SCENE } from '../art/endings';
import type { Surface } from '../paint/surface';
import { GridMetrics } from './board/grid-metrics';
import { FIGURES_WIDTH } from './outcome-panel';

const BOARD = { width: 39, height: 13 };
const CHART = { least: 36, most: 60 };
/** From this size on, the art is drawn twice as large. */
const GRAND = { width: 110, height: 44 };

interface EndingLayout {
  readonly left: Surface;
  readonly right: Surface;
  /** Missing where it must take turns with the left board. */
  readonly outcome?: Surface;
  /** The same. */
  readonly chart?: Surface;
}

/** Two boards over a band with the outcome, unless that would cut the boards short. */
export function endingLayout(room: Surface, size: BoardSize): EndingLayout {
  const scale = room.width >= GRAND.width && room.height >= GRAND.height ? 2 : 1;
  // A message of two lines takes a row from the band, rather than a board from the screen.
  const spare = Math.max(SCENE.height - 1, room.height - BOARD.height);
  const bandHeight = Math.min(SCENE.height * scale, spare);
  const outcomeWidth = SCENE.width * scale + 1 + FIGURES_WIDTH;
  const half = (room.width - 1) >> 1;
  const above = room.height - bandHeight;
  const metrics = GridMetrics.within(size, half, above);
  if (metrics.height > above || room.width < outcomeWidth) return columns(room, size, half);

  const width = Math.min(half, Math.max(metrics.width + 2, BOARD.width));
  const height = Math.min(above, Math.max(metrics.height, BOARD.height));
  const gap = Number(height < above);
  const area = room.centre(room.width, height + gap + bandHeight);
  const boards = area.part(0, 0, area.width, height).centre(2 * width + 1, height);
  const pair = { left: boards.part(0, 0, width), right: boards.part(width + 1, 0) };
  const band = area.part(0, height + gap);
  const chartWidth = Math.min(CHART.most, room.width - outcomeWidth - 4);
  if (scale === 1 || chartWidth < CHART.least) {
    return { ...pair, outcome: band.centre(Math.max(outcomeWidth, boards.width), bandHeight) };
  }
  const both = band.centre(outcomeWidth + 2 + chartWidth, bandHeight);
  const outcome = both.part(0, 0, outcomeWidth);
  return { ...pair, outcome, chart: both.part(outcomeWidth + 2, 0) };
}

function columns(room: Surface, size: BoardSize, half: number): EndingLayout {
  const width = Math.min(half, GridMetrics.within(size, half, room.height).width);
  const split = Math.min(room.width - width - 1, FIGURES_WIDTH + half - BOARD.width);
  const area = room.centre(Math.max(split, width) + 1 + width, room.height);
  const left = area.part(0, 0, area.width - width - 1);
  return { left, right: area.part(left.width + 1, 0) };
}

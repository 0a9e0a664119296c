import { BoardSize } from '../../../domain/board-size';
import { chanceText } from '../../../formats/words';
import type { Span } from '../../paint/style';
import type { Surface } from '../../paint/surface';
import { GridMetrics } from './grid-metrics';
import type { SquareKind } from './square-look';
import { HEAT_ROLES, heatColours, SquarePainter } from './square-painter';

const MEANINGS: readonly (readonly [SquareKind, string])[] = [
  ['unknown', 'water'],
  ['ship', 'ship'],
  ['miss', 'miss'],
  ['hit', 'hit'],
  ['sunk', 'sunk'],
  ['clear', 'proven empty'],
];

/** One line that shows each kind of square. */
export function drawSquareLegend(line: Surface): void {
  const painter = new SquarePainter(line, new GridMetrics(new BoardSize(1), 3, 1));
  let x = 0;
  for (const [kind, meaning] of MEANINGS) {
    painter.paint(x, 0, { kind }, false);
    x = line.write(x + 4, 0, meaning) + 2;
  }
}

/** One line that explains the odds map, as it is drawn for that board on that surface. */
export function drawOddsLegend(line: Surface, board: Surface, size: BoardSize, best: number): void {
  const { theme } = line;
  const isNarrow = GridMetrics.within(size, board.width, board.height).squareWidth < 3;
  const meaning = isNarrow
    ? `Odds map: 1 (worst) to 9 (best: ${chanceText(best)})`
    : 'Odds map: % chance of a hit';
  const swatches = HEAT_ROLES.map((_, level): Span => {
    const { ink, body } = heatColours(level);
    return ['  ', theme.style(ink, body)];
  });
  const scale: Span[] = [['low ', theme.dim], ...swatches, [' high', theme.dim]];
  line.fill(theme.text);
  line.spans(1, 0, [[`${meaning}  `, theme.text], ...(theme.hasColour ? scale : [])]);
}

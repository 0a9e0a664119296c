import { BoardSize } from '../../../domain/board-size';
import type { Game } from '../../../domain/game';
import type { BoardSpec } from '../../../domain/target-view';
import { isWithTools } from '../../../formats/tool-text';
import { chanceText } from '../../../formats/words';
import type { Span } from '../../paint/style';
import { type Surface, wrap } from '../../paint/surface';
import { GridMetrics } from './grid-metrics';
import type { Light, SquareKind } from './square-look';
import { HEAT_ROLES, heatColours, SquarePainter } from './square-painter';

export type Meanings = readonly (readonly [SquareKind, string])[];

export const MEANINGS: Meanings = [
  ['unknown', 'water'],
  ['ship', 'ship'],
  ['miss', 'miss'],
  ['hit', 'hit'],
  ['sunk', 'sunk'],
  ['clear', 'proven empty'],
];

const LAND_MEANINGS: Meanings = [['land', 'land']];
const TOOL_MEANINGS: Meanings = [
  ['sighted', 'sighted'],
  ['swept', 'swept'],
  ['mine', 'mine'],
  ['smoke', 'smoke'],
];

/** The usual squares, and a line for those that only some games have. */
export function legendOf({ land }: Pick<BoardSpec, 'land'>, game?: Game): Meanings[] {
  const hasTools = game && isWithTools(game);
  const rare = [...(land.length > 0 ? LAND_MEANINGS : []), ...(hasTools ? TOOL_MEANINGS : [])];
  return rare.length > 0 ? [MEANINGS, rare] : [MEANINGS];
}

/** One line that shows each kind of square. */
export function drawSquareLegend(line: Surface, meanings: Meanings): void {
  const painter = new SquarePainter(line, new GridMetrics(new BoardSize(1), 3, 1));
  let x = 0;
  for (const [kind, meaning] of meanings) {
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

/** A sentence, which may explain some lit squares. */
export interface Caption extends Partial<Light> {
  readonly text: string;
}

const SWATCH_WIDTH = 4;

/** Each caption beside a sample of its light or, where rows are few, run together. Returns the row after. */
export function drawCaptions(panel: Surface, captions: readonly Caption[]): number {
  const texts = captions.map(({ text }) => text);
  const column = panel.part(SWATCH_WIDTH, 0);
  if (wrap(texts.join('\n'), column.width).length > panel.height) {
    const fits = wrap(texts.join(' '), panel.width).length <= panel.height;
    return panel.paragraph(0, fits ? texts.join(' ') : texts[0]);
  }
  const painter = new SquarePainter(panel, new GridMetrics(new BoardSize(1), 3, 1));
  return captions.reduce((y, { text, tone }) => {
    if (tone) painter.paint(0, y, { kind: 'unknown', tone }, false);
    return column.paragraph(y, text);
  }, 0);
}

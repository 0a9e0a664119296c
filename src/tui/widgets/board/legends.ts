import { BoardSize } from '../../../domain/board-size';
import type { Game } from '../../../domain/game';
import type { BoardSpec } from '../../../domain/target-view';
import { isWithTools } from '../../../formats/tool-text';
import { chanceText } from '../../../formats/words';
import { type Span, type Surface, wrap } from '../../paint/surface';
import { GridMetrics } from './grid-metrics';
import type { Highlight, SquareKind } from './square-look';
import { HEAT_ROLES, heatColours, SquarePainter } from './square-painter';

export type LegendLine = readonly (readonly [SquareKind, string])[];

export const USUAL_LEGEND: LegendLine = [
  ['unknown', 'unknown'],
  ['ship', 'ship'],
  ['miss', 'miss'],
  ['hit', 'hit'],
  ['sunk', 'sunk'],
  ['clear', 'proven empty'],
];

const LAND_MEANINGS: LegendLine = [['land', 'land']];
const TOOL_MEANINGS: LegendLine = [
  ['sighted', 'sighted'],
  ['swept', 'swept'],
  ['mine', 'mine'],
  ['smoke', 'smoke'],
];

/**
 * The help's legend: a line for the usual squares, and one for the land and tools that this game
 * has.
 */
export function legendOf({ land }: Pick<BoardSpec, 'land'>, game?: Game): LegendLine[] {
  const hasTools = game && isWithTools(game);
  const rare = [...(land.length > 0 ? LAND_MEANINGS : []), ...(hasTools ? TOOL_MEANINGS : [])];
  return rare.length > 0 ? [USUAL_LEGEND, rare] : [USUAL_LEGEND];
}

/** One line that shows each kind of square. */
export function drawSquareLegend(line: Surface, meanings: LegendLine): void {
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

/** A sentence, with the highlighted squares that it explains, if any. */
export interface Caption extends Partial<Highlight> {
  readonly text: string;
}

const SWATCH_WIDTH = 4;

/**
 * Draws each caption beside a sample of its highlight or, if rows are few, all as one paragraph.
 * Returns the next free row.
 */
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

import type { BoardSize } from '../../../domain/board-size';
import type { Game } from '../../../domain/game';
import type { BoardSpec } from '../../../domain/target-view';
import { isGameWithTools } from '../../../formats/tool-text';
import { chanceText } from '../../../formats/words';
import { type Span, type Surface, wrapText } from '../../paint/surface';
import { GridMetrics, SquareSize } from './grid-metrics';
import type { Highlight, SquareKind, SquareLook } from './square-look';
import { ODDS_COLOURS, SquarePainter } from './square-painter';

const SAMPLE_WIDTH = 4;

export type LegendLine = readonly (readonly [SquareKind, string])[];

export const USUAL_LEGEND: LegendLine = [
  ['unknown', 'unknown'],
  ['ship', 'ship'],
  ['miss', 'miss'],
  ['hit', 'hit'],
  ['sunk', 'sunk'],
  ['clear', 'proven empty'],
];

const LAND_LEGEND: LegendLine = [['land', 'land']];
const TOOL_LEGEND: LegendLine = [
  ['sighted', 'sighted'],
  ['swept', 'swept'],
  ['mine', 'mine'],
  ['smoke', 'smoke'],
];

/**
 * The help's legend: a line for the usual squares, and one for the land and tools that this game
 * has.
 */
export function helpLegendFor({ land }: Pick<BoardSpec, 'land'>, game?: Game): LegendLine[] {
  const hasTools = game && isGameWithTools(game);
  const extras = [...(land.length > 0 ? LAND_LEGEND : []), ...(hasTools ? TOOL_LEGEND : [])];
  return extras.length > 0 ? [USUAL_LEGEND, extras] : [USUAL_LEGEND];
}

/** Draws a sample square and its meaning, and returns the next free column. */
export function drawLegendEntry(
  line: Surface,
  x: number,
  look: SquareLook,
  meaning: string = '',
): number {
  new SquarePainter(line, new SquareSize(1)).paint(x, 0, look, false);
  return line.write(x + SAMPLE_WIDTH, 0, meaning);
}

/** Draws one line of the legend: a sample of each kind of square, with its meaning. */
export function drawSquareLegend(line: Surface, meanings: LegendLine): void {
  let x = 0;
  for (const [kind, meaning] of meanings) x = drawLegendEntry(line, x, { kind }, meaning) + 2;
}

/** Whether a board's squares fit only one digit, so that odds are shown on a scale of 1 to 9. */
export function hasNarrowSquares(board: Surface, size: BoardSize): boolean {
  return GridMetrics.within(size, board.width, board.height).square.width < 3;
}

/** Draws a line that explains the odds map. The wording depends on the width of the squares. */
export function drawOddsLegend(line: Surface, board: Surface, size: BoardSize, best: number): void {
  const { theme } = line;
  const meaning = hasNarrowSquares(board, size)
    ? `Odds map: 1 (worst) to 9 (best: ${chanceText(best)})`
    : 'Odds map: % chance of a hit';
  const swatches = ODDS_COLOURS.map(({ ink, body }): Span => ['  ', theme.style(ink, body)]);
  const scale: Span[] = [['low ', theme.dim], ...swatches, [' high', theme.dim]];
  line.fill(theme.text);
  line.writeStyled(1, 0, [[`${meaning}  `, theme.text], ...(theme.hasColour ? scale : [])]);
}

/** A sentence, with the highlighted squares that it explains, if any. */
export interface Caption extends Partial<Highlight> {
  readonly text: string;
}

/**
 * Draws each caption beside a sample of its highlight or, if rows are few, all as one paragraph.
 * Returns the next free row.
 */
export function drawCaptions(panel: Surface, captions: readonly Caption[]): number {
  const texts = captions.map(({ text }) => text);
  const column = panel.part(SAMPLE_WIDTH, 0);
  if (wrapText(texts.join('\n'), column.width).length > panel.height) {
    const fits = wrapText(texts.join(' '), panel.width).length <= panel.height;
    return panel.paragraph(0, fits ? texts.join(' ') : texts[0]);
  }
  let y = 0;
  for (const { text, tone } of captions) {
    if (tone) drawLegendEntry(panel.row(y), 0, { kind: 'unknown', tone });
    y = column.paragraph(y, text);
  }
  return y;
}

import Screen, { type Cell, type Element, type Row } from 'blessed/lib/widgets/screen';
import { DEFAULT_COLOUR, FOREGROUND_SHIFT } from './blessed-screen';

// blessed-contrib's line chart, drawn off screen so that the game can colour and place the result.

/** A cell of braille has this many dots. */
export const DOTS = { perRow: 4, perColumn: 2 };

/** What the line chart keeps for its own axes and margins, in cells. */
const MARGIN = { left: 5, right: 6, below: 5 };

/**
 * One line in braille, as rows of cells, from its height in dots at each column of dots. The
 * chart's own axes are cut off: it sets a label at the foot of its row, under larger values.
 */
export function brailleLine(width: number, height: number, dots: readonly number[]): string[][] {
  // These make a step along either axis exactly one dot.
  const options = { maxY: height * DOTS.perRow + 1, xPadding: (MARGIN.left - 1) * DOTS.perColumn };
  const x = new Array<string>((width + 1) * DOTS.perColumn).fill(' ');
  const columns = MARGIN.left + width + MARGIN.right;
  return render(columns, height + MARGIN.below, options, [{ x, y: dots }])
    .slice(0, height)
    .map((row) => row.slice(MARGIN.left, MARGIN.left + width).map(([, character]) => character));
}

function render(width: number, height: number, options: object, data: unknown): Row[] {
  // It is loaded only when a chart is first shown.
  const Chart = require('blessed-contrib/lib/widget/charts/line') as new (
    options: object,
  ) => Element;
  const blank = (): Cell => [(DEFAULT_COLOUR << FOREGROUND_SHIFT) | DEFAULT_COLOUR, ' '];
  const lines = Array.from({ length: height }, () => Array.from({ length: width }, blank));
  const screen = standIn({ lines, cols: width, rows: height, width, height });
  // Its canvas calls new Buffer(), and Node would print a warning over the game.
  const { noDeprecation } = process;
  if (!noDeprecation) process.noDeprecation = true;
  try {
    // A chart made with `parent` never gets its canvas: it must be appended afterwards.
    const chart = new Chart({ ...options, screen, left: 0, top: 0, width, height });
    screen.append(chart);
    chart.setData(data);
    chart.render();
  } finally {
    if (!noDeprecation) process.noDeprecation = false;
  }
  return lines;
}

/** A screen with cells, children and listeners of its own, so that nothing stays on the real one. */
function standIn(own: object): Screen {
  const screen = Object.create(Screen.global) as Screen;
  const fresh = { screen, children: [], history: [], clickable: [], keyable: [], _events: {} };
  return Object.defineProperties(screen, Object.getOwnPropertyDescriptors({ ...own, ...fresh }));
}

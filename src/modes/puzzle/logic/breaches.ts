import type { Cell, Chart, Place } from './chart';
import {
  inLine,
  LENGTHS,
  LINES,
  near,
  REMAINDERS,
  SHAPES,
  SHIP_SQUARES,
  type Reason,
  type Rule,
  type Use,
} from './technique';
import { remainderText } from './techniques';
import { shipName, shipsLeft, shipSquares, spanName } from './wording';

/** A rule of the puzzle that the marks break. */
export type Breach = () => Reason;

function brokenCount(chart: Chart, index: number): Breach | undefined {
  const line = chart.frame.lines[index];
  if (chart.wanted(line) >= 0 && chart.spare(line) >= 0) return undefined;
  const fault = chart.wanted(line) < 0 ? 'has more than' : 'has no room for';
  return () => inLine(line, `${line.name} ${fault} its ${shipSquares(line.count)}`);
}

function brokenRemainder(chart: Chart, index: number): Breach | undefined {
  const line = chart.frame.remainders[index];
  if (chart.wanted(line) >= 0 && chart.spare(line) >= 0) return undefined;
  const fault = chart.wanted(line) < 0 ? 'more are marked there' : 'they do not fit';
  return () => inLine(line, `${remainderText(chart, line)}, and ${fault}`);
}

function touching(chart: Chart, cell: Cell): Breach | undefined {
  const { frame } = chart;
  const other = frame.corners(cell).find(chart.isShip);
  if (other === undefined || !chart.isShip(cell)) return undefined;
  return () =>
    near(chart, cell, `ships touch at ${frame.nameOf(cell)} and ${frame.nameOf(other)}`, [
      cell,
      other,
    ]);
}

function brokenMiddle(chart: Chart, cell: Cell): Breach | undefined {
  const [up, left, right, down] = chart.frame.sides(cell).map(chart.isWater);
  if (chart.shapes.get(cell) !== 'middle' || !(up || down) || !(left || right)) return undefined;
  return () => near(chart, cell, `${chart.frame.nameOf(cell)} cannot be the middle of a ship`);
}

function strangeShip(chart: Chart, cell: Cell): Breach | undefined {
  const run = chart.runFrom(cell);
  if (!run) return undefined;
  const { length } = run.cells;
  const isTooLong = length > chart.frame.lengths[0];
  if (!isTooLong && (run.ends.length > 0 || chart.left(length) >= 0)) return undefined;
  const fault = isTooLong ? 'longer than any ship' : `one ${shipName(length)} too many`;
  return () => near(chart, cell, `${spanName(chart, run.cells)} is ${fault}`, run.cells);
}

function noPlace(chart: Chart, length: number): Breach | undefined {
  let wanted = chart.left(length);
  if (wanted < 1) return undefined;
  // Places in one line that overlap or touch hold one ship between them.
  let last: Place | undefined;
  for (const place of chart.places(length)) {
    if (place.line === last?.line && place.cells[0] <= last.around[1]) continue;
    if (--wanted === 0) return undefined;
    last = place;
  }
  return () => {
    const ships = shipsLeft(chart, length);
    return { where: ships, because: `there is not room for ${ships}`, evidence: [] };
  };
}

const BREACHES: readonly Rule<Breach>[] = [
  { subjects: LINES, find: brokenCount },
  { subjects: SHIP_SQUARES, find: touching },
  { subjects: SHAPES, find: brokenMiddle },
  { subjects: SHIP_SQUARES, find: strangeShip },
  { subjects: LENGTHS, find: noPlace },
  { subjects: REMAINDERS, find: brokenRemainder },
];

export function breachOf(chart: Chart): Use<Breach> | undefined {
  for (const rule of BREACHES) {
    for (const subject of rule.subjects(chart)) {
      if (rule.find(chart, subject)) return { rule, subject };
    }
  }
  return undefined;
}

import { counted } from '../../../formats/words';
import type { Cell, Chart } from './chart';
import {
  apply,
  inLine,
  LENGTHS,
  LINES,
  near,
  REMAINDERS,
  SHAPES,
  SHIP_SQUARES,
  type Finding,
  type Reason,
  type Rule,
  type Technique,
} from './technique';
import { DIRECT_TECHNIQUES, remainderText } from './techniques';
import { outcome, placeList, shipName, shipsLeft, shipSquares, spanName } from './wording';

type Breach = () => Reason;

/** A rule as used on one subject. It can be tried again on another chart. */
interface Use<Found> {
  readonly rule: Rule<Found>;
  readonly subject: number;
}

/** Supposing this of a square leads, link by link, to a broken rule. */
interface Chain {
  readonly cell: Cell;
  readonly supposed: 'ship' | 'water';
  readonly links: readonly Use<Finding>[];
  readonly end: Use<Breach>;
}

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
  if (chart.left(length) < 1) return undefined;
  const places = chart.places(length);
  if (places.length >= chart.left(length)) return undefined;
  return () => {
    const ships = shipsLeft(chart, length);
    const few = `${ships} have only ${counted(places.length, 'place')} (${placeList(chart, places)})`;
    const because = places.length > 0 ? few : `there is no room for ${ships}`;
    return { where: ships, because, evidence: places.flatMap(({ cells }) => cells) };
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
    for (const subject of rule.subjects(chart))
      if (rule.find(chart, subject)) return { rule, subject };
  }
  return undefined;
}

/** Uses the simplest technique that helps, wherever it does. Empty when none helps. */
export function sweep(chart: Chart, techniques: readonly Technique[]): Use<Finding>[] {
  const uses: Use<Finding>[] = [];
  for (const rule of techniques) {
    for (const subject of rule.subjects(chart)) {
      const found = rule.find(chart, subject);
      if (!found) continue;
      apply(chart, found);
      uses.push({ rule, subject });
    }
    if (uses.length > 0) break;
  }
  return uses;
}

/** Follows a chain on a copy of the chart, but leaves the `ignored` squares open. */
function follow(
  start: Chart,
  { cell, supposed, links, end }: Chain,
  ignored?: ReadonlySet<Cell>,
  onLink?: (chart: Chart, found: Finding) => void,
): Breach | undefined {
  const chart = start.copy();
  const counts = (each: Cell): boolean => !ignored?.has(each);
  chart.decide(cell, supposed);
  for (const { rule, subject } of links) {
    const all = rule.find(chart, subject);
    if (!all) continue;
    const found = ignored
      ? { ...all, ship: all.ship.filter(counts), water: all.water.filter(counts) }
      : all;
    onLink?.(chart, found);
    apply(chart, found);
  }
  return end.rule.find(chart, end.subject);
}

/** Without the links that the contradiction can do without. */
function pruned(start: Chart, whole: Chain): Chain {
  let chain = whole;
  for (let at = whole.links.length - 1; at >= 0; at--) {
    const shorter = { ...chain, links: chain.links.toSpliced(at, 1) };
    if (follow(start, shorter)) chain = shorter;
  }
  return chain;
}

const LINKS = DIRECT_TECHNIQUES.filter(
  ({ name }) => !['no ship fits', 'spoiled count'].includes(name),
);

function chainFrom(
  start: Chart,
  cell: Cell,
  supposed: Chain['supposed'],
  sweeps: number,
): Chain | undefined {
  const chart = start.copy();
  const links: Use<Finding>[] = [];
  chart.decide(cell, supposed);
  for (let swept = 0; ; swept++) {
    const end = breachOf(chart);
    if (end) return pruned(start, { cell, supposed, links, end });
    const uses = swept < sweeps ? sweep(chart, LINKS) : [];
    if (uses.length === 0) return undefined;
    links.push(...uses);
  }
}

/** Names only the squares that the contradiction needs. */
function told(start: Chart, chain: Chain): Reason {
  const ignored = new Set<Cell>();
  for (const cell of start.open) {
    if (!follow(start, chain, ignored.add(cell))) ignored.delete(cell);
  }
  const { cell, supposed } = chain;
  const clauses: string[] = [];
  const evidence = [cell];
  const breach = follow(start, chain, ignored, (chart, { ship, water, reason }) => {
    if (ship.length + water.length === 0) return;
    clauses.push(`${reason().because}, so ${outcome(chart, ship, water)}; `);
    evidence.push(...ship, ...water);
  })!();
  const premise = supposed === 'ship' ? outcome(start, [cell], []) : outcome(start, [], [cell]);
  const text = `suppose ${premise}: ${clauses.join('')}but then ${breach.because}, which cannot be`;
  return near(start, cell, text, [...evidence, ...breach.evidence]);
}

/** The supposition with the shortest chain found, if that has no more than `longest` links. */
export function supposition(chart: Chart, longest: number): Finding | undefined {
  let best: Chain | undefined;
  for (const cell of chart.open) {
    for (const supposed of ['ship', 'water'] as const) {
      const most = best ? best.links.length - 1 : longest;
      const chain = most < 0 ? undefined : chainFrom(chart, cell, supposed, most + (most >> 1));
      if (chain && chain.links.length <= most) best = chain;
    }
  }
  if (!best) return undefined;
  const chain = best;
  const [ship, water] = chain.supposed === 'ship' ? [[], [chain.cell]] : [[chain.cell], []];
  return { ship, water, reason: () => told(chart, chain) };
}

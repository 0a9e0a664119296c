import { counted } from '../../../formats/words';
import type { Cell, Chart, Line, Place } from './chart';
import type { PuzzleGrade } from './puzzle';
import {
  finding,
  inLine,
  LENGTHS,
  LINES,
  near,
  ONCE,
  OPEN_SQUARES,
  REMAINDERS,
  SHAPES,
  SHIP_SQUARES,
  type Finding,
  type Reason,
  type Technique,
} from './technique';
import { placeList, shipName, shipsLeft, shipSquares, spanName, squareList } from './wording';

type Found = Finding | undefined;

function givenShape(chart: Chart, cell: Cell): Found {
  const { frame } = chart;
  const shape = chart.shapes.get(cell);
  if (shape === 'middle') return undefined;
  const onward = ['bottom', 'right', 'left', 'top'].indexOf(shape ?? '');
  const water = [...frame.sides(cell), ...frame.corners(cell)];
  const ship = onward < 0 ? [] : water.splice(onward, 1);
  return finding(chart, { ship, water }, () => {
    const part = onward < 0 ? `a whole ${shipName(1)}` : `the ${shape} end of a ship`;
    return near(chart, cell, `${frame.nameOf(cell)} is ${part} and no other ship may touch it`);
  });
}

function corners(chart: Chart, cell: Cell): Found {
  if (!chart.isShip(cell)) return undefined;
  return finding(chart, { water: chart.frame.corners(cell) }, () =>
    near(chart, cell, `no ship may touch a corner of ${chart.frame.nameOf(cell)}`),
  );
}

function fullLine(chart: Chart, index: number): Found {
  const line = chart.frame.lines[index];
  if (chart.wanted(line) !== 0 || chart.spare(line) === 0) return undefined;
  return finding(chart, { water: line.cells }, () => {
    const has =
      line.count === 0 ? 'has a count of 0' : `already has its ${shipSquares(line.count)}`;
    return inLine(line, `${line.name} ${has}`);
  });
}

function justEnoughRoom(chart: Chart, index: number): Found {
  const line = chart.frame.lines[index];
  if (chart.spare(line) !== 0 || chart.wanted(line) === 0) return undefined;
  return finding(chart, { ship: line.cells }, () =>
    inLine(
      line,
      `${line.name} needs ${counted(chart.wanted(line), 'more ship square')} and has only ${chart.wanted(line)} open`,
    ),
  );
}

/** A middle part lies one way if `obstacle` names something against the other. */
function turnedMiddle(
  obstacle: (chart: Chart, sides: Cell[], line: Line) => string | undefined,
): Technique['find'] {
  return (chart, cell) => {
    if (chart.shapes.get(cell) !== 'middle') return undefined;
    const [up, left, right, down] = chart.frame.sides(cell);
    const [across, upright] = [
      [left, right],
      [up, down],
    ];
    for (const [way, water] of [across, upright].entries()) {
      const against = obstacle(chart, water, chart.frame.linesAt[cell][way]);
      if (!against) continue;
      return finding(chart, { ship: way ? across : upright, water }, () => {
        const part = `${chart.frame.nameOf(cell)} is the middle of a ship`;
        return near(
          chart,
          cell,
          `${part} that cannot lie ${way ? 'upright' : 'across'} (${against})`,
        );
      });
    }
    return undefined;
  };
}

const blockedMiddle = turnedMiddle(({ frame, isWater }, sides) => {
  const water = sides.find(isWater);
  if (water === undefined) return undefined;
  return frame.isInside(water) ? `${frame.nameOf(water)} is water` : 'the edge is in the way';
});

const crampedMiddle = turnedMiddle((chart, sides, line) =>
  sides.filter(chart.isOpen).length > chart.wanted(line)
    ? `${line.name} would go over its count of ${line.count}`
    : undefined,
);

function singlesFound(chart: Chart, cell: Cell): Found {
  if (chart.left(1) > 0 || !chart.frame.sides(cell).every(chart.isWater)) return undefined;
  return finding(chart, { water: [cell] }, () => {
    const only = `only a ${shipName(1)} would fit at ${chart.frame.nameOf(cell)}`;
    return near(chart, cell, `${only} and none is left to find`);
  });
}

function fleetFound(chart: Chart): Found {
  const { total, cells } = chart.frame;
  if (chart.ships.length !== total) return undefined;
  return finding(chart, { water: cells }, () => ({
    where: 'the fleet',
    because: `every ship square of the fleet is marked`,
    evidence: chart.ships,
  }));
}

function tooLong(chart: Chart, cell: Cell): Found {
  for (const along of [1, chart.frame.down]) {
    if (!chart.isShip(cell - along) && !chart.isShip(cell + along)) continue;
    const run = chart.stretch(cell, along, chart.isShip);
    if (chart.lengthsLeft[0] >= run.length) continue;
    return finding(chart, { water: [cell] }, () => {
      const made = `a ship square at ${chart.frame.nameOf(cell)} would make ${spanName(chart, run)} one ship`;
      return near(chart, cell, `${made}, longer than any left to find`, run);
    });
  }
  return undefined;
}

function mustGrow(chart: Chart, cell: Cell): Found {
  const run = chart.runFrom(cell);
  if (run?.ends.length !== 1 || chart.left(run.cells.length) > 0) return undefined;
  return finding(chart, { ship: run.ends }, () => {
    const none = `no ${shipName(run.cells.length)} is left to find`;
    const grows = `the ship at ${spanName(chart, run.cells)} can grow only one way`;
    return near(chart, cell, `${none} and ${grows}`, run.cells);
  });
}

function shortGap(chart: Chart, cell: Cell): Found {
  if (chart.left(1) > 0) return undefined;
  const shortest = chart.lengthsLeft.at(-1) ?? 0;
  const gaps = [1, chart.frame.down].map((along) =>
    chart.stretch(cell, along, (next) => !chart.isWater(next)),
  );
  if (gaps.some(({ length }) => length >= shortest)) return undefined;
  return finding(chart, { water: [cell] }, () => {
    const gap = `the gap at ${chart.frame.nameOf(cell)} is too short for it both ways`;
    return near(
      chart,
      cell,
      `the shortest ship left has ${shortest} squares and ${gap}`,
      gaps.flat(),
    );
  });
}

/** What follows whichever `taken` of the places hold ships: squares covered, or else touched. */
function whichever(
  chart: Chart,
  places: readonly Place[],
  taken: number,
  tell: (list: string) => Omit<Reason, 'evidence'>,
): Found {
  const missable = places.length - taken;
  if (taken < 1 || missable < 0) return undefined;
  const shared = (part: 'cells' | 'around'): Cell[] => {
    // A square that fewer than `taken` places lack is in one of the first `taken`.
    const some = new Set(
      places.slice(0, taken).flatMap((place) => place[part].filter(chart.isOpen)),
    );
    return [...some].filter((cell) => {
      let lacking = 0;
      return places.every((place) => place[part].includes(cell) || ++lacking < taken);
    });
  };
  const ship = shared('cells');
  const all = ship.length > 0 ? ship : shared('around');
  // With several ships and a choice, each square has a reason of its own.
  const decided = taken > 1 && missable > 0 ? all.slice(0, 1) : all;
  return finding(chart, ship.length > 0 ? { ship: decided } : { water: decided }, () => {
    const { where, because } = tell(placeList(chart, places, missable > 0 ? 'or' : 'and'));
    const verb = ship.length > 0 ? 'covers' : 'touches';
    const which = taken > 1 ? `any ${taken} of these include one that` : 'each of these';
    const choice = `, and ${which} ${verb} ${squareList(chart, decided)}`;
    const forced = ship.length > 0 ? '' : ', and ships never touch';
    const evidence = places.flatMap(({ cells }) => cells);
    return { where, because: because + (missable > 0 ? choice : forced), evidence };
  });
}

function placesOf(chart: Chart, length: number): Found {
  const left = chart.left(length);
  return whichever(chart, chart.places(length), left, (list) => ({
    where: `the places for ${shipsLeft(chart, length)}`,
    because: `${shipsLeft(chart, length)} can only lie at ${list}`,
  }));
}

function justEnoughPlaces(chart: Chart, length: number): Found {
  const left = chart.left(length);
  return left > 0 && chart.places(length).length === left ? placesOf(chart, length) : undefined;
}

export function placesThrough(chart: Chart, cell: Cell): Place[] {
  const through: Place[] = [];
  for (const length of chart.lengthsLeft) {
    for (const place of chart.places(length)) if (place.cells.includes(cell)) through.push(place);
  }
  return through;
}

function partFound(chart: Chart, cell: Cell): Found {
  if (!chart.runFrom(cell)?.ends.length) return undefined;
  return whichever(chart, placesThrough(chart, cell), 1, (list) =>
    near(chart, cell, `the ship through ${chart.frame.nameOf(cell)} can only lie at ${list}`),
  );
}

function noShipFits(chart: Chart, cell: Cell): Found {
  const covers = (length: number): boolean =>
    chart.places(length).some(({ cells }) => cells.includes(cell));
  if (chart.lengthsLeft.toReversed().some(covers)) return undefined;
  return finding(chart, { water: [cell] }, () => {
    const none = `no ship left to find can cover ${chart.frame.nameOf(cell)}`;
    return near(
      chart,
      cell,
      `${none} without crossing water, touching a ship or going over a count`,
    );
  });
}

function sharedCorners(chart: Chart, index: number): Found {
  const { frame } = chart;
  const line = frame.lines[index];
  if (chart.spare(line) !== 1) return undefined;
  const open = line.cells.filter(chart.isOpen);
  for (const first of open) {
    const second = first + 2 * (line.cells[1] - line.cells[0]);
    if (!open.includes(second)) continue;
    const water = frame.corners(first).filter((cell) => frame.corners(second).includes(cell));
    const found = finding(chart, { water }, () => {
      const either = `${frame.nameOf(first)} or ${frame.nameOf(second)}`;
      const needs = `${line.name} needs ${either} to reach its count of ${line.count}`;
      return inLine(line, `${needs}, and no ship may touch a corner that they share`);
    });
    if (found) return found;
  }
  return undefined;
}

export function remainderText({ frame }: Chart, { name, count }: Line): string {
  return `the counts shown leave ${count} of the fleet's ${counted(frame.total, 'square')} for ${name}`;
}

function hiddenCount(chart: Chart, index: number): Found {
  const line = chart.frame.remainders[index];
  const isFull = chart.wanted(line) === 0;
  if (!isFull && chart.spare(line) !== 0) return undefined;
  return finding(chart, isFull ? { water: line.cells } : { ship: line.cells }, () => {
    const state = isFull ? 'no more are needed there' : 'there is only just room';
    return inLine(line, `${remainderText(chart, line)}, and ${state}`);
  });
}

/** A line left short of its count by the water round a ship here, and in the lines that it fills. */
function spoiledBy(chart: Chart, { cells, around, line }: Place): Line | undefined {
  const { lines, linesAt } = chart.frame;
  const lost = new Array<number>(lines.length).fill(0);
  const way = linesAt[cells[0]][0] === line ? 0 : 1;
  const lose = (cell: Cell): void => {
    if (!chart.isOpen(cell)) return;
    lost[linesAt[cell][0].index]++;
    lost[linesAt[cell][1].index]++;
  };
  const fill = (filled: Line, first: Cell, last: Cell): void => {
    const along = filled.cells[1] - filled.cells[0];
    for (const cell of filled.cells) if (cell < first - along || cell > last + along) lose(cell);
  };
  let added = 0;
  for (const cell of around) lose(cell);
  for (const cell of cells) {
    if (!chart.isOpen(cell)) continue;
    added++;
    const crossing = linesAt[cell][1 - way];
    if (chart.wanted(crossing) === 1) fill(crossing, cell, cell);
  }
  if (chart.wanted(line) === added) fill(line, cells[0], cells[cells.length - 1]);
  return lines.find((each) => lost[each.index] > 0 && lost[each.index] > chart.spare(each));
}

function spoiledCount(chart: Chart, length: number): Found {
  const left = chart.left(length);
  if (left < 1 || length < 2) return undefined;
  const places = chart.places(length);
  const spoiled = places.map((place) => spoiledBy(chart, place));
  const kept = places.filter((_, at) => !spoiled[at]);
  if (kept.length === places.length) return undefined;
  return whichever(chart, kept, left, (list) => {
    const lost = placeList(
      chart,
      places.filter((_, at) => spoiled[at]),
      'or',
    );
    const lines = [...new Set(spoiled)].flatMap((line) => line?.name ?? []).join(' or ');
    const short = `a ship at ${lost} would leave ${lines} short of its count`;
    return {
      where: `the places for ${shipsLeft(chart, length)}`,
      because: `${short}; that leaves only ${list} for ${shipsLeft(chart, length)}`,
    };
  });
}

function graded(
  grade: PuzzleGrade,
  rows: [string, Technique['subjects'], Technique['find']][],
): Technique[] {
  return rows.map(([name, subjects, find]) => ({ name, grade, subjects, find }));
}

/** The techniques that suppose nothing, simplest first. */
export const DIRECT_TECHNIQUES: readonly Technique[] = [
  ...graded('easy', [
    ['given shape', SHAPES, givenShape],
    ['full line', LINES, fullLine],
    ['corners', SHIP_SQUARES, corners],
    ['just enough room', LINES, justEnoughRoom],
    ['blocked middle', SHAPES, blockedMiddle],
    ['fleet found', ONCE, fleetFound],
    ['singles found', OPEN_SQUARES, singlesFound],
  ]),
  ...graded('normal', [
    ['cramped middle', SHAPES, crampedMiddle],
    ['too long', OPEN_SQUARES, tooLong],
    ['must grow', SHIP_SQUARES, mustGrow],
    ['just enough places', LENGTHS, justEnoughPlaces],
    ['short gap', OPEN_SQUARES, shortGap],
  ]),
  ...graded('hard', [
    ['hidden count', REMAINDERS, hiddenCount],
    ['shared corners', LINES, sharedCorners],
    ['wherever it lies', LENGTHS, placesOf],
    ['part found', SHIP_SQUARES, partFound],
    ['no ship fits', OPEN_SQUARES, noShipFits],
    ['spoiled count', LENGTHS, spoiledCount],
  ]),
];

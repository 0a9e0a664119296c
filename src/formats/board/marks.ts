import type { ReadonlyGrid } from '../../domain/grid';
import type { Mark } from '../../domain/ocean';
import { fewestCut } from '../../domain/placement/fewest-cut';
import { failure, success, type Result } from '../../domain/result';
import { MAX_SHIPS, Rules } from '../../domain/rules';
import { sizeText } from '../rules-text';
import type { NumberedLine } from '../text-lines';
import { listed, quoted } from '../words';
import type { ParsedBoard } from './reading';

/** The standard marks for a ship and a hit. */
export const SHIP_MARKS = '#Hh';
/** Stands in for an empty cell. It takes up no column of the file. */
export const EMPTY_CELL = '\ue000';
const MOST_LISTED = 6;
const LONGEST_USUAL_SHIP = 5;
const REDRAW = 'Draw only the squares, with ~ for water and # for a ship.';

/** A square's mark, and its place in the file. */
export interface FileSquare {
  readonly mark: string;
  /** How messages refer to its row. */
  readonly where: string;
  readonly column: number;
}

/**
 * The marks used for ships. Any other mark is a typo if the file has `#`, or has that mark once.
 */
export function shipMarksIn(cells: readonly FileSquare[], water: string): Result<string[]> {
  const drawn = cells.filter(({ mark }) => mark !== water);
  const counts = tally(drawn.map(({ mark }) => mark));
  const typo = drawn.find(({ mark }) =>
    counts.has('#')
      ? !SHIP_MARKS.includes(mark)
      : counts.get(mark) === 1 && !SHIP_MARKS.includes(mark),
  );
  if (typo) {
    const waterName = water === EMPTY_CELL ? 'an empty cell' : water;
    return failure(
      `${typo.where}, column ${typo.column} has ${quoted(typo.mark)}, which is no square.\n` +
        `Use ${waterName} for water, # for a ship and H for a hit.`,
    );
  }
  if (counts.size <= MAX_SHIPS) return success([...counts.keys()]);
  return failure(
    `it has ${counts.size} marks for ships, and the limit is ${MAX_SHIPS}.\nUse # for them all.`,
  );
}

/** Turns marks into a board. If ships have different marks, those show where each ship ends. */
export function boardFromMarks(
  marks: ReadonlyGrid<string>,
  water: string,
  ships: readonly string[],
): Result<ParsedBoard> {
  const usesStandardMarks = ships.every((mark) => SHIP_MARKS.includes(mark));
  if ((!usesStandardMarks || water !== '~') && hasEdgeWithoutWater(marks.rows(), water)) {
    return failure(`a whole edge has no water, and could be a frame or a ship.\n${REDRAW}`);
  }
  const board = marks.map((mark): Mark => {
    if (mark === water) return '~';
    return usesStandardMarks && mark !== '#' ? 'H' : '#';
  });
  const waterName = water === EMPTY_CELL ? 'an empty cell' : quoted(water);
  const choices = [
    ...(water === '~' ? [] : [`${waterName} as water`]),
    ...(usesStandardMarks ? [] : [`${listed(ships.map(quoted), MOST_LISTED)} as ships`]),
  ];
  const notes = choices.length > 0 ? [`Read ${choices.join(', and ')}.`] : [];
  // A stray separator or space changes the size, and cannot be seen in the file.
  if (water === EMPTY_CELL) notes.push(`That makes the board ${sizeText(marks.size)}.`);
  if (usesStandardMarks || ships.length === 1) return success({ board, notes });
  const cuts = ships.map((ship) => fewestCut(marks.map((mark) => (mark === ship ? '#' : '~'))));
  // A mark on single squares, or on ships of many lengths, probably marks shots. It is accepted
  // only if each mark is its ship's length, or the ships make the russian fleet.
  const lengths = cuts.map((cut) => new Set(cut.map(({ length }) => length)));
  const areLengths = ships.every((ship, at) => [...lengths[at]].join() === ship);
  const strewn = ships.find((_, at) => lengths[at].has(1) || lengths[at].size > 2);
  const layout = cuts.flat();
  const isRussianFleet = !new Rules('russian', { lengths: layout.map(({ length }) => length) })
    .isCustom;
  if (areLengths || isRussianFleet || !strewn) return success({ board, layout, notes });
  const doubt = `some marks seem to be shots, or parts of ships: ${quoted(strewn)} is strewn about.`;
  return failure(`${doubt}\n${REDRAW}`);
}

function hasEdgeWithoutWater(rows: readonly (readonly string[])[], water: string): boolean {
  const edges = [0, -1].flatMap((end) => [rows.at(end) ?? [], rows.map((row) => row.at(end))]);
  return edges.some((edge) => edge.length > LONGEST_USUAL_SHIP && !edge.includes(water));
}

export function skippedNote(lines: readonly NumberedLine[]): string[] {
  if (lines.length === 0) return [];
  const numbers = lines.map(({ number }) => String(number));
  const which = `${lines.length > 1 ? 'lines' : 'line'} ${listed(numbers, MOST_LISTED)}`;
  return [`Skipped ${which} as a title, heading or frame.`];
}

function tally<T>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function commonest<T>(values: readonly T[]): T | undefined {
  return [...tally(values)].sort((a, b) => b[1] - a[1])[0]?.[0];
}

import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { Grid } from '../../domain/grid';
import type { OceanMark } from '../../domain/ocean';
import { splitIntoFewestShips } from '../../domain/placement/fewest-cut';
import { failure, success, type Result } from '../../domain/result';
import { MAX_SHIPS, Rules } from '../../domain/rules';
import { sizeText } from '../rules-text';
import type { NumberedLine } from '../text-lines';
import { counted, joinWithAnd, quoted } from '../words';
import type { ParsedBoard } from './board-fleet';
import { commonest, EMPTY_CELL, LABEL_STYLES, SEPARATORS, SHIP_MARKS, countByValue } from './table';

const MOST_MARKS_LISTED = 6;
const LONGEST_USUAL_SHIP = 5;
const REDRAW_ADVICE = 'Draw only the squares, with ~ for water and # for a ship.';
const LEADING_SEPARATORS = new RegExp(`^(?:${SEPARATORS.source})*`);
const LIMITS = `A board has ${MIN_SIDE} to ${MAX_SIDE} squares a side.`;

interface RowLine {
  readonly text: string;
  /** How messages refer to the row, as in `line 3`. */
  readonly where: string;
}

/** A square's mark, and its place in the file. */
interface FileSquare extends Pick<RowLine, 'where'> {
  readonly mark: string;
  readonly column: number;
}

/** Turns the lines that are a board's rows into the board, or says what is wrong with them. */
export function readBoardRows(lines: readonly NumberedLine[], water: string): Result<ParsedBoard> {
  const garbled = lines.find(({ text }) => text.includes('\ufffd'));
  if (garbled) return failure(`line ${garbled.number} is not UTF-8 or UTF-16.\nSave it as UTF-8.`);
  const labelled = lines.length === 1 ? splitIntoRows(lines[0]) : lines.map(toRowLine);
  if (labelled.length > MAX_SIDE) return failure(`it has ${labelled.length} rows.\n${LIMITS}`);
  const rows = withoutLabels(labelled, water);
  if (!rows.ok) return rows;

  const cells = rows.value.map(squaresInRow);
  const ships = findShipMarks(cells.flat(), water);
  if (!ships.ok) return ships;
  const marks = cells.map((row) => row.map(({ mark }) => mark));
  const problem = shapeProblem(rows.value, marks, water) ?? longCellProblem(cells, ships.value);
  if (problem) return failure(problem);
  if (ships.value.length === 0) {
    return failure('it is all water.\nMark the squares of the ships with #.');
  }
  const size = new BoardSize(marks.length, marks[0].length);
  return boardFromMarks(new Grid(size, marks.flat()), water, ships.value);
}

function toRowLine(line: NumberedLine): RowLine {
  return { ...line, where: `line ${line.number}` };
}

/** Splits a one-line board at its spaces. Pasting from a web page turns line ends into spaces. */
function splitIntoRows(line: NumberedLine): RowLine[] {
  const words = line.text.split(SEPARATORS).filter(Boolean);
  if (words.length < 2 || words.every((word) => [...word].length === 1)) return [toRowLine(line)];
  return words.map((text, at) => ({ text, where: `row ${at + 1} of line ${line.number}` }));
}

/** Replaces row labels with spaces, so that column numbers in messages still match the file. */
function withoutLabels(rows: RowLine[], water: string): Result<RowLine[]> {
  const labelEnd = ({ text }: RowLine, label: string): number | undefined => {
    const start = LEADING_SEPARATORS.exec(text)?.[0].length ?? 0;
    const end = start + label.length;
    if (text.slice(start, end).toUpperCase() !== label) return undefined;
    const punctuated = ':).'.includes(text[end] ?? ' ') && text[end] !== water;
    return punctuated ? end + 1 : end;
  };
  // Rows may begin with ships marked A and B, or 1 and 2. If many begin with water, these are not
  // labels.
  const rowsStartingWithWater = (label: (row: number) => string): RowLine[] =>
    rows.filter((row, at) => labelEnd(row, water.toUpperCase()) && !labelEnd(row, label(at)));
  const labelling = LABEL_STYLES.find(
    (label) =>
      rows.length > 1 &&
      [0, 1].every((at) => labelEnd(rows[at], label(at))) &&
      3 * rowsStartingWithWater(label).length < rows.length,
  );
  if (!labelling) return success(rows);

  const bare: RowLine[] = [];
  for (const [at, row] of rows.entries()) {
    const end = labelEnd(row, labelling(at));
    if (!end) {
      const isElsewhere = rows.slice(at + 1).some((other) => labelEnd(other, labelling(at)));
      const cause = isElsewhere ? 'The labels are out of order.' : 'Is a row missing?';
      return failure(`${row.where} should begin with its label, ${labelling(at)}.\n${cause}`);
    }
    bare.push({ ...row, text: ' '.repeat(end) + row.text.slice(end) });
  }
  return success(bare);
}

function squaresInRow({ text, where }: RowLine): FileSquare[] {
  const cells: FileSquare[] = [];
  let column = 0;
  for (const mark of text.replace(SEPARATORS, ' ')) {
    if (mark !== EMPTY_CELL) column++;
    if (mark !== ' ') cells.push({ mark, where, column });
  }
  return cells;
}

/** Refuses a table cell such as 0.0, which would otherwise be read as three squares. */
function longCellProblem(rows: FileSquare[][], ships: string[]): string | undefined {
  if (ships.every((mark) => SHIP_MARKS.includes(mark))) return undefined;
  const joined = rows.flatMap((row) =>
    row.filter((cell, at) => row[at + 1]?.column === cell.column + 1),
  );
  const hasEmptyCells = rows.flat().some(({ mark }) => mark === EMPTY_CELL);
  const isTable = rows.flat().length - rows.length > 2 * joined.length;
  if (joined.length === 0 || !isTable || hasEmptyCells) return undefined;
  const [{ where, column }] = joined;
  return `${where}, column ${column} has several marks in one cell.\nWrite one for each square.`;
}

function shapeProblem(rows: RowLine[], marks: string[][], water: string): string | undefined {
  const width = commonest(marks.map((row) => row.length)) ?? 0;
  if (width > MAX_SIDE) return `its rows have ${width} squares.\n${LIMITS}`;

  const gapped = /\S {2,}\S|^ .*\S$/;
  const hasWater = marks.some((row) => row.includes(water));
  if (!hasWater && rows.some(({ text }) => gapped.test(text.replace(SEPARATORS, ' ').trimEnd()))) {
    return 'it has gaps but no water.\nWrite ~ in every square that holds no ship.';
  }
  const odd = marks.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const squares = counted(marks[odd].length, 'square');
    return `${rows[odd].where} has ${squares}, the others ${width}.\nMake all rows the same length.`;
  }
  const grouped = rows.find(({ text }) =>
    /\S\S +\S\S/u.test(text.replaceAll('\ufe0f', '').replace(SEPARATORS, ' ')),
  );
  if (grouped && water !== EMPTY_CELL) {
    return `${grouped.where} has its squares in groups, which could be one row or several.\nPut each row on a line of its own, without the gaps.`;
  }
  if (Math.min(width, rows.length) < MIN_SIDE) {
    return `it has ${counted(rows.length, 'row')} of ${counted(width, 'square')}.\n${LIMITS}`;
  }
  return undefined;
}

/** Finds the ships' marks. An unusual mark is a typo if it occurs once or the file also has `#`. */
function findShipMarks(cells: readonly FileSquare[], water: string): Result<string[]> {
  const drawn = cells.filter(({ mark }) => mark !== water);
  const counts = countByValue(drawn.map(({ mark }) => mark));
  const typo = drawn.find(
    ({ mark }) => !SHIP_MARKS.includes(mark) && (counts.has('#') || counts.get(mark) === 1),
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
function boardFromMarks(marks: Grid<string>, water: string, ships: string[]): Result<ParsedBoard> {
  const usesStandardMarks = ships.every((mark) => SHIP_MARKS.includes(mark));
  if ((!usesStandardMarks || water !== '~') && hasEdgeWithoutWater(marks.rows(), water)) {
    return failure(`a whole edge has no water, and could be a frame or a ship.\n${REDRAW_ADVICE}`);
  }
  const board = marks.map((mark): OceanMark => {
    if (mark === water) return '~';
    return usesStandardMarks && mark !== '#' ? 'H' : '#';
  });
  const waterName = water === EMPTY_CELL ? 'an empty cell' : quoted(water);
  const choices = [
    ...(water === '~' ? [] : [`${waterName} as water`]),
    ...(usesStandardMarks ? [] : [`${joinWithAnd(ships.map(quoted), MOST_MARKS_LISTED)} as ships`]),
  ];
  const notes = choices.length > 0 ? [`Read ${choices.join(', and ')}.`] : [];
  // A stray separator or space changes the size, and cannot be seen in the file.
  if (water === EMPTY_CELL) notes.push(`That makes the board ${sizeText(marks.size)}.`);
  if (usesStandardMarks || ships.length === 1) return success({ board, notes });
  const cuts = ships.map((ship) =>
    splitIntoFewestShips(marks.map((mark) => (mark === ship ? '#' : '~'))),
  );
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
  return failure(`${doubt}\n${REDRAW_ADVICE}`);
}

function hasEdgeWithoutWater(rows: readonly (readonly string[])[], water: string): boolean {
  const edges = [0, -1].flatMap((end) => [rows.at(end) ?? [], rows.map((row) => row.at(end))]);
  return edges.some((edge) => edge.length > LONGEST_USUAL_SHIP && !edge.includes(water));
}

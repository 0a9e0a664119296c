import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { Grid } from '../../domain/grid';
import { failure, success, type Result } from '../../domain/result';
import type { NumberedLine } from '../text-lines';
import { counted } from '../words';
import {
  commonest,
  EMPTY_CELL,
  boardFromMarks,
  SHIP_MARKS,
  shipMarksIn,
  type FileSquare,
} from './marks';
import type { ParsedBoard } from './reading';
import { LABELLINGS, SEPARATORS } from './table';

const LEADING_SEPARATORS = new RegExp(`^(?:${SEPARATORS.source})*`);
const LIMITS = `A board has ${MIN_SIDE} to ${MAX_SIDE} squares a side.`;

interface RowLine extends NumberedLine {
  /** How messages refer to the row, as in `line 3`. */
  readonly where: string;
}

/** Turns the lines that are a board's rows into the board, or says what is wrong with them. */
export function readRows(lines: readonly NumberedLine[], water: string): Result<ParsedBoard> {
  const garbled = lines.find(({ text }) => text.includes('\ufffd'));
  if (garbled) return failure(`line ${garbled.number} is not UTF-8 or UTF-16.\nSave it as UTF-8.`);
  const labelled = lines.length === 1 ? splitIntoRows(lines[0]) : lines.map(asRow);
  if (labelled.length > MAX_SIDE) return failure(`it has ${labelled.length} rows.\n${LIMITS}`);
  const rows = withoutLabels(labelled, water);
  if (!rows.ok) return rows;

  const cells = rows.value.map(cellsOf);
  const ships = shipMarksIn(cells.flat(), water);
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

function asRow(line: NumberedLine): RowLine {
  return { ...line, where: `line ${line.number}` };
}

/** Splits a one-line board at its spaces, which replace line ends in a paste from a web page. */
function splitIntoRows(line: NumberedLine): RowLine[] {
  const words = line.text.split(SEPARATORS).filter(Boolean);
  if (words.length < 2 || words.every((word) => [...word].length === 1)) return [asRow(line)];
  return words.map((text, at) => ({
    ...line,
    text,
    where: `row ${at + 1} of line ${line.number}`,
  }));
}

/** Blanks the labels out, so that the columns in messages stay those of the file. */
function withoutLabels(rows: readonly RowLine[], water: string): Result<readonly RowLine[]> {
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
  const labelling = LABELLINGS.find(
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

function cellsOf({ text, where }: RowLine): FileSquare[] {
  const cells: FileSquare[] = [];
  let column = 0;
  for (const mark of text.replace(SEPARATORS, ' ')) {
    if (mark !== EMPTY_CELL) column++;
    if (mark !== ' ') cells.push({ mark, where, column });
  }
  return cells;
}

/** In a table of other marks, a cell such as 0.0 would pass for three squares. */
function longCellProblem(
  rows: readonly FileSquare[][],
  ships: readonly string[],
): string | undefined {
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

function shapeProblem(
  rows: readonly RowLine[],
  marks: readonly string[][],
  water: string,
): string | undefined {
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

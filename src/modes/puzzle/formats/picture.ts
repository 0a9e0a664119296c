import type { BoardSize } from '../../../domain/board-size';
import { commonest, LABEL_STYLES } from '../../../formats/board/table';
import { parseShipLengths } from '../../../formats/rules-text';
import type { NumberedLine } from '../../../formats/text-lines';
import { quoted } from '../../../formats/words';
import { MAX_PUZZLE_SIDE, type Puzzle } from '../logic/puzzle';
import { countOf, type Draft, expectCount, givenOf, MARKS, refuse, sizeOf } from './draft';
import type { PictureLine } from './picture-lines';

const UNKNOWN = ['.', '-', '_', '\u00b7', ''];
const UNKNOWN_FORMAT_PROBLEM =
  'the format is not known. A puzzle is a picture (rows such as "< . ~ . 2", and a line of ' +
  'column counts), a Boats ID, a puzz.link address, or a Toronto or Lisbon course file.';

/** A row of the picture, or a margin: a line or column of counts or labels. */
interface RowOrMargin {
  readonly line: PictureLine;
  /** The squares, counts and labels. A row's counts and labels are removed as they are found. */
  readonly marks: string[];
}

/** Reads one picture. An error that belongs to no particular line is reported at `first`. */
export function readPicture(parts: readonly PictureLine[], first: NumberedLine): Draft {
  const all = (...kinds: PictureLine['kind'][]): PictureLine[] =>
    parts.filter(({ kind }) => kinds.includes(kind));
  const strips = (...kinds: PictureLine['kind'][]): RowOrMargin[] =>
    all(...kinds).map((line) => ({ line, marks: [...line.marks] }));
  const isDrawn = all('row').some(({ marks, cells }) => marks.includes('.') || cells?.includes(''));
  if (!isDrawn && all('counts', 'columns').length === 0) refuse(first, UNKNOWN_FORMAT_PROBLEM);
  const top = all('row')[0] ?? all('rows')[0] ?? refuse(first, UNKNOWN_FORMAT_PROBLEM);
  const last = all('row').at(-1) ?? top;
  const columnMargin =
    countsAmong(strips('counts', 'columns'), 'columns', ({ line }) => line.number > top.number) ??
    refuse(last, 'a line with the counts of the columns is missing.');

  const [listed] = strips('rows');
  const isTable = emptyCellsAreSquares(all('row'), columnMargin.marks.length);
  const rows = isTable ? tableRows(parts, listed) : strips('row');
  const left = removeMargins(rows, 0);
  const right = removeMargins(rows, -1);
  const rowMargin =
    countsAmong([...strips('rows'), ...left.margins, ...right.margins], 'rows', (margin) =>
      right.margins.includes(margin),
    ) ?? removeHiddenRowCounts(rows);

  const squares = isTable
    ? squaresUnderCounts(rows, columnMargin, left.width, right.width > 0)
    : rows;
  // Use the commonest width, so that a row of another width is reported even if it comes first.
  const width = commonest(squares.map(({ marks }) => marks.length)) ?? columnMargin.marks.length;
  const rowCounts = countsOf(rowMargin, squares.length || rowMargin.marks.length, 'row count');
  const size = sizeOf(top, rowCounts.length, width);
  for (const { line, marks } of squares) expectCount(line, marks.length, width, 'square');
  if (isTable && !listed) expectNoGap(all('empty'), top.number, last.number, size);
  return {
    size,
    lengths: readFleetLine(all('fleet')),
    counts: [...countsOf(columnMargin, width, 'column count'), ...rowCounts],
    squares: squares.flatMap(({ line, marks }) =>
      marks.map((mark) => (UNKNOWN.includes(mark) ? undefined : givenOf(line, mark, 'picture'))),
    ),
  };
}

function readFleetLine([line, second]: readonly PictureLine[]): number[] | undefined {
  if (second) refuse(second, `line ${line.number} has given the fleet already.`);
  if (!line) return undefined;
  const fleet = parseShipLengths(line.marks.join());
  return fleet.ok ? fleet.value : refuse(line, fleet.problem);
}

function areLabels(marks: readonly string[]): boolean {
  return LABEL_STYLES.some((label) => marks.every((mark, at) => mark === label(at).toLowerCase()));
}

/**
 * Picks the margin that holds counts and not labels. Counts may run 1, 2, 3 like labels, but not
 * much further, or ships would touch.
 */
function countsAmong(
  margins: readonly RowOrMargin[],
  side: string,
  isUsualPlace: (margin: RowOrMargin) => boolean,
): RowOrMargin | undefined {
  const numbers = margins.filter(({ marks }) => marks[0] !== 'a');
  const plain = numbers.filter(({ marks }) => !areLabels(marks) && !/^1234/.test(marks[0]));
  const [counts, ...others] =
    plain.length > 0 ? plain : numbers.filter((one) => one.marks.length < 5 || isUsualPlace(one));
  const other = others.find(({ marks }) => marks.join() !== counts.marks.join());
  if (!other) return counts;
  const both = [counts, other].map(({ marks }) => quoted(marks.join(' '))).join(' and ');
  return refuse(other.line, `both ${both} could be the counts of the ${side}. Keep one.`);
}

/** Removes and returns the columns of counts and labels at the rows' start (0) or end (-1). */
function removeMargins(
  rows: readonly RowOrMargin[],
  end: 0 | -1,
): { margins: RowOrMargin[]; width: number } {
  const margins: RowOrMargin[] = [];
  let width = 0;
  for (let depth = 0; depth < (rows[0]?.marks.length ?? 0); depth++) {
    const marks = rows.map((row) => row.marks.at(end === 0 ? depth : -1 - depth) ?? '');
    const filled = marks.filter((mark) => mark !== '' && mark !== '-');
    if (marks.every((mark) => mark === '')) continue;
    const isCounts = 2 * filled.filter((mark) => /[\d?]/.test(mark)).length > filled.length;
    if (!isCounts && !areLabels(marks)) break;
    const odd = isCounts ? marks.findIndex((mark) => /[^\d?-]/.test(mark)) : -1;
    if (odd >= 0) refuseRow(rows[odd].line);
    margins.push({ line: rows[0].line, marks });
    width = depth + 1;
  }
  for (const { marks } of rows) marks.splice(end === 0 ? 0 : marks.length - width, width);
  return { margins, width };
}

/** Removes and returns the row counts when all are hidden, as a dash at one end of each row. */
function removeHiddenRowCounts(rows: readonly RowOrMargin[]): RowOrMargin {
  const end = [-1, 0].find((at) => rows.every(({ marks }) => marks.at(at) === '-'));
  if (end === undefined) refuseRow(rows[0].line);
  return { line: rows[0].line, marks: rows.flatMap(({ marks }) => marks.splice(end, 1)) };
}

function refuseRow(line: NumberedLine): never {
  const text = quoted(line.text.trim());
  return refuse(line, `${text} is not a row: its squares and then a count, as "< . ~ . 2".`);
}

function countsOf({ line, marks }: RowOrMargin, wanted: number, noun: string): Draft['counts'] {
  // Without spaces, each count is one character.
  const digits = [...marks.join('')];
  const counts = digits.length === wanted || marks.length === 1 ? digits : marks;
  expectCount(line, counts.length, wanted, noun);
  return counts.map((text) => countOf(line, text || '-'));
}

/** Whether a table's empty cells are squares, and not just wider gaps such as two tabs. */
function emptyCellsAreSquares(rows: readonly PictureLine[], width: number): boolean {
  const lacksSquares = ({ cells = [], marks }: PictureLine): boolean =>
    cells.includes('') && marks.filter((mark) => !/[\d?]/.test(mark)).length < width;
  return rows.every(({ cells }) => cells) && rows.some(lacksSquares);
}

/** The rows of a table. If the row counts are listed elsewhere, a row may be wholly empty. */
function tableRows(parts: readonly PictureLine[], listed: RowOrMargin | undefined): RowOrMargin[] {
  const top = parts.findIndex(({ kind }) => kind === 'row');
  const start = parts.findLastIndex(({ kind }, at) => at < top && kind !== 'empty') + 1;
  const end = parts.findIndex(({ kind }, at) => at > top && kind !== 'empty' && kind !== 'row');
  const drawn = parts.filter(({ kind }) => kind === 'row');
  const isWhole = !listed || drawn.length === listed.marks.length;
  const lines = isWhole ? drawn : parts.slice(start, end < 0 ? undefined : end);
  const extra = lines.at(MAX_PUZZLE_SIDE);
  if (extra) refuse(extra, `a grid has at most ${MAX_PUZZLE_SIDE} rows.`);
  const length = Math.max(...lines.map(({ cells = [] }) => cells.length));
  return lines.map((line) => ({
    line,
    marks: Array.from({ length }, (_, at) => line.cells?.[at] ?? ''),
  }));
}

/**
 * Keeps the cells of a table that lie in a column with a count. The margins have already been
 * removed from its rows.
 */
function squaresUnderCounts(
  rows: readonly RowOrMargin[],
  { line, marks }: RowOrMargin,
  leftMargin: number,
  hasRightMargin: boolean,
): RowOrMargin[] {
  const firstCount = line.cells?.findIndex(Boolean);
  const spare = rows[0].marks.length - marks.length;
  const hasOuterBars = spare === 2 && rows.every((row) => /^\s*\|.*\|\s*$/.test(row.line.text));
  if (firstCount === undefined && leftMargin === 0 && spare > 0 && !hasOuterBars) {
    refuse(rows[0].line, 'it has more cells than there are columns. Write . in unknown squares.');
  }
  const start = Math.max(0, (firstCount ?? Number(hasOuterBars)) - leftMargin);
  const end = start + marks.length;
  if (line.cells?.slice(firstCount).slice(0, marks.length).includes('')) {
    refuse(line, 'a column has no count. Write - for a hidden one.');
  }
  const wide = rows.find((row) => row.marks.some((mark, at) => mark && (at < start || at >= end)));
  if (wide) refuse(wide.line, 'it has a mark in a column with no count. Write - for a hidden one.');
  const hasGap = (leftMargin > 0 && start > 0) || (hasRightMargin && start < spare);
  if (hasGap && rows.length !== marks.length) {
    refuse(line, 'an empty column could be a gap or squares. Delete it, or write - for its count.');
  }
  return rows.map((row) => ({ ...row, marks: row.marks.slice(start, end) }));
}

/** Refuses an empty row that could be spacing or squares. In a square grid, it is spacing. */
function expectNoGap(empty: NumberedLine[], top: number, last: number, size: BoardSize): void {
  // An empty row at the edge is ambiguous only if it would make the grid square.
  const edge = Number(size.rows + 1 === size.columns);
  const gap = empty.find(({ number }) => number >= top - edge && number <= last + edge);
  if (gap && size.rows !== size.columns) {
    refuse(gap, 'it could be a gap or a row. Delete it, or write - for its hidden count.');
  }
}

export function writePicture({ lengths, givens, rowCounts, columnCounts }: Puzzle): string {
  const text = (count?: number): string => String(count ?? '-');
  const width = Math.max(...columnCounts.map((count) => text(count).length));
  const spaced = (cells: string[]): string => cells.map((cell) => cell.padStart(width)).join(' ');
  const rows = givens.map((given) => (given ? MARKS[given].picture : '.')).rows();
  return [
    `ships ${lengths.join()}`,
    ...rows.map((marks, row) => `${spaced(marks)}  ${text(rowCounts[row])}`),
    spaced(columnCounts.map(text)),
  ].join('\n');
}

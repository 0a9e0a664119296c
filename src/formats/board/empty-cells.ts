import { failure, success, type Result } from '../../domain/result';
import type { NumberedLine } from '../text-lines';
import { commonest, CELL_DELIMITERS, EMPTY_CELL, HEADING } from './table';

/** Matches water that is written with a mark, as in `~` or `...`. */
const WATER_MARK_PATTERN = /~|([._0-])(?:[\s,;|]*\1){2}/;
const TRIMMED_SPACES_MESSAGE =
  'its water is spaces, and some seem trimmed away, so its size is in doubt.\nWrite ~ for water.';

/** If the lines are a table of mostly empty cells, writes `EMPTY_CELL` in each empty cell. */
export function withEmptyCellsMarked(
  lines: readonly NumberedLine[],
): Result<NumberedLine[]> | undefined {
  for (const delimiter of [...CELL_DELIMITERS, '']) {
    // A cell holds a mark or a label, so a line with a longer cell is a title or a border.
    const tableLines = lines
      .map((line) => ({ line, cells: splitIntoCells(line.text, delimiter) }))
      .filter(({ cells }) => cells.length > 1 && cells.every((cell) => content(cell).length <= 2));
    const width = commonest(tableLines.map(({ cells }) => cells.length));
    const rows = tableLines.filter(({ cells }) => delimiter !== '' || cells.length === width);
    const cells = rows.flatMap((row) => row.cells);
    const empty = cells.filter((cell) => content(cell) === '').length;
    if (rows.length < 2 || 2 * empty < cells.length) continue;
    if (rows.some(({ line }) => WATER_MARK_PATTERN.test(line.text))) return undefined;
    const span = rows[rows.length - 1].line.number - rows[0].line.number + 1;
    const isTrimmed = span > rows.length || !rows.some(({ line }) => /\s$/.test(line.text));
    if (delimiter === '' && isTrimmed) return failure(TRIMMED_SPACES_MESSAGE);

    const dropsLastColumn =
      /[,;\t]/.test(delimiter) && hasExtraLastColumn(rows.map((row) => row.cells.map(content)));
    const end = dropsLastColumn ? -1 : undefined;
    const marked = new Map(
      rows.map((row) => [row.line, markedText(row.line, row.cells.slice(0, end), delimiter)]),
    );
    return success(lines.map((line) => ({ ...line, text: marked.get(line) ?? line.text })));
  }
  return undefined;
}

/** Whether the last column is empty, and either has no label or stops the board being square. */
function hasExtraLastColumn(rows: readonly string[][]): boolean {
  if (rows.some((cells) => cells.at(-1) !== '' || cells.length !== rows[0].length)) return false;
  const hasRowLabels = HEADING.test(rows.map(([first]) => first).join(''));
  return (
    HEADING.test(rows[0].join('')) || rows[0].length - Number(hasRowLabels) === rows.length + 1
  );
}

/** Without a delimiter, each character is a cell. */
function splitIntoCells(text: string, delimiter: string): string[] {
  return delimiter === '' ? [...text] : text.replace(/^\|(.*)\|\s*$/, '$1').split(delimiter);
}

function content(cell: string): string {
  return cell.replace(/[\s"]/g, '');
}

function markedText({ text }: NumberedLine, cells: readonly string[], delimiter: string): string {
  const bar = delimiter !== '' && text.startsWith('|') ? '|' : '';
  return bar + cells.map((cell) => (content(cell) ? cell : EMPTY_CELL + cell)).join(delimiter);
}

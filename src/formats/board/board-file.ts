import type { Board } from '../../domain/ocean';
import { failure, success, type Result } from '../../domain/result';
import { readAtMost, type Chunks } from '../bytes';
import { streamLines, textLines, withoutPadding, type Line } from '../text-lines';
import { hasShip, isBlank, RowFinder } from './row-finder';
import { readRows } from './row-reader';

export const MAX_BOARD_BYTES = 1024 * 1024;
const TOO_LARGE = 'it is larger than 1 MiB, the limit for a board.';
const FORMAT_HELP = 'A fleet file is text with a row on each line: ~ for water, # for a ship.';
const NO_BOARD = `it holds no board.\n${FORMAT_HELP}`;

/** Control characters that no text file has. Tabs, form feeds and Esc are not among them. */
const BINARY = /(?![\t\v\f\u001b])\p{Cc}/u; // eslint-disable-line no-control-regex

export function writeBoard(board: Board): string {
  return board
    .rows()
    .map((row) => `${row.join('')}\n`)
    .join('');
}

/** Reads a file that holds one board. Problems are worded to follow the file's name. */
export function readBoard(chunks: Iterable<Uint8Array>): Result<Board> {
  const bytes = readAtMost(chunks, MAX_BOARD_BYTES);
  if (!bytes) return failure(TOO_LARGE);
  const lines = textLines(bytes);
  if (lines.every(({ text }) => text.trim() === '')) return failure(`it is empty.\n${FORMAT_HELP}`);

  const boards = findBoards(lines);
  if (!boards.ok) return boards;
  const { rows, water } = boards.value;
  if (rows.length === 0) return failure(NO_BOARD);
  if (rows.length > 1) {
    // Blank rows may be no gap between boards, but water that was left out.
    const first = readRows(rows[0], water);
    if (!first.ok && rows[0].length > 1) return first;
    return failure(
      `it holds several boards (${rows.length}); the second starts at line ${rows[1][0].number}.\n` +
        'Keep one board, with no blank line in it. Only "arena --fleets" reads several.',
    );
  }
  return readOcean(rows[0], water);
}

/** Reads boards one at a time, with the limits applied to each. It ends at the first problem. */
export async function* streamBoards(chunks: Chunks): AsyncGenerator<Result<Board>, void, void> {
  let found = false;
  for await (const lines of passages(chunks)) {
    const boards = lines ? findBoards(lines) : failure(TOO_LARGE);
    if (!boards.ok) return yield boards;
    for (const rows of boards.value.rows) {
      const board = readOcean(rows, boards.value.water);
      yield board;
      if (!board.ok) return;
      found = true;
    }
  }
  if (!found) yield failure(NO_BOARD);
}

/** The lines up to each blank one that follows a board. Gives nothing for a passage too large. */
async function* passages(chunks: Chunks): AsyncGenerator<Line[] | undefined, void, void> {
  let lines: Line[] = [];
  let length = 0;
  let shipLines = 0;
  let filled = 0;
  for await (const line of streamLines(chunks, MAX_BOARD_BYTES)) {
    length += line.text.length + 1;
    if (length > MAX_BOARD_BYTES) return yield undefined;
    lines.push(line);
    if (!isBlank(line)) {
      filled++;
      shipLines += Number(hasShip(line.text));
      continue;
    }
    if (filled > 1 && shipLines > 0) {
      yield lines;
      [lines, length, shipLines] = [[], 0, 0];
    }
    filled = 0;
  }
  yield lines;
}

function findBoards(padded: readonly Line[]): Result<{ rows: Line[][]; water: string }> {
  const lines = padded.map(({ number, text }) => ({ number, text: withoutPadding(text) }));
  const isBinary =
    lines.some(({ text }) => BINARY.test(text)) ||
    (padded.some(({ text }) => text.includes('\0')) && lines.every(isBlank));
  if (isBinary) return failure(`it is binary data, not text.\n${FORMAT_HELP}`);
  const finder = new RowFinder(lines);
  return success({ rows: finder.boards(), water: finder.water });
}

function readOcean(rows: readonly Line[], water: string): Result<Board> {
  const board = readRows(rows, water);
  if (board.ok && board.value.values.every((mark) => mark === '~')) {
    return failure('it is all water.\nMark the squares of the ships with #.');
  }
  return board;
}

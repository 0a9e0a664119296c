import type { Board } from '../../domain/ocean';
import { failure, type Result, success } from '../../domain/result';
import { type ByteChunks, readAtMost } from '../bytes';
import {
  hasControlCharacters,
  type NumberedLine,
  streamLines,
  decodeLines,
  withoutNulOrCtrlZ,
} from '../text-lines';
import { withEmptyCellsMarked } from './empty-cells';
import type { ParsedBoard } from './board-fleet';
import { RowFinder, WATER_MARKS } from './row-finder';
import { readBoardRows } from './row-reader';
import { readShipList } from './ship-list';
import { CODE_FENCE_PATTERN, isBlank, skippedLinesNote, withoutSeparators } from './table';

export const MAX_BOARD_BYTES = 1024 * 1024;
const TOO_LARGE_MESSAGE = 'it is larger than 1 MiB, the limit for a board.';
const FORMAT_HELP = 'A fleet file is text with a row on each line: ~ for water, # for a ship.';
const NO_BOARD_MESSAGE = `it holds no board.\n${FORMAT_HELP} Or list the ships, as in B2-B6.`;
const NOT_TEXT_MESSAGE = `it is binary data, not text.\n${FORMAT_HELP}`;

export function writeBoard(board: Board): string {
  const lines = board.rows().map((row) => `${row.join('')}\n`);
  return lines.join('');
}

/** Reads a file that holds one board. The caller puts the file's name before any problem. */
export function readBoard(chunks: Iterable<Uint8Array>): Result<ParsedBoard> {
  const bytes = readAtMost(chunks, MAX_BOARD_BYTES);
  if (!bytes) return failure(TOO_LARGE_MESSAGE);
  if (bytes.length > 0 && bytes.every((byte) => byte === 0)) return failure(NOT_TEXT_MESSAGE);
  const lines = decodeLines(bytes);
  if (lines.every(({ text }) => text.trim() === '')) return failure(`it is empty.\n${FORMAT_HELP}`);

  const [first, second, ...rest] = findBoards(lines);
  if (!first) return failure(NO_BOARD_MESSAGE);
  // Report a faulty first board, since the blank line after it may be a row with no water marks.
  if (!second || (!first.reading.ok && first.rows.length > 1)) return first.reading;
  return failure(
    `it holds several boards (${rest.length + 2}); the second starts at line ${second.rows[0].number}.\n` +
      'Keep one board, with no blank line in it. Only "arena --fleets" reads several.',
  );
}

/** Reads boards one at a time, with the size limit applied to each. Stops at the first problem. */
export async function* streamBoards(
  chunks: ByteChunks,
): AsyncGenerator<Result<ParsedBoard>, void, void> {
  let found = false;
  for await (const lines of splitAfterEachBoard(chunks)) {
    if (!lines) return yield failure(TOO_LARGE_MESSAGE);
    for (const { reading } of findBoards(lines)) {
      yield reading;
      if (!reading.ok) return;
      found = true;
    }
  }
  if (!found) yield failure(NO_BOARD_MESSAGE);
}

/** Splits a stream at each blank line after a board. Yields undefined for a part too large. */
async function* splitAfterEachBoard(
  chunks: ByteChunks,
): AsyncGenerator<NumberedLine[] | undefined, void, void> {
  let lines: NumberedLine[] = [];
  let length = 0;
  let linesSinceBlank = 0;
  const marks = new Set<string>();
  for await (const line of streamLines(chunks, MAX_BOARD_BYTES)) {
    length += line.text.length + 1;
    if (length > MAX_BOARD_BYTES) return yield undefined;
    lines.push(line);
    const text = withoutSeparators(line);
    for (const mark of text) marks.add(mark);
    if (text !== '') {
      linesSinceBlank++;
      continue;
    }
    // If the file has no water marks, a line of empty cells is a row and not a blank line.
    if (line.text !== '' && !marks.has('~') && !marks.has('.')) continue;
    const isOnlyWater = marks.size === 1 && WATER_MARKS.some((water) => marks.has(water));
    if (linesSinceBlank > 1 && !isOnlyWater) {
      yield lines;
      lines = [];
      length = 0;
      marks.clear();
    }
    linesSinceBlank = 0;
  }
  yield lines;
}

interface FoundBoard {
  readonly rows: readonly NumberedLine[];
  readonly reading: Result<ParsedBoard>;
}

function findBoards(padded: readonly NumberedLine[]): FoundBoard[] {
  const lines = padded.map(({ number, text }) => ({
    number,
    text: withoutNulOrCtrlZ(text).replace(CODE_FENCE_PATTERN, '```'),
  }));
  if (lines.some(({ text }) => hasControlCharacters(text))) {
    return [{ rows: lines, reading: failure(NOT_TEXT_MESSAGE) }];
  }
  const list = readShipList(lines);
  if (list) return [{ rows: lines, reading: list }];
  const grids = findDrawnBoards(lines);
  if (grids.length > 0 && grids.every(({ reading }) => reading.ok)) return grids;
  const marked = withEmptyCellsMarked(lines);
  if (!marked) return grids;
  return marked.ok ? findDrawnBoards(marked.value) : [{ rows: lines, reading: marked }];
}

function findDrawnBoards(lines: readonly NumberedLine[]): FoundBoard[] {
  const finder = new RowFinder(lines);
  const boards = finder.rowsOfEachBoard();
  const used = new Set(boards.flat());
  const skipped = skippedLinesNote(lines.filter((line) => !used.has(line) && !isBlank(line)));
  return boards.map((rows) => {
    const read = finder.ambiguousFirstRowFailure(rows) ?? readBoardRows(rows, finder.waterMark);
    const reading = read.ok
      ? success({ ...read.value, notes: [...read.value.notes, ...skipped] })
      : read;
    return { rows, reading };
  });
}

import type { BoardSize } from '../domain/board-size';
import { failure, readEach, success, type Result } from '../domain/result';
import { positionFrom, type Position } from '../domain/ship';
import { readingOrder, type Square } from '../domain/square';
import { quoted } from './words';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const ROW_THEN_COLUMN_PATTERN = /^([A-Z]{1,2})[\s,;:-]*(\d{1,6})$/;
const COLUMN_THEN_ROW_PATTERN = /^(\d{1,6})[\s,;:-]*([A-Z]{1,2})$/;
/** What may stand between the squares of a salvo: `B2, C3`, `2 2; 3 3` or `2,2 3,3`. */
const SQUARE_SEPARATORS = [/[\s,;]+/, /\s*;\s*/, /\s*,\s*/, /\s+/];
/** Matches a ship's two ends, as in `D3-F3` or `d3 to f3`. */
const SHIP_ENDS_PATTERN = /^([A-Z]{1,2}\d+)\s*(?:[-\u2013,\s]|to)\s*([A-Z]{1,2}\d+)$/i;
const START_AND_DIRECTION_PATTERN =
  /^(.*[^\s,])[\s,]+(across|right|horizontal(?:ly)?|down|vertical(?:ly)?|[adhv])$/i;
const TWO_NUMBERS_PATTERN = /^(\d{1,6})(?:\s*[,;]\s*|\s+|[:-])(\d{1,6})$/;

/** A row's letters: A to Z, then AA, AB and so on. */
export function rowLabel(row: number): string {
  const before = row < LETTERS.length ? '' : rowLabel(Math.floor(row / LETTERS.length) - 1);
  return before + LETTERS[row % LETTERS.length];
}

/** The number of the row with these letters, counting from 1 for A. */
export function rowNumberOfLabel(label: string): number {
  return [...label].reduce((row, letter) => row * LETTERS.length + LETTERS.indexOf(letter) + 1, 0);
}

export function squareName({ row, column }: Square): string {
  return `${rowLabel(row)}${column + 1}`;
}

export function longestSquareNameLength(size: BoardSize): number {
  return squareName(size.squareAt(size.area - 1)).length;
}

/** Reads `B5`, `b-5`, `5B`, `2 5`, `(2, 5)` and the like. The square may be off any board. */
export function parseSquare(text: string): Square | undefined {
  const bare = text
    .trim()
    .replace(/^\((.*)\)$/, '$1')
    .trim()
    .toUpperCase();
  const square = (row: number, column: string): Square => ({
    row: row - 1,
    column: Number(column) - 1,
  });
  const rowFirst = ROW_THEN_COLUMN_PATTERN.exec(bare);
  if (rowFirst) return square(rowNumberOfLabel(rowFirst[1]), rowFirst[2]);
  const columnFirst = COLUMN_THEN_ROW_PATTERN.exec(bare);
  if (columnFirst) return square(rowNumberOfLabel(columnFirst[2]), columnFirst[1]);
  const numbers = TWO_NUMBERS_PATTERN.exec(bare);
  return numbers ? square(Number(numbers[1]), numbers[2]) : undefined;
}

/** Reads a square and checks that it is on the board. Any problem is worded for the player. */
export function readSquare(text: string, size: BoardSize): Result<Square> {
  const square = parseSquare(text);
  if (square && size.contains(square)) return success(square);
  const typed = quoted(text.trim());
  return failure(
    square
      ? `${typed} is off the board: rows are A to ${rowLabel(size.rows - 1)}, columns 1 to ${size.columns}.`
      : `${typed} is not a square. Give the row, then the column: B2 or 2 2.`,
  );
}

/** Reads one square, or the several squares of a salvo. */
export function readSquares(text: string, size: BoardSize): Result<Square[]> {
  const cuts = SQUARE_SEPARATORS.map((gap) => text.trim().split(gap).filter(Boolean));
  const isAllSquares = (parts: string[]): boolean => parts.length > 0 && parts.every(parseSquare);
  // If only some words are squares, split into words, so that the error names the bad word.
  const parts =
    [[text], ...cuts].find(isAllSquares) ?? (cuts[0].some(parseSquare) ? cuts[0] : [text]);
  return readEach(parts, (part) => readSquare(part, size));
}

/** A ship's position as text: `B5-B9`, or `B5` for a single square. */
export function positionName(position: Position): string {
  const ends = position.length > 1 ? [position[0], position[position.length - 1]] : position;
  return ends.map(squareName).join('-');
}

/** The inverse of `positionName`. */
export function parsePosition(text: string): Position | undefined {
  const match = /^([A-Z]{1,2}[1-9]\d?)(?:-([A-Z]{1,2}[1-9]\d?))?$/.exec(text);
  const bow = match && parseSquare(match[1]);
  const stern = match && parseSquare(match[2] ?? match[1]);
  return bow && stern ? positionBetween(bow, stern) : undefined;
}

function positionBetween(bow: Square, stern: Square): Position | undefined {
  const rows = stern.row - bow.row;
  const columns = stern.column - bow.column;
  if (Math.min(rows, columns) !== 0) return undefined;
  return positionFrom(bow, rows > 0 ? 'down' : 'across', rows + columns + 1);
}

/** Reads a ship by its two ends, in either order. Returns undefined for text of another form. */
export function readShipEnds(text: string, size: BoardSize): Result<Position> | undefined {
  const match = SHIP_ENDS_PATTERN.exec(text.trim());
  if (!match) return undefined;
  const ends = readSquares(`${match[1]} ${match[2]}`, size);
  if (!ends.ok) return ends;
  const [bow, stern] = ends.value.sort(readingOrder);
  const position = positionBetween(bow, stern);
  return position ? success(position) : failure(`${quoted(match[0])} is not a straight line.`);
}

/** Reads `B5 across` or `B5 down` as a ship of `length` squares, or `B5-B7` as a ship's ends. */
export function readPlacement(text: string, length: number, size: BoardSize): Result<Position> {
  const byEnds = readShipEnds(text, size);
  if (byEnds) return byEnds;
  const square = parseSquare(text);
  const match = square ? null : START_AND_DIRECTION_PATTERN.exec(text.trim());
  // Only a ship of one square needs no direction.
  if (!match && !(square && length === 1)) {
    return failure(
      `${quoted(text.trim())} is not a placement. Type B2 across, B2 down, B2-B4 or random.`,
    );
  }
  const bow = readSquare(match ? match[1] : text, size);
  if (!bow.ok) return bow;
  const isDown = match && /^[dv]/i.test(match[2]);
  return success(positionFrom(bow.value, isDown ? 'down' : 'across', length));
}

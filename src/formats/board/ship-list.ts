import { BoardSize, MAX_SIDE } from '../../domain/board-size';
import { boardOf } from '../../domain/ocean';
import { failure, success, type Result } from '../../domain/result';
import { isStraight, type Position } from '../../domain/ship';
import { readingOrder } from '../../domain/square';
import { parsePosition, parseSquare, squareName } from '../square-text';
import type { Line } from '../text-lines';
import { quoted } from '../words';
import { skippedNote } from './marks';
import type { Reading } from './reading';
import { isBlank } from './row-finder';

const USUAL_SIDE = 10;
const FORM = 'Write a ship on each line, by its ends (B2-B6) or its squares (B2,B3,B4).';

const SQUARE = /\b[A-Z]{1,2}[1-9]\d?\b/i;
const DIRECTION = /\b(?:[HV]|horizontal|vertical|across|down)\b/i;
/** As in "# My fleet". */
const REMARK = /^#+ [^\s#~.,;]{2}/;
/** What stands between and around the items of a line. */
const PUNCTUATION = /[\s,;|"']+/;

/** Whether nothing is drawn, and most lines place a ship: `B2-B6`, or `1,1,H`. */
export function isList(lines: readonly Line[]): boolean {
  if (lines.some(({ text }) => /[~#]|\.\./.test(text) && !REMARK.test(text))) return false;
  const filled = lines.filter((line) => !isBlank(line));
  const placing = filled.filter(
    ({ text }) =>
      SQUARE.test(text) ||
      (DIRECTION.test(text) && /[1-9]\D+[1-9]/.test(text) && text.split(PUNCTUATION).length < 7),
  );
  return 2 * placing.length > filled.length;
}

/** Reads ships as the game writes them. A line with no digit in it is a title. */
export function readList(lines: readonly Line[]): Result<Reading> {
  const filled = lines.filter((line) => !isBlank(line));
  const isTitle = ({ text }: Line, at: number): boolean =>
    !/\d/.test(text) ||
    (at === 0 && /^[#\s]*\p{L}{2}/u.test(text) && !SQUARE.test(text) && !DIRECTION.test(text));
  const layout: Position[] = [];
  for (const { number, text } of filled.filter((line, at) => !isTitle(line, at))) {
    const ship = shipOn(text);
    if (!ship) {
      return failure(
        `it is a list, but line ${number}, ${quoted(text.trim())}, is of a kind that is not read.\n${FORM}`,
      );
    }
    const shared = ship.find((square) =>
      layout.some((other) => other.some((taken) => readingOrder(square, taken) === 0)),
    );
    if (shared) {
      return failure(
        `line ${number} puts a second ship on ${squareName(shared)}.\nMove one of them.`,
      );
    }
    layout.push(ship);
  }
  const side = Math.max(
    USUAL_SIDE,
    ...layout.flat().map(({ row, column }) => Math.max(row, column) + 1),
  );
  return success({
    board: boardOf(new BoardSize(side), layout),
    layout,
    isList: true,
    notes: [
      'Read as a list of ships, with letters for rows.',
      ...skippedNote(filled.filter(isTitle)),
    ],
  });
}

/** The ship's name may come first. */
function shipOn(text: string): Position | undefined {
  const start = text.search(SQUARE);
  if (start < 0 || DIRECTION.test(text)) return undefined;
  const items = text.slice(start).toUpperCase().split(PUNCTUATION).filter(Boolean);
  const ends = items.join('').split(/[-\u2013]/);
  const names = ends.length === 2 ? ends : items;
  const squares = names
    .flatMap((name) => (parsePosition(name) && parseSquare(name)) ?? [])
    .sort(readingOrder);
  if (squares.length < names.length || squares.some(({ row }) => row >= MAX_SIDE)) return undefined;
  if (ends.length === 2) return parsePosition(squares.map(squareName).join('-'));
  return isStraight(squares) ? squares : undefined;
}

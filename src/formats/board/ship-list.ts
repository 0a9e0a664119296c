import { BoardSize, MAX_SIDE } from '../../domain/board-size';
import { boardOf } from '../../domain/ocean';
import { failure, success, type Result } from '../../domain/result';
import { isStraight, type Position } from '../../domain/ship';
import { readingOrder } from '../../domain/square';
import { parsePosition, parseSquare, squareName } from '../square-text';
import type { NumberedLine } from '../text-lines';
import { quoted } from '../words';
import { isBlank, skippedLinesNote } from './table';
import type { ParsedBoard } from './board-fleet';

const USUAL_BOARD_SIDE = 10;
const LIST_FORMAT_HELP =
  'Write a ship on each line, by its ends (B2-B6) or its squares (B2,B3,B4).';

const SQUARE_PATTERN = /\b[A-Z]{1,2}[1-9]\d?\b/i;
const DIRECTION = /\b(?:[HV]|horizontal|vertical|across|down)\b/i;
/** Matches a comment such as "# My fleet", to the end of the line. */
const COMMENT_PATTERN = /#+ ?\p{L}[^\s#~.,;].*/u;
/** A ship's name followed by numbers, as in `Cruiser;1*1;1*2`. */
const NAME_THEN_NUMBERS_PATTERN = /\p{L}{4}\W+\d+\W+\d/u;
/** Matches the spaces and punctuation between and around the items of a line. */
const PUNCTUATION = /[\s,;|"']+/;

/** Whether a line seems to place a ship, as `B2-B6` and `1,1,H` do. */
function placesShip({ text }: NumberedLine): boolean {
  if (SQUARE_PATTERN.test(text) || NAME_THEN_NUMBERS_PATTERN.test(text)) return true;
  return DIRECTION.test(text) && /[1-9]\D+[1-9]/.test(text) && text.split(PUNCTUATION).length < 7;
}

/** Reads a list of ships. Returns undefined for a drawn board, or if most lines give no ship. */
export function readShipList(lines: readonly NumberedLine[]): Result<ParsedBoard> | undefined {
  const filled = lines
    .filter((line) => !isBlank(line))
    .map(({ number, text }) => ({ number, text: text.replace(COMMENT_PATTERN, '') }));
  if (filled.some(({ text }) => /[~#]|\.\./.test(text))) return undefined;
  const withoutRemarks = filled.filter((line) => !isBlank(line));
  if (2 * withoutRemarks.filter(placesShip).length <= withoutRemarks.length) return undefined;
  const isTitle = (line: NumberedLine, at: number): boolean =>
    !/\d/.test(line.text) || (at === 0 && /^\s*\p{L}{2}/u.test(line.text) && !placesShip(line));
  const layout: Position[] = [];
  const taken: string[] = [];
  for (const { number, text } of filled.filter((line, at) => !isTitle(line, at))) {
    const ship = parseShipLine(text);
    if (!ship) {
      const line = `line ${number}, ${quoted(text.trim())}`;
      return failure(
        `it is a list, but ${line}, is of a kind that is not read.\n${LIST_FORMAT_HELP}`,
      );
    }
    const shared = ship.map(squareName).find((name) => taken.includes(name));
    if (shared) {
      return failure(`line ${number} puts a second ship on ${shared}.\nMove one of them.`);
    }
    taken.push(...ship.map(squareName));
    layout.push(ship);
  }
  const extents = layout.flat().map(({ row, column }) => Math.max(row, column) + 1);
  const board = boardOf(new BoardSize(Math.max(USUAL_BOARD_SIDE, ...extents)), layout);
  const skipped = skippedLinesNote(filled.filter(isTitle));
  const notes = ['Read as a list of ships, with letters for rows.', ...skipped];
  return success({ board, layout, isList: true, notes });
}

/** Reads the ship on a line, skipping any name before its squares. */
function parseShipLine(text: string): Position | undefined {
  const start = text.search(SQUARE_PATTERN);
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

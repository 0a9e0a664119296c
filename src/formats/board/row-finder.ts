import { failure, type Result } from '../../domain/result';
import type { NumberedLine } from '../text-lines';
import {
  commonest,
  EMPTY_CELL,
  HEADING,
  isBlank,
  BORDER_LINE_PATTERN,
  SHIP_MARKS,
  withoutSeparators,
} from './table';

/** Marks that can mean water, however few there are, if ships are drawn with `#` and `H`. */
export const WATER_MARKS = ['~', '.', 'o', '0', '-'];

const ROW_LABEL_PATTERN = /^(?:[A-GI-Za-gi-np-z][A-Za-z]?|[1-9]\d?)[:)]?/;
/** Matches a capital and then two different small letters, as in "Fleet". */
const CAPITALISED_WORD_PATTERN = /\p{Lu}(\p{Ll})(?!\1)\p{Ll}/u;

function countMarks(text: string, marks: string): number {
  let count = 0;
  for (const character of text) if (marks.includes(character)) count++;
  return count;
}

/** The length in code points, so that an emoji counts as one. */
function codePointCount(text: string): number {
  return [...text].length;
}

interface WaterGuess {
  readonly water: string;
  /** The most common length of a row that has only valid marks, or 0 if there is no such row. */
  readonly width: number;
  /** Whether the ships are drawn with `#` and `H`. */
  readonly usesStandardMarks: boolean;
}

function guessWater(texts: readonly string[]): WaterGuess {
  const bodies = texts.map((text) => text.replace(ROW_LABEL_PATTERN, '')).filter(Boolean);
  const guesses = [...WATER_MARKS, EMPTY_CELL].map((water) => {
    const faultless = new RegExp(`^[${SHIP_MARKS}${water}]+$`);
    const rows = bodies.filter((body) => faultless.test(body));
    // Rows that also hold ships count most, since a line of dashes or dots may be a border.
    const mixed = rows.filter((row) => row.includes(water) && countMarks(row, SHIP_MARKS) > 0);
    return { water, rows, votes: mixed.length * bodies.length + rows.length };
  });
  const { water, rows } = guesses.reduce((a, b) => (b.votes > a.votes ? b : a));
  const standardWidth = commonest(rows.map((row) => row.length)) ?? 0;
  const standard = { water, width: standardWidth, usesStandardMarks: true };
  // An H at the start may be the row's label and not a hit.
  const hasStandardShips = rows.some((row) => countMarks(row.replace(/^h/i, ''), SHIP_MARKS) > 0);
  if (hasStandardShips && rows.some((row) => row.includes(water))) return standard;

  const drawn = texts.filter((text) => !CAPITALISED_WORD_PATTERN.test(text));
  const usual = commonest(drawn.map(codePointCount));
  const typical = drawn.filter((text) => codePointCount(text) === usual);
  const marks = [...typical.join('')];
  const other = marks.includes('~') ? '~' : commonest(marks);
  if (!other || SHIP_MARKS.includes(other)) return standard;
  // Water fills at least half of a board, so a rarer character is probably a letter in prose.
  if (other !== '~' && 2 * countMarks(typical.join(''), other) < marks.length) return standard;
  if (/\p{Cc}/u.test(other)) return standard;
  // If no row begins with water, assume that every row begins with a label.
  const isLabelled = !typical.some((text) => text.startsWith(other));
  const width = typical.length > 1 ? codePointCount(typical[0]) - Number(isLabelled) : 0;
  return { water: other, width, usesStandardMarks: false };
}

/** Separates the rows of a board from the titles, headings and notes around them. */
export class RowFinder {
  readonly waterMark: string;
  private readonly rowWidth: number;
  private readonly usesStandardMarks: boolean;

  constructor(private readonly lines: readonly NumberedLine[]) {
    const guess = guessWater(lines.map(withoutSeparators).filter(Boolean));
    this.waterMark = guess.water;
    this.rowWidth = guess.width;
    this.usesStandardMarks = guess.usesStandardMarks;
  }

  /** The rows of each board in the text. A blank line or a title ends a board. */
  rowsOfEachBoard(): NumberedLine[][] {
    const boards: NumberedLine[][] = [];
    for (const paragraph of this.paragraphs()) {
      const first = paragraph.findIndex((line) => this.isBoardRow(line));
      const last = paragraph.findLastIndex((line) => this.isBoardRow(line));
      // Every line between the first and last rows counts as a row, even if it is malformed.
      if (first >= 0) boards.push(this.withoutFrame(paragraph.slice(first, last + 1)));
    }
    return boards.length > 1 && this.areOneBoard(boards) ? [boards.flat()] : boards;
  }

  ambiguousFirstRowFailure(rows: readonly NumberedLine[]): Result<never> | undefined {
    if (!this.underlinedTitle(rows)) return undefined;
    const doubt = `line ${rows[0].number} could be a row of water or the title's underline.`;
    return failure(`${doubt}\nPut a blank line above the first row.`);
  }

  /** Drops a frame or a title's underline that is drawn with the mark for water. */
  private withoutFrame(rows: NumberedLine[]): NumberedLine[] {
    const isBarred = ({ text }: NumberedLine): boolean => /^\s*\|.*\|\s*$/.test(text);
    const isEdge = (row: NumberedLine): boolean =>
      [rows[0], rows.at(-1)].includes(row) && this.isAllWater(row);
    const barred = rows.filter(isBarred);
    if (barred.length > 1 && rows.every((row) => isBarred(row) || isEdge(row))) return barred;
    return this.underlinedTitle(rows)?.length === rows[0].text.trim().length ? rows.slice(1) : rows;
  }

  /** The title above the first row, if that row is all water and could be the title's underline. */
  private underlinedTitle(rows: readonly NumberedLine[]): string | undefined {
    if (rows.length !== this.rowWidth + 1 || !this.isAllWater(rows[0])) return undefined;
    const above = this.lines[rows[0].number - this.lines[0].number - 1];
    return above && !HEADING.test(withoutSeparators(above)) ? above.text.trim() : undefined;
  }

  private isAllWater({ text }: NumberedLine): boolean {
    return text.replaceAll(this.waterMark, '').replaceAll('+', '').trim() === '';
  }

  /**
   * Whether the pieces are one board: double spaced, or a square board split by a stray line. A
   * line is stray if it has spaces in it, or if the pieces differ in height.
   */
  private areOneBoard(pieces: readonly NumberedLine[][]): boolean {
    const heights = new Set(pieces.map((rows) => rows.length));
    if (heights.size === 1 && heights.has(1)) return true;
    const gap = this.lines[pieces[1][0].number - this.lines[0].number - 1];
    return pieces.flat().length === this.rowWidth && (heights.size > 1 || /^\s+$/.test(gap.text));
  }

  private paragraphs(): NumberedLine[][] {
    const paragraphs: NumberedLine[][] = [[]];
    for (const line of this.lines) {
      if (isBlank(line)) paragraphs.push([]);
      else if (!this.isBorderLine(line)) paragraphs[paragraphs.length - 1].push(line);
    }
    return paragraphs;
  }

  private isBorderLine(line: NumberedLine): boolean {
    const text = withoutSeparators(line);
    if (!this.usesStandardMarks && text.includes(this.waterMark) && text.length === this.rowWidth) {
      return false;
    }
    if (this.waterMark !== '-' && text.replaceAll(this.waterMark, '') === '') return false;
    if (!/^-+$/.test(text)) return BORDER_LINE_PATTERN.test(text);
    return this.waterMark !== '-' && text.length !== this.rowWidth;
  }

  /** A doubtful line counts as a row, so that a mistake in it is reported and not skipped. */
  private isBoardRow(line: NumberedLine): boolean {
    const text = withoutSeparators(line);
    const length = codePointCount(text);
    const marks = countMarks(text, `#~${this.waterMark}`);
    // The H of a short word such as "Hi" does not mark a hit.
    const isWord = /^H[a-gi-z]$/.test(text) && text.length !== this.rowWidth;
    const hits = isWord ? 0 : countMarks(text, 'Hh');
    if (2 * (marks + hits) >= length) return true;
    if (this.rowWidth === 0) return marks >= 2 && text.includes('~');
    if (marks >= Math.max(2, this.rowWidth / 2)) return true;
    const isHeading = HEADING.test(text.replace(EMPTY_CELL, '')) || /^\p{Lu}\p{Ll}+$/u.test(text);
    if (!this.usesStandardMarks) {
      if (CAPITALISED_WORD_PATTERN.test(text.replaceAll(this.waterMark, ' '))) return false;
      // A row's label can add up to two characters to the width.
      const fits = length >= this.rowWidth && length <= this.rowWidth + 2;
      if (fits && marks > 0 && !isHeading) return true;
    }
    // One repeated letter, as in XXXXX, is a ship and not a word.
    if (/^(\p{L})\1+$/u.test(text)) return true;
    if (length !== this.rowWidth) return false;
    // A line as wide as the board is a row if it has board marks, or very few different characters.
    return /~|.#|(.)\1\1/u.test(text) || (new Set(text).size <= 2 && !isHeading);
  }
}

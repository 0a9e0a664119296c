import type { Line } from '../text-lines';

/** What may stand for water, if it does so throughout. The first is the usual one. */
const WATERS = ['~', '.', 'o', '0', '-'];
export const SHIP_MARKS = '#Hh';

/** What people and spreadsheets put between and around squares. */
export const SEPARATORS = /[\s,;|"'\u200b]/g;
const ANY_LABEL = /^(?:[A-GI-Za-gi-np-z][A-Za-z]?|[1-9]\d?)[:)]?/;
/** The frame of a table, or a title's underline. */
const RULING = /^(?=.*[=+:_`\u2500-\u257f])[-=+:_`\u2500-\u257f]+$/;

function squeezed(line: Line): string {
  return line.text.replace(SEPARATORS, '');
}

export function isBlank(line: Line): boolean {
  return squeezed(line) === '';
}

export function hasShip(text: string): boolean {
  return occurrences(text, SHIP_MARKS) > 0;
}

function occurrences(text: string, marks: string): number {
  let count = 0;
  for (const character of text) if (marks.includes(character)) count++;
  return count;
}

/** Tells the rows of a board from the titles, headings and notes around them. */
export class RowFinder {
  readonly water: string;
  /** The length of a typical faultless row, or 0 if there is none. */
  private readonly width: number;

  constructor(private readonly lines: readonly Line[]) {
    const bodies = lines.map((line) => squeezed(line).replace(ANY_LABEL, '')).filter(Boolean);
    const guesses = WATERS.map((water) => {
      const faultless = new RegExp(`^[${SHIP_MARKS}${water}]+$`);
      const rows = bodies.filter((body) => faultless.test(body));
      // Rows with ships in them tell water from a line of dashes or dots.
      const mixed = rows.filter((row) => row.includes(water) && hasShip(row));
      return { water, rows, votes: mixed.length * bodies.length + rows.length };
    });
    const best = guesses.reduce((a, b) => (b.votes > a.votes ? b : a));
    this.water = best.water;
    this.width = commonest(best.rows.map((row) => row.length)) ?? 0;
  }

  /** The rows of each board in the text. A blank line or a title ends a board. */
  boards(): Line[][] {
    const boards: Line[][] = [];
    for (const paragraph of this.paragraphs()) {
      const first = paragraph.findIndex((line) => this.isRow(line));
      const last = paragraph.findLastIndex((line) => this.isRow(line));
      // Anything between two rows is a row too, however faulty.
      if (first >= 0) boards.push(paragraph.slice(first, last + 1));
    }
    return boards.length > 1 && this.areOneBoard(boards) ? [boards.flat()] : boards;
  }

  /** Either double spacing, or uneven pieces that make a square: a stray blank line. */
  private areOneBoard(pieces: readonly Line[][]): boolean {
    const heights = new Set(pieces.map((rows) => rows.length));
    return heights.size === 1 ? heights.has(1) : pieces.flat().length === this.width;
  }

  private paragraphs(): Line[][] {
    const paragraphs: Line[][] = [[]];
    for (const line of this.lines) {
      if (isBlank(line)) paragraphs.push([]);
      else if (!this.isRuling(line)) paragraphs[paragraphs.length - 1].push(line);
    }
    return paragraphs;
  }

  private isRuling(line: Line): boolean {
    const text = squeezed(line);
    if (!/^-+$/.test(text)) return RULING.test(text);
    return this.water !== '-' && text.length !== this.width;
  }

  /** In doubt a line is a row: a fault in it is then reported, where a title would be dropped. */
  private isRow(line: Line): boolean {
    const text = squeezed(line);
    const marks = occurrences(text, `#~${this.water}`);
    // The H of a short word such as "Hi" is no hit.
    const isWord = /^H[a-gi-z]$/.test(text) && text.length !== this.width;
    const hits = isWord ? 0 : occurrences(text, 'Hh');
    if (2 * (marks + hits) >= text.length) return true;
    if (this.width === 0) return marks >= 2 && text.includes('~');
    if (marks >= Math.max(2, this.width / 2)) return true;
    if (text.length !== this.width) return false;
    // As wide as the board, and either using its marks or drawn with others.
    const isHeading = /^(?:0?12|ab)/i.test(text) || /^\p{Lu}\p{Ll}+$/u.test(text);
    return /~|.#|(.)\1\1/.test(text) || (new Set(text).size <= 2 && !isHeading);
  }
}

export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

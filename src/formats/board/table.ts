/** Helpers for reading a grid from a text file or spreadsheet, for fleet files and puzzles. */
import { rowLabel } from '../square-text';
import type { NumberedLine } from '../text-lines';
import { joinWithAnd } from '../words';

/** The standard marks for a ship and a hit. */
export const SHIP_MARKS = '#Hh';
/** A placeholder for an empty cell. Column numbers in messages do not count it. */
export const EMPTY_CELL = '\ue000';
const MOST_LINES_LISTED = 6;
export const CELL_DELIMITERS = [',', ';', '\t', '|'];
/** Matches the characters that people and spreadsheets put between and around squares. */
export const SEPARATORS = /[\s,;|"'\u200b]|\ufe0f/g;
/** Matches a table's border or a title's underline, after separators are removed. */
export const BORDER_LINE_PATTERN = /^(?=.*[=+:_`\u2500-\u257f])[-=+:_`\u2500-\u257f]+$/;
/** Matches the start of a line of column labels, after separators are removed. */
export const HEADING = /^(?:0?12|ab)/i;
/** Markdown's code fence, which may name a language. */
export const CODE_FENCE_PATTERN = /^\s*`{3}[^`]*$/;

/** The ways to label rows and columns: from A, from 1, from 01 and from 0. */
export const LABEL_STYLES: readonly ((at: number) => string)[] = [
  rowLabel,
  (at): string => String(at + 1),
  (at): string => String(at + 1).padStart(2, '0'),
  (at): string => String(at),
];

/** The line's text without its separators. */
export function withoutSeparators(line: NumberedLine): string {
  return line.text.replace(SEPARATORS, '');
}

export function isBlank(line: NumberedLine): boolean {
  return withoutSeparators(line) === '';
}

export function skippedLinesNote(lines: readonly NumberedLine[]): string[] {
  if (lines.length === 0) return [];
  const numbers = lines.map(({ number }) => String(number));
  const which = `${lines.length > 1 ? 'lines' : 'line'} ${joinWithAnd(numbers, MOST_LINES_LISTED)}`;
  return [`Skipped ${which} as a title, heading or frame.`];
}

export function countByValue<T>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function commonest<T>(values: readonly T[]): T | undefined {
  return [...countByValue(values)].sort((a, b) => b[1] - a[1])[0]?.[0];
}

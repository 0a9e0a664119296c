/** What fleet files and puzzle pictures share: how people and spreadsheets lay out a grid. */
import { rowLabel } from '../square-text';
import type { NumberedLine } from '../text-lines';
import { listed } from '../words';

/** The standard marks for a ship and a hit. */
export const SHIP_MARKS = '#Hh';
/** Stands in for an empty cell. It takes up no column of the file. */
export const EMPTY_CELL = '\ue000';
const MOST_LINES_LISTED = 6;
export const DELIMITERS = [',', ';', '\t', '|'];
/** What people and spreadsheets put between and around squares. */
export const SEPARATORS = /[\s,;|"'\u200b]|\ufe0f/g;
/** The frame of a table, or a title's underline, once its separators are gone. */
export const RULING = /^(?=.*[=+:_`\u2500-\u257f])[-=+:_`\u2500-\u257f]+$/;
/** The start of a line of column labels, once its separators are gone. */
export const HEADING = /^(?:0?12|ab)/i;
/** Markdown's code fence, which may name a language. */
export const FENCE = /^\s*`{3}[^`]*$/;

/** The ways in which people label rows and columns. */
export const LABELLINGS: readonly ((at: number) => string)[] = [
  rowLabel,
  (at): string => String(at + 1),
  (at): string => String(at + 1).padStart(2, '0'),
  (at): string => String(at),
];

/** The line's text without its separators. */
export function squeezed(line: NumberedLine): string {
  return line.text.replace(SEPARATORS, '');
}

export function isBlank(line: NumberedLine): boolean {
  return squeezed(line) === '';
}

export function skippedNote(lines: readonly NumberedLine[]): string[] {
  if (lines.length === 0) return [];
  const numbers = lines.map(({ number }) => String(number));
  const which = `${lines.length > 1 ? 'lines' : 'line'} ${listed(numbers, MOST_LINES_LISTED)}`;
  return [`Skipped ${which} as a title, heading or frame.`];
}

export function tally<T>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function commonest<T>(values: readonly T[]): T | undefined {
  return [...tally(values)].sort((a, b) => b[1] - a[1])[0]?.[0];
}

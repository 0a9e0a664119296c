/** What fleet files and puzzle pictures share: how people and spreadsheets lay out a grid. */
import { rowLabel } from '../square-text';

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

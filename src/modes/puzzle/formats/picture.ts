import { parseLengths } from '../../../formats/rules-text';
import type { Line } from '../../../formats/text-lines';
import { quoted } from '../../../formats/words';
import type { Puzzle } from '../logic/puzzle';
import {
  type Alphabet,
  type Count,
  countOf,
  type Draft,
  expectCount,
  givenOf,
  refuse,
  sizeOf,
} from './draft';

export const PICTURE_MARKS: Alphabet = {
  water: '~',
  single: 'o',
  middle: '+',
  top: '^',
  bottom: 'v',
  left: '<',
  right: '>',
  ship: '#',
};

/** The line of column counts, with which a picture ends. */
export function endsPicture({ text }: Line): boolean {
  return /^[\d?\s-]+$/.test(text);
}

/** Perhaps a `ships` line, then each row with its count, then the counts of the columns. */
export function readPicture(lines: readonly Line[]): Draft {
  const [first] = lines;
  const last = lines[lines.length - 1];
  const ships = /^ships[\s:=]*(.*)$/i.exec(first.text)?.[1];
  const fleet = ships === undefined ? undefined : parseLengths(ships);
  if (fleet && !fleet.ok) refuse(first, fleet.problem);
  const rows = lines.slice(fleet ? 1 : 0, endsPicture(last) ? -1 : undefined).map(readRow);
  if (!endsPicture(last)) refuse(last, 'a line with the counts of the columns must follow.');
  // The usual width is the true one, so that the odd row gets the blame even if it is the first.
  const widths = rows.map(({ squares }) => squares.length).sort((a, b) => a - b);
  const size = sizeOf(first, rows.length, widths[Math.floor(rows.length / 2)] ?? 0);
  for (const { line, squares } of rows) expectCount(line, squares.length, size.columns, 'square');
  // Without spaces, each count is one character.
  const words = last.text.split(/\s+/);
  const marks = [...words.join('')];
  const counts = marks.length === size.columns || words.length === 1 ? marks : words;
  expectCount(last, counts.length, size.columns, 'column count');
  return {
    size,
    lengths: fleet?.value,
    counts: [...counts.map((text) => countOf(last, text)), ...rows.map(({ count }) => count)],
    squares: rows.flatMap(({ squares }) => squares),
  };
}

function readRow(line: Line): { line: Line; squares: Draft['squares']; count: Count } {
  const [, marks, count] =
    /^(\D*?)(\d+|[-?])$/.exec(line.text) ??
    refuse(
      line,
      `${quoted(line.text)} is not a row: its squares and then a count, as "< . ~ . 2".`,
    );
  const squares = [...marks.replace(/\s/g, '').toLowerCase()].map((mark) =>
    mark === '.' ? undefined : givenOf(line, mark, PICTURE_MARKS),
  );
  return { line, squares, count: countOf(line, count) };
}

export function writePicture({ lengths, givens, rowCounts, columnCounts }: Puzzle): string {
  const text = (count: Count): string => String(count ?? '-');
  const width = Math.max(...columnCounts.map((count) => text(count).length));
  const spaced = (cells: string[]): string => cells.map((cell) => cell.padStart(width)).join(' ');
  const rows = givens.map((given) => (given ? PICTURE_MARKS[given] : '.')).rows();
  return [
    `ships ${lengths.join()}`,
    ...rows.map((marks, row) => `${spaced(marks)}  ${text(rowCounts[row])}`),
    spaced(columnCounts.map(text)),
  ].join('\n');
}

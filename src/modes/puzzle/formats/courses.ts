import { BoardSize } from '../../../domain/board-size';
import { Grid } from '../../../domain/grid';
import type { NumberedLine } from '../../../formats/text-lines';
import { quoted } from '../../../formats/words';
import type { GivenMark } from '../logic/puzzle';
import { countOf, type Draft, expectCount, givenOf, lengthsOf, refuse, sizeOf } from './draft';

const LISBON_GRID_SIDE = 10;

/**
 * Reads the format of the University of Toronto's course CSC384: row counts, column counts, ships
 * by length, and then the rows.
 */
export function readTorontoFormat(lines: readonly NumberedLine[]): Draft {
  const last = lines[lines.length - 1];
  if (lines.length < 4) refuse(last, 'it ends before its grid.');
  const [rows, columns, ships] = lines.slice(0, 3).map((line) => {
    if (!/^\d+$/.test(line.text)) refuse(line, `${quoted(line.text)} is not a line of digits.`);
    return [...line.text].map(Number);
  });
  const size = sizeOf(lines[0], rows.length, columns.length);
  const squares = lines.slice(3).flatMap((line) => {
    expectCount(line, line.text.length, size.columns, 'square');
    return [...line.text.toUpperCase()].map((mark) =>
      mark === '0' ? undefined : givenOf(line, mark, 'toronto'),
    );
  });
  expectCount(last, lines.length - 3, size.rows, 'row');
  return { size, lengths: lengthsOf(lines[2], ships), counts: [...columns, ...rows], squares };
}

/**
 * Reads the format of Lisbon's Instituto Superior Técnico: `ROW` and `COLUMN` counts, the number of
 * hints, and then each `HINT`.
 */
export function readLisbonFormat(lines: readonly NumberedLine[]): Draft {
  if (lines.length < 3) refuse(lines[lines.length - 1], 'it ends before its number of hints.');
  const [rows, columns] = ['ROW', 'COLUMN'].map((heading, at) => {
    const [word, ...counts] = lines[at].text.split(/\s+/);
    if (word.toUpperCase() !== heading) refuse(lines[at], `it must begin with ${heading}.`);
    expectCount(lines[at], counts.length, LISBON_GRID_SIDE, 'count');
    return counts.map((text) => countOf(lines[at], text));
  });
  const [number, ...hints] = lines.slice(2);
  if (!/^\d+$/.test(number.text)) refuse(number, 'it must be the number of hints.');
  expectCount(number, hints.length, Number(number.text), 'hint');
  const givens = Grid.filled<GivenMark | undefined>(new BoardSize(LISBON_GRID_SIDE), undefined);
  for (const line of hints) {
    const [, row, column, mark] =
      /^HINT\s+(\d)\s+(\d)\s+(\S)$/.exec(line.text.toUpperCase()) ??
      refuse(line, 'a hint is HINT, a row and a column from 0 to 9, and a letter.');
    const square = { row: Number(row), column: Number(column) };
    const given = givenOf(line, mark, 'lisbon');
    if ((givens.at(square) ?? given) !== given) refuse(line, 'that square has another hint.');
    givens.set(square, given);
  }
  return { size: givens.size, counts: [...columns, ...rows], squares: givens.values };
}

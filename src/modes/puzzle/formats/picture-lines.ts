import { DELIMITERS, RULING, SEPARATORS } from '../../../formats/board/table';
import type { NumberedLine } from '../../../formats/text-lines';

/** A line that tells part of a picture. `counts` are the columns' counts or labels, unnamed. */
export interface Part extends NumberedLine {
  readonly kind: 'fleet' | 'rows' | 'columns' | 'counts' | 'row' | 'empty';
  /** Its squares, numbers and labels. */
  readonly marks: readonly string[];
  /** The same in their places, with '' for an empty cell, if the line is a row of a table. */
  readonly cells?: readonly string[];
}

const NAMED = /^[^\p{L}\d]*(ships|fleet|rows?|col(?:umn)?s?)(?: counts?)?(?!\p{L})(.*)/iu;
const COMMENT = /\/\/.*|(?<![,;\t])#[^#.~]*\p{L}{3}.*/u;
/** Letters that may be squares, after a label or by a slip. */
const NO_WORD = /^(?:a[a-d]|.)[ovx]*$/i;
/** A number, a label past Z, or one character. */
const MARK = /\d+|a[a-d]|\S/gu;
/** As `+---+`, `|:--|` and `===`. A plain line of dashes may be squares or hidden counts. */
const FRAME = /^\+(?:-+\+)+$|\|\s*[-_]{2}|[=:\u2500-\u257f]/;
const COLUMN_LETTERS = /^ab\p{L}*$/iu;
const DASHES = /^[-_|]{3,}$/;
/** Rows with nothing given, where `n` is a label or count, and a space an empty cell. */
const EMPTY_ROW = /^(?: *[n-]{1,2})? {2,}[n-]{1,2} *$|^ *[n-]{1,2} {3,}$|^ *[n-] {2}$/;
const DASHED_ROW = /^n{0,2}-+n{0,2}$/;

/** The parts of each picture in a text, without its titles, comments and frames. */
export function picturesIn(lines: readonly NumberedLine[]): Part[][] {
  const found = lines.flatMap((line, at) => {
    const isUnderline = at > 0 && /^[-_]+$/.test(line.text) && !partOf(lines[at - 1]);
    return (isUnderline && lines[at - 1].number === line.number - 1 ? [] : partOf(line)) ?? [];
  });
  const parts: Part[] = [];
  let before: Part | undefined;
  for (const [at, part] of found.entries()) {
    const kind = part.kind === 'counts' ? kindAmong(part, before, found[at + 1]) : part.kind;
    if (kind) parts.push({ ...part, kind });
    if (kind && kind !== 'empty') before = parts.at(-1);
  }
  return parted(parts);
}

/** A word processor may have changed the dashes, and a spreadsheet 2 into 2.0. */
function partOf({ number, text: whole }: NumberedLine): Part | undefined {
  const text = (wordAt(whole) < 0 ? whole : whole.replace(COMMENT, ''))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2502\u2503]/g, '|')
    .replace(/(?<=\d)\.0(?=[,;\t"]|$)/g, '');
  const [, name, list] = NAMED.exec(text) ?? [];
  if (name && /^(?:ships|fleet)$/i.test(name) && /\d/.test(list)) {
    return { number, text, kind: 'fleet', marks: wordsOf(list.replace(/^[*\s:=]+/, '')) };
  }
  if (name && /^[rc]/i.test(name) && /[\d?-]/.test(list) && !/\p{L}/u.test(list)) {
    const kind = /^r/i.test(name) ? 'rows' : 'columns';
    return { number, text, kind, marks: marksOf(list.replace(/^[*\s:=]+/, '')) };
  }
  const squeezed = text.replace(SEPARATORS, '');
  const isFrame = (RULING.test(squeezed) || DASHES.test(squeezed)) && FRAME.test(text.trim());
  if (isFrame || isTitle(text) || COLUMN_LETTERS.test(squeezed)) return undefined;
  const marks = marksOf(text);
  const delimiter = DELIMITERS.find((one) => text.includes(one));
  const table = delimiter ? text.split(delimiter).map(marksOf) : undefined;
  const cells = table?.every((cell) => cell.length < 2) ? table.map(String) : undefined;
  if (marks.length === 0) return cells && { number, text, kind: 'empty', marks, cells };
  return { number, text, kind: /^[\d?-]+$/.test(marks.join('')) ? 'counts' : 'row', marks, cells };
}

function wordsOf(text: string): string[] {
  return text
    .replace(SEPARATORS, ' ')
    .split(/[ :()[\]`]+/)
    .filter(Boolean);
}

function marksOf(text: string): string[] {
  return wordsOf(text.toLowerCase()).flatMap((word) => word.match(MARK) ?? []);
}

/** Where the first word, or a size such as 6x6, begins. */
function wordAt(text: string): number {
  const words = [...text.matchAll(/\p{L}{3,}|\d[x\u00d7]\d/gu)];
  return words.find(([word]) => !NO_WORD.test(word))?.index ?? -1;
}

/** In doubt a line is a row: a fault in it is then reported, where a title would be dropped. */
function isTitle(text: string): boolean {
  const at = wordAt(text);
  if (at < 0) return false;
  const dots = /\d/.test(text) ? /(?:[.~\u00b7][\s,;|]*){2}/ : /(?:[.~\u00b7][\s,;|]*){4}/;
  const followsCount = /[-_,;|\t] *[-_,;|\t] *\d+ \W*$/.test(text.slice(0, at));
  const endsTableRow = /[,;]{2}/.test(text.slice(0, at)) && !/[,;]/.test(text.slice(at));
  return !dots.test(text) && !followsCount && !endsTableRow;
}

/**
 * A line of only numbers and dashes is a row if its squares are dashes or empty cells, as those
 * beside it are. The counts of the columns are one fewer than the marks of a row.
 */
function kindAmong(part: Part, before?: Part, after?: Part): Part['kind'] | undefined {
  const { number, text, marks, cells } = part;
  const row = before?.kind === 'row' ? before : undefined;
  const beside = row ?? after;
  const shape = (cells ?? marks).map((mark) => (/^\d\d?$|\?/.test(mark) ? 'n' : mark || ' '));
  if (!/[._\u00b7]/.test(beside?.text ?? '')) {
    if (EMPTY_ROW.test(shape.join(''))) return 'row';
    const goesOn = row && /-.*-/.test(row.text) && after?.marks.length === row.marks.length;
    const fits = marks.length === beside?.marks.length || (goesOn && after.number === number + 1);
    if (fits && DASHED_ROW.test(shape.join('').replaceAll(' ', ''))) return 'row';
  }
  const areHidden = row && row.marks.length > marks.length && after?.kind !== 'counts';
  return DASHES.test(text.trim()) && !areHidden ? undefined : 'counts';
}

/** Counts part one grid from the next, and each picture ends with the lines that the last does. */
function parted(parts: readonly Part[]): Part[][] {
  const isTold = ({ kind }: Part): boolean => kind !== 'empty';
  const ending = parts.slice(parts.findLastIndex(({ kind }) => kind === 'row') + 1).filter(isTold);
  const pictures: Part[][] = [[]];
  let between: Part[] = [];
  let hasRows = false;
  for (const part of parts) {
    between.push(part);
    if (part.kind !== 'row') continue;
    if (hasRows && between.some(({ kind }) => ['counts', 'rows', 'columns'].includes(kind))) {
      const told = between.filter(isTold);
      const next = told.find(({ kind }, at) => kind !== ending[at]?.kind) ?? part;
      // Empty rows just above a row are the top of its grid.
      const cut =
        next === part ? between.indexOf(told[told.length - 2]) + 1 : between.indexOf(next);
      for (const one of between.splice(0, cut)) pictures[pictures.length - 1].push(one);
      pictures.push([]);
    }
    for (const one of between) pictures[pictures.length - 1].push(one);
    [between, hasRows] = [[], true];
  }
  return pictures.with(-1, [...pictures[pictures.length - 1], ...between]);
}

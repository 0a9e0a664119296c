import { CELL_DELIMITERS, BORDER_LINE_PATTERN, SEPARATORS } from '../../../formats/board/table';
import type { NumberedLine } from '../../../formats/text-lines';

/** A line of a puzzle drawn as text. Kind `counts` is column counts or labels with no heading. */
export interface PictureLine extends NumberedLine {
  readonly kind: 'fleet' | 'rows' | 'columns' | 'counts' | 'row' | 'empty';
  /** The line's squares, numbers and labels. */
  readonly marks: readonly string[];
  /** If the line is a row of a table, its marks by cell, with '' for an empty cell. */
  readonly cells?: readonly string[];
}

const WITH_HEADING = /^[^\p{L}\d]*(ships|fleet|rows?|col(?:umn)?s?)(?: counts?)?(?!\p{L})(.*)/iu;
const COMMENT_PATTERN = /\/\/.*|(?<![,;\t])#[^#.~]*\p{L}{3}.*/u;
/** Letters that are probably square symbols (o, v, x) after a label or a typo, and not a word. */
const SQUARE_LETTERS_PATTERN = /^(?:a[a-d]|.)[ovx]*$/i;
/** Matches one mark: a number, a two-letter label from AA to AD, or any other single character. */
const MARK_PATTERN = /\d+|a[a-d]|\S/gu;
/** Matches a border such as `+---+` or `===`, but not plain dashes, which may be squares. */
const FRAME_LINE_PATTERN = /^\+(?:-+\+)+$|\|\s*[-_]{2}|[=:\u2500-\u257f]/;
const COLUMN_LETTERS_PATTERN = /^ab\p{L}*$/iu;
const ONLY_DASHES_PATTERN = /^[-_|]{3,}$/;
/** Matches a row with no given square. `n` stands for a number, and a space for an empty cell. */
const EMPTY_ROW_PATTERN = /^(?: *[n-]{1,2})? {2,}[n-]{1,2} *$|^ *[n-]{1,2} {3,}$|^ *[n-] {2}$/;
const DASHED_ROW_PATTERN = /^n{0,2}-+n{0,2}$/;

/** Splits a text into the lines of each picture, leaving out titles, comments and borders. */
export function picturesIn(lines: readonly NumberedLine[]): PictureLine[][] {
  const found = lines.flatMap((line, at) => {
    const isUnderline = at > 0 && /^[-_]+$/.test(line.text) && !classifyLine(lines[at - 1]);
    if (isUnderline && lines[at - 1].number === line.number - 1) return [];
    return classifyLine(line) ?? [];
  });
  const parts: PictureLine[] = [];
  let before: PictureLine | undefined;
  for (const [at, part] of found.entries()) {
    const kind = part.kind === 'counts' ? kindOfNumberLine(part, before, found[at + 1]) : part.kind;
    if (kind) parts.push({ ...part, kind });
    if (kind && kind !== 'empty') before = parts.at(-1);
  }
  return splitIntoPictures(parts);
}

/** Classifies a line, after undoing a word processor's dashes and a spreadsheet's 2.0 for 2. */
function classifyLine({ number, text: whole }: NumberedLine): PictureLine | undefined {
  const text = (firstWordIndex(whole) < 0 ? whole : whole.replace(COMMENT_PATTERN, ''))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2502\u2503]/g, '|')
    .replace(/(?<=\d)\.0(?=[,;\t"]|$)/g, '');
  const [, name, list] = WITH_HEADING.exec(text) ?? [];
  if (name && /^(?:ships|fleet)$/i.test(name) && /\d/.test(list)) {
    return { number, text, kind: 'fleet', marks: splitIntoWords(list.replace(/^[*\s:=]+/, '')) };
  }
  if (name && /^[rc]/i.test(name) && /[\d?-]/.test(list) && !/\p{L}/u.test(list)) {
    const kind = /^r/i.test(name) ? 'rows' : 'columns';
    return { number, text, kind, marks: splitIntoMarks(list.replace(/^[*\s:=]+/, '')) };
  }
  const squeezed = text.replace(SEPARATORS, '');
  const isFrame =
    (BORDER_LINE_PATTERN.test(squeezed) || ONLY_DASHES_PATTERN.test(squeezed)) &&
    FRAME_LINE_PATTERN.test(text.trim());
  if (isFrame || isTitle(text) || COLUMN_LETTERS_PATTERN.test(squeezed)) return undefined;
  const marks = splitIntoMarks(text);
  const delimiter = CELL_DELIMITERS.find((one) => text.includes(one));
  const table = delimiter ? text.split(delimiter).map(splitIntoMarks) : undefined;
  const cells = table?.every((cell) => cell.length < 2) ? table.map(String) : undefined;
  if (marks.length === 0) return cells && { number, text, kind: 'empty', marks, cells };
  return { number, text, kind: /^[\d?-]+$/.test(marks.join('')) ? 'counts' : 'row', marks, cells };
}

function splitIntoWords(text: string): string[] {
  return text
    .replace(SEPARATORS, ' ')
    .split(/[ :()[\]`]+/)
    .filter(Boolean);
}

function splitIntoMarks(text: string): string[] {
  return splitIntoWords(text.toLowerCase()).flatMap((word) => word.match(MARK_PATTERN) ?? []);
}

/** The index of the first word, or of a size such as 6x6. Returns -1 if there is neither. */
function firstWordIndex(text: string): number {
  const words = [...text.matchAll(/\p{L}{3,}|\d[x\u00d7]\d/gu)];
  return words.find(([word]) => !SQUARE_LETTERS_PATTERN.test(word))?.index ?? -1;
}

/** A doubtful line is taken as a row, not a title, so that a mistake in the line is reported. */
function isTitle(text: string): boolean {
  const at = firstWordIndex(text);
  if (at < 0) return false;
  const dots = /\d/.test(text) ? /(?:[.~\u00b7][\s,;|]*){2}/ : /(?:[.~\u00b7][\s,;|]*){4}/;
  const followsCount = /[-_,;|\t] *[-_,;|\t] *\d+ \W*$/.test(text.slice(0, at));
  const endsTableRow = /[,;]{2}/.test(text.slice(0, at)) && !/[,;]/.test(text.slice(at));
  return !dots.test(text) && !followsCount && !endsTableRow;
}

/**
 * Decides whether a line of numbers and dashes is a row or the column counts. It is a row if the
 * rows beside it also draw squares as dashes or empty cells. A row has one more mark than the
 * counts.
 */
function kindOfNumberLine(
  part: PictureLine,
  before?: PictureLine,
  after?: PictureLine,
): PictureLine['kind'] | undefined {
  const { number, text, marks, cells } = part;
  const row = before?.kind === 'row' ? before : undefined;
  const beside = row ?? after;
  const shape = (cells ?? marks).map((mark) => (/^\d\d?$|\?/.test(mark) ? 'n' : mark || ' '));
  if (!/[._\u00b7]/.test(beside?.text ?? '')) {
    if (EMPTY_ROW_PATTERN.test(shape.join(''))) return 'row';
    const goesOn = row && /-.*-/.test(row.text) && after?.marks.length === row.marks.length;
    const fits = marks.length === beside?.marks.length || (goesOn && after.number === number + 1);
    if (fits && DASHED_ROW_PATTERN.test(shape.join('').replaceAll(' ', ''))) return 'row';
  }
  const areHidden = row && row.marks.length > marks.length && after?.kind !== 'counts';
  return ONLY_DASHES_PATTERN.test(text.trim()) && !areHidden ? undefined : 'counts';
}

/**
 * Splits lines into pictures wherever counts come between two rows. Each picture is taken to end
 * with the same kinds of line as the last picture does.
 */
function splitIntoPictures(parts: readonly PictureLine[]): PictureLine[][] {
  const hasContent = ({ kind }: PictureLine): boolean => kind !== 'empty';
  const ending = parts
    .slice(parts.findLastIndex(({ kind }) => kind === 'row') + 1)
    .filter(hasContent);
  const pictures: PictureLine[][] = [[]];
  const between: PictureLine[] = [];
  let hasRows = false;
  for (const part of parts) {
    between.push(part);
    if (part.kind !== 'row') continue;
    if (hasRows && between.some(({ kind }) => ['counts', 'rows', 'columns'].includes(kind))) {
      const withContent = between.filter(hasContent);
      const next = withContent.find(({ kind }, at) => kind !== ending[at]?.kind) ?? part;
      // Empty rows just above the next picture's first row belong to that picture.
      const cut =
        next === part
          ? between.indexOf(withContent[withContent.length - 2]) + 1
          : between.indexOf(next);
      for (const one of between.splice(0, cut)) pictures[pictures.length - 1].push(one);
      pictures.push([]);
    }
    for (const one of between.splice(0)) pictures[pictures.length - 1].push(one);
    hasRows = true;
  }
  return pictures.with(-1, [...pictures[pictures.length - 1], ...between]);
}

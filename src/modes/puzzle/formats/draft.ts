import { BoardSize, MIN_SIDE } from '../../../domain/board-size';
import { Grid } from '../../../domain/grid';
import { MAX_SHIPS, Rules } from '../../../domain/rules';
import { sizeText } from '../../../formats/rules-text';
import type { NumberedLine } from '../../../formats/text-lines';
import { counted, quoted } from '../../../formats/words';
import type { Given, Puzzle } from '../logic/puzzle';
import { MAX_PUZZLE_SIDE } from '../logic/search';

/** How many ship squares a row or column has, or undefined if that is hidden. */
export type ClueCount = number | undefined;

/** A puzzle as a format gives it. The fleet may be missing, and the squares may end early. */
export interface PuzzleDraft {
  readonly size: BoardSize;
  readonly lengths?: readonly number[];
  /** The counts of the columns, followed by those of the rows. */
  readonly counts: readonly ClueCount[];
  readonly squares: readonly (Given | undefined)[];
}

/** The character that a format uses for each kind of given square. */
export type Alphabet = Readonly<Record<Given, string>>;

/** Stops a reader at a puzzle's first fault. `readPuzzles` turns it into a `Result`. */
export class UnreadablePuzzle extends Error {}

export function refuse(line: NumberedLine, cause: string): never {
  throw new UnreadablePuzzle(`line ${line.number}: ${cause}`);
}

export function sizeOf(line: NumberedLine, rows: number, columns: number): BoardSize {
  const size = new BoardSize(rows, columns);
  if (Math.min(rows, columns) >= MIN_SIDE && Math.max(rows, columns) <= MAX_PUZZLE_SIDE) {
    return size;
  }
  const sides = `from ${MIN_SIDE} to ${MAX_PUZZLE_SIDE} squares`;
  return refuse(line, `the grid is ${sizeText(size)}, but a side must be ${sides}.`);
}

export function countOf(line: NumberedLine, text: string): ClueCount {
  if (/^[-?]$/.test(text)) return undefined;
  return /^\d\d?$/.test(text) ? Number(text) : refuse(line, `${quoted(text)} is not a count.`);
}

export function expectCount(line: NumberedLine, found: number, wanted: number, noun: string): void {
  if (found !== wanted) refuse(line, `it has ${counted(found, noun)}, but needs ${wanted}.`);
}

/** The given square that a mark stands for. An alphabet may list several marks for one. */
export function givenOf(line: NumberedLine, mark: string, alphabet: Partial<Alphabet>): Given {
  const given = (Object.keys(alphabet) as Given[]).find((key) => alphabet[key]?.includes(mark));
  const known = [...Object.values(alphabet).join('')].join(' ');
  return given ?? refuse(line, `${quoted(mark)} is not a square. The given ones are ${known}`);
}

/** The ships' lengths, from how many there are of length 1, 2, 3 and so on. */
export function lengthsOf(line: NumberedLine, numbers: readonly number[]): number[] {
  expectFleetSize(
    line,
    numbers.reduce((sum, number) => sum + number, 0),
  );
  return numbers.flatMap((number, at) => new Array<number>(number).fill(at + 1));
}

export function expectFleetSize(line: NumberedLine, ships: number): void {
  if (ships < 1 || ships > MAX_SHIPS) refuse(line, `a fleet has from 1 to ${MAX_SHIPS} ships.`);
}

export function puzzleOf(
  line: NumberedLine,
  { size, lengths, counts, squares }: PuzzleDraft,
): Puzzle {
  const russian = new Rules('russian');
  const fleet =
    lengths ??
    (size.equals(russian.size)
      ? russian.lengths
      : refuse(line, 'the fleet is missing. Add a line such as "ships 3,2,1,1".'));
  if (squares.length > size.area) refuse(line, `it has more squares than ${sizeText(size)}.`);
  return {
    size,
    lengths: [...fleet].sort((a, b) => b - a),
    rowCounts: counts.slice(size.columns),
    columnCounts: counts.slice(0, size.columns),
    givens: new Grid(
      size,
      Array.from({ length: size.area }, (_, index) => squares[index]),
    ),
  };
}

/** The blanks that a letter stands for: one for `first`, two for the next letter, and so on. */
export function blanksFor(letter: string, first: string): undefined[] {
  return new Array<undefined>(letter.charCodeAt(0) - first.charCodeAt(0) + 1).fill(undefined);
}

/** Joins the marks, with a letter from `first` to `z` for each run of missing ones. */
export function encodeBlankRuns(marks: readonly (string | undefined)[], first: string): string {
  const runs = new RegExp(` {1,${blanksFor('z', first).length}}`, 'g');
  return marks
    .map((mark) => mark ?? ' ')
    .join('')
    .replace(runs, (run) => String.fromCharCode(first.charCodeAt(0) + run.length - 1));
}

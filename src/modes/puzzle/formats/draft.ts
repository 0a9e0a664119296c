import { BoardSize, MIN_SIDE } from '../../../domain/board-size';
import { Grid } from '../../../domain/grid';
import { MAX_SHIPS, Rules } from '../../../domain/rules';
import { sizeText } from '../../../formats/rules-text';
import type { NumberedLine } from '../../../formats/text-lines';
import { counted, quoted } from '../../../formats/words';
import { type GivenMark, MAX_PUZZLE_SIDE, type Puzzle } from '../logic/puzzle';

/** A puzzle as read from text. The fleet may be missing, and the list of squares may be short. */
export interface Draft {
  readonly size: BoardSize;
  readonly lengths?: readonly number[];
  /** The counts of the columns, followed by those of the rows. */
  readonly counts: readonly (number | undefined)[];
  readonly squares: readonly (GivenMark | undefined)[];
}

/** Each format's symbols for a given square. The Toronto and Lisbon formats are never written. */
export const MARKS = {
  water: { picture: '~', boats: 'W', link: '0', toronto: '.W', lisbon: 'W' },
  single: { picture: 'o', boats: 'S', link: '6', toronto: 'S', lisbon: 'C' },
  middle: { picture: '+', boats: 'C', link: '5', toronto: 'M', lisbon: 'M' },
  top: { picture: '^', boats: 'T', link: '1', toronto: '^T', lisbon: 'T' },
  bottom: { picture: 'v', boats: 'B', link: '2', toronto: 'VB', lisbon: 'B' },
  left: { picture: '<', boats: 'L', link: '3', toronto: '<L', lisbon: 'L' },
  right: { picture: '>', boats: 'R', link: '4', toronto: '>R', lisbon: 'R' },
  ship: { picture: '#', boats: 'V', link: '.', toronto: '', lisbon: '' },
};
export const GIVEN_KINDS = Object.keys(MARKS) as GivenMark[];

/** Thrown at the first error in a puzzle's text. `readPuzzles` turns the error into a `Result`. */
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

export function countOf(line: NumberedLine, text: string): number | undefined {
  if (/^[-?]$/.test(text)) return undefined;
  return /^\d\d?$/.test(text) ? Number(text) : refuse(line, `${quoted(text)} is not a count.`);
}

export function expectCount(line: NumberedLine, found: number, wanted: number, noun: string): void {
  if (found !== wanted) refuse(line, `it has ${counted(found, noun)}, but needs ${wanted}.`);
}

/** The kind of given square that a symbol stands for. If there is none, the error lists `known`. */
export function givenOf(
  line: NumberedLine,
  mark: string,
  format: keyof typeof MARKS.water,
  known: string = GIVEN_KINDS.map((given) => MARKS[given][format]).join(''),
): GivenMark {
  const problem = `${quoted(mark)} is not a square. The given ones are ${[...known].join(' ')}`;
  return GIVEN_KINDS.find((given) => MARKS[given][format].includes(mark)) ?? refuse(line, problem);
}

/** The ships' lengths, from how many there are of length 1, 2, 3 and so on. */
export function lengthsOf(line: NumberedLine, numbers: readonly number[]): number[] {
  const ships = numbers.reduce((sum, number) => sum + number, 0);
  expectFleetSize(line, ships);
  return numbers.flatMap((number, at) => new Array<number>(number).fill(at + 1));
}

export function expectFleetSize(line: NumberedLine, ships: number): void {
  if (ships < 1 || ships > MAX_SHIPS) refuse(line, `a fleet has from 1 to ${MAX_SHIPS} ships.`);
}

/** The fleet to assume when a puzzle names no fleet. Only a 10x10 puzzle has such a default. */
export function assumedFleet(size: BoardSize): readonly number[] | undefined {
  const russian = new Rules('russian');
  return size.equals(russian.size) ? russian.lengths : undefined;
}

export function puzzleOf(line: NumberedLine, { size, lengths, counts, squares }: Draft): Puzzle {
  const fleet = lengths ?? assumedFleet(size);
  if (!fleet) refuse(line, 'the fleet is missing. Add a line such as "ships 3,2,1,1".');
  if (squares.length > size.area) refuse(line, `it has more squares than ${sizeText(size)}.`);
  const givens = Array.from({ length: size.area }, (_, index) => squares[index]);
  return {
    size,
    lengths: fleet.toSorted((a, b) => b - a),
    rowCounts: counts.slice(size.columns),
    columnCounts: counts.slice(0, size.columns),
    givens: new Grid(size, givens),
  };
}

import type { NumberedLine } from '../../../formats/text-lines';
import { quoted } from '../../../formats/words';
import type { Given, Puzzle } from '../logic/puzzle';
import {
  type Alphabet,
  countOf,
  type PuzzleDraft,
  expectCount,
  givenOf,
  lengthsOf,
  refuse,
  sizeOf,
  blanksFor,
  encodeBlankRuns,
} from './draft';

const MARKS: Alphabet = {
  water: 'W',
  single: 'S',
  middle: 'C',
  top: 'T',
  bottom: 'B',
  left: 'L',
  right: 'R',
  ship: 'V',
};

const ID = /^(\d+)(?:x(\d+))?(?:f(\d\d?))?(?:d[a-z])?S?((?:,\d+)*)([:#])(.*)$/;

export function isBoatsId(text: string): boolean {
  return ID.test(text);
}

/** Reads a game ID of Boats, Lennard Sprong's puzzle for Simon Tatham's collection. */
export function readBoats(line: NumberedLine): PuzzleDraft {
  const [, width, height = width, longest = '4', numbers, sign, body] =
    ID.exec(line.text) ??
    refuse(line, `${quoted(line.text)} is neither a Boats ID nor a puzz.link address.`);
  if (sign === '#') {
    refuse(line, 'that is a random seed, which only Boats can use. Give the game ID, with a ":".');
  }
  const size = sizeOf(line, Number(height), Number(width));
  const given = numbers.split(',').slice(1).map(Number);
  const fleet = Array.from({ length: Number(longest) }, (_, at) =>
    numbers ? (given[at] ?? 0) : Number(longest) - at,
  );
  const counts = (body.match(/\d+|-/g) ?? []).map((text) => countOf(line, text));
  expectCount(line, counts.length, size.rows + size.columns, 'count');
  const squares = [...body.replace(/[\d,\s-]/g, '')].flatMap<Given | undefined>((mark) =>
    /[a-z]/.test(mark) ? blanksFor(mark, 'a') : givenOf(line, mark, MARKS),
  );
  return { size, lengths: lengthsOf(line, fleet), counts, squares };
}

export function writeBoats({ size, lengths, givens, rowCounts, columnCounts }: Puzzle): string {
  const numbers = Array.from(
    { length: lengths[0] },
    (_, at) => lengths.filter((length) => length === at + 1).length,
  );
  const counts = [...columnCounts, ...rowCounts].map((count) => count ?? '-');
  const squares = encodeBlankRuns(givens.map((given) => given && MARKS[given]).values, 'a');
  const terms = `${size.columns}x${size.rows}f${lengths[0]},${numbers.join()}`;
  return `${terms}:${counts.join()},${squares.replace(/[a-z]+$/, '')}`;
}

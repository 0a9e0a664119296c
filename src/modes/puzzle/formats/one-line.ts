import type { NumberedLine } from '../../../formats/text-lines';
import { quoted } from '../../../formats/words';
import type { GivenMark, Puzzle } from '../logic/puzzle';
import {
  countOf,
  type Draft,
  expectCount,
  expectFleetSize,
  givenOf,
  lengthsOf,
  MARKS,
  refuse,
  sizeOf,
} from './draft';

// The two formats that hold a puzzle in one line: a Boats ID and a puzz.link address.

const BOATS_ID_PATTERN = /^(\d+)(?:x(\d+))?(?:f(\d\d?))?(?:d[a-z])?S?((?:,\d+)*)([:#])(.*)$/;

export function isBoatsIdOrLink(text: string): boolean {
  return BOATS_ID_PATTERN.test(text.trim()) || isLink(text.trim());
}

export function readBoatsIdOrLink(line: NumberedLine): Draft {
  return isLink(line.text) ? readLink(line) : readBoatsId(line);
}

/** Reads a game ID of Boats, Lennard Sprong's puzzle for Simon Tatham's collection. */
function readBoatsId(line: NumberedLine): Draft {
  const [, width, height = width, longest = '4', numbers, sign, body] =
    BOATS_ID_PATTERN.exec(line.text) ??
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
  const squares = [...body.replace(/[\d,\s-]/g, '')].flatMap<GivenMark | undefined>((mark) =>
    /[a-z]/.test(mark) ? decodeBlankRun(mark, 'a') : givenOf(line, mark, 'boats'),
  );
  return { size, lengths: lengthsOf(line, fleet), counts, squares };
}

export function writeBoatsId({ size, lengths, givens, rowCounts, columnCounts }: Puzzle): string {
  const numbers = Array.from(
    { length: lengths[0] },
    (_, at) => lengths.filter((length) => length === at + 1).length,
  );
  const counts = [...columnCounts, ...rowCounts].map((count) => count ?? '-');
  const squares = encodeBlankRuns(givens.map((given) => given && MARKS[given].boats).values, 'a');
  const terms = `${size.columns}x${size.rows}f${lengths[0]},${numbers.join()}`;
  return `${terms}:${counts.join()},${squares.replace(/[a-z]+$/, '')}`;
}

/** The standard fleets, which a link names by a letter. */
const LETTERED_FLEETS = new Map([
  ['c', [3, 2, 2, 1, 1, 1]],
  ['d', [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  ['e', [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
]);

/** Options such as `type=editor&` may precede the puzzle, and a variant or flags its size. */
const LINK_PATTERN =
  /\?(?:\w+=\w+&)*battleship(?:_edit|_play)?\/(?:v:[^/]*\/)?(?:[a-z]+\/)?(\d+)\/(\d+)\/([^/]*)(?:\/([\w/]*))?/;

const BENT_SHIPS_PROBLEM = 'it has bent ships, and only straight ones can be played.';

function isLink(text: string): boolean {
  return /^https?:\/\/|^[^\s?]*\?(?:\w+=\w+&)*\w{2,}\//i.test(text);
}

/** Reads an address of puzz.link, or of any other site that runs pzprjs. */
function readLink(line: NumberedLine): Draft {
  const [, width, height, body, bank = ''] =
    LINK_PATTERN.exec(line.text) ??
    refuse(line, 'that is not the address of a Battleship puzzle, with "?battleship/" and a size.');
  const size = sizeOf(line, Number(height), Number(width));
  const places = (body.match(/-[\da-f]{2}|./g) ?? []).flatMap<string | undefined>((mark) =>
    /^[g-z]$/.test(mark) ? decodeBlankRun(mark, 'g') : mark,
  );
  const lines = size.rows + size.columns;
  const counts = Array.from({ length: lines }, (_, at) => {
    const mark = places[at] ?? '.';
    if (!/^-?[\da-f]|^\./.test(mark)) refuse(line, `${quoted(mark)} is not a count.`);
    return mark === '.' ? undefined : parseInt(mark.replace('-', ''), 16);
  });
  const marks = places.slice(lines);
  // A final run of blanks may pass the end of the grid, which is harmless.
  while (marks.length > 0 && !marks.at(-1)) marks.pop();
  if (marks.some((mark) => /^[789a]$/.test(mark ?? ''))) refuse(line, BENT_SHIPS_PROBLEM);
  const squares = marks.map((mark) => (mark ? givenOf(line, mark, 'link', '0123456.') : undefined));
  return { size, lengths: readLinkFleet(line, bank), counts, squares };
}

/** Reads the fleet, which pzprjs calls the bank. Like pzprjs, it ignores whatever follows. */
function readLinkFleet(line: NumberedLine, bank: string): number[] {
  if (/^\/[tp]/.test(bank)) refuse(line, BENT_SHIPS_PROBLEM);
  const [count, ...rest] = bank.replace(/\/$/, '').split('/');
  const named = count === '' && LETTERED_FLEETS.get(bank[1]);
  if (named) return named;
  if (!/^\d+$/.test(count)) refuse(line, 'it must end with its fleet, such as //d.');
  const pieces = rest.slice(0, Number(count));
  expectCount(line, pieces.length, Number(count), 'ship');
  expectFleetSize(line, pieces.length);
  return pieces.map((piece) => {
    const sides = [...piece.slice(0, 2)].map((side) => parseInt(side, 36));
    const length = sides[0] * sides[1];
    if (Math.min(...sides) > 1) refuse(line, BENT_SHIPS_PROBLEM);
    const isSolid = length > 0 && piece.slice(2) === bitmapOf(length);
    return isSolid ? length : refuse(line, `${quoted(piece)} is not a ship.`);
  });
}

/** Encodes a straight ship as a link does: five squares to a character, high bit first. */
function bitmapOf(length: number): string {
  return 'v'.repeat(Math.floor(length / 5)) + ['', 'g', 'o', 's', 'u'][length % 5];
}

export function writeLink({ size, lengths, givens, rowCounts, columnCounts }: Puzzle): string {
  const counts = [...columnCounts, ...rowCounts].map((count) =>
    count?.toString(16).replace(/^../, '-$&'),
  );
  const squares = givens.map((given) => given && MARKS[given].link).values;
  const letter = [...LETTERED_FLEETS].find(([, fleet]) => fleet.join() === lengths.join())?.[0];
  const pieces = lengths.map((length) => `${length.toString(36)}1${bitmapOf(length)}`).reverse();
  const bank = letter ? `/${letter}` : [pieces.length, ...pieces].join('/');
  const body = encodeBlankRuns(counts, 'g') + encodeBlankRuns(squares, 'g');
  return `https://puzz.link/p?battleship/${size.columns}/${size.rows}/${body}/${bank}`;
}

/** The blank squares that a letter stands for: one for `first`, two for the next, and so on. */
function decodeBlankRun(letter: string, first: string): undefined[] {
  return new Array<undefined>(letter.charCodeAt(0) - first.charCodeAt(0) + 1).fill(undefined);
}

/** Joins the marks, writing each run of blank squares as a letter from `first` to `z`. */
function encodeBlankRuns(marks: readonly (string | undefined)[], first: string): string {
  const runs = new RegExp(` {1,${decodeBlankRun('z', first).length}}`, 'g');
  return marks
    .map((mark) => mark ?? ' ')
    .join('')
    .replace(runs, (run) => String.fromCharCode(first.charCodeAt(0) + run.length - 1));
}

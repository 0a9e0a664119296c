import { failure, type Result, success } from '../../../domain/result';
import { type Line, looksBinary, textLines, withoutPadding } from '../../../formats/text-lines';
import type { Puzzle } from '../logic/puzzle';
import { isBoatsId, readBoats, writeBoats } from './boats';
import { readLisbon, readToronto } from './courses';
import { type Draft, puzzleOf, refuse, Unreadable } from './draft';
import { isLink, readLink, writeLink } from './link';
import { endsPicture, readPicture, writePicture } from './picture';

export const PUZZLE_FORMATS = ['picture', 'boats', 'link'] as const;
export type PuzzleFormat = (typeof PUZZLE_FORMATS)[number];

const LONGEST_LINE = 4000;

const WRITERS = { picture: writePicture, boats: writeBoats, link: writeLink };

/** A picture has several lines. None ends with a newline. */
export function writePuzzle(puzzle: Puzzle, format: PuzzleFormat): string {
  return WRITERS[format](puzzle);
}

export function isIdOrLink(text: string): boolean {
  return isBoatsId(text.trim()) || isLink(text.trim());
}

/**
 * Each puzzle of a text, or its problem as `line 3: ...`. There is always at least one.
 * `ships` takes the place of the fleet that the text gives.
 */
export function readPuzzles(
  source: string | Uint8Array,
  ships?: readonly number[],
): Result<Puzzle>[] {
  const bytes = typeof source === 'string' ? Buffer.from(source) : source;
  if (looksBinary(bytes)) return [failure('it is not text.')];
  const lines = textLines(bytes)
    .map(({ number, text }) => ({ number, text: withoutPadding(text).normalize('NFKC').trim() }))
    .filter(({ text }) => text !== '');
  if (lines.length === 0) return [failure('there is no puzzle in it.')];
  const [read, isLast] = formatOf(lines[0].text);
  const ends = lines.flatMap((line, at) => (isLast(line) || at === lines.length - 1 ? at + 1 : []));
  return ends.map((end, at) => {
    const own = lines.slice(at > 0 ? ends[at - 1] : 0, end);
    try {
      const long = own.find(({ text }) => text.length > LONGEST_LINE);
      if (long) refuse(long, `it is longer than ${LONGEST_LINE} characters.`);
      const draft = read(own);
      return success(puzzleOf(own[0], { ...draft, lengths: ships ?? draft.lengths }));
    } catch (error) {
      if (error instanceof Unreadable) return failure(error.message);
      throw error;
    }
  });
}

/** The reader for a text that begins so, and whether a line is the last of its puzzle. */
function formatOf(first: string): [(lines: Line[]) => Draft, (line: Line) => boolean] {
  if (/^\d+$/.test(first)) return [readToronto, (): boolean => false];
  if (/^ROW\s/i.test(first)) return [readLisbon, (): boolean => false];
  if (!/^\d+[xfd:#]/.test(first) && !isIdOrLink(first)) return [readPicture, endsPicture];
  return [([line]): Draft => (isLink(line.text) ? readLink : readBoats)(line), (): boolean => true];
}

import { failure, type Result, success } from '../../../domain/result';
import { CODE_FENCE_PATTERN } from '../../../formats/board/table';
import {
  looksBinary,
  type NumberedLine,
  decodeLines,
  withoutNulOrCtrlZ,
} from '../../../formats/text-lines';
import type { Puzzle } from '../logic/puzzle';
import { readLisbonFormat, readTorontoFormat } from './courses';
import { type Draft, puzzleOf, UnreadablePuzzle } from './draft';
import { isBoatsIdOrLink, readBoatsIdOrLink, writeBoatsId, writeLink } from './one-line';
import { readPicture, writePicture } from './picture';
import { picturesIn } from './picture-lines';

export const PUZZLE_FORMATS = ['picture', 'boats', 'link'] as const;
type PuzzleFormat = (typeof PUZZLE_FORMATS)[number];

const LONGEST_LINE = 4000;

const WRITERS_BY_FORMAT = { picture: writePicture, boats: writeBoatsId, link: writeLink };

/** Writes a puzzle with no final newline. Only the picture format has several lines. */
export function writePuzzle(puzzle: Puzzle, format: PuzzleFormat): string {
  return WRITERS_BY_FORMAT[format](puzzle);
}

/**
 * Each puzzle of a text, or its problem as `line 3: ...`. There is always at least one.
 * `ships` takes the place of the fleet that the text gives.
 */
export function readPuzzles(source: string | Uint8Array, ships?: number[]): Result<Puzzle>[] {
  const bytes = typeof source === 'string' ? Buffer.from(source) : source;
  if (looksBinary(bytes)) return [failure('it is not text.')];
  const lines = decodeLines(bytes)
    .map(({ number, text }) => ({ number, text: withoutNulOrCtrlZ(text).normalize('NFKC') }))
    .filter(({ text }) => text !== '' && !CODE_FENCE_PATTERN.test(text));
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) return [failure(`line ${long.number}: it is longer than ${LONGEST_LINE} characters.`)];
  const filled = lines
    .map(({ number, text }) => ({ number, text: text.trim() }))
    .filter(({ text }) => text !== '');
  if (filled.length === 0) return [failure('there is no puzzle in it.')];

  const attempt = (start: NumberedLine, read: () => Draft): Result<Puzzle> => {
    try {
      const draft = read();
      return success(puzzleOf(start, { ...draft, lengths: ships ?? draft.lengths }));
    } catch (error) {
      if (error instanceof UnreadablePuzzle) return failure(error.message);
      throw error;
    }
  };
  // The third line distinguishes a Toronto or Lisbon file from a picture that starts with counts.
  const [first, , third = first] = filled.map(({ text }) => text);
  if (/^\d+$/.test(first) && /^\d+$/.test(third)) {
    return [attempt(filled[0], () => readTorontoFormat(filled))];
  }
  if (/^ROW\s/i.test(first) && /^(?:\d+$|ROW|HINT)/i.test(third)) {
    return [attempt(filled[0], () => readLisbonFormat(filled))];
  }
  if (/^\d+(?:[xfd]\S*)?[:#]\S*$/.test(first) || isBoatsIdOrLink(first)) {
    return filled.map((line) => attempt(line, () => readBoatsIdOrLink(line)));
  }
  return picturesIn(lines).map((parts) => attempt(parts[0], () => readPicture(parts, filled[0])));
}

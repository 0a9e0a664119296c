import type { Board } from '../../domain/ocean';
import type { Layout } from '../../domain/ship';
import { sizeText } from '../rules-text';

/** A board as it was read from a fleet file. */
export interface ParsedBoard {
  readonly board: Board;
  /** The ships, if the file says where each one ends. */
  readonly layout?: Layout;
  /** Whether the file was a list of ships. A list has no size, so `board` is just large enough. */
  readonly isList?: boolean;
  /** Guesses made about the file's marks and lines, to tell the player. */
  readonly notes: readonly string[];
}

/** The notes for a hunt, which add the size assumed for a list of ships. */
export function huntNotes({ board, isList, notes }: ParsedBoard): readonly string[] {
  return isList ? [...notes, `It gives no size, so the board is ${sizeText(board.size)}.`] : notes;
}

export const ALL_HIT = 'Every square of its ships is already hit.\nWrite # for those to find.';

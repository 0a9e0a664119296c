import type { Board } from '../../domain/ocean';
import type { Layout } from '../../domain/ship';
import { sizeText } from '../rules-text';

/** What a fleet file was taken to mean. */
export interface ParsedBoard {
  readonly board: Board;
  /** The ships, if the file says where each one ends. */
  readonly layout?: Layout;
  /** A list gives no size, so `board` is only one that holds it. */
  readonly isList?: boolean;
  /** What the reader chose that a mark or a line means. */
  readonly notes: readonly string[];
}

/** The notes for a hunt, which has no rules to give a list its board. */
export function huntNotes({ board, isList, notes }: ParsedBoard): readonly string[] {
  return isList ? [...notes, `It gives no size, so the board is ${sizeText(board.size)}.`] : notes;
}

export const ALL_HIT = 'Every square of its ships is already hit.\nWrite # for those to find.';

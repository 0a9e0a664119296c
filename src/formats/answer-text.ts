import type { Shot } from '../domain/shot';
import type { Square } from '../domain/square';
import { parsePosition, positionName } from './square-text';

/** Matches an answer such as `sunk aircraft carrier B5-B9`. */
const SUNK_ANSWER_PATTERN = /^sunk (.{1,40}) (\S+)$/;

/** An answer as it is stored and sent: `miss`, `hit` or `sunk frigate B5-B7`. */
export function writeAnswer({ hit, sunk }: Shot): string {
  if (sunk) return `sunk ${sunk.name} ${positionName(sunk.squares)}`;
  return hit ? 'hit' : 'miss';
}

/** The inverse of `writeAnswer`. `Game` checks whether the answer is possible. */
export function parseAnswer(text: string, square: Square): Shot | undefined {
  if (text === 'miss' || text === 'hit') return { square, hit: text === 'hit' };
  const [, name, ends = ''] = SUNK_ANSWER_PATTERN.exec(text) ?? [];
  const squares = parsePosition(ends);
  return squares && { square, hit: true, sunk: { name, length: squares.length, squares } };
}

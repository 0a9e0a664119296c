import type { BoardSize } from '../../domain/board-size';
import { CERTAIN } from '../../domain/random';
import { failure, type Result, success } from '../../domain/result';
import type { Position } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { readEnds, readSquare, squareName } from '../../formats/square-text';
import { quoted, wholePercent } from '../../formats/words';

export type Answer = 'miss' | 'hit' | 'sunk';

/** What a player says came of a shot in a game that is played elsewhere. */
export interface Report {
  readonly square: Square;
  readonly answer: Answer;
  /** Where a sunk ship lay, if the player says. */
  readonly position?: Position;
}

export const REPORT_FORMS = 'B5 miss, B5 hit, B5 sunk or B5 sunk B5-B7';

const REPORT = /^(.*?)(miss|hit|sunk)\b(.*)$/is;

/** Reads a report such as `B5 hit`. One that names no square is about the `implied` square. */
export function readReport(text: string, size: BoardSize, implied?: Square): Result<Report> {
  const match = REPORT.exec(text);
  if (!match) return failure(`${quoted(text.trim())} is not a report. Type ${REPORT_FORMS}.`);
  const [name, ends] = [match[1].trim().replace(/[:,]$/, ''), match[3].trim()];
  const answer = match[2].toLowerCase() as Answer;
  const square = name ? readSquare(name, size) : implied && success(implied);
  if (!square) return failure(`Name the square, as in B5 ${answer}.`);
  if (!square.ok) return square;
  if (!ends) return success({ square: square.value, answer });
  if (answer !== 'sunk') return failure(`Nothing may follow "${answer}". Type ${REPORT_FORMS}.`);
  const position = readShip(ends, size);
  return position.ok
    ? success({ square: square.value, answer, position: position.value })
    : position;
}

/** Reads a ship's position from its two ends, or from its only square. */
function readShip(text: string, size: BoardSize): Result<Position> {
  const square = readSquare(text, size);
  if (square.ok) return success([square.value]);
  return readEnds(text, size) ?? failure(`${quoted(text)} is not a ship's ends, as in B5-B7.`);
}

export function bestLine(best?: { readonly square: Square; readonly chance: number }): string {
  if (!best) return 'No square can hold a ship, so an earlier report was wrong. Undo it.';
  // Scripts read this line, so it is always a number; only a sure hit is 100.
  const percent = best.chance > CERTAIN ? 100 : wholePercent(best.chance);
  return `Best: ${squareName(best.square)} ${percent}%`;
}

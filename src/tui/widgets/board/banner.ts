import { SUNK } from '../../art/effects';
import type { Surface } from '../../paint/surface';

const LETTER_ROWS = Math.ceil(SUNK.length / 2);
/** A board of fewer rows has a banner of one line. */
const LARGE_BOARD = 20;

/** A ribbon across the board that names what has sunk, in its upper or its lower half. */
export function drawBanner(board: Surface, ships: string, isLow: boolean): void {
  const { theme, width } = board;
  const isLarge = board.height >= LARGE_BOARD && width > SUNK[0].length && !theme.isAscii;
  const height = isLarge ? LETTER_ROWS + 2 : 1;
  const margin = board.height >> 3;
  const ribbon = board.part(0, isLow ? board.height - margin - height : margin, width, height);
  ribbon.fill(theme.alarm);
  const name = ships.toUpperCase();
  const line = `☼ ${name} SUNK ☼`;
  if (!isLarge) return ribbon.centred(0, [line.length <= width ? line : 'SUNK', theme.alarm]);
  ribbon.centred(height - 1, [`☼ ${name} ☼`, theme.alarm]);
  const left = (width - SUNK[0].length) >> 1;
  const isInked = (x: number, y: number): number => Number(y >= 0 && SUNK.at(y)?.[x] === 'Y');
  for (let y = 0; y <= LETTER_ROWS; y++) {
    for (let x = 0; x < SUNK[0].length; x++) {
      const halves = isInked(x, 2 * y - 2) + 2 * isInked(x, 2 * y - 1);
      ribbon.put(left + x, y, ' ▀▄█'[halves], theme.alarm);
    }
  }
}

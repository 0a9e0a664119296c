import { createHash } from 'node:crypto';
import { BoardSize } from '../../domain/board-size';
import { PlacementValidator, type Fleet } from '../../domain/placement/placement-validator';
import { Rules } from '../../domain/rules';
import { positionFrom, type Position } from '../../domain/ship';

// Frozen: every release must give the same fleet for a date. So this has its own copy of the rules,
// and shares nothing with the code that deals other fleets.

const BOARD_SIDE_LENGTH = 10;
const SHIP_LENGTHS = [5, 4, 4, 3, 3, 2, 2];

/** Tries random layouts until a layout is legal, so all legal layouts are equally likely. */
export function dailyFleet(day: string): Fleet {
  const size = new BoardSize(BOARD_SIDE_LENGTH);
  const validator = new PlacementValidator(
    new Rules('classic', { size, lengths: SHIP_LENGTHS, touching: false, turns: 'streak' }),
  );
  for (let draw = 0; ; draw++) {
    const hash = createHash('sha256').update(`battleship daily ${day} ${draw}`).digest();
    const fleet = validator.validate(
      SHIP_LENGTHS.map((length, ship) => positionFromNumber(length, hash.readUInt32BE(4 * ship))),
    );
    if (fleet.ok) return fleet.value;
  }
}

function positionFromNumber(length: number, number: number): Position {
  const line = Math.floor(number / 2) % BOARD_SIDE_LENGTH;
  const offset = Math.floor(number / (2 * BOARD_SIDE_LENGTH)) % (BOARD_SIDE_LENGTH - length + 1);
  return number % 2 === 0
    ? positionFrom({ row: line, column: offset }, 'across', length)
    : positionFrom({ row: offset, column: line }, 'down', length);
}

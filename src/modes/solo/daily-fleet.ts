import { createHash } from 'node:crypto';
import { BoardSize } from '../../domain/board-size';
import { PlacementValidator, type Fleet } from '../../domain/placement/placement-validator';
import { Rules } from '../../domain/rules';
import { positionFrom, type Position } from '../../domain/ship';

// Frozen: every release must give the same fleet for a date. So this has its own copy of the rules,
// and shares nothing with the code that deals other fleets.

const SIDE = 10;
const LENGTHS = [5, 4, 4, 3, 3, 2, 2];

/** Tries random layouts until a layout is legal, so all legal layouts are equally likely. */
export function dailyFleet(day: string): Fleet {
  const size = new BoardSize(SIDE);
  const validator = new PlacementValidator(
    new Rules('classic', { size, lengths: LENGTHS, touching: false, turns: 'streak' }),
  );
  for (let draw = 0; ; draw++) {
    const hash = createHash('sha256').update(`battleship daily ${day} ${draw}`).digest();
    const fleet = validator.validate(
      LENGTHS.map((length, ship) => positionOf(length, hash.readUInt32BE(4 * ship))),
    );
    if (fleet.ok) return fleet.value;
  }
}

function positionOf(length: number, number: number): Position {
  const line = Math.floor(number / 2) % SIDE;
  const offset = Math.floor(number / (2 * SIDE)) % (SIDE - length + 1);
  return number % 2 === 0
    ? positionFrom({ row: line, column: offset }, 'across', length)
    : positionFrom({ row: offset, column: line }, 'down', length);
}

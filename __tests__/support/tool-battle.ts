import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './folders';

export const ALL_TOOLS = { sonar: 2, spy: 1, torpedo: 2, airstrike: 1, mine: 1, smoke: 1 };
export const ENEMY_SQUARES = 'B5 B6 B7 B8 E3 E4 E5 H2 I2 J2 G9 H9'.split(' ');

/** The file of a battle among islands, with these lines played. */
export function toolBattle(lines = [], tools = { player: ALL_TOOLS, cpu: {} }) {
  const header = {
    format: 'battleship-record',
    version: 3,
    kind: 'battle',
    started: '2026-12-25T16:14:31.390Z',
    seed: '1',
    level: 'captain',
    fleets: { player: 'A1-A4 C1-E1 J8-J10 G5-G6', cpu: 'B5-B8 E3-E5 H2-J2 G9-H9' },
    rules: {
      name: 'classic',
      rows: 10,
      columns: 10,
      ships: [4, 3, 3, 2],
      touching: false,
      turns: 'streak',
      land: ['C7', 'C8', 'D7', 'D8'],
    },
    tools,
  };
  const file = join(scratchFolder(), 'battle.jsonl');
  writeFileSync(file, [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join(''));
  return file;
}

export const shot = (by, square, answer) => ({ by, fire: [square], answers: [answer] });

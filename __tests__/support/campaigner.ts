import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommandLine } from '../../src/cli/program';
import { parsePosition, squareName } from '../../src/formats/square-text';
import { FLEETS } from '../../src/modes/campaign/fleets';
import { argumentsOf, hostFor } from './command';
import { filesIn, scratchFolder } from './folders';

/** A home that holds one record, made of these lines. */
export function homeWith(lines, folder = 'saves') {
  const home = scratchFolder();
  mkdirSync(join(home, folder));
  writeFileSync(join(home, folder, 'run.jsonl'), lines.join(''));
  return home;
}

/** The lines of the one record in a home, finished or not. */
export function recordLines(home) {
  const [file] = [...filesIn(home, 'saves'), ...filesIn(home, 'history')];
  return readFileSync(file, 'utf8').split(/(?<=\n)/);
}

/** Runs a command, and gives `answer` the lines of stdout whenever it waits. No answer ends the input. */
export async function converse(command, answer, options = {}) {
  const lines = () => written.stdout.split('\n').slice(0, -1);
  function* stdin() {
    for (let line; (line = answer(lines(), home)) !== undefined;) yield Buffer.from(`${line}\n`);
  }
  const { host, written, home } = hostFor({ ...options, stdin: stdin() });
  const status = await runCommandLine(argumentsOf(command), host);
  return { status, ...written, lines: lines(), home };
}

/** Ends a run from wherever it is: a line that does not suit the question is only refused. */
export const GIVING_UP = Array(12).fill(['resign', '1', 'random']).flat();

/** Even a player who never misses is fired at, so a test that must win starts with this hull. */
export function useThickHull() {
  const { hull } = FLEETS.patrol;
  beforeAll(() => void Object.assign(FLEETS.patrol, { hull: 99 }));
  afterAll(() => void Object.assign(FLEETS.patrol, { hull }));
}

/**
 * Wins by reading the enemy's fleet in the save. It resigns its first battle,
 * and opens the next two with a system and a miss. `battles` of those count as fought already.
 */
export function cheat(battles = 0) {
  let plan = [];
  return (lines, home) => {
    if (lines.at(-1) === 'Choose.') return '1';
    if (lines.at(-1) === 'Place your fleet.') {
      plan = [];
      return 'random';
    }
    if (plan.length === 0) {
      const { battle } = recordLines(home)
        .map((line) => JSON.parse(line))
        .findLast((line) => line.battle);
      const ships = battle.fleets.cpu.split(' ').flatMap(parsePosition).map(squareName);
      const taken = [...ships, ...(battle.rules.land ?? [])];
      const miss = ['A1', 'A3', 'A5', 'F1', 'F3', 'F5'].find((square) => !taken.includes(square));
      const openings = [
        [miss, 'resign'],
        [miss, 'shield'],
        ['sonar E5', miss],
      ];
      plan = [...(openings[battles++] ?? []), ...ships];
    }
    return plan.shift();
  };
}

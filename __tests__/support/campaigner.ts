import { readFileSync } from 'node:fs';
import { run } from '../../src/cli/program';
import { parsePosition, squareName } from '../../src/formats/square-text';
import { argumentsOf, hostFor } from './command';
import { filesIn } from './folders';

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
  const status = await run(argumentsOf(command), host);
  return { status, ...written, lines: lines(), home };
}

/**
 * Wins whatever the balance, by reading the enemy's fleet in the save. It resigns its first try,
 * and opens each other with a torpedo, a sonar sweep and a miss, as far as it can.
 */
export function cheat() {
  let [plan, tries] = [[], 0];
  return (lines, home) => {
    if (lines.at(-1) === 'Choose.') return '2';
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
      const miss = ['A1', 'A3', 'A5', 'A7', 'G1', 'G7'].find((square) => !taken.includes(square));
      plan = tries++ === 0 ? [miss, 'resign'] : ['torpedo C', 'sonar E5', miss, ...ships];
    }
    return plan.shift();
  };
}

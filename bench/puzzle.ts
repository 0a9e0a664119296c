import { readFileSync } from 'node:fs';
import { completed } from '../src/domain/steps';
import { BoardSize } from '../src/domain/board-size';
import { Rules } from '../src/domain/rules';
import type { Position } from '../src/domain/ship';
import { readPuzzles } from '../src/modes/puzzle/formats/puzzle-text';
import { makePuzzle } from '../src/modes/puzzle/logic/maker';
import { decisionOf, Puzzle, PUZZLE_GRADES } from '../src/modes/puzzle/logic/puzzle';
import { nextDeduction } from '../src/modes/puzzle/logic/reasoning';
import { findSolutions } from '../src/modes/puzzle/logic/search';
import { valueOrFail } from '../src/shell/failures';
import { quantile, report } from './report';

const PUZZLES_MADE = 100;

function timed<T>(times: number[], work: () => T): T {
  const start = performance.now();
  const value = work();
  times.push(performance.now() - start);
  return value;
}

/** `CSPLIB` is the path of a file with the Boats IDs of 152 hard puzzles of CSPLib's problem 14. */
export function puzzle(): void {
  const path = process.env.CSPLIB;
  const hard = path ? solveAll(readFileSync(path)) : [];
  const made = PUZZLE_GRADES.flatMap((grade) => {
    const size = new BoardSize(10);
    const times: number[] = [];
    const puzzles = Array.from({ length: PUZZLES_MADE }, (_, at) => {
      const terms = { size, lengths: new Rules('russian').lengths, grade, seed: `bench ${at}` };
      return valueOrFail(timed(times, () => completed(makePuzzle(terms))));
    });
    const limit = grade === 'expert' ? 1000 : 100;
    report(`make a 10x10 ${grade} puzzle, 95 in 100`, quantile(times, 0.95), limit, ' ms');
    return puzzles;
  });
  hints('made puzzles', made);
  if (!path) return console.log('Set CSPLIB to a file of its puzzles for the other figures.');
  const finished = hints('CSPLib', hard);
  const detail = `${finished} of ${hard.length} are finished`;
  const left = hard.length - finished;
  report('CSPLib puzzles that stated reasons leave open', left, hard.length - 30, '', detail);
}

function solveAll(bytes: Uint8Array): Puzzle[] {
  const start = process.cpuUsage();
  const puzzles = readPuzzles(bytes).map(valueOrFail);
  const unique = puzzles.filter((one) => findSolutions(one).count === 1).length;
  const { user, system } = process.cpuUsage(start);
  report('read, solve and prove all of CSPLib, CPU', (user + system) / 1000, 500, ' ms');
  report('CSPLib puzzles not proved unique', puzzles.length - unique, 0, '');
  return puzzles;
}

/** Follows hints until there is none, and returns how many puzzles that finishes. */
function hints(name: string, puzzles: readonly Puzzle[]): number {
  const times: number[] = [];
  let longest = 0;
  const finished = puzzles.filter((one) => {
    const decisions = one.givens.map(decisionOf);
    const ruledOut: Position[] = [];
    while (decisions.values.includes('open')) {
      const step = timed(times, () => nextDeduction(one, decisions, ruledOut));
      if (!step) return false;
      ruledOut.push(...step.ruledOut);
      longest = Math.max(longest, step.text.length);
      for (const square of step.water) decisions.set(square, 'water');
      for (const square of step.ship) decisions.set(square, 'ship');
    }
    return true;
  });
  const detail = `${times.length} hints, 99 in 100 within ${quantile(times, 0.99).toFixed(0)} ms`;
  report(`the slowest hint on ${name}`, quantile(times, 1), 100, ' ms', detail);
  report(`the longest reason on ${name}`, longest, 400, ' characters');
  return finished.length;
}

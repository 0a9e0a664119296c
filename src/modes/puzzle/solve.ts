import { parseShipLengths } from '../../formats/rules-text';
import { rowLabel, squareName } from '../../formats/square-text';
import { alignColumns } from '../../formats/words';
import { defineCommand } from '../../shell/mode';
import { JSON_OPTION } from '../../shell/options';
import { whyNone, whySeveralSolutions } from './diagnosis';
import type { Solution } from './logic/puzzle';
import { type StepByStepSolution, solveStepByStep } from './logic/reasoning';
import { findSolutions, type SolutionCount } from './logic/search';
import { puzzlesFrom } from './source';

const VERDICTS = ['No solution.', 'One solution.', 'More than one solution. This is one:'];

export const solve = defineCommand({
  argument: ['<sources...>', 'files, - for stdin, Boats IDs or puzz.link addresses'],
  options: {
    steps: { help: 'explain each step, and give the grade' },
    ships: { value: '<lengths>', help: 'the fleet, as in 3,2,1,1', parse: parseShipLengths },
    json: JSON_OPTION,
  },
  async run(invocation, ...sources) {
    const { json, steps } = invocation.options;
    let status = 0;
    let number = 0;
    for (const source of sources) {
      const results = await puzzlesFrom(source, invocation);
      for (const result of results) {
        number++;
        if (!result.ok) {
          invocation.warn(result.problem);
          status = 1;
          continue;
        }
        const puzzle = result.value;
        const found = findSolutions(puzzle);
        const why = found.count === 0 ? whyNone(puzzle) : [];
        if (found.count === 2) why.push(...whySeveralSolutions(puzzle));
        let reasoning: StepByStepSolution | undefined;
        // No deduction can be trusted in a puzzle that has no solution, so no steps are listed.
        if (steps) reasoning = found.count === 0 ? { steps: [] } : solveStepByStep(puzzle);
        if (json) {
          invocation.printJson(resultAsJson(found, reasoning));
          for (const line of why) invocation.warn(`Puzzle ${number}: ${line}`);
        } else {
          const isAlone = sources.length === 1 && results.length === 1;
          if (!isAlone) invocation.print([...(number > 1 ? [''] : []), `Puzzle ${number}`]);
          invocation.print([...asLines(found, reasoning), ...why]);
        }
        await invocation.system.flushOutput();
      }
    }
    return status;
  },
});

function solutionSymbols(solution: Solution): string[][] {
  return solution.map((isShip) => (isShip ? '#' : '~')).rows();
}

function resultAsJson({ count, solution }: SolutionCount, reasoning?: StepByStepSolution): object {
  return {
    solutions: count ?? null,
    solution: solution ? solutionSymbols(solution).map((row) => row.join('')) : null,
    ...(reasoning && {
      grade: reasoning.grade ?? null,
      steps: reasoning.steps.map(({ technique, text, water, ship, ruledOut, parts }) => ({
        technique,
        text,
        water: water.map(squareName),
        ship: ship.map(squareName),
        ...(parts.length > 0 && { parts: parts.map((part) => part.text) }),
        ...(ruledOut.length > 0 && { ruledOut: ruledOut.map((place) => place.map(squareName)) }),
      })),
    }),
  };
}

function asLines({ count, solution }: SolutionCount, reasoning?: StepByStepSolution): string[] {
  const gaveUp = solution
    ? 'The search ran out of its budget. This is a solution, and there may be others:'
    : 'The search ran out of its budget before it found a solution.';
  const verdict = count === undefined ? gaveUp : VERDICTS[count];
  if (count === 0) return [verdict];
  const rows = solution && [
    ['', ...solution.rows()[0].map((_, column) => String(column + 1))],
    ...solutionSymbols(solution).map((marks, row) => [rowLabel(row), ...marks]),
  ];
  const lines = [verdict, ...alignColumns(rows ?? [], 1)];
  if (!reasoning) return lines;
  const { steps, grade } = reasoning;
  return [
    ...lines,
    ...steps.flatMap((step, at) => [
      `${at + 1}. ${step.text}`,
      ...step.parts.map(({ text }) => `   ${text}`),
    ]),
    grade ? `Grade: ${grade}.` : 'No grade: stated reasons do not finish it.',
  ];
}

import { battleship, typed } from '../support/command';
import { fixture } from '../support/folders';

const ID = '5x5f3,2,1,1:3,1,1,0,2,4,0,1,2,0,LmW';
const SOLUTION = ['###~#', '~~~~~', '#~~~~', '#~~~#', '~~~~~'];
const SEVERAL = '3f1,2:1,0,1,1,0,1,';
const NONE = '3f1,2:1,0,1,1,1,1,';

const parsed = ({ lines }) => lines.map((line) => JSON.parse(line));

test('prints a line of JSON for each puzzle of each source, in order', async () => {
  const result = await battleship(['solve', fixture('puzzles', 'link.txt'), '-', ID, '--json'], {
    stdin: typed([NONE, SEVERAL]),
  });
  expect(result.status).toBe(0);
  expect(parsed(result)).toEqual([
    { solutions: 1, solution: SOLUTION },
    { solutions: 0, solution: null },
    { solutions: 2, solution: ['#~~', '~~~', '~~#'] },
    { solutions: 1, solution: SOLUTION },
  ]);
});

test('its steps decide each square that is not given once, and rightly', async () => {
  const [one, several, none] = parsed(
    await battleship(`solve ${ID} ${SEVERAL} ${NONE} --steps --json`),
  );
  const squares = (mark) =>
    SOLUTION.flatMap((row, at) =>
      [...row].flatMap((found, column) => (found === mark ? `${'ABCDE'[at]}${column + 1}` : [])),
    );
  expect(['A1', ...one.steps.flatMap(({ ship }) => ship)].sort()).toEqual(squares('#'));
  expect(['C5', ...one.steps.flatMap(({ water }) => water)].sort()).toEqual(squares('~'));
  expect([one.grade, several.grade, none.grade, none.steps]).toEqual(['easy', null, null, []]);
});

test('names each puzzle that cannot be read, and solves the rest', async () => {
  const result = await battleship('solve missing.txt - --json', {
    stdin: typed([ID, '', '5x5#1', ID]),
  });
  expect([result.status, result.lines.length]).toEqual([1, 2]);
  expect(result.stderr).toMatch(/^missing.txt: cannot be read.*\nstdin: line 3: .*seed.*\n$/);
});

test('refuses an endless input', async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(65536, '.');
  }
  expect(await battleship('solve -', { stdin: endless() })).toMatchObject({
    status: 1,
    stderr: 'stdin: it is larger than 1 MB.\n',
  });
});

test('tells a person the solution, or which counts were copied wrongly', async () => {
  expect((await battleship(`solve ${SEVERAL} ${NONE}`)).lines).toEqual([
    'Puzzle 1',
    'More than one solution. This is one:',
    '  1 2 3',
    'A # ~ ~',
    'B ~ ~ ~',
    'C ~ ~ #',
    '',
    'Puzzle 2',
    'No solution.',
    'The row counts add up to 3, but the fleet has 2 squares.',
    'The fleet was taken to be 1,1.',
  ]);
});

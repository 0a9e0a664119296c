import { startLessonPuzzle, lessonOn, LESSONS } from '../../src/modes/puzzle/lessons';
import { nextDeduction, solveStepByStep, TECHNIQUES } from '../../src/modes/puzzle/logic/reasoning';
import { findSolutions } from '../../src/modes/puzzle/logic/search';
import { SolverGrid } from '../../src/modes/puzzle/logic/solver-grid';
import { applySimplestTechnique } from '../../src/modes/puzzle/logic/technique';
import { squareName } from '../../src/formats/square-text';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';

function boardOf(lesson) {
  const { puzzle, decisions, solution } = startLessonPuzzle(lesson);
  return { puzzle, start: decisions, solution };
}

/** The keys that mark a lesson's ships. */
function answerTo(lesson) {
  const { puzzle, start } = boardOf(lesson);
  const ships = findSolutions(puzzle).solution.where(Boolean);
  return ships
    .filter((square) => start.at(square) === 'open')
    .map((square) => `${squareName(square).toLowerCase()}s`)
    .join('');
}

const SMALLEST = { columns: 80, rows: 24 };

async function openMenu(keys, home = scratchFolder()) {
  const game = await EmulatedGame.start('', { ...SMALLEST, home });
  await game.shows('Puzzle');
  await game.click(game.find('Puzzle'));
  await game.shows('a new puzzle');
  await game.press(keys);
  return game;
}

const words = (game) => game.text.replace(/\s+/g, ' ');

afterEach(() => EmulatedGame.closeAll());

test.each(LESSONS.map((lesson) => [lesson.name, lesson]))(
  'the lesson on %s needs it, and then only easy steps',
  (name, lesson) => {
    const { puzzle, start, solution } = boardOf(lesson);
    const found = findSolutions(puzzle);
    expect([found.count, found.solution.values]).toEqual([1, solution.values]);
    const givens = puzzle.givens.copy();
    for (const at of start.where((mark) => mark !== 'open'))
      givens.set(at, givens.at(at) ?? start.at(at));
    const board = { ...puzzle, givens };
    const rank = TECHNIQUES.findIndex((one) => one.name === name);
    const others = TECHNIQUES.filter(
      ({ grade }, at) => at !== rank && (at < rank || grade === 'easy'),
    );
    expect(applySimplestTechnique(SolverGrid.of(board), others)).toEqual([]);
    const { steps, grade } = solveStepByStep(board);
    expect(grade).toBeDefined();
    expect(steps[0].technique).toBe(name);
    // Ruling out a place decides nothing, until a step looks at the places that are left.
    const sequels =
      steps[0].ruledOut.length > 0 ? [name, 'wherever it lies', 'just enough places'] : [];
    const rest = steps.slice(1).filter(({ technique }) => !sequels.includes(technique));
    expect(rest.filter(({ grade }) => grade !== 'easy')).toEqual([]);
  },
);

test('every technique leads to a lesson, but for two that only count the fleet', () => {
  const untaught = TECHNIQUES.map(({ name }) => name).filter((name) => !lessonOn(name));
  expect(untaught).toEqual(['fleet found', 'hidden count']);
});

test('each lesson leads to the next, and the next start remembers them', async () => {
  const home = scratchFolder();
  const game = await openMenu('right enter enter', home);
  for (const [at, lesson] of LESSONS.slice(0, 2).entries()) {
    await game.shows(`lesson ${at + 1} of`);
    expect(words(game)).toMatch([/given water.*part of a ship/, /w marks water. r fills/][at]);
    await game.send(answerTo(lesson));
    await game.shows('That lesson is done.');
    expect(game.text).toContain('Found 6 of 6');
    await game.press('enter');
  }
  await game.send('q');
  const again = await openMenu('right enter', home);
  await again.shows(`2 of ${LESSONS.length} done`);
  await again.press('enter');
  await again.shows('lesson 3 of');
});

test('a first puzzle offers the first lesson, until one is done', async () => {
  const game = await EmulatedGame.start('puzzle --seed a', SMALLEST);
  await game.shows('New to this?');
  await game.send('/');
  await game.shows('lesson 1 of');
  await game.send(answerTo(LESSONS[0]));
  await game.escape();
  await game.escape();
  await game.shows('Find the hidden fleet.');
  expect(game.text).not.toContain('New to this?');
});

test('the last lesson leads to a real puzzle', async () => {
  const game = await openMenu(`right enter ${'down '.repeat(LESSONS.length - 1)}enter`);
  await game.shows(`lesson ${LESSONS.length} of`);
  await game.send(answerTo(LESSONS.at(-1)));
  await game.shows('play a puzzle');
  await game.press('enter');
  await game.shows('Find the hidden fleet.');
});

test("a solved lesson's help explains the squares of a puzzle", async () => {
  const game = await openMenu('right enter enter');
  await game.shows('lesson 1 of');
  await game.send(answerTo(LESSONS[0]));
  await game.shows('Solved!');
  await game.send('?');
  await game.shows('given water');
});

test.each([
  ['no ship fits', /can cover \w+ \(.*(row|column|touch the ship at) \w+/],
  ['supposition', /would (touch|put|cross).*that leaves/],
])('the hint in the lesson on %s gives the actual reason', (name, reason) => {
  const { puzzle, start } = boardOf(lessonOn(name));
  expect(nextDeduction(puzzle, start).text).toMatch(reason);
});

test('a hint leads to its lesson and back, and the ending names the techniques', async () => {
  const game = await EmulatedGame.start('puzzle 5x5f3,2,1,1:3,1,1,0,2,4,0,1,2,0,LmW', SMALLEST);
  await game.shows('Found 0 of 4');
  await game.send('tt');
  const { lines } = game;
  await game.send('/');
  await game.shows('Given shape.');
  await game.send(answerTo(lessonOn('given shape')));
  await game.press('enter');
  await game.shows('Found 0 of 4');
  expect(game.lines.slice(1)).toEqual(lines.slice(1));
  await game.send('a2-a3sa5sc1-d1sd5s');
  await game.shows('SOLVED');
  expect(game.text).toMatch(/Needed +.*just enough room/);
});

test('a copied puzzle is checked, put right, played and saved', async () => {
  const home = scratchFolder();
  const game = await openMenu('left down', home);
  await game.send(' 5\r\r');
  await game.shows('Press r');
  await game.send('f1,1,2,3\rr4 0 1\r');
  await game.shows('That is 3 counts, and 5 are needed.');
  await game.send(' 2 0\rc31103\r\r\r');
  await game.shows('The column counts add up to 8');
  await game.send('c-----\r\r');
  await game.shows('several solutions');
  await game.send('c31102\r');
  await game.click(game.locate('Puzzle', 'C5'));
  await game.press('up up right');
  await game.send('<\r');
  await game.shows('exactly one solution');
  await game.send('\r');
  await game.shows('imported 5');
  await game.send('q');
  const resumed = await EmulatedGame.start('resume', { ...SMALLEST, home });
  await resumed.shows('Found 0 of 4');
  await resumed.send('a2-a3sa5sc1-d1sd5s');
  await resumed.shows('SOLVED');
});

import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpQuiz } from '../../src/modes/train/quiz';
import { completed } from '../../src/domain/steps';
import { squareName } from '../../src/formats/square-text';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { fixture, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { rulesOf } from '../support/pictures';

const train = (home, lines, options = '--save') =>
  battleship(`train --seed s ${options}`, { home, stdin: typed(lines) });
const origins = ({ stdout }) => [...stdout.matchAll(/^Position \d+, (.*?)\./gm)].map((m) => m[1]);
const logIn = (home) => join(home, 'training.json');

/** On 4×4, A1 and A2 are hit and the ship of three must go on at A3. */
function homeWithMiss() {
  const home = scratchFolder();
  copyFileSync(fixture('training', 'version-1.json'), logIn(home));
  return home;
}

afterEach(() => EmulatedGame.closeAll());

test('with no games, positions are made up, and a miss returns after three others', async () => {
  const home = scratchFolder();
  const quizzes = [0, 1, 2, 3].map((number) => completed(madeUpQuiz('s', number)));
  for (const { advice } of quizzes) {
    const fourth = advice.likeliestSquares(4).at(3);
    expect(fourth ? advice.chances.at(fourth) : 0).toBeLessThanOrEqual(0.85 * advice.bestChance);
  }
  const [first, ...others] = quizzes.map(({ advice }) => squareName(advice.likeliestSquares(1)[0]));
  const wrong = squareName(quizzes[0].advice.likeliestSquares(100).at(-1));
  const run = await train(home, [wrong, ...others, first], '');
  expect(origins(run).slice(0, 5)).toEqual([...Array(4).fill('made up'), 'one that you missed']);
  expect([run.status, run.stderr, run.lines.at(-1)]).toEqual([0, '', 'Score: 4 of 5 right.']);
  expect(run.stdout).toMatch(/^Set 1: 4 of 5 right.\nHabit to break: .*\nHere is another set/m);
  expect(existsSync(logIn(home))).toBe(false);
});

test('a miss is kept from run to run until it is solved, and bad input costs nothing', async () => {
  const home = homeWithMiss();
  const missed = await train(home, ['Z9', 'A1', 'B2']);
  expect(missed.stderr).toMatch(/off the board[^]*already been fired at/);
  expect(missed.stdout).toContain(
    'Not the best. B2 was wasted: it is off the line of your hits at A1 and A2. A3 had',
  );
  expect(missed.lines.at(-1)).toBe('Score: 0 of 1 right.');
  expect((await train(home, ['A3'])).stdout).toContain('Right. A3 had 100%: it carries on your');
  expect(origins(await train(home, []))).toEqual(['made up']);
});

test('a bad shot in a stored game is set, and once solved is not set again', async () => {
  const home = scratchFolder();
  const { ships, water } = enemyFor('a', rulesOf(5, 5, [4]));
  const [[bow, second, third, stern]] = ships;
  const moves = [bow, second, stern, water[0], third];
  await playStored(home, 'a', moves, '--size 5 --ships 4');
  const run = await train(home, [third]);
  expect(origins(run)[0]).toBe('from a game of yours');
  expect(run.stdout).toMatch(new RegExp(`Right.* In the game you fired at ${water[0]}\\.`));
  expect(JSON.parse(readFileSync(logIn(home), 'utf8')).solved).toHaveLength(1);
  expect((await train(home, [third])).stdout).not.toContain(`you fired at ${water[0]}.`);

  const { stdout } = await battleship('replay', { home });
  expect(stdout).toMatch(
    /^Grades: .*\n(Shot \d+: .*\n)+Habit: .*cut skill from.*\nFleet: .*usual/m,
  );
  expect((await battleship('replay', { home })).stdout).toBe(stdout);
});

test.each([
  ['"missed"', 'missed', 'not JSON'],
  ['"version":1', '"version":2', 'newer Battleship'],
  ['"A2"]', '"A1"]', 'no game can reach'],
  ['"A2"]', '"A9"]', 'no game can reach'],
  ['A1-A3', 'A1-A4', 'no game can reach'],
])('a log with %s made %s is reported once, and left alone', async (sound, damaged, cause) => {
  const home = homeWithMiss();
  const text = JSON.stringify(JSON.parse(readFileSync(logIn(home), 'utf8'))).replace(
    sound,
    damaged,
  );
  writeFileSync(logIn(home), text);
  const run = await train(home, [
    squareName(completed(madeUpQuiz('s', 0)).advice.likeliestSquares(1)[0]),
  ]);
  expect(run.stderr).toMatch(new RegExp(`^.*training.json: .*${cause}.*\n$`));
  expect([run.status, run.lines.at(-1)]).toEqual([0, 'Score: 1 of 1 right.']);
  expect(readFileSync(logIn(home), 'utf8')).toBe(text);
});

test('the smallest screen shows the odds only after the shot, with the reason', async () => {
  const game = await EmulatedGame.start('', { home: homeWithMiss(), columns: 60, rows: 20 });
  await game.click(game.find('More'));
  await game.click(game.find('Train'));
  await game.shows('Position 1');
  await game.press('a 1 enter');
  expect(game.text).toContain('A1 has already been fired at.');
  expect(game.text).not.toContain('Odds map');
  await game.press('d 4 enter');
  expect(game.text).toMatch(/0 OF 1 RIGHT[^]*ship hit at A2 is still afloat[^]*Not the best/);
  expect(game.text).not.toContain('…');
  await game.press('enter');
  await game.shows('Position 2');
});

test.each([
  ['', 80, 24],
  ['', 160, 48],
  ['--no-color', 80, 24],
  ['--ascii', 80, 24],
])('the hits that a reason names are lit, with "%s" at %i×%i', async (option, columns, rows) => {
  const game = await EmulatedGame.start(`train --save ${option}`, {
    home: homeWithMiss(),
    columns,
    rows,
  });
  await game.shows('Position 1');
  const rowA = () => {
    const y = game.lines.findIndex((line) => /^ *[│|] +A /.test(line));
    const x = game.lines[y].indexOf('A') + 2;
    const cells = [y - 1, y].flatMap((row) => [0, 1, 2].map((far) => game.cell(x + far, row)));
    return cells.map((cell) => [cell.getChars(), cell.getBgColor()]);
  };
  await game.press('b 2');
  const before = rowA();
  await game.press('enter');
  await game.shows('off the line');
  expect(rowA()).not.toEqual(before);
});

test('a set of five ends with its score and an offer of another', async () => {
  const game = await EmulatedGame.start('train --seed s');
  for (const number of [0, 1, 2, 3, 4]) {
    await game.shows(`Position ${number + 1}`);
    const best = squareName(completed(madeUpQuiz('s', number)).advice.likeliestSquares(1)[0]);
    await game.press(`: ${[...best.toLowerCase()].join(' ')} enter enter`);
  }
  expect(game.text).toMatch(/Set 1[^]*5 OF 5 RIGHT[^]*A perfect set[^]*Another set\?/);
  await game.press('enter');
  await game.shows('Position 6');
  expect(game.text).toMatch(/Set 2[^]*1 +◄ now/);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';

const PICTURE = 'ships 3,2,1,1\n<.... 4\n..... 0\n....~ 1\n..... 2\n..... 0\n31102\n';
const HASH_FOR_MIDDLE = `ships 3,2,2,1,1,1
....... 0\n....#.. 3\n....... 0\n..~.... 3\n....... 3\n....... 0\n....... 1\n2021311`;

function run(command, text, ...options) {
  const file = join(scratchFolder(), 'puzzle.txt');
  writeFileSync(file, text);
  return battleship([command, file, ...options]);
}

test.each([
  [
    'The column counts add up to 8, but the fleet has 7 squares.',
    PICTURE.replace('31102', '31112'),
  ],
  ['The row counts add up to 7, but the fleet has 6', PICTURE.replace('3,2,1,1', '3,2,1')],
  ['A1 and B2 meet at a corner', PICTURE.replace('..... 0', '.o... 0')],
  ['A1 is the right end of a ship, and the squares beside', PICTURE.replace('<', '>')],
  ['without the given square at C1.', PICTURE.replace('....~', '~...~')],
  ['Its clues lead to a contradiction: ', PICTURE.replace('3,2,1,1', '4,1,1,1')],
  ['~ is given water and . is an unknown square', PICTURE.replaceAll('.', '~')],
  ['without its water. In a picture, ~ is', PICTURE.replace(/\.(?=\.* [12])/g, '~')],
  ['4,3,3,2,2,2,1,1,1,1, which is assumed', `${'.......... 1\n'.repeat(10)}1111111111`],
])('with no solution, solve and puzzle both say "%s"', async (cause, text) => {
  const told = expect.stringContaining(cause);
  expect(await run('solve', text)).toMatchObject({ status: 0, stdout: told });
  expect(await run('puzzle', text)).toMatchObject({ status: 1, stderr: told });
  const json = await run('solve', text, '--json');
  expect([JSON.parse(json.stdout), json.stderr]).toEqual([{ solutions: 0, solution: null }, told]);
});

test('# for a middle is pointed out, but only where + would leave one solution', async () => {
  const advice = '+, a middle, at B5 would leave one.';
  expect((await run('solve', HASH_FOR_MIDDLE)).lines.at(-1)).toContain(advice);
  expect((await run('puzzle', HASH_FOR_MIDDLE)).stderr).toContain(advice);
  expect((await run('solve', HASH_FOR_MIDDLE.replace('#', '+'))).lines[0]).toBe('One solution.');
  const { stdout } = await run(
    'solve',
    'ships 1,1,1\n#.... 1\n..... 0\n..... 1\n..... 0\n..... 1\n10101',
  );
  expect([stdout.includes('More than one'), stdout.includes('middle')]).toEqual([true, false]);
});

test('the menu says why a saved puzzle has no solution', async () => {
  const home = scratchFolder();
  await battleship('puzzle 5x5f3,2,1,1:3,1,1,0,2,4,0,1,2,0,LmW --save', { home });
  const [save] = filesIn(home, 'saves');
  const unsealed = readFileSync(save, 'utf8').replace(/,"seal":"\w+"/g, '');
  writeFileSync(save, unsealed.replace('ships 3,2,1,1', 'ships 3,2,1'));
  const game = await EmulatedGame.start('', { home });
  await game.shows('imported puzzle');
  await game.press('enter');
  await game.shows('Unfinished games');
  await game.press('enter');
  await game.shows('no solution');
  expect(game.text).toMatch(/row counts add up to 7[^]*taken to be 3,2,1\./);
});

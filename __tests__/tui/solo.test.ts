import { streamFor } from '../../src/cpu/seeds';
import { Rules } from '../../src/domain/rules';
import { squareName } from '../../src/formats/square-text';
import { randomFleet } from '../../src/session/new-game';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';

const hits = randomFleet(new Rules(), streamFor('s', 'solo fleet')).layout.flat().map(squareName);
const miss = enemyFor('s').all.find((name) => !hits.includes(name));

test('solo is saved, resumed, and ends with its par, which the fleet alone decides', async () => {
  const home = scratchFolder();
  const first = await battleship('solo --seed s --save', {
    home,
    stdin: typed([miss, ...hits.slice(0, 5)]),
  });
  expect(first.lines).toContain(`You fire at ${hits[4]}: HIT, aircraft carrier sunk`);
  expect(first.stdout).not.toContain('#');
  const rest = await battleship('resume', { home, stdin: typed(hits.slice(5)) });
  const [, par, under] = /^24 shots, par (\d+): (\d+) under par\.$/.exec(rest.lines.at(-1));
  expect([rest.lines.at(-2), par - under]).toEqual(['The fleet was destroyed!', 24]);
  const givenUp = await battleship('solo --seed s', { stdin: 'resign\n' });
  expect(givenUp.lines.slice(-2)).toEqual(['You give up.', `0 shots, par ${par}.`]);
  expect(JSON.parse((await battleship('stats --json', { home })).stdout)).toMatchObject({
    played: 0,
    games: [{ kind: 'solo', shots: 24 }],
  });
});

test('the full screen has the fleet panel and the odds, and then par, a review and a replay', async () => {
  const game = await EmulatedGame.start('--delay 0');
  await game.click(game.find('More'));
  await game.click(game.find('Solo'));
  expect(game.text).toMatch(/0 SHOTS[^]*Enemy 7\/7/);

  const seeded = await EmulatedGame.start('solo --seed s --delay 0');
  await seeded.press('m');
  expect(seeded.text).toContain('Odds map');
  await seeded.fireAt(hits.slice(0, 5));
  expect(seeded.text).toMatch(/Enemy 6\/7[^]*You sank their aircraft carrier/);
  await seeded.fireAt(hits.slice(5));
  await seeded.until(() => /Skill +\d+%/.test(seeded.text));
  expect(seeded.text).toMatch(/You sank it \d+ under par![^]*23 shots, par \d+/);
  await seeded.press('v');
  expect(seeded.text).toContain('REVIEW');
  await seeded.press('backspace p right');
  expect(seeded.text).toMatch(/REPLAY 1\/23[^]*Enemy 7\/7/);
});

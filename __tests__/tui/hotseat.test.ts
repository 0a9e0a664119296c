import { readFileSync } from 'node:fs';
import { Rules } from '../../src/domain/rules';
import { squareName } from '../../src/formats/square-text';
import { hotseatStream } from '../../src/modes/hotseat/flow';
import { randomFleet } from '../../src/session/new-game';
import { battleship, shotLines, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';

const COMMAND = 'hotseat --names Ann,Bob --seed two --fleet random';
const { all } = enemyFor('two');
const [ann, bob] = ['first', 'second'].map((side) =>
  randomFleet(new Rules(), hotseatStream({ seed: 'two' }, side))
    .layout.flat()
    .map(squareName),
);
const miss = (fleet) => all.find((name) => !fleet.includes(name));
const shipsIn = (game, title) => all.filter((name) => game.glyph(title, name) === '■').sort();

function expectCurtainFor(game, name) {
  expect(game.text).toContain(`${name}, press any key`);
  expect(game.text).not.toMatch(/■|Your fleet/);
}

async function atFirstShot(setup = {}) {
  const game = await EmulatedGame.start(`${COMMAND} --delay 0`, setup);
  for (const name of ['Ann', 'Bob']) {
    expectCurtainFor(game, name);
    await game.press('space');
    expect(shipsIn(game, `${name}'s fleet`)).toEqual([...(name === 'Ann' ? ann : bob)].sort());
    await game.press('enter');
  }
  expectCurtainFor(game, 'Ann');
  await game.press('z');
  return game;
}

test('each sees their own ships alone, and keys typed ahead do not lift the curtain', async () => {
  const game = await atFirstShot();
  expect(ann).not.toEqual(bob);
  expect([shipsIn(game, 'Your fleet'), shipsIn(game, 'Enemy waters')]).toEqual([
    [...ann].sort(),
    [],
  ]);
  await game.send(`:${miss(bob)}\r\r\r `);
  expectCurtainFor(game, 'Bob');
  expect(game.text).toContain(`Ann misses at ${miss(bob)}.`);
  await game.press('enter');
  expect(game.text).toContain("BOB'S TURN");
  expect([shipsIn(game, 'Your fleet'), shipsIn(game, 'Enemy waters')]).toEqual([
    [...bob].sort(),
    [],
  ]);
});

test('it resumes behind the curtain, ends with both fleets, and reviews each side', async () => {
  const first = await atFirstShot();
  await first.fireAt(miss(bob));
  await first.press('q');
  const game = await EmulatedGame.start('resume --delay 0', { home: first.home });
  expectCurtainFor(game, 'Bob');
  await game.press('space');
  await game.fireAt(ann);
  expect(game.text).toMatch(/BOB WINS[^]*The fleet was destroyed! +Bob wins\.[^]*Ann 0 - 1 Bob/);
  expect(shipsIn(game, "Bob's fleet")).toEqual([...bob].sort());
  expect(game.glyphs("Ann's fleet", ann.join(' '))).toBe('X'.repeat(23));
  await game.press('v');
  await game.shows('Ann left 7 ships afloat after 1 ');
  await game.press('tab');
  await game.shows('Bob fired 23');
  expect(game.text).toContain("Bob's shots");
  await game.press('backspace p end');
  expect(game.text).toMatch(/Ann's fleet.*Bob's fleet[^]*Bob wins/);
  await game.press('backspace r');
  expectCurtainFor(game, 'Bob');
});

test("a layout is neither remembered nor taken from the owner's memory", async () => {
  const home = scratchFolder();
  await (await EmulatedGame.start('play', { home })).press('down enter q');
  const settings = readFileSync(`${home}/settings.json`, 'utf8');
  const game = await EmulatedGame.start('hotseat --delay 0', { home });
  await game.press('space p');
  expect(game.text).toMatch(/Ships 0\/7[^]*No unplayed layout/);
  await game.press('enter a enter');
  await game.press('space p');
  expect(game.text).toMatch(/Player 2's fleet[^]*Ships 0\/7/);
  expect(readFileSync(`${home}/settings.json`, 'utf8')).toBe(settings);
});

test('the menu asks for names and rules', async () => {
  const game = await EmulatedGame.start('--delay 0');
  await game.click(game.find('With a friend'));
  await game.click(game.find('Two players'));
  await game.press('space Cy,cy enter');
  expect(game.text).toContain('must differ');
  await game.press('ctrl-u Cy,Di enter down right enter');
  await game.press('space');
  expect(game.text).toMatch(/standard rules +Cy v Di/);
});

describe('in plain mode', () => {
  test.each(['classic', 'standard', 'salvo', 'russian', 'file --fleet fleets/skirmish.txt'])(
    'no unsunk ship is drawn before the end: %s',
    async (rules) => {
      const home = scratchFolder();
      const moves = [
        'board',
        'random',
        'board',
        'random',
        ...Array(12)
          .fill([...all, 'board'])
          .flat(),
      ];
      const command = `hotseat --names Ann,Bob --seed two --save --rules ${rules}`;
      const { stdout, lines } = await battleship(command, { home, stdin: typed(moves) });
      expect(lines.slice(-2).join(' ')).toMatch(/^The fleet was destroyed! (Ann|Bob) wins\.$/);
      expect(stdout.slice(0, stdout.lastIndexOf(' fires at '))).not.toContain('#');
      expect(shotLines(stdout)[0]).toMatch(/^Ann fires at A1: /);
      const replay = await battleship('replay', { home });
      expect(shotLines(replay.stdout)).toEqual(shotLines(stdout));
      expect(replay.stdout).toMatch(/Review of Ann's shots[^]*Review of Bob's shots/);
      expect(JSON.parse((await battleship('stats --json', { home })).stdout)).toMatchObject({
        played: 0,
        games: [{ kind: 'hotseat', lineUp: 'Ann v Bob' }],
      });
    },
  );

  test('both placements are kept from the start, and whoever is on turn may resign', async () => {
    const home = scratchFolder();
    await battleship(`${COMMAND} --save`, { home });
    const { lines } = await battleship('resume', { home, stdin: typed([miss(bob), 'resign']) });
    expect([lines.slice(-2), filesIn(home, 'saves')]).toEqual([['Bob resigns.', 'Ann wins.'], []]);
  });
});

import { readFileSync } from 'node:fs';
import { Rules } from '../../src/domain/rules';
import { squareName } from '../../src/formats/square-text';
import { streamFor } from '../../src/cpu/seeds';
import { randomFleet } from '../../src/session/new-game';
import { battleship, shotLines, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const COMMAND = 'hotseat --names Ann,Bob --seed two --fleet random';
const { all } = enemyFor('two');
const [ann, bob] = ['first', 'second'].map((side) =>
  randomFleet(new Rules(), streamFor('two', 'hotseat fleet', side))
    .layout.flat()
    .map(squareName),
);
const miss = (fleet) => all.find((name) => !fleet.includes(name));
const shipsIn = (game, title) => all.filter((name) => game.glyph(title, name) === '■').sort();

function expectCurtainFor(game, name) {
  expect(game.text).toContain(`${name}, press any key`);
  expect(game.text).not.toMatch(/■|Your fleet/);
}

function expectTurnOf(game, name) {
  const [own, other] = name === 'ANN' ? ['Ann', 'Bob'] : ['Bob', 'Ann'];
  expect(game.lines[0]).toContain(`${name}'S TURN`);
  const { x, y } = game.find(`${name} FIRES HERE`);
  expect(x < 40).toBe(other === 'Ann');
  expect(game.lines[y]).toContain(`${own}'s fleet`);
  expect(game.text).not.toContain('■');
}

async function atFirstShot(options = '') {
  const game = await EmulatedGame.start(`${COMMAND} --delay 0 ${options}`);
  for (const name of ['Ann', 'Bob']) {
    expectCurtainFor(game, name);
    await game.press('space');
    if (!options)
      expect(shipsIn(game, `${name}'s fleet`)).toEqual([...(name === 'Ann' ? ann : bob)].sort());
    await game.press('enter');
  }
  return game;
}

test('both watch two target grids that stay in place, and a hit tells of no ship', async () => {
  const game = await atFirstShot();
  expect(ann).not.toEqual(bob);
  expectTurnOf(game, 'ANN');
  const annsShip = game.locate("Ann's fleet", ann[0]);
  await game.click(annsShip);
  await game.press('tab');
  expectTurnOf(game, 'ANN');
  await game.fireAt(miss(bob));
  expectTurnOf(game, 'BOB');
  expect(game.text).toContain(`Ann misses at ${miss(bob)}. Bob, your turn.`);
  await game.click(annsShip);
  expect(game.text).toContain(`Bob hits at ${ann[0]}. Bob, fire again.`);
  for (const [columns, rows] of [
    [80, 24],
    [120, 36],
  ]) {
    await game.resize(columns, rows);
    // The one hit is on the board, and on no ship of the panel.
    expect(game.lines.slice(game.find('Log').y).join()).not.toContain('◆');
  }
});

test.each(['\r', ' '])('a held %j fires for nobody else, however late it repeats', async (key) => {
  const game = await atFirstShot();
  await game.send(key.repeat(3));
  expect(game.text).toContain('No shots yet.');
  await game.send(miss(bob).toLowerCase() + key.repeat(3));
  await game.send(key);
  expect(game.text).toContain(`Ann misses at ${miss(bob)}. Bob, your turn.`);
  await game.send(`a1${key}`);
  expect(game.text).toMatch(/Bob (hits|misses) at A1/);
});

test('each has their own salvo, hints and odds map, and resigns by name', async () => {
  const game = await atFirstShot('--rules salvo');
  await game.press('m');
  expect(game.text).toContain('Odds map');
  await game.fireAt('A1 A2 A3 A4 A5');
  expectTurnOf(game, 'BOB');
  expect(game.text).toMatch(/Ann's salvo: \d hits? of 5/);
  expect(game.text).not.toContain('Odds map');
  const { x, y } = game.find('FIRES HERE');
  for (let row = 2; row < 7; row++) await game.click({ x, y: y + row });
  await game.press('enter');
  expect(game.text).toContain("Bob's salvo");
  expectTurnOf(game, 'ANN');
  expect(game.text).toContain('Odds map');
  await game.press('t');
  expect(game.text).toMatch(/Hint/);
  await game.press('r');
  expect(game.text).toContain('Ann, resign this battle?');
  await game.press('y');
  await game.shows('BOB WINS');
});

test('it resumes with whoever is on turn, ends with both fleets, and reviews each side', async () => {
  const first = await atFirstShot();
  await first.fireAt(miss(bob));
  await first.press('q');
  const game = await EmulatedGame.start('resume --delay 0', { home: first.home });
  expectTurnOf(game, 'BOB');
  await game.fireAt(ann);
  expect(game.text).toMatch(/BOB WINS[^]*Bob sank Ann's fleet! +Bob wins\.[^]*Ann 0 - 1 Bob/);
  expect(shipsIn(game, "Bob's fleet")).toEqual([...bob].sort());
  expect(game.glyphs("Ann's fleet", ann.join(' '))).toBe('X'.repeat(23));
  await game.press('v l');
  await game.shows('you stopped at 1 ');
  expect(game.text).toContain("Ann's shots");
  await game.press('l tab l');
  await game.shows('you took 23');
  expect(game.text).toContain("Bob's shots");
  await game.press('backspace backspace p end');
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
  await game.click(game.find('Friends'));
  await game.click(game.find('Two players'));
  await game.press('space Cy,cy enter');
  expect(game.text).toContain('must differ');
  await game.press('ctrl-u Cy,Di enter down right enter');
  await game.press('space');
  expect(game.text).toMatch(/standard rules +Cy v Di/);
});

describe('in plain mode', () => {
  const SMALL = 'file --fleet fleets/skirmish.txt';

  async function playThrough(rules, home = scratchFolder()) {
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
    return battleship(command, { home, stdin: typed(moves) });
  }

  test.each(['classic', 'standard', 'salvo', 'russian', SMALL])(
    'no unsunk ship is drawn before the end: %s',
    async (rules) => {
      const { stdout, lines } = await playThrough(rules);
      expect(lines.slice(-2).join(' ')).toMatch(/^The fleet was destroyed! (Ann|Bob) wins\.$/);
      expect(stdout.slice(0, stdout.lastIndexOf(' fires at '))).not.toContain('#');
      expect(shotLines(stdout)[0]).toMatch(/^Ann fires at A1: /);
    },
  );

  test.each([SMALL, `${SMALL} --turns salvo`])(
    'both sides are replayed and reviewed: %s',
    async (rules) => {
      const home = scratchFolder();
      const { stdout } = await playThrough(rules, home);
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

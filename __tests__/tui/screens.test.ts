import { EmulatedGame, startBattle } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { rulesOf } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const { hits, water } = enemyFor('test');
const enemyOn = (side) => enemyFor('test', rulesOf(side, side));

describe('the menu', () => {
  test('the new-game screen explains each choice, and the menu remembers them', async () => {
    const game = await EmulatedGame.start();
    await game.click(game.find('More'));
    await game.click(game.find('Settings'));
    await game.press('right enter');
    await game.press('n');
    expect(game.text).toMatch(/Rules[^]*Ensign \(medium\)[^]*Custom rules +hidden/);
    expect(game.text).not.toContain('10x10');
    await game.press('right right');
    expect(game.text).toContain('may touch. A shot for each ship afloat.');
    await game.press('down right right down down right down space 8x12 enter down space 4,2 enter');
    const form = /salvo[^]*Admiral \(expert\)[^]*Learning +on[^]*8x12[^]*4,2/;
    expect(game.text).toMatch(form);
    await game.press('enter');
    expect(game.text).toMatch(/against the Admiral[^]*Ships 0\/2/);

    const again = await EmulatedGame.start('', { home: game.home });
    await again.press('n');
    expect(again.text).toMatch(form);
    const command = await EmulatedGame.start('play', { home: game.home });
    const fresh = await EmulatedGame.start('play --theme light');
    expect([command.text, command.cell(0, 23).getBgColor()]).toEqual([
      fresh.text,
      fresh.cell(0, 23).getBgColor(),
    ]);
  });

  test('impossible choices are refused where they are made', async () => {
    const game = await EmulatedGame.start();
    await game.press('n');
    await game.press('down down right down space 200 enter');
    expect(game.text).toContain('from 2 to 99');
    await game.press('ctrl-u 6 enter enter');
    expect(game.text).toContain('does not fit on a 6x6 board');
  });

  test('Esc closes help and side screens first, and then quits', async () => {
    const game = await EmulatedGame.start();
    await game.press('n');
    await game.press('?');
    expect(game.text).toContain('Help: new game');
    await game.escape();
    await game.escape();
    expect([game.text.includes('Next opponent'), game.status]).toEqual([true, undefined]);
    await game.escape();
    expect([await game.ended, game.isRestored]).toEqual([0, true]);
  });

  test('the mouse leads through it', async () => {
    const game = await EmulatedGame.start();
    await game.press('n');
    await game.click(game.find('hidden'));
    await game.click(game.find('streak'));
    expect(game.text).toContain('One shot each turn');
    await game.click(game.find('Esc back'));
    await game.click(game.find('More'));
    await game.click(game.find('Hunt'));
    await game.click(game.find('Plain'));
    expect(game.text).toContain('Left to find: 23');
  });

  test('choosing an ocean to hunt does not show its ships', async () => {
    const game = await EmulatedGame.start('', { cwd: scratchFolder() });
    await game.click(game.find('More'));
    await game.click(game.find('Hunt  '));
    await game.click(game.find('In a file'));
    expect([game.text.includes('23 ship squares to find'), game.text.includes('■')]).toEqual([
      true,
      false,
    ]);
    await game.press('enter');
    expect(game.text).toContain('Left to find: 23');
  });
});

describe('after a game', () => {
  const home = scratchFolder();
  const { ships } = enemyFor('test');
  const beside = water.find((name) => {
    const [bow] = ships[0];
    return (
      Math.abs(name.charCodeAt(0) - bow.charCodeAt(0)) === 1 &&
      Math.abs(name.slice(1) - bow.slice(1)) === 1
    );
  });
  beforeAll(async () => {
    await playStored(home, 'test', water);
    await playStored(home, 'test', ['hint', ...hits]);
    await playStored(home, 'test', [...ships[0], beside, ...hits]);
  });

  test('the replay shows both fleets, steps, jumps and plays', async () => {
    const game = await EmulatedGame.start('replay --delay 0', { home });
    const start = game.text;
    expect(game.glyphs('Enemy waters', hits.join(' '))).toBe('■'.repeat(23));
    await game.press('right right left');
    expect(game.glyphs('Enemy waters', `${hits[0]} ${hits[1]}`)).toBe('◆■');
    await game.press('end');
    expect(game.text).toContain("You sank the Ensign's fleet! You win.");
    await game.press('home');
    expect(game.text).toBe(start);
    const keys = game.find('Home/End');
    await game.click({ ...keys, x: keys.x + 'Home/'.length });
    expect(game.text).toContain('You win.');
    await game.press('left left space');
    await game.shows('You win.');
  });

  test('the review calls out a wasted shot, and keeps skill apart from luck', async () => {
    const game = await EmulatedGame.start('replay', { home });
    await game.press('v');
    await game.shows('costliest mistake');
    await game.press('l');
    await game.shows('your own fleet was');
    expect(game.text).toMatch(/1 wasted[^]*Skill +\d+%[^]*Luck +[\d.]+ hits more/);
    expect(game.text).toMatch(/Best +Result[^]*wasted/);
    await game.press('home');
    expect(game.text).toContain('Before shot 1 ');
    await game.press('n');
    expect(game.text).toMatch(new RegExp(`►6 +${beside} +wasted[^]*${beside} was wasted`));
    expect(game.glyphs('Before shot 6', ships[0].join(' '))).toBe('XXXXX');
    const atMistake = game.text;
    await game.press('home down down down down down');
    expect(game.text).toBe(atMistake);
    await game.press('end n');
    expect(game.text).toContain('Before shot 6 ');
  });

  test.each([
    ['', /[⠁-⣿]{5}/],
    ['--ascii', /\*{5}/],
    ['--no-color', /\*{5}/],
  ])('statistics %s sum up, draw the trend, and replay a game', async (options, line) => {
    const game = await EmulatedGame.start(options, { home });
    await game.click(game.find('More'));
    await game.click(game.find('Statistics'));
    expect(game.text).toMatch(/2 of 3 battles[^]*2 wins[^]*Ensign +2 +1 +23\* +classic/);
    expect(game.text).toMatch(line);
    await game.press('end enter end');
    expect(game.text).toContain('The Ensign wins.');
    await game.press('backspace');
    expect(game.text).toContain('3 games, latest first');
  });
});

describe('boards of any size', () => {
  test('15×15 shows both boards whole at 80×24', async () => {
    const game = await startBattle('--size 15');
    expect(game.lines.filter((line) => /^│ +([A-O])\b.*│ │ +\1\b/.test(line))).toHaveLength(15);
    expect(
      game.lines
        .find((line) => /│ +H /.test(line.slice(40)))
        .slice(40)
        .match(/~/g),
    ).toHaveLength(15);
    expect(game.text).toMatch(/You 7\/7[^]*Enemy 7\/7/);
    expect(game.text).not.toContain(' of ');
    await game.press('m enter');
    expect(game.text).toMatch(/Enemy 7\/7[^]*Odds map/);
  });

  test('the end of a 15×15 battle shows the whole enemy fleet beside the figures', async () => {
    const game = await startBattle('--size 15');
    const { hits } = enemyOn(15);
    await game.fireAt(hits);
    await game.shows('You win.');
    const rows = game.lines.flatMap((line) => /│ *[A-O]\b([^│]+)/.exec(line)?.[1] ?? []);
    expect([rows.length, rows.join('').match(/X/g).length]).toEqual([15, hits.length]);
    expect(game.text).toMatch(/You sank the Ensign's fleet![^]*23 shots[^]*Seed: test/);
  });

  test.each([5, 60, 101])(
    'the race shows a win that came all at once, after %d misses',
    async (misses) => {
      const game = await startBattle('--size 25 --ascii');
      const { hits, water } = enemyOn(25);
      await game.fireAt([...water.slice(0, misses), ...hits]);
      await game.shows('You win.');
      await game.press('tab tab');
      const highest = game.lines.findIndex((line) => /^\| *\d+\|.*\*/.test(line.slice(0, 40)));
      expect(highest).toBe(game.find('| 24|').y);
    },
  );

  test("99×99 scrolls with its labels, and brings the CPU's shot into view", async () => {
    const game = await startBattle('--size 99');
    await game.press('up left');
    expect(game.text).toMatch(/Enemy waters ─ CU99[^]*CU .*\[~\][^]*-CU of CU +◄\d+-99 of 99/);
    for (const target of ['A1', 'B1', 'C1', 'D1']) {
      await game.fireAt(target);
      const [, row] = /Ensign misses at ([A-Z]+)/.exec(game.text);
      expect(game.text).toMatch(new RegExp(`^│ *${row}\\b[^│]*\\(○\\)`, 'm'));
    }
  });

  test('a click on the sign scrolls a board without firing', async () => {
    const game = await startBattle('--size 25');
    const { x, y } = game.find('1-17►');
    await game.click({ x: x + 44, y });
    expect(game.text).toMatch(/1-17► of 25.*◄9-25 of 25[^]*No shots yet/);
  });

  test('25×25 is whole when there is room', async () => {
    const game = await startBattle('--size 25');
    expect(game.text).toContain('of Y');
    await game.resize(160, 48);
    expect(game.text).not.toContain('of Y');
  });

  test('a hundred ships fit the panel', async () => {
    const game = await startBattle(
      `--size 40 --ships ${[...Array(60).fill(2), ...Array(40).fill(1)]}`,
    );
    expect(game.text).toMatch(/Enemy 100\/100 +2×60 1×40/);
  });

  test('squares grow with the terminal; one too small gets a notice and takes no shots', async () => {
    const game = await startBattle();
    const before = game.text;
    const pitch = () => game.locate('Enemy waters', 'B2').x - game.locate('Enemy waters', 'B1').x;
    expect(pitch()).toBe(3);
    await game.resize(160, 48);
    expect(pitch()).toBe(7);
    await game.resize(480, 150);
    expect(pitch()).toBeGreaterThan(15);
    await game.resize(20, 5);
    expect(game.text).toContain('Terminal too small');
    await game.press('enter');
    await game.resize(80, 24);
    expect(game.text).toBe(before);
  });
});

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, fixture, scratchFolder } from '../support/folders';

const TINY = 'assist --size 5 --ships 3,2';
const DOUBT = ['A1 hit', 'A2 hit', 'A3 sunk'];
const WHOLE_GAME = ['A1 hit', 'A2 sunk', 'C1 hit', 'C3 hit', 'C2 sunk'];

const plain = (command, lines, setup = {}) =>
  battleship(command, { stdin: typed(lines), ...setup });
const bests = ({ lines }) => lines.filter((line) => /^Best: [A-Z]\d+ \d+%$/.test(line));
const stored = (home) => ['saves', 'history'].map((folder) => filesIn(home, folder).length);

afterEach(() => EmulatedGame.closeAll());

describe('in plain mode', () => {
  test('the word alone means the best square, and undo brings that back', async () => {
    const run = await plain('assist', ['MISS', 'undo', 'undo']);
    const [first, second, third] = bests(run);
    expect(run.lines).toContain(`You fire at ${first.split(' ')[1]}: MISS`);
    expect(second).not.toBe(first);
    expect(third).toBe(first);
    expect(run).toMatchObject({ status: 0, stderr: 'There is no report to take back.\n' });
  });

  test.each([
    [['A1 hit', 'B2 hit'], 'two ships would touch'],
    [['A1 sunk'], 'no ship of 1 square is afloat'],
    [['A1 hit', 'C3 hit', 'E5 hit'], 'could not fit and cover every hit'],
    [['A1 hit', 'A2 hit', 'E1 hit', 'E2 hit'], 'no ship afloat could lie on'],
    [['A1 hit', 'A2 sunk A2-A3'], 'not a line of hits'],
    [['A1 miss', 'A1 hit'], 'already been fired at'],
    [['F1 miss'], 'off the board'],
    [['A1 hit A1-A2'], 'Nothing may follow'],
    [['A1 sunk there'], "not a ship's ends"],
    [['A1'], 'not a report'],
  ])('the last of %j is refused, and changes nothing', async (lines, reason) => {
    const run = await plain(TINY, lines);
    expect(run.stderr).toContain(reason);
    expect(run.stdout).toBe((await plain(TINY, lines.slice(0, -1))).stdout);
  });

  test('the ends are asked for only where there is a doubt', async () => {
    const run = await plain(`${TINY} --touch`, [...DOUBT, 'A3 sunk a3-a2']);
    expect(run.stderr).toBe('Which ship sank? Give its ends: A3 sunk A1-A3, or A3 sunk A2-A3.\n');
    expect(run.lines).toContain('You fire at A3: HIT, submarine sunk');
    const settled = await plain(`${TINY} --touch`, ['B1 miss', ...DOUBT]);
    expect(settled.lines).toContain('You fire at A3: HIT, frigate sunk');
  });

  test('it is stored only with --save, resumes after an undo, and is no battle', async () => {
    const home = scratchFolder();
    await plain(TINY, ['A1 hit'], { home });
    expect((await plain('resume', [], { home })).status).toBe(1);
    await plain(`${TINY} --save`, ['A1 hit', 'A2 miss', 'undo'], { home });
    expect(filesIn(home, 'saves')).toHaveLength(1);
    const run = await plain('resume', WHOLE_GAME.slice(1), { home });
    expect([run.stderr, run.lines.at(-1)]).toEqual(['', 'The fleet was destroyed!']);
    expect(JSON.parse((await battleship('stats --json', { home })).stdout).played).toBe(0);
    const replay = await battleship(['replay', filesIn(home, 'history')[0]], { home });
    expect(replay.lines).toContain('You fire at C2: HIT, frigate sunk');
  });

  test.each([
    [['undo'], [1, 0]],
    [
      ['undo', 'C2 sunk'],
      [0, 1],
    ],
    [
      ['', 'undo'],
      [0, 1],
    ],
  ])('%j after the last sinking leaves the game stored once', async (lines, counts) => {
    const home = scratchFolder();
    await plain(`${TINY} --save`, [...WHOLE_GAME, ...lines], { home });
    expect(stored(home)).toEqual(counts);
    const resumed = await plain('resume', ['C2 sunk'], { home });
    expect([resumed.status, stored(home)]).toEqual([counts[1], [0, 1]]);
  });

  test('a save of version 2 goes on', async () => {
    const file = join(scratchFolder(), 'game.jsonl');
    copyFileSync(fixture('version-2', 'assist-unfinished.jsonl'), file);
    const run = await plain(['resume', file], ['H4 sunk']);
    expect(run.lines).toContain('You fire at H4: HIT, submarine sunk');
  });
});

describe('on the full screen', () => {
  test('keys report, refuse and undo, and Continue comes back to the game', async () => {
    const home = scratchFolder();
    const game = await EmulatedGame.start(TINY, { home });
    await game.press('a 1 x b 2 x');
    expect(game.text).toContain('two ships would touch');
    await game.press('a 2 s');
    expect(game.text).toContain('submarine sunk');
    await game.press('u');
    expect(game.text).toContain('Took back A2');
    expect(game.text).not.toContain('submarine sunk');
    await game.press('backspace');
    await game.click(game.find('Continue'));
    await game.until(() => /Unfinished games|Best:/.test(game.text));
    await game.press('enter');
    await game.shows('Best:');
    await game.press('a 2 s c 1 x c 3 x c 2 s');
    expect(stored(home)).toEqual([0, 1]);
    await game.click(game.find('undo]'));
    expect(game.text).toContain('Took back C2');
    expect(stored(home)).toEqual([1, 0]);
    await game.press('s u s');
    expect(stored(home)).toEqual([0, 1]);
  });

  test('the menu asks for the rules first', async () => {
    const game = await EmulatedGame.start();
    for (const label of ['More', 'Assist']) await game.click(game.find(label));
    await game.press('right enter');
    expect(game.text).toMatch(/standard rules[^]*Best: /);
  });

  test('the mouse alone will do, even to say which ship sank', async () => {
    const game = await EmulatedGame.start(`${TINY} --touch --delay 0`);
    for (const [square, answer] of DOUBT.map((report) => report.split(' '))) {
      await game.click(game.locate('Enemy waters', square));
      await game.click(game.find(`${answer}]`));
    }
    await game.click(game.find('submarine at A2-A3'));
    await game.click(game.find('submarine at A2-A3'));
    expect(game.text).toContain('HIT, submarine sunk');
  });
});

test.each([
  [['A1 hit', 'A2 hit', 'A3 hit', 'A4 hit'], 'Was it "sunk"?'],
  [['H1 sunk'], 'no ship of 1 square is afloat. Was it "hit"?'],
])('a refusal of %j suggests the likely slip', async (reports, advice) => {
  const { stderr } = await battleship('assist --rules seabattle8', { stdin: typed(reports) });
  expect(stderr).toContain(advice);
});

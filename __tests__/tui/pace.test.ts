import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultSettings, writeSettings } from '../../src/formats/settings-file';
import { battleship, shotLines, typed } from '../support/command';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { square } from '../support/pictures';

const { ships, water } = enemyFor('test');

test("when the turn comes back, the CPU's whole turn is summed up", async () => {
  const told = shotLines((await playStored(scratchFolder(), 'test', water)).stdout);
  const sinking = told.findIndex((line) => /^CPU.*sunk/.test(line));
  const shots = told.slice(0, sinking).filter((line) => line.startsWith('You')).length;
  const [, miss] = /at (\w+)/.exec(told.slice(sinking).find((line) => line.endsWith('MISS')));
  const game = await startBattle();
  await game.fireAt(water.slice(0, shots));
  expect(game.lines.at(-2)).toMatch(
    new RegExp(`The Ensign hit .*, sank your \\w+.* and missed at ${miss}\\. Your turn`),
  );
});

test('firing at proven-empty water takes a second press', async () => {
  const hit = square(ships[0][1]);
  const diagonal = water.find((name) => {
    const { row, column } = square(name);
    return Math.abs(row - hit.row) === 1 && Math.abs(column - hit.column) === 1;
  });
  const game = await startBattle();
  await game.fireAt([ships[0][1], diagonal]);
  expect(game.text).toMatch(new RegExp(`round 1 [^]*${diagonal} is proven empty`));
  await game.press('enter');
  expect(game.text).toMatch(new RegExp(`You +${diagonal} +MISS`));
});

test('sonar tells how far the nearest unhit square is, also after resuming', async () => {
  const home = scratchFolder();
  const first = await battleship('hunt fleets/example-ocean.txt --sonar --save', {
    home,
    stdin: typed(['A1', 'D7']),
  });
  expect(first.lines).toEqual(['MISS, sonar 6', 'HIT']);
  const game = await EmulatedGame.start('resume --delay 0', { home });
  await game.fireAt('D6');
  expect(game.text).toMatch(/with sonar[^]*MISS at D6. Sonar: the nearest ship is 2 squares away/);
});

test('--brief tells only the shots, and answers words in sentences', async () => {
  const words = ['last', 'status', 'fleet', 'Row a', 'column 1', 'row Z'];
  const { lines, stderr, stdout } = await battleship(
    'play --seed test --fleet fleets/classic.txt --brief',
    {
      stdin: typed([ships[0][0], water[0], ...words, 'resign']),
      terminals: ['stdout'],
    },
  );
  expect(stdout).not.toMatch(/[~#]/);
  expect(lines).toEqual(
    expect.arrayContaining([
      `Last: You at ${water[0]}: MISS.`,
      'You: 2 shots, 1 hit, accuracy 50%.',
      'Enemy waters: 7 of 7 ships afloat.',
      `Hit and not sunk: ${ships[0][0]}.`,
      'Your aircraft carrier at A1-A5 is unharmed.',
      expect.stringMatching(/^Row A of enemy waters: .*miss at A\d+\. The rest is unknown\.$/),
      expect.stringMatching(/^Column 1 of your fleet: ship at A1.*The rest is open water\.$/),
    ]),
  );
  expect(stderr).toBe('Name a row from A to J.\n');
});

test('between two at one keyboard, the words tell of no ship afloat', async () => {
  const { stdout } = await battleship('hotseat --fleet random --brief', {
    stdin: typed(['fleet', 'row A', 'row E', 'column 5']),
  });
  expect(stdout).toContain('all unknown');
  expect(stdout).not.toMatch(/ at [A-J]\d/);
});

test.each([
  [['stdin'], '', 1, true],
  [['stdin'], '--delay 0', 1, false],
  [[], '', 0, false],
])(
  'in plain mode with the terminals %j and "%s", the bell and pace',
  async (terminals, flag, bells, pauses) => {
    const home = scratchFolder();
    const settings = writeSettings({ ...defaultSettings(), bell: true, delay: 7 });
    writeFileSync(join(home, 'settings.json'), settings);
    const timers = jest.spyOn(jest.requireActual('node:timers/promises'), 'setTimeout');
    const { stderr } = await battleship(`play --seed test --fleet random --plain ${flag}`, {
      home,
      terminals,
      stdin: typed([...ships[6], water[0]]),
    });
    const hasPaused = timers.mock.calls.some(([delay]) => delay === 7);
    timers.mockRestore();
    expect([stderr.split('\x07').length - 1, hasPaused]).toEqual([bells, pauses]);
  },
);

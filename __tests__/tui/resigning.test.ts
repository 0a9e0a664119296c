import { rematchSeed } from '../../src/session/new-game';
import { battleship } from '../support/command';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';

const { hits, water } = enemyFor('test');
const stats = async (home) => JSON.parse((await battleship('stats --json', { home })).stdout);

test('resigning asks first, shows the hidden ships, and is a loss', async () => {
  const game = await startBattle();
  await game.press('r');
  expect(game.text).toContain('Resign this battle?');
  await game.press('enter');
  expect(game.text).toMatch(/YOUR TURN[^]*No shots yet/);
  await game.press('r y');
  expect(game.text).toMatch(/DEFEAT[^]*You resign\. +The Ensign wins\./);
  expect(game.glyphs('Enemy fleet', hits.join(' '))).toBe('■'.repeat(23));
  expect(await stats(game.home)).toMatchObject({ played: 1, lost: 1 });
  await game.press('v');
  expect(game.text).toContain('Your shots: none.');
  await game.press('backspace p');
  expect(game.text).toContain('You resign.');
});

test("one may resign during the CPU's pause", async () => {
  const game = await startBattle('--delay 60000');
  await game.fireAt(water[0]);
  await game.press('r y');
  expect(game.text).toMatch(/You resign[^]*Ensign +0 shots/);
});

test("the CPU's move is drawn even while help is open", async () => {
  const game = await startBattle('--delay 30', { columns: 200, rows: 55 });
  await game.send(`:${water[0]}\r?`);
  await game.shows('YOUR TURN');
  expect(game.text).toMatch(/round 2[^]*Help: battle/);
});

test('giving up a hunt shows its ships', async () => {
  const game = await EmulatedGame.start('hunt fleets/classic.txt --delay 0');
  await game.press('r y');
  expect(game.text).toMatch(/You gave up the search\.[^]*You fired 0 shots\./);
  expect(game.text.match(/■/g)).toHaveLength(23);
});

test('plain mode takes the word', async () => {
  const home = scratchFolder();
  const { lines, stdout } = await playStored(home, 'test', [water[0], 'Resign', 'A1']);
  expect(lines.slice(-2)).toEqual(['You resign.', 'The CPU wins.']);
  expect(stdout.split('Enemy waters:').at(-1).match(/#/g)).toHaveLength(23);
  const hunt = await battleship('hunt fleets/classic.txt --save', { home, stdin: 'resign\n' });
  expect([hunt.stdout.match(/#/g).length, hunt.lines.at(-1)]).toEqual([23, 'You give up.']);
  expect(await stats(home)).toMatchObject({ lost: 1, games: [{ won: false }, { won: false }] });
});

test('the score of a rematch survives quitting and resuming', async () => {
  const first = await startBattle();
  await first.fireAt(hits);
  await first.press('r enter');
  const [opening, ...rest] = enemyFor(rematchSeed('test')).hits;
  await first.fireAt(opening);
  await first.press('q');
  const game = await EmulatedGame.start('resume --delay 0', { home: first.home });
  await game.fireAt(rest);
  expect(game.text).toContain('You 2 - 0 Ensign');
});

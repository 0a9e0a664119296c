import { utimesSync } from 'node:fs';
import { Rules } from '../../src/domain/rules';
import { shotLines } from '../support/command';
import { rematchSeed } from '../../src/session/new-game';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { square } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const ENEMY = 'Enemy waters';
const { ships, hits, water } = enemyFor('test');

/** The arrow keys from one square to another. */
function route(from, to) {
  const [a, b] = [square(from), square(to)];
  const along = (distance, back, forth) =>
    Array(Math.abs(distance)).fill(distance < 0 ? back : forth);
  return [...along(b.row - a.row, 'up', 'down'), ...along(b.column - a.column, 'left', 'right')];
}

const fleetPanel = (game) =>
  game.lines.slice(game.find('Fleets').y, -2).map((line) => line.slice(0, 39));

test('a game is won by keys, and a rematch keeps the score', async () => {
  const game = await EmulatedGame.start('play --seed test --delay 0');
  await game.press('a enter');
  for (const [at, target] of hits.entries()) {
    await game.press(
      [...route(hits[at - 1] ?? 'A1', target), at % 2 ? 'enter' : 'space'].join(' '),
    );
  }
  expect(game.text).toMatch(/VICTORY[^]*You sank the Ensign's fleet! +You win\./);
  expect(game.text).toMatch(/You +23 shots, 23 hits, accuracy 100%/);
  expect(game.text).toMatch(/Afloat Your fleet: 7 ships/);
  expect(game.text).toMatch(/You 1 - 0 Ensign +Seed: test/);
  await game.press('tab');
  expect(game.text).toMatch(/Hits so far[^]*[⠁-⣿]/);

  await game.press('enter space r enter');
  await game.fireAt(enemyFor('test').all.slice(0, 1));
  await game.send('t\r'.repeat(100));
  expect(game.text).toMatch(/You (2 - 0|1 - 1) Ensign +Seed: (?!test)\w{7}/);
  await game.press('q');
  expect([await game.ended, game.isRestored, game.written.stderr]).toEqual([0, true, '']);
});

test("a game is lost, and the enemy's surviving ships are shown", async () => {
  const game = await startBattle();
  for (const target of [...ships[6], ...water])
    if (!game.text.includes('DEFEAT')) await game.fireAt(target);
  expect(game.text).toMatch(/The Ensign sank your fleet! +The Ensign wins\./);
  expect(game.text).toMatch(/Afloat Enemy fleet: 6 ships/);
  expect(game.glyphs('Enemy fleet', hits.join(' '))).toBe(`${'■'.repeat(21)}XX`);
  expect(game.text).toMatch(/Your fleet ─ sunk.*Enemy fleet/);
});

test('full screen and plain mode play the same game', async () => {
  const game = await startBattle('--cpu captain');
  await game.fireAt(water.slice(0, 9));
  const plain = shotLines(
    (await playStored(scratchFolder(), 'test', water.slice(0, 9), '--cpu captain')).stdout,
  );
  const logged = [...game.text.matchAll(/(You|Captain) +(\w+) +(HIT|MISS|\w+ sunk)/g)].map(
    (match) =>
      match
        .slice(1)
        .join(' ')
        .replace('Captain', 'CPU')
        .replace(/\w+ sunk/, 'HIT'),
  );
  expect(logged).toEqual(plain.slice(-6).map((line) => line.replace(/ fires? at|:|,.*/g, '')));
});

test('shots are drawn, the latest stands out, and a sunk ship proves its perimeter empty', async () => {
  const game = await startBattle();
  const [bow, stern] = ships[6];
  await game.fireAt([water[0], bow]);
  await game.press('left up');
  expect(game.glyphs(ENEMY, `${water[0]} ${bow} ${stern}`)).toBe('○◆~');
  expect(game.text).toContain('(◆)');
  expect(game.text).toContain('(○)');
  expect(game.text).toContain(`HIT at ${bow}. Fire again.`);
  await game.fireAt(stern);
  expect(game.glyphs(ENEMY, ships[6].join(' '))).toBe('XX');
  expect(game.lines.map((line) => line.slice(40)).join()).toContain('·');
  expect(game.text).toMatch(/Enemy 6\/7[^]*You sank their submarine!/);
});

test('the panel does not give away which ship was hit', async () => {
  const game = await startBattle();
  const before = fleetPanel(game);
  await game.fireAt([ships[0][0], ships[3][0]]);
  expect(fleetPanel(game)).toEqual(before);
});

test('a repeated or mistyped square costs nothing', async () => {
  const game = await startBattle();
  await game.fireAt([hits[0], hits[0]]);
  expect(game.text).toMatch(/round 1 .*YOUR TURN[^]*has already been fired at/);
  await game.fireAt('Q4');
  expect(game.text).toContain('"Q4" is off the board');
  await game.escape();
  expect([game.status, game.text.includes('round 1 ')]).toEqual([undefined, true]);
});

test('the CPU pauses before a shot, and a key skips the pause without firing', async () => {
  const game = await startBattle('--delay 60000');
  await game.fireAt(water[0]);
  expect(game.text).toContain("ENSIGN'S TURN");
  expect(game.text).not.toMatch(/Ensign \w+ +(HIT|MISS)/);
  await game.press('enter');
  expect(game.text.match(/(You|Ensign) +\w+ +(HIT|MISS)/g)).toHaveLength(2);
});

test('a square typed during the pause is fired at, not taken for other keys', async () => {
  const game = await startBattle('--delay 60000');
  await game.fireAt([water[0], 'j5']);
  expect(game.text).toMatch(/Ensign \w+ +MISS[^]*You +J5 +(HIT|MISS)/);
});

test("Tab looks round one's own board, from where a key first brings the cursor back", async () => {
  const game = await startBattle();
  await game.press('tab down');
  expect(game.text).toContain('Your fleet ─ B1');
  await game.press('enter');
  expect(game.text).toMatch(/Enemy waters ─ A1[^]*No shots yet/);
  await game.press('tab');
  await game.fireAt(hits[0]);
  expect(game.text).toContain(`HIT at ${hits[0]}`);
});

test('the longest line of the log fits', async () => {
  const game = await startBattle();
  await game.fireAt(ships[0]);
  expect(game.text).toContain('HIT, aircraft carrier sunk');
});

test('the odds map counts as one hint for each move that it is shown before', async () => {
  const game = await startBattle();
  await game.press('m m m');
  await game.fireAt([...water.slice(0, 3), ...hits]);
  expect(game.text).toContain('26 shots, 23 hits, accuracy 88%, 26 hints');
});

test('a discarded game is not said to be saved', async () => {
  const home = scratchFolder();
  await playStored(home, 'test', ['A1']);
  utimesSync(filesIn(home, 'saves')[0], 0, 0);
  const game = await startBattle('', { home });
  await game.press('enter backspace enter d y q');
  await game.ended;
  await game.idle();
  expect([filesIn(home, 'saves').length, game.text.trim()]).toEqual([1, '']);
});

test('left alone, the CPU fires after its pause, and then nothing more is drawn', async () => {
  const game = await startBattle('--delay 5');
  await game.fireAt(hits[0]);
  expect(game.text).toMatch(/[#*+]\[?◆/);
  await game.fireAt(water[0]);
  await game.shows('Your turn.');
  await game.until(() => !/[#*+]/.test(game.text) && !game.text.includes('.:'));
  expect(game.text).toContain('round 2');
});

test('a salvo is marked and unmarked, and fired only when full', async () => {
  const game = await startBattle('--rules salvo');
  await game.press('space right space right space space right enter');
  expect(game.glyphs(ENEMY, 'A1 A2 A3')).toBe('++~');
  expect(game.text).toMatch(/No shots yet[^]*takes 5 shots/);
  await game.press('space right space right space right space');
  expect(game.text).toContain('This turn takes 5 shots. The salvo is ready.');
  await game.press('enter');
  const struck = enemyFor('test', new Rules('salvo')).hits;
  const marked = ['A1', 'A2', 'A4', 'A5', 'A6'];
  expect(marked.map((name) => game.glyph(ENEMY, name) !== '○')).toEqual(
    marked.map((name) => struck.includes(name)),
  );
  expect(game.text).toContain('round 2');
});

test('the hint and the odds map help the player and change nothing for the CPU', async () => {
  const [helped, alone] = [
    await startBattle('--cpu admiral --no-color'),
    await startBattle('--cpu admiral --no-color'),
  ];
  await helped.press('t');
  const [, best, chance] = /Hint: (\w+) is the best square \((\d+)%/.exec(helped.text);
  expect(helped.text).toContain(`Enemy waters ─ ${best}`);
  await helped.press('m');
  expect(helped.text).toContain(`[${chance}]`);
  expect(helped.text).toContain('Odds map: % chance of a hit');
  await helped.press('m');
  for (const game of [helped, alone]) await game.fireAt(water.slice(0, 4));
  expect(helped.text).toBe(alone.text);
});

test('a click fires', async () => {
  const game = await startBattle();
  await game.click(game.locate(ENEMY, hits[7]));
  expect(game.text).toContain(`HIT at ${hits[7]}`);
});

test('q saves and says how to come back; Continue resumes or discards', async () => {
  const game = await startBattle();
  const { home } = game;
  await game.fireAt([hits[0], water[0]]);
  const board = game.text;
  await game.press('q');
  await game.shows('battleship resume');

  const menu = await EmulatedGame.start('', { home });
  await menu.press('enter');
  expect(menu.text).toContain('2 shots against the Ensign, rules: classic');
  await menu.press('enter');
  expect(menu.text).toBe(board);
  await menu.press('backspace enter d n');
  expect(filesIn(home, 'saves')).toHaveLength(1);
  await menu.press('d y');
  expect([filesIn(home, 'saves'), menu.text.includes('There are none')]).toEqual([[], true]);
});

test('the hunt counts down the squares left, and ends with the number of shots', async () => {
  const game = await EmulatedGame.start(
    'hunt __tests__/fixtures/boards/classic-damaged.txt --delay 0',
  );
  expect(game.text).toContain('Left to find: 21');
  await game.press('enter enter');
  expect(game.text).toMatch(/Left to find: 20[^]*HIT AGAIN at A1/);
  await game.fireAt(enemyFor('test').all.slice(0, 97));
  expect(game.text).toContain('It took 95 shots.');
  await game.press('p end');
  expect(game.text).toContain('REPLAY 95/95');
});

test('the score goes on when a rematch is left and continued', async () => {
  const game = await startBattle();
  await game.fireAt(hits);
  await game.press('r enter');
  const [first, ...rest] = enemyFor(rematchSeed('test')).hits;
  await game.fireAt(first);
  await game.press('backspace enter enter');
  await game.fireAt(rest);
  expect(game.text).toContain('You 2 - 0 Ensign');
});

test('ships of one kind that a salvo sinks are counted, not named', async () => {
  const game = await startBattle('--size 3 --ships 1,1,1,1 --turns salvo');
  await game.fireAt(['A1', 'A3', 'C1', 'C3']);
  // A first win's ribbon covers the message, so it is read after the rematch.
  await game.press('enter r enter');
  await game.fireAt(['A1', 'A3', 'C1', 'C3']);
  await game.press('enter');
  expect(game.text).toContain('You sank 4 of their ships!');
});

test('the review of a faultless game says so', async () => {
  const game = await startBattle('--size 3 --ships 1,1,1,1');
  await game.fireAt(['A1', 'A3', 'C1', 'C3']);
  await game.press('v');
  await game.shows('No mistakes in this game.');
  await game.press('t right l');
  await game.shows('as many hits as the odds promised');
  await game.press('n');
  expect(game.text).toContain('No poor or wasted shot');
});

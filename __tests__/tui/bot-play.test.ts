import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship, shotLines, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';

const RULES = '--size 3 --ships 2 --fleet random --seed b --delay 0'.split(' ');

/** Hides at A1-A2, fires in reading order at what it has not been told of, and logs each line. */
function botThat({ place = "'A1-A2'", fire = 'left[0]' } = {}) {
  const folder = scratchFolder();
  const [script, log] = ['bot.js', 'log'].map((name) => join(folder, name));
  writeFileSync(
    script,
    `let left;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      require('fs').appendFileSync(${JSON.stringify(log)}, line + '\\n');
      const [word, square] = line.split(' ');
      console.error('\\x1b[2Jnoise');
      if (word === 'battleship') console.log('ready Robo');
      if (word === 'game') left = 'A1 A2 A3 B1 B2 B3 C1 C2 C3'.split(' ');
      if (word === 'place') console.log(${place});
      if (word === 'result') left = left.filter((other) => other !== square);
      if (word === 'fire') console.log(${fire});
    });`,
  );
  return { cpu: ['--cpu', `bot:"${process.execPath}" "${script}"`], script, log };
}

test('a game against a bot is saved without its command, and needs it named again', async () => {
  const home = scratchFolder();
  const { cpu, script, log } = botThat();
  const first = await battleship(['play', ...cpu, ...RULES, '--save'], { home, stdin: 'C3\n' });
  expect(shotLines(first.stdout).slice(0, 2)).toEqual([
    'You fire at C3: MISS',
    expect.stringMatching(/^Robo fires at A1/),
  ]);
  expect(first.stderr).toContain('resume --cpu bot:COMMAND');
  expect(readFileSync(filesIn(home, 'saves')[0], 'utf8')).not.toContain(script);

  const heard = readFileSync(log, 'utf8');
  expect(await battleship('resume', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('named again'),
  });
  expect(readFileSync(log, 'utf8')).toBe(heard);

  const rest = await battleship(['resume', ...cpu], { home, stdin: typed(['C2', 'A1', 'A2']) });
  expect(rest.stdout).not.toContain('Robo fires at A1');
  expect(rest.lines.slice(-2)).toEqual(['The fleet was destroyed!', 'You win.']);
  const { played, games } = JSON.parse((await battleship('stats --json', { home })).stdout);
  expect([played, games]).toMatchObject([0, [{ kind: 'bot', won: true }]]);
});

test('on the full screen a faulty bot forfeits, and is started afresh for the rematch', async () => {
  const { cpu, log } = botThat({ fire: "'\\x1b[31mbang'" });
  const game = await EmulatedGame.start(['play', ...cpu, ...RULES], { columns: 120, rows: 36 });
  await game.send('\rc3\r');
  await game.shows('Robo forfeits');
  expect(game.text).toContain('\\x1b[31mbang');
  await game.send('r\r');
  await game.shows('You fire first');
  await game.send('a1\ra2\r');
  await game.shows('You 2 - 0 Robo');
  await game.press('q');
  expect([await game.ended, game.written.stderr]).toEqual([0, '']);
  expect(readFileSync(log, 'utf8').match(/battleship 1/g)).toHaveLength(2);
});

test('a bot that places illegally leaves the placed fleet as it was', async () => {
  const { cpu, log } = botThat({ place: "'A1-A3'" });
  const game = await EmulatedGame.start(['play', ...cpu, ...RULES]);
  expect(existsSync(log)).toBe(false);
  await game.press('enter');
  await game.shows('The bot forfeits before the first shot');
  expect(game.text).toMatch(/Ships 1\/1[^]*A1-A3/);
});

test('while a slow bot places, the fleet cannot change, and help only puts the battle off', async () => {
  const gate = join(scratchFolder(), 'gate');
  const wait = `while (!require('fs').existsSync(${JSON.stringify(gate)}));`;
  const { cpu } = botThat({ place: `(() => { ${wait} return 'A1-A2'; })()` });
  const game = await EmulatedGame.start(['play', ...cpu, ...RULES, '--move-time', '30000']);
  await game.press('enter c ?');
  await game.shows('Help: placement');
  writeFileSync(gate, '');
  await game.escape();
  await game.shows('Enemy waters');
  expect(game.text).toContain('You 1/1');
});

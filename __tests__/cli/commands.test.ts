import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { battleship } from '../support/command';
import { filesIn, fixture, ROOT, scratchFolder } from '../support/folders';
import { mean } from '../support/pictures';
import { testExceptOnWindows } from '../support/platforms';

const cwd = fixture('boards');
const json = async (command, options = {}) =>
  JSON.parse((await battleship(`${command} --json`, { cwd, ...options })).stdout);
const TWO_LINES = /^battleship: [^\n]+\n([^\n]+\n)?$/;

describe('check agrees with play', () => {
  test.each([
    ['classic.txt', '', 0, ''],
    ['classic-damaged.txt', '', 0, 'Repaired 2 squares'],
    ['Ocean.DAT', '', 0, "the file's 25x25 board and its ships 6,5,5,4,3,1"],
    ['Ocean.DAT', '--size 10', 1, 'Its board is 25x25'],
    ['Ocean.DAT', '--ships 6,5,5,4,3,1', 1, '(--size 25x25)'],
    ['Ocean.DAT', '--size 25', 1, 'Missing: 1 battleship, 1 frigate and 2 submarines'],
    ['Ocean.DAT', '--size 25 --ships 1,3,4,5,5,6', 0, ''],
    ['example-ocean.txt', '', 1, /M19.*L19.*\n.*--touch.*hunt/],
    ['example-ocean.txt', '--touch', 0, 'ships 6,5,5,5,5'],
    ['bad-corner-touch.txt', '', 1, /I4.*J3/],
    ['bad-corner-touch.txt', '--touch', 0, ''],
    ['bad-missing-ship.txt', '', 1, /Missing: 1 submarine.*\n.*--rules file/],
    ['bad-missing-ship.txt', '--rules file', 0, 'ships 5,4,4,3,3,2'],
    ['classic.txt', '--rules standard', 1, /Extra.*\n.*--rules classic/],
    ['bad-short-row.txt', '', 1, 'line 4'],
    ['nowhere.txt', '', 1, 'no such file'],
    ['.', '', 1, 'a folder'],
  ])('%s %s', async (file, options, status, said) => {
    for (const command of [`check ${file}`, `play --fleet ${file}`]) {
      const run = await battleship(`${command} ${options}`, { cwd });
      expect(run.status).toBe(status);
      expect(status ? run.stderr : run.stdout).toMatch(said);
      expect(run.stderr).toMatch(status ? TWO_LINES : /^$/);
    }
  });

  async function expectTooLong(file) {
    for (const command of [['check'], ['play', '--fleet']]) {
      const { status, stderr } = await battleship([...command, file]);
      expect([status, stderr]).toEqual([1, expect.stringContaining('1 MiB')]);
      expect(stderr).toMatch(TWO_LINES);
    }
  }

  test('a file that is too long', async () => {
    const file = join(scratchFolder(), 'long.txt');
    writeFileSync(file, Buffer.alloc(2 ** 21));
    await expectTooLong(file);
  });

  testExceptOnWindows('an endless device', 'a file that never ends', () =>
    expectTooLong('/dev/zero'),
  );
});

describe('check', () => {
  test('--json gives the size, ships and problems', async () => {
    expect(await json('check - --rules file', { stdin: '##~\n~~~\n~~#\n' })).toMatchObject({
      rows: 3,
      columns: 3,
      ships: [['A1', 'A2'], ['C3']],
      problems: [],
    });
    expect((await json('check bad-corner-touch.txt')).problems).toEqual([
      expect.stringContaining('J3'),
    ]);
    expect(await json('check nowhere.txt')).toMatchObject({
      rows: 0,
      ships: [],
      problems: [expect.any(String)],
    });
  });

  test('--hunt takes touching ships', async () => {
    const { status, stdout } = await battleship('check example-ocean.txt --hunt', { cwd });
    expect([status, stdout]).toEqual([0, expect.stringContaining('26 squares left')]);
  });

  test('it says when several cuts fit', async () => {
    const { stdout } = await battleship('check - --size 2x5 --ships 3,2 --touch', {
      stdin: '#####\n~~~~~\n',
    });
    expect(stdout).toMatch(/A1-A3[^]*A4-A5[^]*several ways/);
  });

  test('every sample can be used, from any folder', async () => {
    const options = {
      'example-ocean.txt': '--hunt',
      'sunken-anchor.txt': '--hunt',
      'russian.txt': '--rules russian',
      'standard.txt': '--rules standard',
    };
    const samples = filesIn(ROOT, 'fleets').map((file) => basename(file));
    expect(samples.length).toBeGreaterThan(5);
    for (const name of samples) {
      expect(
        await battleship(`check fleets/${name} ${options[name] ?? ''}`, { cwd }),
      ).toMatchObject({ status: 0, stderr: '' });
    }
  });
});

describe('generate and arena', () => {
  test('generate prints boards that repeat with the seed, and that only arena takes together', async () => {
    const { stdout } = await battleship('generate --count 3 --seed g --size 8x12');
    expect(stdout).toMatch(/^([~#]{12}\n){8}(\n([~#]{12}\n){8}){2}$/);
    expect((await battleship('generate --count 3 --seed g --size 8x12')).stdout).toBe(stdout);
    expect((await battleship('check -', { stdin: stdout })).stderr).toContain('several boards');
    const piped = await json('arena --cpu captain --seed g --fleets -', { stdin: stdout });
    const direct = await json('arena --cpu captain --seed g --games 3 --size 8x12');
    expect([piped.games, piped.mean]).toEqual([3, direct.mean]);
  });

  test("arena's figures are those of its log", async () => {
    const log = join(scratchFolder(), 'log.jsonl');
    const figures = await json('arena --cpu classic --games 21 --rules salvo --log log.jsonl', {
      cwd: dirname(log),
    });
    const games = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const counts = games.map(({ shots }) => shots.length).sort((a, b) => a - b);
    for (const { ships, shots } of games)
      expect(shots).toEqual(expect.arrayContaining(ships.flat()));
    expect(figures).toMatchObject({
      games: 21,
      mean: expect.closeTo(mean(counts)),
      median: counts[10],
      best: counts[0],
      worst: counts[20],
    });
    expect(Math.min(figures.standardError, figures.meanMoveMs, figures.p99MoveMs)).toBeGreaterThan(
      0,
    );
  });

  test('arena draws a histogram, and a progress bar only on a terminal', async () => {
    const quiet = await battleship('arena --cpu cadet --games 50');
    const counts = [...quiet.stdout.matchAll(/\|#* (\d+)$/gm)].map(([, count]) => Number(count));
    expect([counts.reduce((sum, count) => sum + count), quiet.stderr]).toEqual([50, '']);
    expect(
      (await battleship('arena --cpu cadet --games 50', { terminals: ['stderr'] })).stderr,
    ).toMatch(/\[-+\] 0\/50/);
  });

  test('arena names the board that it cannot use', async () => {
    const run = await battleship('arena --cpu cadet --fleets -', { stdin: '#~\n~~\n\n#~\n~x\n' });
    expect([run.status, run.stderr]).toEqual([
      1,
      expect.stringContaining('board 2: line 5, column 2'),
    ]);
  });

  test('the log never overwrites the fleets, nor an old log when the run cannot start', async () => {
    const folder = scratchFolder();
    copyFileSync(join(cwd, 'classic.txt'), join(folder, 'f'));
    writeFileSync(join(folder, 'log'), 'old');
    expect(
      (await battleship('arena --cpu cadet --fleets f --log ./f', { cwd: folder })).status,
    ).toBe(2);
    expect(
      (await battleship('arena --cpu cadet --fleets missing --log log', { cwd: folder })).status,
    ).toBe(1);
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('old');
  });
});

test('generate places in the style that it is given', async () => {
  const { lines } = await battleship('generate --style RIM --seed s');
  expect(lines.join('').match(/#/g)).toHaveLength(23);
  expect(lines.slice(1, -1).map((line) => line.slice(1, -1))).toEqual(Array(8).fill('~~~~~~~~'));
});

describe('errors', () => {
  test.each([
    ['sail', 2, 'no command "sail"'],
    ['help sail', 2, 'no such command'],
    ['play --sise 5', 2, '--size'],
    ['play --size 100', 2, '2 to 99'],
    ['play --size 8x', 2, '8x12'],
    ['play --ships 5,,4', 2, '5,4,4'],
    ['play --ships 0', 2, '1 to 99'],
    [`play --size 99 --ships ${Array(101).fill(1)}`, 2, 'at most 100'],
    ['play --cpu genius', 2, 'admiral'],
    ['play --delay -1', 2, 'whole number'],
    ['play --rules file', 2, '--fleet FILE'],
    ['play --cpu cadet --learn', 2, 'does not learn'],
    ['--cpu cadet stats', 2, 'no option --cpu'],
    ['check', 2, 'file'],
    ['arena', 2, '--cpu'],
    ['arena --cpu cadet --games 0', 2, 'whole number'],
    ['arena --cpu cadet --fleets x --against admiral', 2, 'cannot be used with'],
    ['play --size 6', 1, 'does not fit on a 6x6 board'],
    ['generate --style rim --cpu admiral', 2, 'cannot be used with'],
    ['generate --style centre --size 5 --ships 5', 1, 'too long'],
    ['generate --ships 11', 1, 'does not fit'],
    [`generate --size 18 --touch --ships ${Array(81).fill(4)}`, 1, 'gave up'],
    ['resume', 1, 'no unfinished game'],
    ['replay', 1, 'no finished game'],
  ])('%.40s', async (command, status, cause) => {
    const run = await battleship(command);
    expect([run.status, run.stdout]).toEqual([status, '']);
    expect(run.stderr).toMatch(TWO_LINES);
    expect(run.stderr).toContain(cause);
  });

  test.each(
    [
      ['check'],
      ['hunt'],
      ['resume'],
      ['replay'],
      ['play', '--fleet'],
      ['play', '--cpu'],
      ['arena', '--cpu', 'cadet', '--fleets'],
      ['arena', '--cpu', 'cadet', '--log'],
      [],
    ].map((args) => [args]),
  )('escape codes in an argument of %j are shown as text', async (args) => {
    const { stderr } = await battleship([...args, 'no/\x1b[31m\nred\n.txt']);
    expect(stderr).toMatch(TWO_LINES);
    expect(stderr).toContain('\\x1b[31m');
  });
});

test('--help and --version succeed', async () => {
  expect(await battleship('--version')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await battleship('arena --help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--against'),
  });
});

test.each([
  ['--cpu admiral generate --style rim', 'cannot be used with'],
  ['--move-time 5 stats', 'stats has no option --move-time.'],
  ['--no-touch stats', 'stats has no option --no-touch.'],
  ['--touch stats', 'stats has no option --touch.'],
  ['play --size 8 ,', 'For a fleet file'],
])('%s is refused, and says why', async (command, cause) => {
  const { status, stderr } = await battleship(command);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

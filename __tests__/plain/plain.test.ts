import { readFileSync } from 'node:fs';
import { Rules } from '../../src/domain/rules';
import { battleship, shotLines, typed } from '../support/command';
import { filesIn, fixture, scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';

const enemy = enemyFor('plain');
const play = (moves, options = '--fleet random', setup = {}) =>
  battleship(`play --seed plain ${options}`, { stdin: typed(moves), ...setup });

describe('hunt', () => {
  test("the brief's example", async () => {
    const run = await battleship('hunt fleets/example-ocean.txt', { stdin: '4 7\n4 7\n1 1\n1 1' });
    expect(run).toMatchObject({ status: 0, stdout: 'HIT\nHIT AGAIN\nMISS\nMISS\n', stderr: '' });
  });

  test('it ends when the fleet is destroyed, and leaves the file as it was', async () => {
    const file = fixture('boards', 'classic-damaged.txt');
    const before = readFileSync(file);
    const { lines, stderr } = await battleship(['hunt', file], {
      stdin: typed([...enemy.all, 'A1']),
    });
    expect(lines.filter((line) => line === 'HIT')).toHaveLength(21);
    expect(lines.slice(0, 4)).toEqual(['HIT', 'HIT AGAIN', 'HIT AGAIN', 'HIT']);
    expect(lines.slice(-2)).toEqual(['HIT', 'The fleet was destroyed!']);
    expect(stderr).toBe('It took 95 shots.\n');
    expect(readFileSync(file)).toEqual(before);
  });

  test('bad lines go to stderr, board shows what is known, and quit leaves', async () => {
    const stdin = typed(['\x1b[2J', 'x'.repeat(100_000), 'A0', 'A1', 'B1', 'board', 'quit', 'A2']);
    const { status, lines, stderr } = await battleship(['hunt', fixture('boards', 'classic.txt')], {
      stdin,
    });
    expect(status).toBe(0);
    expect(lines.slice(0, 2)).toEqual(['HIT', 'MISS']);
    expect(
      lines
        .slice(3)
        .map((line) => line.replaceAll(' ', ''))
        .join(' '),
    ).toMatch(/^AH~{9} Bo~{9}( \w~{10}){8}$/);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining('"\\x1b[2J" is not a square'),
      expect.stringContaining('is not a square'),
      expect.stringContaining('off the board'),
    ]);
  });

  test('a random ocean is 25×25 and holds the classic fleet', async () => {
    const all = Array.from(
      { length: 625 },
      (_, at) => `${Math.floor(at / 25) + 1} ${(at % 25) + 1}`,
    );
    const { lines, stderr } = await battleship('hunt --seed sea', {
      stdin: typed(['26 1', ...all]),
    });
    expect(lines.filter((line) => line === 'HIT')).toHaveLength(23);
    expect(stderr).toMatch(/rows are A to Y, columns 1 to 25.*\n.*Seed: sea/);
  });
});

describe('play', () => {
  test('a game won', async () => {
    const { status, lines, stdout, stderr } = await play(enemy.hits);
    expect([status, stderr]).toEqual([0, '']);
    expect(lines).toContain(`You fire at ${enemy.hits[0]}: HIT`);
    expect(lines).toContain(`You fire at ${enemy.hits[4]}: HIT, aircraft carrier sunk`);
    expect(lines.slice(-3)).toEqual(['Seed: plain', 'The fleet was destroyed!', 'You win.']);
    expect(stdout).toMatch(/^[ -~\n]*$/);
  });

  test("a game lost shows the enemy's fleet only at the end", async () => {
    const { lines, stdout } = await play(enemy.water);
    expect(lines.slice(-2)).toEqual(['The fleet was destroyed!', 'The CPU wins.']);
    expect(stdout).toMatch(/^CPU fires at \w+: HIT, submarine sunk$/m);
    const shipSquares = stdout
      .split('Enemy waters:')
      .slice(1)
      .map((text) => text.split('Afloat')[0].split('#').length - 1);
    expect(shipSquares).toEqual([...Array(shipSquares.length - 1).fill(0), 23]);
  });

  test('refused squares cost nothing, and a10 is column 10', async () => {
    const plain = await play(['a10', 'B1']);
    const noisy = await play(['A0', 'K1', 'A20', 'a10', 'A10', 'hint', 'map', 'B1']);
    expect(shotLines(plain.stdout)[0]).toMatch(/^You fire at A10: /);
    expect(shotLines(noisy.stdout)).toEqual(shotLines(plain.stdout));
    expect(noisy.stderr.trimEnd().split('\n')).toHaveLength(4);
    expect(noisy.stdout).toMatch(/Hint: \w+ is the best square \(\d+% chance/);
  });

  test('ships are asked for one by one, and again with the reason when illegal', async () => {
    const { stdout, stderr } = await play(
      ['A7 across', 'A1 across', 'B6 down', 'nonsense', 'C1 down', 'undo', 'C2 down', 'random'],
      '',
    );
    expect(stderr.trimEnd().split('\n')).toEqual([
      'The aircraft carrier at A7-A11 runs off the board.',
      'The battleship at B6 touches the aircraft carrier at A5.',
      expect.stringContaining('not a placement'),
    ]);
    expect(stdout).toMatch(/^A( {2}#){5} {2}~.*\nB.*\nC {2}~ {2}#/m);
  });

  test('a salvo takes a square a line, and shows no result until it is full', async () => {
    const { water } = enemyFor('plain', new Rules('salvo'));
    const options = '--fleet random --rules salvo';
    expect(shotLines((await play([...water.slice(0, 4), water[0]], options)).stdout)).toEqual([]);
    const shots = shotLines((await play(water.slice(0, 5), options)).stdout);
    expect(shots.map((line) => line.slice(0, 3))).toEqual([
      ...Array(5).fill('You'),
      ...Array(5).fill('CPU'),
    ]);
  });

  test('prompts appear only for a terminal, and a pipe stores nothing', async () => {
    const home = scratchFolder();
    expect((await play(['A1'], undefined, { home })).stderr).toBe('');
    expect(filesIn(home)).toEqual([]);
    const typedIn = await play(['A1'], '--fleet random --plain', {
      home,
      terminals: ['stdin', 'stdout'],
    });
    expect(typedIn.stderr).toMatch(/^Your shot .*battleship resume\n$/s);
  });

  test('with no seed, the one that is shown repeats the game', async () => {
    const first = await battleship('--fleet random', { stdin: typed(enemy.all) });
    const [, seed] = /^Seed: (\w+)$/m.exec(first.stdout);
    expect(
      (await battleship(`--fleet random --seed ${seed}`, { stdin: typed(enemy.all) })).stdout,
    ).toBe(first.stdout);
  });
});

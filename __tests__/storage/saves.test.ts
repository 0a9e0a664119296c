import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Rules } from '../../src/domain/rules';
import { readRecord } from '../../src/formats/record/record-reader';
import { shotsOf } from '../../src/formats/record/shots';
import { battleship, shotLines, typed } from '../support/command';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { filesIn, fixture, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { names, rulesOf, valueOf } from '../support/pictures';

const { all, hits, water } = enemyFor('test');
let home;
beforeEach(() => (home = scratchFolder()));

const saves = () => filesIn(home, 'saves');
const history = () => filesIn(home, 'history');
const resume = (moves, file = '') =>
  battleship(['resume', ...(file ? [file] : [])], { home, stdin: typed(moves) });
const stats = async () => JSON.parse((await battleship('stats --json', { home })).stdout);
const recordIn = (file) => valueOf(readRecord([readFileSync(file)]));
const playerShotsIn = (file) => names(shotsOf(recordIn(file), 'first').map(({ square }) => square));

describe('resuming', () => {
  test.each([
    ['--cpu classic', 7],
    ['--cpu admiral', 7],
    ['--cpu captain --rules salvo', 10],
    ['--cpu cadet --rules standard', 7],
  ])('%s goes on exactly as the uninterrupted game would have', async (options, stop) => {
    const whole = await playStored(scratchFolder(), 'test', all, options);
    const first = await playStored(home, 'test', all.slice(0, stop), options);
    expect(first.stderr).toBe('Game saved. Come back to it with: battleship resume\n');
    const rest = await resume(all.slice(stop));
    expect(shotLines(first.stdout + rest.stdout)).toEqual(shotLines(whole.stdout));
    expect([saves().length, history().length, rest.stderr]).toEqual([0, 1, '']);
  });

  test('a hunt goes on too, without its file', async () => {
    const file = join(home, 'ocean.txt');
    writeFileSync(file, '##\n~H\n');
    await battleship(['hunt', file, '--save'], { home, stdin: 'A1\n' });
    rmSync(file);
    expect((await resume(['A1', 'B2', 'A2'])).lines).toEqual([
      'HIT AGAIN',
      'HIT AGAIN',
      'HIT',
      'The fleet was destroyed!',
    ]);
    expect((await stats()).played).toBe(0);
  });

  test('a finished hunt is listed, even before the first battle', async () => {
    writeFileSync(join(home, 'pond'), '#~\n~~\n');
    await battleship(['hunt', '--save', join(home, 'pond')], { home, stdin: 'A1\n' });
    const { stdout } = await battleship('stats', { home });
    expect(stdout).toMatch(/No finished battles[^]*done +1 +100% +- +hunt, 2x2/);
  });

  test('a game with no shot is not kept, and a new game destroys no other', async () => {
    await playStored(home, 'test', ['hint']);
    expect(saves()).toEqual([]);
    await playStored(home, 'test', ['A1']);
    utimesSync(saves()[0], new Date(2020, 1), new Date(2020, 1));
    await playStored(home, 'test', ['B2'], '--rules russian');
    const { lines } = await battleship('resume --list', { home });
    expect(lines).toEqual([
      expect.stringContaining('1 shot, CPU: classic, rules: russian'),
      expect.stringContaining('rules: classic'),
    ]);
    expect((await resume([])).stdout).toContain('Rules: russian');
  });

  test('a move is appended: what is on the disk is not written again', async () => {
    const game = await startBattle('', { home });
    await game.fireAt(hits[0]);
    const [file] = saves();
    const [before, text] = [statSync(file), readFileSync(file, 'utf8')];
    await game.fireAt(hits[1]);
    expect(statSync(file).ino).toBe(before.ino);
    expect(readFileSync(file, 'utf8').slice(text.length)).toMatch(/^\{"by":"player"[^\n]+\n$/);
  });

  test('a move after the first renames nothing, and a resumed save keeps its name', async () => {
    await playStored(home, 'test', hits.slice(0, 1));
    const [file] = saves();
    const game = await EmulatedGame.start('resume', { home });
    await game.fireAt(hits[1]);
    const folder = () => statSync(join(home, 'saves'), { bigint: true }).mtimeNs;
    utimesSync(join(home, 'saves'), 0, 0);
    await game.fireAt(hits[2]);
    expect([folder(), saves(), playerShotsIn(file)]).toEqual([
      0n,
      [file],
      hits.slice(0, 3).join(' '),
    ]);
  });

  test('a version 1 save plays on as the game that it began, and is then version 4', async () => {
    const file = join(home, 'saves', 'old.jsonl');
    mkdirSync(join(home, 'saves'));
    copyFileSync(fixture('version-1', 'battle-unfinished.jsonl'), file);
    const whole = await playStored(scratchFolder(), 'v1', ['A1', 'B2', 'C3', 'D4', ...all]);
    const rest = shotLines((await resume(all)).stdout);
    expect(rest.length).toBeGreaterThan(50);
    expect(shotLines(whole.stdout).slice(7)).toEqual(rest);
    expect(readFileSync(history()[0], 'utf8')).toMatch(/"version":4[^]*"hint":"square"/);
  });

  test('a torn last move is dropped, and the file is whole again after the next', async () => {
    await playStored(home, 'test', hits.slice(0, 3));
    truncateSync(saves()[0], statSync(saves()[0]).size - 9);
    await resume([hits[5]]);
    expect(saves().map(playerShotsIn)).toEqual([`${hits[0]} ${hits[1]} ${hits[5]}`]);
  });

  test('a record from elsewhere is not written to', async () => {
    const sent = join(scratchFolder(), 'sent.jsonl');
    copyFileSync(fixture('version-1', 'battle-unfinished.jsonl'), sent);
    await resume(['J10'], sent);
    expect(readFileSync(sent)).toEqual(
      readFileSync(fixture('version-1', 'battle-unfinished.jsonl')),
    );
    expect(playerShotsIn(saves()[0])).toBe(`${playerShotsIn(sent)} J10`);
  });

  test('two resumes of one save, and the game that made it, lose nothing of each other', async () => {
    const first = await startBattle('', { home });
    await first.fireAt(hits[0]);
    const games = [
      await EmulatedGame.start('resume', { home }),
      await EmulatedGame.start('resume', { home }),
      first,
    ];
    for (const round of [0, 1]) {
      for (const [at, game] of games.entries()) await game.fireAt(hits[1 + at * 2 + round]);
    }
    const expected = [1, 3, 5].map((at) => `${hits[0]} ${hits[at]} ${hits[at + 1]}`);
    expect(saves().map(playerShotsIn).sort()).toEqual(expected.sort());
  });

  test('a save is found under the name that it has while it is being written', async () => {
    await playStored(home, 'test', hits.slice(0, 2));
    const [file] = saves();
    renameSync(file, file.replace('.jsonl', '.held.jsonl'));
    await resume([hits[2]], file);
    expect(saves().map(playerShotsIn)).toEqual([hits.slice(0, 3).join(' ')]);
  });

  test('a save that is deleted during play is written again whole', async () => {
    const game = await startBattle('', { home });
    await game.fireAt(hits[0]);
    rmSync(join(home, 'saves'), { recursive: true });
    await game.fireAt(hits[1]);
    expect(saves().map(playerShotsIn)).toEqual([`${hits[0]} ${hits[1]}`]);
  });
});

describe('faults', () => {
  test('a bad record is reported, left untouched, and hides no other game', async () => {
    await playStored(home, 'test', hits);
    await playStored(home, 'test', ['A1']);
    const newer = '{"format":"battleship-record","version":9}\n';
    for (const folder of ['saves', 'history']) writeFileSync(join(home, folder, 'zz.jsonl'), newer);

    expect(await resume([])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('newer Battleship'),
    });
    const summed = await battleship('stats --json', { home });
    expect([JSON.parse(summed.stdout).played, summed.stderr]).toEqual([
      1,
      expect.stringContaining('zz.jsonl'),
    ]);
    expect((await resume([], join(home, 'saves', 'zz.jsonl'))).status).toBe(1);
    expect([saves(), history()].map((files) => readFileSync(files[1], 'utf8'))).toEqual([
      newer,
      newer,
    ]);
  });

  test('a home that cannot be written costs one warning, and play goes on to an exit message that says so', async () => {
    writeFileSync(join(home, 'file'), '');
    const { status, lines, stderr } = await playStored(join(home, 'file', 'home'), 'test', hits);
    expect([status, lines.at(-1)]).toEqual([0, 'You win.']);
    expect(stderr).toMatch(
      /^Cannot save[^\n]+play goes on[^\n]+\nGame not saved, as a part[^\n]+\n$/,
    );
  });

  test('once the disk works again, the whole game is saved', async () => {
    writeFileSync(join(home, 'saves'), 'in the way');
    const game = await startBattle('', { home });
    await game.fireAt(hits[0]);
    expect(game.text).toContain('Cannot save');
    await game.fireAt(hits[1]);
    expect(game.text).not.toContain('Cannot save');
    rmSync(join(home, 'saves'));
    await game.fireAt(hits[2]);
    expect(saves().map(playerShotsIn)).toEqual([hits.slice(0, 3).join(' ')]);
  });

  test('a game that ended just as its process died is filed away', async () => {
    await playStored(home, 'test', hits);
    renameSync(history()[0], join(home, 'saves', 'late.jsonl'));
    expect((await stats()).won).toBe(1);
    expect(saves()).toEqual([]);
  });

  test('a game is counted once wherever its finish was cut short, or if it was filed twice', async () => {
    await playStored(home, 'test', hits);
    const whole = readFileSync(history()[0], 'utf8');
    const lastLine = whole.lastIndexOf('{"finished"');
    for (const text of [whole.slice(0, lastLine), whole.slice(0, lastLine + 9), whole]) {
      rmSync(join(home, 'history'), { recursive: true });
      for (const name of ['a.jsonl', 'b.jsonl']) writeFileSync(join(home, 'saves', name), text);
      expect([(await stats()).won, saves()]).toEqual([1, []]);
    }
  });

  test('an empty settings file is simply replaced', async () => {
    writeFileSync(join(home, 'settings.json'), '');
    await (await EmulatedGame.start('', { home })).press('n right enter');
    expect(readFileSync(join(home, 'settings.json'), 'utf8')).toContain('standard');
  });

  test('settings that cannot be understood are left untouched', async () => {
    writeFileSync(join(home, 'settings.json'), '{"version":7}');
    const game = await EmulatedGame.start('', { home });
    expect(game.text).toMatch(/newer\s+Battleship/);
    await game.press('n right enter');
    expect(game.text).toContain('standard');
    expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{"version":7}');
  });
});

describe('history', () => {
  test('stats sums up, and marks games with hints', async () => {
    await playStored(home, 'test', ['hint', 'hint', ...hits]);
    await playStored(home, 'test', water);
    expect(await stats()).toMatchObject({
      played: 2,
      won: 1,
      lost: 1,
      withHints: 1,
      bestGame: { shots: 23, hints: 1 },
    });
    expect((await battleship('stats', { home })).stdout).toMatch(/classic +1 +1 +23\* +classic/);
  });

  test('the index is only a cache: the records decide', async () => {
    await playStored(home, 'test', hits);
    copyFileSync(history()[0], join(home, 'history', 'copy.jsonl'));
    expect((await stats()).played).toBe(2);
    writeFileSync(join(home, 'history.index'), 'rubbish\n{"key":');
    expect((await stats()).played).toBe(2);
    appendFileSync(history()[0], 'edited\n');
    expect((await stats()).played).toBe(1);
  });

  test('only a finished game can be replayed, and only an unfinished one resumed', async () => {
    const small = enemyFor('test', rulesOf(4, 4, [2, 1]));
    const moves = [small.water[0], ...small.hits];
    const won = await playStored(home, 'test', moves, '--size 4 --ships 2,1');
    await playStored(home, 'test', ['A1']);
    const replay = await battleship('replay', { home });
    expect(shotLines(replay.stdout)).toEqual(shotLines(won.stdout));
    expect(replay.stdout).toMatch(/^Skill: \d+%/m);
    expect(await battleship(['replay', saves()[0]], { home })).toMatchObject({
      status: 1,
      stdout: '',
    });
    expect((await resume([], history()[0])).stderr).toContain('that game is over');
  });
});

describe('a learning Admiral', () => {
  const options = '--cpu admiral --learn --fleet fleets/classic.txt';
  const cpuShots = (stdout) => shotLines(stdout).filter((line) => line.startsWith('CPU'));

  async function playPastGames(count, fleet) {
    for (let at = 0; at < count; at++)
      await playStored(home, 'test', hits, `--fleet fleets/${fleet}`);
  }

  test('uses past games under the same rules, and says that the seed is not enough', async () => {
    await playPastGames(5, 'classic.txt');
    const learned = await playStored(home, 'learn', all, options);
    expect(cpuShots(learned.stdout).length).toBeLessThan(28);
    expect(learned.stdout).toContain('the seed alone will not repeat');
    await playStored(
      home,
      'learn',
      enemyFor('learn', new Rules('russian')).all.slice(0, 1),
      '--rules russian --learn',
    );
    expect(recordIn(saves()[0]).learned).toEqual([]);
  });

  test('resumes the same whatever was played meanwhile', async () => {
    await playPastGames(2, 'classic-hidden.txt');
    const elsewhere = scratchFolder();
    await playStored(home, 'learn', all.slice(0, 3), options);
    mkdirSync(join(elsewhere, 'saves'));
    copyFileSync(saves()[0], join(elsewhere, 'saves', 'copy.jsonl'));
    await playPastGames(5, 'classic.txt');
    const there = await battleship('resume', { home: elsewhere, stdin: typed(all) });
    expect(cpuShots(there.stdout).length).toBeGreaterThan(10);
    expect((await resume(all)).stdout).toBe(there.stdout);
  });
});

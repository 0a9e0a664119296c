// What programs written against a release rely on. The fixtures are that release's own output.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship, typed } from '../support/command';
import { fixture, scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';

const released = (name) => JSON.parse(readFileSync(fixture('released', name), 'utf8'));
const json = async (command, options = {}) =>
  JSON.parse((await battleship(`${command} --json`, options)).stdout);

test.each(Object.entries(released('shots.json')))('the shots of: %s', async (command, shots) => {
  const { stdout } = await battleship(command, { stdin: typed(enemyFor('pinned').all) });
  const told = [...stdout.matchAll(/^(You|CPU) fires? at (\w+): (.*)$/gm)];
  expect(told.map((match) => match.slice(1).join(' ')).join('; ')).toBe(shots);
});

test.each(released('lines.json'))('the lines of: $command', async ({ command, input, stdout }) => {
  const run = await battleship(command, { stdin: input });
  expect([run.status, run.stdout.split('\n')]).toEqual([0, stdout]);
});

test('the fields of check and arena', async () => {
  expect(await json('check - --rules file', { stdin: '##~\n~~~\n~~#\n' })).toMatchObject({
    rows: 3,
    columns: 3,
    ships: [['A1', 'A2'], ['C3']],
    problems: [],
    notes: [expect.any(String), expect.any(String)],
  });
  expect(await json('arena --cpu classic --games 5 --seed pinned')).toMatchObject({
    games: 5,
    mean: 54.8,
    standardError: expect.closeTo(2.059),
    median: 56,
    best: 49,
    worst: 59,
    meanMoveMs: expect.any(Number),
    p99MoveMs: expect.any(Number),
    seed: 'pinned',
  });
});

test('the fields of stats', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'history'));
  const [battle, hunt] = ['battle-won.jsonl', 'hunt.jsonl'].map((name) => {
    copyFileSync(fixture('version-1', name), join(home, 'history', name));
    return join(home, 'history', name);
  });
  const game = {
    file: battle,
    time: '2026-12-25T10:42:20.506Z',
    title: 'classic, 4x4, ships 2,1',
    won: true,
    shots: 12,
    hits: 3,
    hints: 0,
    opponent: { level: 'cadet', rulesKey: '4x4 2,1 no-touch streak' },
  };
  const score = { played: 1, won: 1, lost: 0, accuracy: 0.25, withHints: 0, bestGame: game };
  expect(await json('stats', { home })).toMatchObject({
    ...score,
    currentStreak: 1,
    longestWinStreak: 1,
    shotsToWin: [12],
    byLevelAndRules: [{ level: 'cadet', rules: game.title, ...score }],
    games: [game, { file: hunt, title: 'hunt, 2x3', won: true, shots: 3, hits: 2, hints: 0 }],
  });
});

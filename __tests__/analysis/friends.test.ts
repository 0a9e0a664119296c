import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf } from '../../src/formats/record/game-record';
import { readRecord } from '../../src/formats/record/record-reader';
import { asFinished } from '../../src/formats/record/shots';
import { battleReport } from '../../src/tui/screens/battle-report';
import { battleship } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { fixture, scratchFolder } from '../support/folders';

const rules = {
  name: 'classic',
  rows: 2,
  columns: 2,
  ships: [1],
  touching: false,
  turns: 'streak',
};

test('statistics keep a record against each friend, apart from the battles against levels', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'history'));
  [
    ['Ann', 'first'],
    ['Bob', 'second'],
    ['ann', 'first'],
    ['Ann', 'second', 'it was never shown.'],
  ].forEach(([name, resigned, unchecked], at) => {
    const time = `2026-01-0${at + 1}T00:00:00.000Z`;
    const header = {
      format: 'battleship-record',
      version: 2,
      kind: 'network',
      started: time,
      rules,
      link: 'ab',
      you: 'second',
      names: { first: name, second: 'Me' },
      fleets: { second: 'A1' },
    };
    const lines = [header, { finished: time, resigned, unchecked }].map(
      (line) => `${JSON.stringify(line)}\n`,
    );
    writeFileSync(join(home, 'history', `${at}.jsonl`), lines.join(''));
  });
  expect(JSON.parse((await battleship('stats --json', { home })).stdout)).toMatchObject({
    played: 0,
    friends: [
      { name: 'Ann', won: 2, lost: 0, unchecked: 1 },
      { name: 'Bob', won: 0, lost: 1, unchecked: 0 },
    ],
  });
  expect((await battleship('stats', { home })).lines).toContain('Against Bob: won 0, lost 1');
  const game = await EmulatedGame.start('', { home });
  await game.click(game.find('More'));
  await game.click(game.find('Statistics'));
  expect(game.text).toContain(
    'Against Ann: won 2, lost 0 (1 game not checked).  Bob: won 0, lost 1',
  );
});

test.each(['abandoned', 'unchecked'])('an %s game is neither won nor lost', async (why) => {
  const [home, file] = [scratchFolder(), fixture('version-3', `network-${why}.jsonl`)];
  mkdirSync(join(home, 'history'));
  copyFileSync(file, join(home, 'history', 'a.jsonl'));
  const stats = async () => JSON.parse((await battleship('stats --json', { home })).stdout);
  // The second is read from the index.
  for (const { games, friends } of [await stats(), await stats()]) {
    expect(friends).toEqual([
      { name: 'Bob', won: 0, lost: 0, unchecked: 0, abandoned: 0, [why]: 1 },
    ]);
    expect(games).toMatchObject([{ won: false, undecided: why }]);
    expect(games[0].winner).toBeUndefined();
  }
  expect((await battleship('stats', { home })).stdout).toMatch(new RegExp(`:\\d\\d +${why} `));
  const { stdout } = await battleship('replay', { home });
  expect(stdout).toContain('It counts as neither a win nor a loss.');
  expect(stdout).not.toContain('Bob wins');

  const record = asFinished(readRecord([readFileSync(file)]).value);
  expect(battleReport(record, gameOf(record), {})).toMatchObject({
    word: { text: 'NO WIN' },
    facts: expect.arrayContaining([['Score', 'You 0 - 0 Bob']]),
  });
});

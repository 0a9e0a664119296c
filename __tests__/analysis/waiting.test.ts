import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { REVIEW_HEADINGS, reviewRow } from '../../src/analysis/review-text';
import { Invocation } from '../../src/shell/invocation';
import { Rules } from '../../src/domain/rules';
import { BoardSize } from '../../src/domain/board-size';
import { alignColumns } from '../../src/formats/words';
import { printReplay } from '../../src/plain/plain-replay';
import { openFirstFinishedGame } from '../../src/session/stored-games';
import { battleship, hostFor } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, fixture, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { valueOf } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

/** Every step of work seems to take half a second, however fast the machine is. */
function slowDown() {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 500));
}
afterEach(() => jest.restoreAllMocks());

function homeWith(count) {
  const home = scratchFolder();
  mkdirSync(join(home, 'history'));
  for (let at = 0; at < count; at++) {
    copyFileSync(fixture('version-1', 'battle-won.jsonl'), join(home, 'history', `${at}.jsonl`));
  }
  return home;
}

test.each([
  ['stats', /\rReading finished games: 2 of 3/],
  ['replay', /each shot: 12 of 12[^]*The Admiral tries this fleet/],
  ['arena --cpu classic --games 1 --seed 1', /\] 0\/1 {2}shot 20/],
])('%s shows its progress to a terminal, and wipes it', async (command, progress) => {
  slowDown();
  const watched = await battleship(command, { home: homeWith(3), terminals: ['stderr'] });
  expect(watched.stderr).toMatch(progress);
  expect(watched.stderr).toMatch(/\r +\r$/);
  expect((await battleship(command, { home: homeWith(3) })).stderr).toBe('');
});

test.each([
  ['statistics', '', 'up enter up up enter', '60 games, latest first'],
  ['a learning Admiral', 'play --learn --fleet random --delay 0', 'enter', 'Enemy waters'],
])('the wait for %s shows its progress, and answers keys', async (_, command, keys, goal) => {
  // This comes first, or the menu may have read every game before a key is pressed.
  slowDown();
  const game = await EmulatedGame.start(command, { home: homeWith(60) });
  await game.press(keys);
  expect(game.text).toMatch(/Reading finished games: \d+ of 60/);
  await game.press('?');
  expect(game.text).toContain('Ctrl-');
  await game.press('?');
  await game.shows(goal);
});

test("a replay's rows come before its review is done, and line up as one table", async () => {
  const home = scratchFolder();
  const { hits, water } = enemyFor('test', new Rules('classic', { size: new BoardSize(9) }));
  const moves = [...hits.slice(0, 18), ...water.slice(0, 10), ...hits.slice(18)];
  await playStored(home, 'test', moves, '--size 9 --cpu cadet');
  const { games, reviews } = new Invocation(hostFor({ home }).host, {});
  const record = valueOf(openFirstFinishedGame(filesIn(home, 'history')[0], games));
  const lines = [];
  const counts = Array.from(
    printReplay(record, reviews, (more) => lines.push(...more)),
    () => lines.length,
  );
  const table = alignColumns([
    REVIEW_HEADINGS,
    ...reviews.reviewOf(record, 'first').shots.map(reviewRow),
  ]);
  expect(lines.join('\n')).toContain(table.join('\n'));
  expect(new Set(counts).size).toBeGreaterThan(3);
});
